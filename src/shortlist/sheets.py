"""Spreadsheets that Excel opens as they are, in which no cell can be a formula."""

import csv
import io
import re
from collections.abc import Iterable
from numbers import Number

from shortlist.wording import excerpt, printable

CELL_LIMIT = 30_000  # Excel spills a cell of over 32,767 characters into the next row.
# Where the list separator is a semicolon, Excel starts a new cell there, even inside quotes.
FORMULA = re.compile(r'(^|;) ?(?="*[=+\-@＝＋－＠])')


def write_csv(rows: Iterable[Iterable[object]]) -> bytes:
    sheet = io.StringIO()
    csv.writer(sheet).writerows(map(as_text, row) for row in rows)
    # Without the byte order mark, Excel reads accented names in the system's own encoding.
    return sheet.getvalue().encode("utf-8-sig")


def write_xlsx(rows: Iterable[Iterable[object]]) -> bytes:
    from xlsxwriter import Workbook

    file = io.BytesIO()
    with Workbook(file, {"in_memory": True}) as book:
        sheet, bold = book.add_worksheet(), book.add_format({"bold": True})
        sheet.freeze_panes(1, 0)
        for y, row in enumerate(rows):
            for x, cell in enumerate(row):
                if isinstance(cell, Number):
                    sheet.write_number(y, x, cell)
                elif cell is not None:
                    text = excerpt(printable(str(cell)), CELL_LIMIT)
                    sheet.write_string(y, x, text, None if y else bold)
        sheet.autofit(300)
    return file.getvalue()


def as_text(value: object) -> str:
    text = "" if value is None else excerpt(printable(str(value)), CELL_LIMIT)
    return FORMULA.sub(r"\g<0>'", text)
