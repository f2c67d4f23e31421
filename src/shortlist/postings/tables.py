"""Reads a person specification, whose table marks each criterion essential or desirable."""

import re
from dataclasses import replace

from shortlist.postings.patterns import phrases
from shortlist.postings.rows import Row

_ESSENTIAL = phrases(r"(?:essential|required|must[- ]have)(?: criteria)?|e")
_DESIRABLE = phrases(r"(?:desirable|preferred|nice[- ]to[- ]have)(?: criteria)?|d")
_EITHER = re.compile(r"(?i)(?:essential|e)\b.{0,9}\b(?:desirable|d)\b")
_TICK = phrases(r"x|y|yes|✓|✔|√")
_ASSESSED_BY = re.compile(
    r"(?i)(?:(?:af?|i|t|p|c|r|app|int|application(?: form)?|interview|test|assessment|presentation"
    r"|certificates?|references?|and)\b[ ,/&+]*)+"
)
_AREA = phrases(r"""
    (?:(?:and|&|/|qualifications?|education|training|experience|knowledge|skills?|abilities\
        |personal|qualities|attributes|other|criteria|requirements?),? ?)+:?
""")
_TERM = phrases(r"""
    (?:salary|pay|grade|(?:working )?hours|location|contract(?: type)?|holidays?|annual leave\
        |benefits|pension|reports to|(?:closing|start|interview) date):?
""")
_UNCLEAR = (
    "The table of essential and desirable criteria has rows whose column could not be told, and "
    "they were taken for must-haves. Check them."
)


def flatten_tables(rows: list[Row]) -> tuple[list[Row], list[str]]:
    """Turns each criterion into a list item under "Essential" or "Desirable", with any warning."""
    flat: list[Row] = []
    warnings: list[str] = []
    header: list[str] = []
    has_ended = False
    for row in rows:
        cells = _cells(row.text)
        levels = [level for cell in cells if (level := _level(cell))]
        if len(set(levels)) == 2 or (len(cells) > 1 and any(map(_EITHER.match, cells))):
            header, has_ended = cells, False
            continue
        has_ended = _has_ended(row, cells, header, already=has_ended)
        if len(cells) == 1 or not (levels or (header and not has_ended)):
            flat.append(replace(row, text=row.text.strip()))
            continue
        ticked = next((c for c, cell in enumerate(cells) if _TICK.fullmatch(cell)), None)
        for column, cell in enumerate(cells):
            if not _is_criterion(cell):
                continue
            level = levels[0] if levels else None
            # With a cell missing, there is no telling which column the others stand in.
            if not level and len(cells) == len(header):
                level = _level(header[column if ticked is None else ticked])
            if not level:
                warnings = [_UNCLEAR]
            must = level != "Desirable"
            if not flat or flat[-1].must != must:
                flat.append(Row(level or "Essential", bold=True, spaced=True))
            items = filter(None, map(str.strip, cell.split("•")))
            flat += [Row(item, "•", must=must) for item in items]
    return flat, warnings


def _has_ended(row: Row, cells: list[str], header: list[str], *, already: bool) -> bool:
    """A heading or the job's terms end the table, unless its own kind of row comes again."""
    if len(cells) == 1:
        stands_out = row.spaced or row.bold or row.text.endswith(":")
        return already or (stands_out and not row.marker and not _AREA.fullmatch(row.text[:100]))
    if any(cell.lower() in ("x", "✓", "✔", "√") for cell in cells):
        return False
    return bool(_TERM.fullmatch(cells[0])) or (already and not len(cells) == len(header) > 2)


def _cells(text: str) -> list[str]:
    if text.startswith("|"):
        return [cell.strip() for cell in text.strip()[1:].removesuffix("|").split("|")]
    return [cell.strip() for cell in text.split("\t")]


def _level(cell: str) -> str | None:
    if _ESSENTIAL.fullmatch(cell):
        return "Essential"
    return "Desirable" if _DESIRABLE.fullmatch(cell) else None


def _is_criterion(cell: str) -> bool:
    return bool(re.search(r"[^\W\d]", cell)) and not (
        _level(cell)
        or _TICK.fullmatch(cell)
        or _ASSESSED_BY.fullmatch(cell[:100])
        or _AREA.fullmatch(cell[:100])
    )
