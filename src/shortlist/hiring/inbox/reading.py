"""The slow part of a received mail, for a worker process: its text, and which file is a CV."""

from dataclasses import dataclass
from pathlib import PurePath

from shortlist.connectors.mail.parsing import Parsed, parse
from shortlist.errors import UnreadableError
from shortlist.screening import stored
from shortlist.workers import keep_alive

# Such a file may be a CV even if it cannot be read, as a scan cannot without OCR.
_DOCUMENTS = {".pdf", ".doc", ".docx", ".odt", ".rtf", ".pages"}
_NO_CVS = {".vcf", ".ics", ".p7s", ".asc", ".dat"}


@dataclass
class File:
    name: str
    content: bytes
    role: str = "other"
    owner: str | None = None
    email: str | None = None


def read(content: bytes) -> tuple[Parsed, list[File]]:
    parsed = parse(content)
    files = [_file(*pair) for pair in parsed.files]
    parsed.files = []
    documents = [f for f in files if f.role == "letter" or _suffix(f.name) in _DOCUMENTS]
    if len(documents) == 1 and not any(file.role == "cv" for file in files):
        documents[0].role = "cv"
    return parsed, files


def _file(name: str, content: bytes) -> File:
    keep_alive()
    if _suffix(name) in _NO_CVS:
        return File(name, content)
    try:
        found = stored.read(content, name)
    except UnreadableError:
        return File(name, content)
    return File(name, content, "cv" if found.has_career else "letter", found.name, found.email)


def _suffix(name: str) -> str:
    return PurePath(name).suffix.lower()
