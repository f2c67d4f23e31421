"""The slow part of a received mail, for a worker process: its text, and which file is a CV."""

import re
from dataclasses import dataclass
from pathlib import PurePath

from shortlist.connectors.mail.parsing import Parsed, parse
from shortlist.errors import UnreadableError
from shortlist.screening import stored
from shortlist.workers import keep_alive

_LETTER = re.compile(r"(?i)cover|letter|motivation")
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
    cvs = [file for file in files if file.role == "cv"]
    if any(not _LETTER.search(file.name) for file in cvs):
        for file in cvs:  # A letter can tell of a career too.
            file.role = "letter" if _LETTER.search(file.name) else "cv"
    return parsed, files


def _file(name: str, content: bytes) -> File:
    keep_alive()
    if PurePath(name).suffix.lower() in _NO_CVS:
        return File(name, content)
    try:
        found = stored.read(content, name)
    except UnreadableError:
        return File(name, content)
    is_cv = found.has_career and (found.name or found.email or found.employers)
    return File(name, content, "cv" if is_cv else "letter", found.name, found.email)
