"""What a file holds, by its content. It runs in a child process."""

import io
import re
import zipfile
import zlib
from collections.abc import Mapping

from shortlist.documents.formats import decode
from shortlist.errors import UserError
from shortlist.hiring.imports.grids import csv_rows, workbook_rows
from shortlist.hiring.imports.linkedin import export_in
from shortlist.hiring.imports.model import MAX_BYTES, TOO_LARGE, Contents, Person
from shortlist.hiring.imports.resumes import resumes_in
from shortlist.hiring.imports.sheet import people_in


def read(content: bytes, chosen: Mapping[int, str | None] = {}) -> Contents:
    if len(content) > MAX_BYTES:
        raise UserError(TOO_LARGE)
    if not content.strip():
        raise UserError("The file is empty.")
    if content.startswith(b"%PDF"):
        return Contents("cv", [Person(1, None, None, None, "")])
    if content.startswith((b"PK", b"\xd0\xcf\x11\xe0")):
        try:
            return _packed(content, chosen)
        except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError) as error:
            raise UserError("The file is damaged, cut short or locked. Export it again.") from error
    if re.match(rb"[\xef\xbb\xbf\xff\xfe\0\s]*(?:\{|\[(?!\0*[A-Z]))", content[:200]):
        return resumes_in(decode(content).lstrip("\ufeff"))
    return people_in(csv_rows(content), chosen)


def _packed(content: bytes, chosen: Mapping[int, str | None]) -> Contents:
    if content.startswith(b"PK"):
        archive = zipfile.ZipFile(io.BytesIO(content))
        if {"[Content_Types].xml", "mimetype"}.isdisjoint(archive.namelist()):
            return export_in(archive)
    rows, others = workbook_rows(content)
    found = people_in(rows, chosen)
    found.warnings += [f"The sheet “{name}” was left out. Save it by itself." for name in others]
    return found
