"""CSV files that Excel opens as they are, with every cell as text."""

import csv
import io
import re
from collections.abc import Iterable

from shortlist.wording import excerpt, printable

CELL_LIMIT = 30_000  # Excel spills a cell of over 32,767 characters into the next row.
# Where the list separator is a semicolon, Excel starts a new cell there, even inside quotes.
FORMULA = re.compile(r'(^|;) ?(?="*[=+\-@＝＋－＠])')


def write_csv(rows: Iterable[Iterable[object]]) -> bytes:
    sheet = io.StringIO()
    csv.writer(sheet).writerows(map(as_text, row) for row in rows)
    # Without the byte order mark, Excel reads accented names in the system's own encoding.
    return sheet.getvalue().encode("utf-8-sig")


def as_text(value: object) -> str:
    text = "" if value is None else excerpt(printable(str(value)), CELL_LIMIT)
    return FORMULA.sub(r"\g<0>'", text)
