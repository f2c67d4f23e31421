"""One word is printed in red. Its boxes must hold the red pixels of the page, and little else."""

import io

import numpy as np
import pypdfium2
import pytest
from PIL import Image

from shortlist.documents.boxes import boxes
from shortlist.documents.model import Document, Sheet
from shortlist.documents.pages import render_page
from shortlist.documents.read import read_document
from shortlist.errors import UnreadableError
from tests.documents.builders import DOCX_CV, PDF_CV, at, column, docx, pdf

WORD = "Kubernetes"


def red(x, y, before="Built and ran all the ", word=WORD, after=" clusters of a mill", font="F"):
    inks = f"({before}) Tj 0.8 0 0 rg ({word}) Tj 0 g ({after}) Tj"
    return f"BT /{font} 10 Tf {x} {y} Td {inks} ET "


def assert_marked(data, quote=WORD, page=1, slack=12):
    document = Document.model_validate_json(read_document(data).model_dump_json())
    start = document.text.index(quote)
    found = boxes(document, start, start + len(quote))
    sheet = document.sheets[page - 1]
    image = Image.open(io.BytesIO(render_page(data, page, sheet)))
    assert (image.format, image.width) == ("WEBP", 1400)
    pixels = np.array(image, np.int16)
    rows, columns = np.nonzero(pixels[:, :, 0] - pixels[:, :, 1] > 80)
    x, y = columns * sheet.width / image.width, rows * sheet.height / image.height
    covered = np.zeros(len(x), bool)
    for number, left, top, right, bottom in found:
        inside = (x >= left) & (x <= right) & (y >= top) & (y <= bottom)
        assert number == page
        assert right - left < np.ptp(x[inside]) + 2 * slack
        assert bottom - top < np.ptp(y[inside]) + 12
        covered |= inside
    assert found
    assert covered.all()


PAGE = PDF_CV + red(50, 600)
FIELD = "/Annots[<</Subtype/Widget/FT/Tx/T(a)/F 4/Rect[0 0 612 792]/AP<</N 3 0 R>>>>]"
CROP = "/CropBox[30 200 500 780]"
PDFS = {
    "plain": pdf(PAGE),
    "second column": pdf(PDF_CV + column(["Skills", "Excel", "Payroll"], x=330) + red(330, 711)),
    "after a wide gap": pdf(PDF_CV + at(50, 600, "2019 - 2023") + red(300, 600)),
    "after a marker": pdf(PDF_CV + at(50, 600, "•") + red(90, 600, before="")),
    "typewriter": pdf(PDF_CV + red(50, 600, before="I fill it till it is all in ", font="M")),
    "rotated": pdf("0 1 -1 0 792 0 cm " + PAGE, page_keys="/Rotate 90"),
    "rotated onto its head": pdf(PAGE, page_keys="/Rotate 180"),
    "sideways": pdf("0 -1 1 0 -200 700 cm " + PAGE),
    "sideways in the margin": pdf(PDF_CV + "0 1 -1 0 30 300 cm " + red(0, 0, "", after="")),
    "cropped": pdf(PAGE, page_keys=CROP),
    "cropped and rotated": pdf(PAGE, page_keys=CROP + "/Rotate 270"),
    "moved media box": pdf(PAGE).replace(b"[0 0 612 792]/Contents", b"[-90 9 612 792]/Contents"),
    "form field": pdf(PDF_CV, page_keys=FIELD + CROP, form=red(50, 600)),
}


@pytest.mark.parametrize("kind", PDFS)
def test_a_quote_is_marked_in_a_pdf(kind):
    assert_marked(PDFS[kind], slack=25 if kind == "typewriter" else 8)


def test_a_quote_is_marked_on_a_later_page():
    assert_marked(pdf(PDF_CV, red(200, 400)), page=2)


@pytest.mark.parametrize("after", ["", " of a mill"])
def test_a_broken_word_is_marked_on_both_lines(after):
    first = red(50, 600, "Ran the tenders and was in charge of the whole ", "man-", "")
    assert_marked(pdf(PDF_CV + first + red(50, 587, "", "agement", after)), "management")


def test_the_word_after_a_broken_one_is_marked():
    first = at(50, 600, "Ran the tenders and was in charge of the whole man-")
    assert_marked(pdf(PDF_CV + first + red(50, 587, "agement of ")))


def photo(degrees, drawing=PAGE):
    page = pypdfium2.PdfDocument(pdf(drawing, page_keys="/CropBox[0 560 330 792]"))[0]
    image = page.render(scale=3).to_pil()
    return image.rotate(degrees, Image.Resampling.BICUBIC, expand=True, fillcolor="white")


def saved(image, kind, **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


@pytest.mark.parametrize("degrees", [-3, 92, 180])
def test_a_quote_is_marked_on_a_scan(degrees):
    pytest.importorskip("rapidocr")
    assert_marked(saved(photo(degrees), "PDF", resolution=216, quality=95))


@pytest.mark.parametrize("kind", ["JPEG", "PNG"])
def test_a_quote_is_marked_on_a_photo_that_its_camera_turned(kind):
    pytest.importorskip("rapidocr")
    exif = Image.Exif()
    exif[0x0112] = 6
    assert_marked(saved(photo(92).resize((580, 800)), kind, exif=exif), slack=25)


def test_a_quote_is_marked_on_the_second_page_of_a_tiff():
    pytest.importorskip("rapidocr")
    first = photo(0, at(50, 700, "Ada Quill"))
    assert_marked(saved(first, "TIFF", save_all=True, append_images=[photo(270)]), page=2, slack=25)


def test_a_span_has_one_box_for_each_line():
    document = read_document(pdf(PDF_CV + at(400, 750, "Leeds")))
    assert len(boxes(document, 0, len(document.text))) == len(document.lines)
    assert boxes(document, 3, 3) == []


def test_text_that_flows_has_no_sheets():
    document = read_document(docx(DOCX_CV))
    assert (document.sheets, boxes(document, 0, 20)) == ([], [])


@pytest.mark.parametrize(("width", "height"), [(3, 14400), (14400, 3), (14400, 14400)])
def test_a_page_of_any_shape_has_few_pixels(width, height):
    data = pdf(PDF_CV).replace(b"[0 0 612 792]/Contents", b"[0 0 %d %d]/Contents" % (width, height))
    image = Image.open(io.BytesIO(render_page(data, 1, Sheet(width=width, height=height))))
    assert image.width <= 1400
    assert image.height <= 6000


@pytest.mark.parametrize(
    ("data", "number"),
    [(pdf(PAGE), 0), (pdf(PAGE), 2), (b"%PDF-1.5", 1), (b"Ada", 1)],
    ids=range(4),
)
def test_a_page_that_is_not_there_is_refused(data, number):
    with pytest.raises(UnreadableError):
        render_page(data, number, Sheet(width=612, height=792))
