"""Tells when a CV names the right thing at a lower level, grade or number than was asked."""

import re
from dataclasses import dataclass

from shortlist.text.words import key

# Each ladder's rungs, lowest first.
_LADDERS = [
    [re.compile(rf"\b(?:{rung})\b", re.IGNORECASE) for rung in ladder]
    for ladder in (
        ("a[12]", "b1|intermediate", "b2|upper.intermediate", "c[12]|fluen(?:t|tly|cy)|native"),
        ("intermediate", "advanced|expert"),
        ("foundations?|fundamentals", "associate", "professional(?! \\w)|expert(?! \\w)"),
        ("yellow belt", "green belt", "black belt"),
        ("(?<!top )secret", "top secret|ts/sci"),
        [f"level (?:{n}|{roman})" for n, roman in enumerate(("i", "ii", "iii", "iv", "v"), 1)],
    )
]
_MASTERY = 1  # The ladder with "advanced" on it.
_MASTERED = re.compile(r"(?i)\b(?:advanced|expert|master|power user|extensive|highly|certifi)|\(")
_COUNTED = re.compile(r"(?<![\w.,$£€-])(\d[\d,]*)\+?[ -]?([^\W\d]+)\b(?: ([^\W\d]+))?")
_TEAM = re.compile(
    r"\b(?:teams?|staff|crews?|brigade) of (?:at least |over |more than |up to |about )?(\d+)", re.I
)
_PEOPLE = frozenset(map(key, ("people", "staff", "employees", "person", "direct")))
_TIME = frozenset(map(key, ("year", "month", "hour", "th", "nd", "rd", "st")))
_AT_MOST = re.compile(r"\b(?:up to|under|within|less than|fewer than|max\w*)\b|\d ?(?:[-–]|to) ?\d")


@dataclass(frozen=True)
class Level:
    rungs: dict[int, int]  # The lowest rung that would do, on each ladder that is named.
    counts: dict[str, int]  # The least number of each thing: 70 of "wpm".

    @classmethod
    def asked_in(cls, text: str) -> "Level":
        rungs = {n: min(named) for n in range(len(_LADDERS)) if (named := _rungs(n, text))}
        return cls(rungs, {} if _AT_MOST.search(text) else _counts(text))

    def is_missed_by(self, text: str) -> bool:
        """A text that names no level does not miss it."""
        if any(max(_rungs(n, text), default=rung) < rung for n, rung in self.rungs.items()):
            return True
        shown = _counts(text) if self.counts else {}
        return any(shown.get(unit, least) < least for unit, least in self.counts.items())

    def is_unsaid_in(self, text: str) -> bool:
        """Whether "advanced" is asked, and the text has no word for that or more."""
        return self.rungs.get(_MASTERY) == 1 and not _MASTERED.search(text)


def _rungs(ladder: int, text: str) -> list[int]:
    return [place for place, rung in enumerate(_LADDERS[ladder]) if rung.search(text)]


def _counts(text: str) -> dict[str, int]:
    found = [("people", int(number[:9])) for number in _TEAM.findall(text)]
    for number, *following in _COUNTED.findall(text):
        unit = next(filter(None, map(key, following)), "")
        if unit and unit not in _TIME and following[0].islower():
            found.append(("people" if unit in _PEOPLE else unit, int(number.replace(",", "")[:9])))
    return dict(sorted(found))  # The largest number of each unit comes last, and stays.
