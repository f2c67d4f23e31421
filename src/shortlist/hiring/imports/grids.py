"""The rows of a CSV file or a workbook, as text."""

import csv
import io
import re
import zipfile
from datetime import datetime
from itertools import islice

from python_calamine import CalamineError, CalamineWorkbook

from shortlist.documents.formats import decode
from shortlist.errors import UserError
from shortlist.hiring.imports.model import MAX_BYTES, MAX_ROWS, TOO_LONG
from shortlist.hiring.imports.sheet import header_of

MOST_CELLS = 2 * 10**7  # A workbook's are all held, the empty ones too.
csv.field_size_limit(MAX_BYTES)


def csv_rows(content: bytes) -> list[list[str]]:
    """By the separator that makes the best header."""
    text = decode(content).lstrip("\ufeff")

    def fit(separator: str) -> int:
        start = csv.reader(io.StringIO(text[:200_000], newline=""), delimiter=separator)
        return header_of(list(islice(start, 1000)))[0]

    separator = max(",;\t|", key=fit)
    terms = {"delimiter": separator, "skipinitialspace": separator != "\t"}
    rows, filled = list[list[str]](), 0
    # A quotation mark that is left open would silently swallow the rows below it.
    for row in csv.reader(io.StringIO(f"{text}\n\x04", newline=""), **terms):  # type: ignore[arg-type]
        rows.append([_text(cell) for cell in row] if any(row) else [])
        if (filled := filled + any(row)) > MAX_ROWS + 100 or len(rows) > 10 * MAX_ROWS:
            raise UserError(TOO_LONG)
    if rows.pop() != ["\x04"]:
        raise UserError(f"Row {len(rows) + 1} opens a quotation mark and never closes it.")
    return rows


def workbook_rows(content: bytes) -> tuple[list[list[str]], list[str]]:
    """Of the sheet with the best header, with the names of any others that have one."""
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
    best = max(fits, key=fits.__getitem__, default="")
    return sheets.get(best, []), [name for name in fits if fits[name] and name != best]


def _check_extent(book: zipfile.ZipFile) -> None:
    if sum(part.file_size for part in book.infolist()) > 5 * MAX_BYTES:
        raise UserError("The workbook unpacks to over 500 MB. Save it as CSV, or split it.")
    for name in (name for name in book.namelist() if name.startswith("xl/worksheets/sheet")):
        last, width = 0, 0
        for cell in re.finditer(rb'<c r="([A-Z]{1,3})(\d{1,7})"[^>]*[^/]>', book.read(name)):
            last, width = max(last, int(cell[2])), max(width, _column(cell[1]))
        if last > 2 * MAX_ROWS:
            raise UserError(TOO_LONG)
        if last * width > MOST_CELLS:
            raise UserError(
                "A sheet spans too many cells. Delete the columns that you do not need."
            )


def _column(letters: bytes) -> int:
    return sum((letter - 64) * 26**place for place, letter in enumerate(reversed(letters)))


def _text(cell: object) -> str:
    if isinstance(cell, float) and cell.is_integer():  # A phone number, or years.
        cell = int(cell)
    text = str(cell.date() if isinstance(cell, datetime) else cell)
    return text.replace("\r\n", "\n").replace("\r", "\n").replace("\xa0", " ").strip()
