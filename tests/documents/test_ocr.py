import io

import pypdfium2
import pytest

from shortlist.documents import ocr
from shortlist.documents.read import read_document
from shortlist.errors import UnreadableError
from tests.documents.builders import CV, EXTRA, PDF_CV, at, column, hidden, pdf, texts

SIDEBAR = ["Skills", "Negotiation", "Excel"]
MAIN = ["Experience", "Analyst, Fenwick Mills", "Built the weekly reports"]
COLUMNS = column(SIDEBAR) + column(MAIN, x=250)
WHOLE_PAGE = "q 612 0 0 792 0 0 cm /Picture Do Q "


def photograph(drawing):
    pixels = pypdfium2.PdfDocument(pdf(drawing))[0].render(scale=2).to_numpy()
    return pixels.shape[1], pixels.shape[0], pixels[:, :, 0].tobytes()


@pytest.fixture
def without_ocr(monkeypatch):
    monkeypatch.setattr(ocr, "is_installed", lambda: False)


def test_without_ocr_a_scan_is_unreadable_and_says_what_to_install(without_ocr):
    with pytest.raises(UnreadableError, match=r"pip install .*\[ocr\]"):
        read_document(pdf(WHOLE_PAGE, picture=photograph(COLUMNS)))


def test_without_ocr_a_scanned_page_among_others_is_named(without_ocr):
    document = read_document(pdf(PDF_CV, WHOLE_PAGE, picture=photograph(COLUMNS)))
    assert document.warnings == [f"These pages are pictures, and were not read: 2. {ocr.INSTALL}"]


@pytest.mark.parametrize("layers", [WHOLE_PAGE + "3 Tr " + PDF_CV, PDF_CV + WHOLE_PAGE])
def test_the_text_layer_of_a_scan_is_no_trick(without_ocr, layers):
    data = pdf(layers, picture=photograph(PDF_CV))
    assert (texts(data), hidden(data)) == (CV, [])


def test_words_added_to_the_text_layer_of_a_scan_are_hidden(without_ocr):
    data = pdf(f"{WHOLE_PAGE} 3 Tr {PDF_CV} {at(50, 300, EXTRA)}", picture=photograph(PDF_CV))
    assert (texts(data), hidden(data)) == (CV, [(EXTRA, "transparent")])


def test_a_scanned_page_is_read_column_by_column():
    pytest.importorskip("rapidocr")
    calls = []
    data = pdf(PDF_CV, WHOLE_PAGE, picture=photograph(COLUMNS))
    document = read_document(data, on_page=lambda: calls.append("page"))
    assert [line.text for line in document.lines] == CV + SIDEBAR + MAIN
    assert (calls, document.warnings) == (["page"], [ocr.WARNING])


def test_a_photo_is_turned_as_its_camera_says():
    pytest.importorskip("rapidocr")
    from PIL import Image

    width, height, pixels = photograph(column(MAIN))
    photo, exif, file = Image.frombytes("L", (width, height), pixels), Image.Exif(), io.BytesIO()
    exif[0x0112] = 6
    photo.rotate(90, expand=True).save(file, "JPEG", exif=exif)
    assert texts(file.getvalue()) == MAIN
