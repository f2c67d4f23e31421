"""Turns the bytes of a file into the lines that a person sees."""

import io
import zipfile
from collections.abc import Callable

from shortlist.documents.limits import check_size
from shortlist.documents.model import Document, Line
from shortlist.errors import UnreadableError


def read_document(
    data: bytes, *, name: str = "", on_page: Callable[[], None] = lambda: None
) -> Document:
    check_size(len(data))
    try:
        if b"%PDF-" in data[:1024]:
            text = _pdf(data)
        elif data.startswith(b"PK"):
            text = _docx(data)
        else:
            from charset_normalizer import from_bytes

            text = str(from_bytes(data).best() or "")
    except (RuntimeError, zipfile.BadZipFile, KeyError) as error:
        raise UnreadableError("The file is damaged or cut short. Ask for a new copy.") from error
    lines, spaced = [], False
    for row in text.splitlines():
        if row.strip():
            bold = row.startswith("#")
            row = row.lstrip("#").replace("**", "").strip()
            lines.append(Line(text=row or "#", spaced=spaced, bold=bold))
        spaced = not row.strip()
    if not lines:
        raise UnreadableError("The file holds no text. Ask for a new copy.")
    return Document(lines=lines)


def _pdf(data: bytes) -> str:
    import pypdfium2
    import pypdfium2.raw as raw

    out = []
    for page in pypdfium2.PdfDocument(data):
        text = page.get_textpage()
        order = {bytes(item.raw): n for n, item in enumerate(page.get_objects())}
        last = 0
        for index in range(text.count_chars()):
            place = order.get(bytes(raw.FPDFText_GetTextObject(text, index)), last)
            out.append(" " * (place > last + 1) + chr(raw.FPDFText_GetUnicode(text, index)))
            last = place
        out.append("\n")
    return "".join(out)


def _docx(data: bytes) -> str:
    from lxml import etree

    root = etree.fromstring(zipfile.ZipFile(io.BytesIO(data)).read("word/document.xml"))
    return "\n".join("".join(t.text or "" for t in p.iter("{*}t")) for p in root.iter("{*}p"))
