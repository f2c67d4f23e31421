from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from shortlist.documents.read import read_document
from shortlist.errors import UnreadableError
from tests.documents.builders import (
    CV,
    DOCX_CV,
    HTML_CV,
    PDF_CV,
    RTF_CV,
    column,
    docx,
    html,
    odt,
    p,
    packed,
    pdf,
    rtf,
    texts,
    word_xml,
)

DOC = (Path(__file__).parent / "cv.doc").read_bytes()
FORMS = {
    "pdf": pdf(PDF_CV),
    "docx": docx(DOCX_CV),
    "word xml": word_xml("wordDocument", f"<w:body>{DOCX_CV}</w:body>").encode(),
    "odt": odt(HTML_CV),
    "rtf": rtf(RTF_CV),
    "html": html(HTML_CV),
    "web archive": b'MIME-Version: 1.0\nContent-Type: multipart/related; boundary="b"\n\n--b\n'
    b"Content-Type: text/html\n\n" + html(HTML_CV) + b"\n--b--\n",
    **{code: "\r\n".join(CV).encode(code) for code in ("utf-8", "utf-8-sig", "utf-16", "cp1252")},
}
ENCRYPTED = f"/Encrypt<</Filter/Standard/V 1/R 2/P -1/O({'o' * 32})/U({'u' * 32})>>/ID[(a)(a)]"
COMPOUND = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"
UNREADABLE = {
    "empty": (b"", "is empty"),
    "blank text": (b" \n\n", "holds no text"),
    "blank page": (pdf(""), "holds no text"),
    "only hidden text": (pdf("1 g " + PDF_CV), "is hidden"),
    "cut pdf": (FORMS["pdf"][:-400], "cut short"),
    "cut docx": (FORMS["docx"][:300], "cut short"),
    "cut rtf": (FORMS["rtf"][:-30], "cut short"),
    "cut doc": (DOC[:2000], "damaged"),
    "locked pdf": (pdf(PDF_CV, trailer=ENCRYPTED), "password"),
    "locked docx": (COMPOUND + "EncryptedPackage".encode("utf-16-le"), "password"),
    "locked odt": (odt("", manifest="<m><entry><encryption-data/></entry></m>"), "password"),
    "spreadsheet": (packed({"[Content_Types].xml": "", "xl/workbook.xml": ""}), "Excel"),
    "slides": (packed({"[Content_Types].xml": "", "ppt/presentation.xml": ""}), "PowerPoint"),
    "pages": (packed({"Index/Document.iwa": ""}), "Apple Pages"),
    "archive": (packed({"cv.txt": "Ada"}), "Unpack it"),
    "program": (b"\x7fELF\x02\x01" + bytes(200), "a program"),
    "binary": (bytes(range(256)) * 8, "cannot be read"),
    "101 pages": (pdf(*[PDF_CV] * 101), "101 pages"),
    "long text": (b"word " * 100_001, "500,000 characters"),
    "long docx": (docx(p("word " * 100_001)), "500,000 characters"),
    "markup flood": (docx("<w:p/>" * 1_000_001), "formatting codes"),
    "huge picture": (pdf("/Picture Do", picture=(20_000, 20_000, b"")), "megapixels"),
    "deep html": (html("<div>" * 5000 + "Ada"), "nested too deeply"),
}


@pytest.mark.parametrize("form", FORMS)
def test_every_format_gives_the_same_lines_whatever_its_name(form):
    document = read_document(FORMS[form], name="cv.doc")
    assert [line.text for line in document.lines] == CV
    assert not any(line.wrapped for line in document.lines)
    assert (document.hidden, document.warnings, document.language) == ([], [], "en")


def test_a_binary_doc_gives_its_tables_lists_links_and_hidden_text():
    document = read_document(DOC)
    assert [line.text for line in document.lines] == [
        "Ada Quill",
        "ada@example.com | 202-555-0101",
        "Experience",
        "Buyer, Larch Foods\t2015 - 2019",
        "• Ran tenders for a café chain",
        "• Cut waste by a fifth",
    ]
    assert document.links == ["mailto:ada@example.com"]
    assert [item.text for item in document.hidden] == [
        "White Kubernetes",
        "Tiny Terraform",
    ]


@pytest.mark.parametrize("case", UNREADABLE)
def test_an_unreadable_file_names_its_cause(case):
    data, cause = UNREADABLE[case]
    with pytest.raises(UnreadableError, match=cause):
        read_document(data)


def test_a_file_over_25_mb_is_refused():
    with pytest.raises(UnreadableError, match="25 MB"):
        read_document(bytes(25 * 2**20 + 1))


def test_a_document_that_unpacks_past_the_limit_is_refused(monkeypatch):
    monkeypatch.setattr("shortlist.documents.flow.package.MAX_UNPACKED_BYTES", 2**20)
    with pytest.raises(UnreadableError, match="unpacks to more"):
        read_document(docx(DOCX_CV, parts={"word/media/a.png": bytes(2**20)}))


def test_xml_entities_are_not_expanded(tmp_path):
    (tmp_path / "private.txt").write_text("private")
    entity = f'<!DOCTYPE d [<!ENTITY e SYSTEM "{(tmp_path / "private.txt").as_uri()}">]>'
    body = word_xml("document", "<w:body><w:p><w:r><w:t>Ada &e;Quill</w:t></w:r></w:p></w:body>")
    assert texts(packed({"word/document.xml": entity + body})) == ["Ada Quill"]


def test_very_little_text_gets_a_warning():
    [warning] = read_document(docx(p("Experience"))).warnings
    assert warning.startswith("Very little text")


def test_a_broken_font_encoding_gets_a_warning():
    shifted = ["".join(chr(ord(c) + 3) if "a" <= c <= "w" else c for c in line) for line in CV]
    [warning] = read_document(pdf(column(shifted * 2))).warnings
    assert "garbled" in warning


@given(st.sampled_from([*FORMS.values(), DOC]), st.floats(0, 1), st.binary(max_size=30))
def test_a_damaged_file_is_refused_or_gives_sound_lines(data, where, noise):
    place = int(len(data) * where)
    with suppress(UnreadableError):
        for text in texts(data[:place] + noise + data[place + len(noise) :]):
            assert text.strip().splitlines() == [text]
