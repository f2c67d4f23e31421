"""People from a table, one a row."""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

from shortlist.errors import UserError
from shortlist.hiring.imports import cells, columns, writing
from shortlist.hiring.imports.model import MAX_ROWS, TOO_LONG, BadRow, Column, Contents
from shortlist.hiring.imports.writing import joined
from shortlist.workers import keep_alive

Rows = Sequence[Sequence[str]]
HEADER_WITHIN = 30  # Rows that have anything in them.
NO_HEADER = (
    "No row names the columns. Add a header with Name or Email, and others such as Phone, Title, "
    "Skills or CV."
)
_NO_YEARS = "Rows whose years of experience are no number of years, and were left out"
_NO_PHONE = "Rows whose phone number was left out, since a spreadsheet has spoilt it, like 4.48E+11"
_ACCENTS = "Rows whose name has garbled accents, as when a CSV is not saved as UTF-8"
_GARBLED = re.compile(r"[¡-¨¯-³¸-¿Ÿ\ufffd]|Ã[©-®´-·]|\w[‘‚„†‡ˆ‰‹›˜](?!\w)")
_HONORIFIC = re.compile(r"(?i)(?:mrs?|ms|miss|mx|dr|prof|herr|frau)\.?")
_REMARK = re.compile(r"(?i)#|(?:total|exported|generated|page|source|note)s?\b")
_TOTAL = re.compile(r"(?i)(?:(?:grand |sub)?totals?|average|summe|gesamt):?")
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
        some = [row[place][:80] for row in body[:50] if place < len(row) and row[place]]
        found.columns.append(Column(title=title[:80], field=fields[place], examples=some[:3]))
    widths = Counter(len(row) for row in body if any(row))
    width = max([len(header), *(usual for usual, _ in widths.most_common(1))])
    doubted = defaultdict[str, list[int]](list)
    for number, row in enumerate(body, top + 2):
        if not number % 5000:
            keep_alive()
        if not any(row) or row == header:
            continue
        try:
            if len(row) > width or any(row[len(header) :]):
                raise UserError("It has more cells than the header. Put quotes around its text.")
            if sum(map(bool, header)) > 1 and _is_remark([cell for cell in row if cell]):
                raise UserError("It looks like a remark, and not a person.")
            if len(row) == 1 and len(header) > 2:
                raise UserError("It has one cell. If it goes on from above, put quotes around it.")
            said, doubts = _fields(fields, row)
            found.people.append(writing.person(number, said))
            for doubt in doubts:
                doubted[doubt].append(number)
        except UserError as error:
            found.refused.append(BadRow(row=number, error=str(error)))
    found.warnings += ["The file has a header, and no rows below it."] * (not widths)
    found.warnings += [
        f"{doubt}: {len(numbers):,}, such as row {numbers[0]}."
        for doubt, numbers in doubted.items()
    ]
    return found


def _is_remark(filled: Sequence[str]) -> bool:
    if len(filled) == 1:
        return bool(_REMARK.match(filled[0]))
    return bool(_TOTAL.fullmatch(filled[0])) and not any("@" in cell for cell in filled)


def _fields(fields: list[str | None], row: Sequence[str]) -> tuple[dict[str, str], list[str]]:
    """With the doubts about them."""
    given = defaultdict[str, list[str]](list)
    for key, cell in zip(fields, row, strict=False):
        if key and (text := cells.plain(cell)):
            given[key].append(text)
    said = {key: ", ".join(texts) for key, texts in given.items()}
    first = defaultdict(str, {key: texts[0] for key, texts in given.items()})
    name = cells.in_order(first["name"]) or cells.full_name(
        first["first_name"], first["middle_name"], first["last_name"]
    )
    years, history = cells.years(first["years"]), "\n".join(given["experience"])
    if history and (amount := cells.years(history)) is not None:
        years, history = years or amount, ""
    phone = cells.phone(first["phone"])
    title = next((text for text in given["title"] if not _HONORIFIC.fullmatch(text)), "")
    files = [text for text in given["cv"] if _FILE.fullmatch(text)]
    doubts = {_NO_YEARS: years is None, _NO_PHONE: phone is None, _ACCENTS: _GARBLED.search(name)}
    return said | {
        "name": name,
        "email": cells.address(said.get("email", "")),
        "phone": phone or "",
        "headline": joined(" at ", title, said.get("company")) if title else "",
        "summary": joined(
            "\n", f"{years:g} years of experience." if years else "", *given["summary"]
        ),
        "experience": joined("\n", writing.entry(title, said.get("company", "")), history),
        "cv": "\n".join(text for text in given["cv"] if text not in files),
        "cv_file": next(iter(files), ""),
    }, [doubt for doubt, applies in doubts.items() if applies]
