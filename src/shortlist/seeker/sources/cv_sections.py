"""Cuts a CV's section into facts that each make sense alone."""

import re

from shortlist.profiles.dates import find_dates
from shortlist.profiles.degrees import find_degrees
from shortlist.profiles.places import is_address
from shortlist.profiles.roles import is_school
from shortlist.seeker.facts import Kind
from shortlist.seeker.sources.draft import topic_of
from shortlist.seeker.sources.entries import joined
from shortlist.seeker.sources.rows import Row


def section_facts(rows: list[Row], kind: Kind) -> list[str]:
    if kind == "summary":
        return [_cells(text) for row in rows for text in row.sentences()]
    if kind == "skills":
        return _skills(rows)
    entries: list[list[Row]] = []
    for row in rows:
        if not entries or not _continues(entries[-1], row, kind):
            entries.append([])
        entries[-1].append(row)
    return [_entry(entry) for entry in entries]


def _cells(text: str) -> str:
    """A date in the margin goes to the end."""
    cells = [cell.strip(" •·") for cell in re.split(r"\t| ?\| ", text)]
    if len(cells) > 1 and _is_date(cells[0]):
        cells.append(re.sub(r" ?[-–]$", " – present", cells.pop(0)))
    return joined(cells)


def _is_date(text: str) -> bool:
    return any(dates.end - dates.start >= len(text) - 2 for dates in find_dates(text))


def _is_detail(row: Row) -> bool:
    """Only a date or a place, which says nothing without the entry that it is about."""
    cells = re.split(r"\t| ?[|·] ", row.text)
    return not row.first.bullet and all(_is_date(cell) or is_address(cell) for cell in cells)


def _entry(rows: list[Row]) -> str:
    """What names the entry, then its place and dates, and then what describes it."""
    head = next((n for n, row in enumerate(rows) if n and (row.first.bullet or row.is_prose)), 99)
    late = [row for row in rows[head:] if _is_detail(row)]
    names = rows[:head] + late
    if len(names) > 1 and _is_date(names[0].text):
        names.append(names.pop(0))
    text = joined(_cells(row.text) for row in names)
    for row in rows[head:]:
        if not _is_detail(row):
            text += (" " if text.endswith((".", ":", "!", "?", ";")) else ". ") + _cells(row.text)
    return text


def _marks(row: Row, kind: Kind) -> set[str]:
    """What an entry has only one of."""
    text = row.text
    if row.is_prose:
        return set()
    marks = {"dates": bool(find_dates(text))}
    if kind == "education":
        faculty = re.match(r"(?:College|School|Faculty|Department) of", text)
        marks["school"] = is_school(text) and not faculty
        marks["degree"] = bool(find_degrees(text, in_education=True))
    return {name for name, found in marks.items() if found}


def _continues(entry: list[Row], row: Row, kind: Kind) -> bool:
    first, above = entry[0], entry[-1]
    if first.first.bullet:
        nested = first.line.box and row.line.box and row.line.box[0] > first.line.box[0] + 4
        return len(entry) < 4 and (_is_detail(row) or bool(nested and not row.line.spaced))
    if row.first.bullet:
        # Bullets under a named thing describe it. Under a mere label, they are a list of things.
        return kind in ("education", "projects") or any(_marks(one, kind) for one in entry)
    marks = _marks(row, kind)
    held = {mark for one in entry if not one.first.bullet for mark in _marks(one, kind)}
    if marks & held:
        return False
    if _is_detail(row) and not (marks - {"dates"}):
        return True
    if above.first.bullet or (above.is_prose and not row.is_prose and row.line.spaced):
        return False
    if kind == "education" and held:
        return not row.line.spaced or (bool(marks) and len(held) < 2) or row.is_prose
    if len(entry) == 1 and _is_date(first.text):
        return True
    # In a list of certificates, a line with no date is another certificate.
    tabled = held and not marks and "\t" in first.raw and kind != "credentials"
    titled = (first.line.bold and not row.line.bold) or tabled
    if row.is_prose:
        return not first.is_prose and bool(
            titled or kind == "projects" or (held and not row.line.spaced)
        )
    subtitle = kind == "projects" and len(entry) == 1 and first.line.bold != row.line.bold
    return not row.line.spaced and bool(titled or subtitle or row.text[:1].islower())


def _skills(rows: list[Row]) -> list[str]:
    """A label is joined to the list that it heads."""
    texts: list[str] = []
    labelled = False
    for row, below in zip(rows, [*rows[1:], None], strict=False):
        cells = [cell for cell in re.split(r"\s*(?:\t|[•·▪●|] )\s*", row.text) if cell]
        text = ", ".join(cells)
        label, tab, items = row.text.partition("\t")
        listing = re.search("[,|•·]", items) or topic_of(label) or label.endswith(":")
        if tab and listing and cells[0] == label and "," not in label:
            text = f"{label.rstrip(':')}: {', '.join(cells[1:])}"
        heads = below and row.line.bold and not below.line.bold and not row.first.bullet
        if text.endswith(":") or (heads and len(cells) == 1 and len(text) < 35 and ":" not in text):
            texts.append(f"{texts.pop()[:-1]}, " if texts and texts[-1].endswith(":") else "")
            texts[-1] += f"{text.rstrip(':')}:"
            labelled = True
        elif texts and texts[-1].endswith((":", ",")):
            texts[-1] += f" {text}"
        elif labelled and not (row.line.spaced or row.line.bold or row.is_prose or ":" in text):
            texts[-1] += f", {text}"
        else:
            texts.append(text)
            labelled = False
    return texts
