"""The rows of a CSV file or a workbook, as text."""

import csv
import io
import re
import zipfile
from collections.abc import Iterator
from datetime import datetime
from itertools import islice
from typing import Any

from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

from shortlist.documents.formats import decode
from shortlist.errors import UserError
from shortlist.hiring.imports.model import MAX_BYTES, MAX_ROWS, TOO_LONG
from shortlist.hiring.imports.sheet import header_of

MOST_CELLS = 2 * 10**7  # A workbook's are all held, the empty ones too.
_TOO_BULKY = "The workbook unpacks to over 500 MB. Save it as CSV, or split it."
_SHARED = "xl/sharedStrings.xml"
_CELL = re.compile(rb'<c r="([A-Z]{1,3})(\d{1,7})"([^>]*)(?<!/)>(?:<v>(\d{1,9})</v>)?')
csv.field_size_limit(MAX_BYTES)


def csv_rows(content: bytes) -> list[list[str]]:
    """By the separator that makes the best header."""
    text = decode(content).lstrip("\ufeff")

    def fit(separator: str) -> int:
        start = csv.reader(io.StringIO(text[:200_000], newline=""), delimiter=separator)
        return header_of(list(islice(start, 1000)))[0]

    separator = max(",;\t|", key=fit)
    terms: dict[str, Any] = {"delimiter": separator, "skipinitialspace": separator != "\t"}
    rows, lines, filled = list[list[str]](), list[str](), 0
    # A quotation mark that is left open would silently swallow the rows below it.
    for row in csv.reader(_lines(f"{text}\n\x04", lines), **terms):
        if len(lines) > 1 and not _is_closed(lines, terms):
            raise UserError(f"Row {len(rows) + 1} opens a quotation mark and never closes it.")
        lines.clear()
        rows.append([_text(cell) for cell in row] if any(row) else [])
        if (filled := filled + any(row)) > MAX_ROWS + 100 or len(rows) > 10 * MAX_ROWS:
            raise UserError(TOO_LONG)
    return rows[:-1]


def _lines(text: str, seen: list[str]) -> Iterator[str]:
    for line in re.finditer(r"[^\r\n]+(?:\r\n?|\n)?|\r\n?|\n", text):
        seen.append(line[0])
        yield line[0]


def _is_closed(lines: list[str], terms: dict[str, Any]) -> bool:
    """One that is left open runs on to the end, or to the mark that opens a later cell."""
    try:
        list(csv.reader((re.sub('" +', '"', line) for line in lines), strict=True, **terms))
    except csv.Error:
        return False
    return True


def workbook_rows(content: bytes) -> tuple[list[list[str]], list[str]]:
    """Of the visible sheet with the best header, with the names of any others that have one."""
    if zipfile.is_zipfile(io.BytesIO(content)):
        _check_extent(zipfile.ZipFile(io.BytesIO(content)))
    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(content))
        sheets = {
            name: [list(map(_text, row)) for row in book.get_sheet_by_name(name).to_python(False)]
            for name in book.sheet_names
        }
    except CalamineError as error:
        raise UserError("The workbook is damaged or locked. Save it again, or as CSV.") from error
    fits = {name: header_of(rows)[0] for name, rows in sheets.items()}
    shown = {one.name for one in book.sheets_metadata if one.visible == SheetVisibleEnum.Visible}
    best = max(fits, key=lambda name: (fits[name] > 0, name in shown, fits[name]), default="")
    return sheets.get(best, []), [name for name in fits if fits[name] and name != best]


def _check_extent(book: zipfile.ZipFile) -> None:
    if (unpacked := sum(part.file_size for part in book.infolist())) > 5 * MAX_BYTES:
        raise UserError(_TOO_BULKY)
    # A text is stored once, and copied into each cell that has it.
    strings = book.read(_SHARED) if _SHARED in book.namelist() else b""
    sizes = [
        one.end() - one.start() for one in re.finditer(rb"(?s)<si/>|<si>.*?(?:</si>|\Z)", strings)
    ]
    for name in (name for name in book.namelist() if name.startswith("xl/worksheets/sheet")):
        last, width = 0, 0
        for cell in _CELL.finditer(book.read(name)):
            if cell[4] and b't="s"' in cell[3] and int(cell[4]) < len(sizes):
                unpacked += sizes[int(cell[4])]
            last, width = max(last, int(cell[2])), max(width, _column(cell[1]))
        if unpacked > 5 * MAX_BYTES:
            raise UserError(_TOO_BULKY)
        if last > 2 * MAX_ROWS:
            raise UserError(TOO_LONG)
        if last * width > MOST_CELLS:
            raise UserError(
                "A sheet spans too many cells. Delete the columns that you do not need."
            )


def _column(letters: bytes) -> int:
    return sum((letter - 64) * 26**place for place, letter in enumerate(reversed(letters)))


def _text(cell: object) -> str:
    if isinstance(cell, float):  # A phone number, or years.
        cell = f"{cell:.15g}"
    text = str(cell.date() if isinstance(cell, datetime) else cell)
    return text.replace("\r\n", "\n").replace("\r", "\n").replace("\xa0", " ").strip()
