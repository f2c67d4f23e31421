"""Rejoins list items that depend on a neighbour: "Knowledge of:", "One of:" and "OR"."""

import re
from dataclasses import replace

from shortlist.postings.patterns import Pattern
from shortlist.postings.rows import Row
from shortlist.postings.wording import HAS_CREDENTIAL, HAS_YEARS, KNOW_HOW, OPENS_QUALIFICATION

_ONE_OF = Pattern(
    r"(?i)\b(?:at least |any )?(?:one|any|either|1|(?P<several>two|three|four|[2-4]))(?: \(\d\))?"
    r"(?: or more)?(?: of\b.*|:)$"
)
_FOLLOWING = Pattern(r"(?i)(?:all of )?the following.*|,? including$")
_OPEN_STEM = Pattern(rf"(?i)\b{KNOW_HOW} (?:of|in|with|to|using)$")
_ENDS_IN_OR = Pattern(r"(?i)[;,.]? or$")


def is_stem(text: str) -> bool:
    """True for a line that the items below it complete."""
    stem = _FOLLOWING.sub("", text.rstrip(": ")).strip()
    whole = stem != text.rstrip(": ") and OPENS_QUALIFICATION.match(stem)
    return bool(_ONE_OF.search(text) or _OPEN_STEM.search(stem) or whole)


def join_dependent(rows: list[Row]) -> tuple[list[Row], list[str]]:
    """The rows, and warnings of guesses."""
    joined: list[Row] = []
    warnings = []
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
            if one_of["several"]:
                warnings.append(
                    f'"{row.text}" asks for several options, but any one of them meets the '
                    "requirement. List those that you need."
                )
            if row.marker == items[0].marker != "" and index < len(rows):
                warnings.append(
                    f'The options under "{row.text}" were taken to end at "{items[-1].text}". '
                    "Check that this is right."
                )
        elif _OPEN_STEM.search(stem):
            stem = stem.capitalize() if stem.isupper() else stem
            joined += [replace(item, text=_completed(stem, item.text)) for item in items]
        elif OPENS_QUALIFICATION.match(stem):
            joined += [replace(row, text=stem), *items]
        else:
            joined += items
    return _join_alternatives(joined), warnings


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
        same_level = stem.marker and stem.marker == rows[end].marker
        if text.endswith(":") or (same_level and not _belongs(text, stem, rows[index + 1 : end])):
            break
        end += 1
    return rows[index + 1 : end]


def _belongs(text: str, stem: Row, above: list[Row]) -> bool:
    """Where the sub-items have the stem's own marker, only their wording sets them apart."""
    if not _ONE_OF.search(stem.text):
        return _is_short(text)
    if len(above) < 2 or _ENDS_IN_OR.search(above[-1].text):
        return True  # A choice has at least two options.
    if _ENDS_IN_OR.search(above[-2].text):
        return False
    if all(_is_short(row.text) for row in above):
        return _is_short(text)
    options = [*(row.text for row in above), text]
    return any(all(map(sign.search, options)) for sign in (HAS_CREDENTIAL, HAS_YEARS))


def _is_short(text: str) -> bool:
    return len(text.split()) <= 4 and not OPENS_QUALIFICATION.match(text)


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
