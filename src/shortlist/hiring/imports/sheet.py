"""People from a table, one a row."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence

from shortlist.errors import UserError
from shortlist.hiring.imports import columns, writing
from shortlist.hiring.imports.model import MAX_ROWS, TOO_LONG, BadRow, Column, Contents
from shortlist.hiring.imports.writing import joined
from shortlist.workers import keep_alive

Rows = Sequence[Sequence[str]]
HEADER_WITHIN = 30  # Rows that have anything in them.
NO_HEADER = (
    "No row names the columns. Add a header with Name or Email, and others such as Phone, Title, "
    "Skills or CV."
)
_BLANK = {"", "-", "–", "n/a", "#n/a", "null", "none"}
_FILE = re.compile(r"(?i)https?://\S+|[^\n]{1,250}\.(?:pdf|docx?|odt|rtf|txt|md|html?|png|jpe?g)")


def header_of(rows: Rows) -> tuple[int, int]:
    """How well it fits, and its place."""
    filled = [n for n, row in enumerate(rows[:1000]) if any(row)][:HEADER_WITHIN]
    fit, place = max(((columns.fit(rows[n]), -n) for n in filled), default=(0, 0))
    return fit, -place


def people_in(rows: Rows, chosen: Mapping[int, str | None]) -> Contents:
    """`chosen` overrides the field of the column at each place."""
    fit, top = header_of(rows)
    if not fit:
        raise UserError(NO_HEADER)
    header, body = rows[top], rows[top + 1 :]
    if sum(map(any, body)) > MAX_ROWS:
        raise UserError(TOO_LONG)
    fields = [chosen.get(n, key) for n, key in enumerate(columns.fields_of(header))]
    found = Contents("connections" if "connected" in fields else "sheet")
    for place, title in enumerate(header):
        cells = [row[place][:80] for row in body[:50] if place < len(row) and row[place]]
        found.columns.append(Column(title=title[:80], field=fields[place], examples=cells[:3]))
    for number, row in enumerate(body, top + 2):
        if not number % 5000:
            keep_alive()
        if not any(row) or row == header:
            continue
        try:
            if any(row[len(header) :]):
                raise UserError("It has more cells than the header. Put quotes around its text.")
            if sum(map(bool, row)) == 1 < sum(map(bool, header)) and _is_remark(row):
                raise UserError("It looks like a remark, and not a person.")
            found.people.append(writing.person(number, _fields(fields, row)))
        except UserError as error:
            found.refused.append(BadRow(row=number, error=str(error)))
    return found


def _is_remark(row: Sequence[str]) -> bool:
    return bool(re.match(r"(?i)#|(?:total|exported|generated|page|source|note)s?\b", "".join(row)))


def _fields(fields: list[str | None], row: Sequence[str]) -> dict[str, str]:
    cells = defaultdict[str, list[str]](list)
    for key, cell in zip(fields, row, strict=False):
        if key and cell.lower() not in _BLANK:
            cells[key].append(re.sub(r"^'(?=[=+@-])", "", cell))  # As an export guards a formula.
    said = {key: ", ".join(texts) for key, texts in cells.items()}
    parts = (said.get(f"{part}_name") for part in ("first", "middle", "last"))
    name = next(iter(cells["name"]), "") or joined(" ", *parts)
    if swapped := re.fullmatch(r"([^,]+), ?((?!Jr|Sr|Ph)[^\W\d][^\WA-Z]+(?: \w+\.?)?)", name):
        name = f"{swapped[2]} {swapped[1]}"
    address = re.search(r"[^\s<>,;:]+@[^\s<>,;]+", " ".join(cells["email"]))
    years, history = said.get("years", ""), "\n".join(cells["experience"])
    if re.fullmatch(r"(?i)[\d.,]+\+?(?: ?y\w*)?", history):
        years, history = history, ""
    amount = re.match(r"\d+(?:[.,]\d)?", years)
    claim = amount and f"{amount[0].replace(',', '.').removesuffix('.0')} years of experience."
    title = next(iter(cells["title"]), "")
    files = [text for text in cells["cv"] if _FILE.fullmatch(text)]
    return said | {
        "name": name,
        "email": address[0] if address else said.get("email", ""),
        "phone": next(iter(cells["phone"]), ""),
        "headline": joined(" at ", title, said.get("company")) if title else "",
        "summary": joined("\n", claim, *cells["summary"]),
        "experience": joined("\n", writing.entry(title, said.get("company", "")), history),
        "cv": "\n".join(text for text in cells["cv"] if text not in files),
        "cv_file": next(iter(files), ""),
    }
