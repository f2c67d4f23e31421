"""Picks a reader by a file's content. Each is imported when needed, to keep start-up quick."""

import io
import re
import zipfile
from collections.abc import Callable

from shortlist.documents.archives import ZIP_ERRORS, is_document
from shortlist.documents.limits import DAMAGED, LOCKED, check_markup
from shortlist.documents.model import Document
from shortlist.documents.plain import read_plain
from shortlist.errors import UnreadableError

_ADVICE = "Save it as a PDF, DOCX or text file."
_UNKNOWN = "This kind of file cannot be read. Save it as a PDF, a DOCX or text in UTF-8."
_PICTURE = re.compile(
    rb"\xff\xd8\xff|\x89PNG|II\*\0|MM\0\*|GIF8[79]a|RIFF....WEBP|BM....\0{4}", re.S
)
_PDF = re.compile(rb"(?:\A\s*|[\r\n\xbf])%PDF-\d")
_OTHER_KINDS = {
    rb"\x7fELF|MZ.{0,58}\0\0|\xcf\xfa\xed\xfe": f"This is a program, not a document. {_ADVICE}",
    rb"....ftyp(?:hei|mif|avif)": "This kind of photo cannot be read. Save it as a JPEG or PDF.",
    rb"Rar!\x1a|7z\xbc\xaf|\x1f\x8b|.{257}ustar[ \0]": "This archive is not a ZIP. Unpack it.",
    rb"%!PS": f"This is a PostScript file. {_ADVICE}",
}
_HTML = re.compile(
    r"<(?:!doctype html|html|head|body|meta|style|title|table|div|p|h[1-6]|ul|section|span"
    r"|b|font|pre|br)[\s>/]",
    re.I,
)
_MARKDOWN = re.compile(r"^#{1,6} \S|\*\*\w[^*\n]{0,200}\*\*|\]\((?:https?|mailto):", re.M)
_CONTROL = re.compile("[\x00-\x08\x0e-\x19\x1c-\x1f]")
# In order of preference. Left to choose among all code pages, the detector takes a short CV in
# UTF-8 or Windows-1252 for Chinese or Czech.
_ENCODINGS = ["utf_8", "utf_32", "utf_16", "cp1252"]


def is_pdf(data: bytes) -> bool:
    return bool(_PDF.search(data[:1024]))


def read_any(data: bytes, name: str, on_page: Callable[[], None]) -> Document:
    if data.startswith(b"PK") and data[2:4] in (b"\x03\x04", b"\x05\x06"):
        return _read_package(data, on_page)
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        return _read_compound_file(data)
    if is_pdf(data):
        from shortlist.documents.pdf.reader import read_pdf

        return read_pdf(data, on_page)
    if data[:100].lstrip(b"\xef\xbb\xbf \r\n\t").startswith(b"{\\rtf"):
        from shortlist.documents.flow.rtf import read_rtf

        return read_rtf(data)
    if _PICTURE.match(data):
        from shortlist.documents.ocr import read_pictures

        return read_pictures([data], on_page)
    for signature, message in _OTHER_KINDS.items():
        if re.match(signature, data, re.S):
            raise UnreadableError(message)
    if re.search(rb"<(?:\w+:wordDocument|pkg:package|office:document)\s", data[:2000]):
        return _read_office_xml(data)
    return _read_text(data, name)


def _read_text(data: bytes, name: str) -> Document:
    if re.search(rb"(?im)^MIME-Version:", data[:1000]) and b"multipart/related" in data[:2000]:
        data = _web_archive_page(data)
    text = decode(data).removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    if len(_CONTROL.findall(text[:5000].rstrip("\0"))) > 2 + len(text[:5000]) // 50:
        raise UnreadableError(_UNKNOWN)
    named_markdown = name.lower().endswith((".md", ".markdown"))
    tags, marks = _HTML.findall(text[:50_000]), _MARKDOWN.findall(text[:50_000])
    starts_with_tag = text.lstrip().startswith("<")
    whole_page = starts_with_tag and re.search(r"(?i)<html|<body|<!doctype html", text[:2000])
    if whole_page or (not marks and (len(tags) > 5 or (tags and starts_with_tag))):
        from shortlist.documents.flow.html import read_html

        return read_html(text)
    if named_markdown or (len(marks) > 1 and not name.lower().endswith(".txt")):
        from shortlist.documents.flow.html import read_markdown

        return read_markdown(text)
    return read_plain(text)


def decode(data: bytes) -> str:
    from charset_normalizer import from_bytes

    matches = from_bytes(data, cp_isolation=_ENCODINGS, threshold=100, preemptive_behaviour=False)
    if not matches:
        raise UnreadableError(_UNKNOWN)
    return str(min(matches, key=lambda match: _ENCODINGS.index(match.encoding)))


def _web_archive_page(data: bytes) -> bytes:
    """Job sites export a page and its pictures as one MIME file, named .doc or .mht."""
    import email

    pages = (p for p in email.message_from_bytes(data).walk() if p.get_content_subtype() == "html")
    payload = next((page.get_payload(decode=True) for page in pages), None)
    return payload if isinstance(payload, bytes) else data


def _read_compound_file(data: bytes) -> Document:
    def has_stream(name: str) -> bool:
        return name.encode("utf-16-le") in data

    if has_stream("EncryptedPackage"):
        raise UnreadableError(LOCKED)
    if has_stream("__substg1.0_"):
        raise UnreadableError("This is an Outlook message. Save the CV that is attached to it.")
    if not has_stream("WordDocument") and (has_stream("Workbook") or has_stream("PowerPoint")):
        raise UnreadableError(f"This is a spreadsheet or a presentation. {_ADVICE}")
    from shortlist.documents.flow.binary_word import read_doc

    return read_doc(data)


def _read_office_xml(data: bytes) -> Document:
    from shortlist.documents.flow.opendocument import read_opendocument
    from shortlist.documents.flow.package import parse_xml
    from shortlist.documents.flow.word import read_word_xml

    check_markup(data.count(b"<") + data.count(b"="))
    root = parse_xml(data)
    return read_opendocument(root, root) if root.tag == "document" else read_word_xml(root)


def _read_package(data: bytes, on_page: Callable[[], None]) -> Document:
    from shortlist.documents.flow.opendocument import read_opendocument
    from shortlist.documents.flow.package import Package
    from shortlist.documents.flow.word import read_docx

    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
    except ZIP_ERRORS as error:
        raise UnreadableError(DAMAGED) from error
    if not is_document(archive):
        raise UnreadableError(
            "This is a ZIP of files, where one document was expected. Unpack it first."
        )
    package = Package(archive)
    names = sorted(package.names)
    if main := next((n for n in names if re.fullmatch(r"word/document\d*\.xml", n)), None):
        document = read_docx(package, main, lambda part: _read_text(part, ""))
    elif "mimetype" in names and b"opendocument.text" in package.read("mimetype"):
        if package.xml("META-INF/manifest.xml").find(".//encryption-data") is not None:
            raise UnreadableError(LOCKED)
        document = read_opendocument(package.xml("content.xml"), package.xml("styles.xml"))
    else:
        raise UnreadableError(f"This is {_package_kind(names)}. {_ADVICE}")
    pictures = [n for n in names if re.fullmatch(r"(word/media|Pictures)/.*\.(png|jpe?g)", n)]
    if pictures and not document.lines and not document.hidden:
        from shortlist.documents.ocr import read_pictures

        document = read_pictures([package.read(name) for name in pictures], on_page)
        document.sheets = []  # Pictures inside a package are not rendered.
    return document


def _package_kind(names: list[str]) -> str:
    folders = {name.partition("/")[0] for name in names}
    if "xl" in folders:
        return "an Excel spreadsheet"
    if "ppt" in folders:
        return "a PowerPoint presentation"
    if folders & {"Index", "Index.zip", "QuickLook"}:
        return "an Apple Pages, Numbers or Keynote file"
    return "not a text document"
