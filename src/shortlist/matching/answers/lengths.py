"""How many years an answer claims."""

import re
from datetime import date

from shortlist.postings.years import years_asked

_YEAR = r"(?:[a-z]{3,9}\.? )?((?:19|20)\d\d)"
_PERIOD = re.compile(
    rf"since {_YEAR}|{_YEAR} ?(?:[-–—]|to|until|till|through|and) ?(?:{_YEAR}|now|today|present)"
)
_TOTAL = re.compile(r"\b(?:in total|total|altogether|in all|all told|overall|combined)\b")
_NO_LENGTH = re.compile(r"\b\w+ (?:years?|months?) ago|(?:\d\w*|times|twice|once) a (?:year|month)")
_AND_A_HALF = re.compile(r"(\w+) and a half (years?)|(a year) and a half")
_THEN = re.compile(r"\b(?:then|plus|another|before that|after that|followed by|and)\b")


def years_claimed(text: str, as_of: date) -> float | None:
    """Spells that follow each other are added up. Otherwise the longest is taken for the total."""
    text = _AND_A_HALF.sub(lambda m: f"{m[3] or f'{m[1]} {m[2]}'} and 6 months", text)
    text = re.sub(r"\b(?:the )?(?:last|past) (?=\w+ years)|\b(?:just )?under ", "", text)
    text = re.sub(r"\b((?:started|began|joined|qualified)\b[^,]* years?) ago", r"\1", text)
    spells = [years_asked(part) for part in _THEN.split(_NO_LENGTH.sub("", text))]
    lengths = [spell[0] for spell in spells if spell]
    dated: set[int] = set()
    for since, start, end in _PERIOD.findall(text):
        dated.update(range(int(since or start), min(int(end or as_of.year), as_of.year)))
    if not lengths:
        return len(dated) or None
    is_total = _TOTAL.search(text) or (len(lengths) > 2 and lengths[0] >= sum(lengths[1:]))
    return max(len(dated), max(lengths) if is_total else sum(lengths))
