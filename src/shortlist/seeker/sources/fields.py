"""Reads the values of a typed profile, whatever its keys are called and its dates look like."""

import re
from calendar import month_name

from shortlist.errors import UserError
from shortlist.profiles.dates import find_dates
from shortlist.seeker.sources.loading import Value

_ISO = re.compile(r"(\d{4})(?:-(0[1-9]|1[0-2])(?:-\d\d(?:[T ][\d:.+Z-]+)?)?)?")
_BULLET = re.compile(r"^\s*(?:[•●▪◦*–-]|\d\d?[.)])\s+")
START = "start startdate from started since begin startyear"
END = "end enddate to until ended finish finished endyear"
DATES = "dates date period when years year duration daterange"


def folded(key: str) -> str:
    return re.sub(r"[\W_]", "", key).casefold()


def label(key: str) -> str:
    """ "notice_period" and "noticePeriod" are "Notice period". "DevOps" stays as it is."""
    words = key.replace("_", " ").strip()
    if re.fullmatch(r"[a-z]{2,}(?:[A-Z][a-z]+)+", words):
        words = re.sub("[A-Z]", r" \g<0>", words).lower()
    return words.capitalize() if words.islower() or (words.isupper() and len(words) > 5) else words


def flat(value: Value) -> str:
    if isinstance(value, str):
        return " ".join(value.split())
    if isinstance(value, list):
        return ", ".join(filter(None, map(flat, value)))
    return "; ".join(f"{label(key)}: {flat(item)}" for key, item in value.items() if flat(item))


def listed(value: Value) -> list[Value]:
    """A text of several lines is a list of them, unless a line only runs on."""
    if isinstance(value, list):
        return [one for item in value for one in (item if isinstance(item, list) else [item])]
    if isinstance(value, dict):
        return [value]
    lines: list[str] = []
    for line in filter(str.strip, value.splitlines()):
        if lines and line.strip()[0].islower():
            lines[-1] += f" {line}"
        else:
            lines.append(_BULLET.sub("", line))
    return [*lines]


class Fields:
    """A mapping that gives each value out once, so that what no one asked for is left over."""

    def __init__(self, mapping: dict[str, Value]) -> None:
        self.left = {key: value for key, value in mapping.items() if flat(value)}

    def has(self, names: str) -> bool:
        return any(folded(key) in names.split() for key in self.left)

    def take(self, names: str) -> Value:
        """The value of the first of these names that is there."""
        keys = (key for name in names.split() for key in self.left if folded(key) == name)
        return self.left.pop(next(keys, ""), "")

    def take_all(self, names: str) -> list[Value]:
        return [self.left.pop(key) for key in list(self.left) if folded(key) in names.split()]

    def text(self, names: str) -> str:
        return flat(self.take(names))


def stamp(text: str, where: str) -> str | None:
    """YYYY, YYYY-MM or "present"."""
    if not text:
        return None
    if iso := _ISO.fullmatch(text):
        return "-".join(filter(None, iso.groups()))
    found = find_dates(f"1950 - {text}")
    if len(found) == 1 and found[0].is_range and found[0].last and found[0].end >= len(text) + 6:
        return found[0].last
    if re.fullmatch(r"(?i)(?:to|till) date|still \w+|currently \w+", text):
        return "present"
    raise _unreadable(text, where)


def period(text: str, where: str) -> tuple[str | None, str | None]:
    if _ISO.fullmatch(text):
        return stamp(text, where), None
    found = find_dates(text)
    if len(found) != 1 or not found[0].first:
        raise _unreadable(text, where)
    return found[0].first, found[0].last if found[0].is_range else None


def beside_dates(text: str) -> str:
    """The "part time" of "2010-2012 (part time)"."""
    found = [] if _ISO.fullmatch(text) else find_dates(text)
    rest = "".join(f"{text[: one.start]} {text[one.end :]}" for one in found).strip(" ,;.()–—-")
    return "" if rest.lower() in ("from", "since") else rest


def is_ambiguous(text: str) -> bool:
    """Whether only the year was read, as 03/04/2020 may be in March or in April."""
    dated = re.search(r"\b\d\d?[/-]\d\d?[/-]\d\d", text) and not _ISO.match(text)
    return bool(dated) and any(len(dates.first or "") == 4 for dates in find_dates(text))


def spelt(text: str) -> str:
    """A date as a CV prints it."""
    iso = _ISO.fullmatch(text)
    return f"{month_name[int(iso[2])]} {iso[1]}" if iso and iso[2] else text


def _unreadable(text: str, where: str) -> UserError:
    return UserError(
        f'The date "{text}" of {where} could not be read. Write it like 2021-03, March 2021, '
        '2021 or "present".'
    )
