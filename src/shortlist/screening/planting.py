"""Plants hidden text in a copy of a CV, for the audit."""

import ctypes
import io
import re
import zipfile
from html import escape

import pypdfium2
from pypdfium2 import raw

from shortlist.documents.model import Document


def plant(data: bytes, document: Document, words: str) -> tuple[bytes, bytes]:
    """The file without and with the hidden words.

    PDF and DOCX files take them as they are. Any other has its lines set as a web page first.
    """
    if data.startswith(b"%PDF"):
        return data, _in_pdf(data, words)
    if data.startswith(b"PK"):
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if "word/document.xml" in archive.namelist():
                return data, _in_docx(archive, words)
    page = '<!doctype html><meta charset="utf-8">'
    page += "".join(f"<p>{escape(line.text)}</p>" for line in document.lines)
    return page.encode(), f'{page}<p style="color: #fff">{escape(words)}</p>'.encode()


def _in_pdf(data: bytes, words: str) -> bytes:
    """White on a new white page, which leaves the drawing of the other pages untouched."""
    with pypdfium2.PdfDocument(data) as pdf:
        page = pdf.new_page(612, 792)
        text = raw.FPDFPageObj_NewTextObj(pdf, b"Helvetica", 9)
        wide = ctypes.create_string_buffer((words[:2000] + "\0").encode("utf-16-le"))
        raw.FPDFText_SetText(text, ctypes.cast(wide, raw.FPDF_WIDESTRING))
        raw.FPDFPageObj_SetFillColor(text, 255, 255, 255, 255)
        raw.FPDFPageObj_Transform(text, 1, 0, 0, 1, 40, 700)
        raw.FPDFPage_InsertObject(page, text)
        page.gen_content()
        pdf.save(copy := io.BytesIO())
    return copy.getvalue()


def _in_docx(archive: zipfile.ZipFile, words: str) -> bytes:
    run = f"<w:p><w:r><w:rPr><w:vanish/></w:rPr><w:t>{escape(words)}</w:t></w:r></w:p>".encode()
    with zipfile.ZipFile(copy := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as planted:
        for name in dict.fromkeys(archive.namelist()):
            part = archive.read(name)
            if name == "word/document.xml":
                part = re.sub(rb"(?=</w:body>)", lambda _: run, part, count=1)
            planted.writestr(name, part)
    return copy.getvalue()
