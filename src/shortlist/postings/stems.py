"""Rejoins list items that depend on a neighbour: "Knowledge of:", "One of:" and "OR"."""

import re
from dataclasses import replace

from shortlist.postings.patterns import Pattern
from shortlist.postings.rows import Row
from shortlist.postings.wording import KNOW_HOW, OPENS_QUALIFICATION

_ONE_OF = Pattern(r"(?i)\b(?:(?:at least )?one|any|either)(?: or more)?(?: of\b.*|:)$")
_FOLLOWING = Pattern(r"(?i)(?:all of )?the following.*|,? including$")
_OPEN_STEM = Pattern(rf"(?i)\b{KNOW_HOW} (?:of|in|with|to|using)$")
_ENDS_IN_OR = Pattern(r"(?i)[;,.]? or$")


def is_stem(text: str) -> bool:
    """True for a line that the items below it complete."""
    stem = _FOLLOWING.sub("", text.rstrip(": ")).strip()
    whole = stem != text.rstrip(": ") and OPENS_QUALIFICATION.match(stem)
    return bool(_ONE_OF.search(text) or _OPEN_STEM.search(stem) or whole)


def join_dependent(rows: list[Row]) -> list[Row]:
    joined: list[Row] = []
    index = 0
    while index < len(rows):
        row = rows[index]
        items = _items_under(rows, index)
        index += len(items) + 1
        stem = _FOLLOWING.sub("", row.text.rstrip(": ")).strip()
        if not items:
            joined.append(row)
        elif one_of := _ONE_OF.search(row.text):
            options = " or ".join(_ENDS_IN_OR.sub("", item.text).rstrip(".,;") for item in items)
            joined.append(replace(items[0], text=f"{row.text[: one_of.start()]}one of {options}"))
        elif _OPEN_STEM.search(stem):
            stem = stem.capitalize() if stem.isupper() else stem
            joined += [replace(item, text=_completed(stem, item.text)) for item in items]
        elif OPENS_QUALIFICATION.match(stem):
            joined += [replace(row, text=stem), *items]
        else:
            joined += items
    return _join_alternatives(joined)


def _completed(stem: str, item: str) -> str:
    verb = stem.endswith(" to") or re.match(r"[A-Z][a-z]+ing\b", item)
    return f"{stem} {item[0].lower() + item[1:] if verb else item}"


def _items_under(rows: list[Row], index: int) -> list[Row]:
    stem = rows[index]
    open_ended = stem.text.endswith(":") or re.search(r"(?i) (?:of|in|with|to)$", stem.text[-6:])
    if not open_ended or len(stem.text) > 200:
        return []
    end = index + 1
    while end < len(rows) and rows[end].marker == rows[index + 1].marker:
        text = rows[end].text
        # Where the sub-items have the stem's own marker, only their shortness sets them apart.
        same_level = stem.marker and stem.marker == rows[end].marker
        ended = same_level and (len(text.split()) > 4 or OPENS_QUALIFICATION.match(text))
        if ended or text.endswith(":"):
            break
        end += 1
    return rows[index + 1 : end]


def _join_alternatives(rows: list[Row]) -> list[Row]:
    groups: list[list[Row]] = []
    pending = False
    for row in rows:
        if row.text.strip(" -–").lower() == "or":
            pending = True
            continue
        text = re.sub(r"^(?:OR|Or|or|Alternatively),? ", "", row.text)
        item = replace(row, text=_ENDS_IN_OR.sub("", text))
        if groups and (pending or text != row.text):
            groups[-1].append(item)
        else:
            groups.append([item])
        pending = item.text != text
    return [
        replace(group[0], text=", or ".join(row.text.rstrip(".,;") for row in group))
        if len(group) > 1
        else group[0]
        for group in groups
    ]
