"""Reads the numbers of a text, in figures or in words, with their units and qualifiers."""

import re
from functools import lru_cache
from typing import NamedTuple

from shortlist.seeker.guards.lexicon import PERIOD_OF, PERIODS
from shortlist.seeker.guards.tokens import Token, tokens

_SMALL = """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen
    fifteen sixteen seventeen eighteen nineteen""".split()
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split()
_WORDS = {w: n for n, w in enumerate(_SMALL)} | {w: 10 * n for n, w in enumerate(_TENS, 2)}
_SCALES = {"dozen": 12, "hundred": 100, "thousand": 1e3, "million": 1e6, "billion": 1e9}
_SUFFIXES = {"k": 1e3, "m": 1e6, "mm": 1e6, "mn": 1e6, "b": 1e9, "bn": 1e9}
_FACTORS = {"doubl": 2, "tripl": 3, "quadrupl": 4, "halv": 0.5}
_FRACTIONS = {"half": 50, "third": 33, "quarter": 25, "fifth": 20}
SIGNS = ("%", "$", "£", "€", "¥", "₹")
_UNITS = {
    form: line.split()[0]
    for line in """% percent pct; $ dollar usd; £ gbp; € euro eur; point pp; times x fold
    ; ms millisecond; second sec; minute min; hour hr h; day; week; month; year yr; mile
    ; km kilometer kilometre; meter metre; foot feet ft; kg kilogram kilo; pound lb; ton tonne
    ; liter litre; gallon; acre; hectare; volt v; kv; kw kilowatt; mw megawatt; gb gigabyte
    ; tb terabyte; figure digit""".split(";")
    for form in line.split()
}
_COMPARING = [set(s.split()) for s in ("", "to", "instead of", "rather than", "versus", "against")]
_QUALIFIER = re.compile(
    r"""\b(?:
      (?P<most>up\ to|as\ (?:many|much)\ as|at\ most|under|(?:less|fewer)\ than|below|within)
    | (?P<over>over|more\ than|at\ least|above|upwards\ of|in\ excess\ of|exceeding)
    | (?P<about>about|around|roughly|approx\w*|some|circa|estimated|nearly|almost|close\ to)
    )(?:\ an?)?$""",
    re.X,
)


class Quantity(NamedTuple):
    text: str
    value: float
    unit: str  # A sign, a measure, "vague" for "hundreds", "factor" for "doubled", or "".
    qualifier: str  # "most", "over", "about" or ""
    role: str  # "from", "to", "by" or ""
    first: int  # Places among the tokens.
    stop: int


@lru_cache(maxsize=4096)
def quantities(text: str) -> tuple[Quantity, ...]:
    said, at = tokens(text), 0
    found: list[Quantity] = []
    while at < len(said):
        if not (number := _number(said, at)):
            at += 1
            continue
        value, unit, stop = number
        first = at - (at > 0 and said[at - 1].plain in SIGNS[1:])
        unit = said[first].plain if first < at else unit
        is_plus = _word(said, stop) in ("+", "plus")
        stop += is_plus
        if not unit:
            unit, stop = _unit(said, stop)
        before = " ".join(token.plain for token in said[max(0, first - 4) : first])
        qualifier = _QUALIFIER.search(before)
        if qualifier and qualifier[0] == "up to" and "from" in (t.plain for t in said):
            qualifier = None  # "From 40 up to 60"
        lead = before[: qualifier.start() if qualifier else None].split()
        role = lead[-1] if lead and lead[-1] in ("from", "to", "by") else ""
        kind = "over" if is_plus else (qualifier and qualifier.lastgroup) or ""
        written = text[said[first].start : said[stop - 1].end]
        first -= len(qualifier[0].split()) if qualifier else 0
        found.append(Quantity(written, value, unit, kind, role, first, stop))
        at = stop
    return tuple(_with_shared_units(found, said))


def periods(text: str) -> dict[int, str]:
    """By place, the words that say how often: "daily", or the "day" of "a day"."""
    said, found = tokens(text), {}
    for at, token in enumerate(said):
        follows = at and (
            said[at - 1].plain in ("a", "an", "per", "each", "every")
            or text[token.start - 1] == "/"
        )
        if token.plain in PERIOD_OF or (follows and token.plain in PERIODS):
            found[at] = PERIOD_OF.get(token.plain, token.plain)
    return found


def _word(said: tuple[Token, ...], at: int) -> str:
    return said[at].plain if 0 <= at < len(said) else ""


def _number(said: tuple[Token, ...], at: int) -> tuple[float, str, int] | None:
    word, before, after, stop = said[at].plain, _word(said, at - 1), _word(said, at + 1), at + 1
    value: float
    if re.fullmatch(r"[0-9]+(?:\.[0-9]+)?", word):
        value = float(word)
    elif word == "one" and after not in _SCALES and after not in _UNITS:
        return None  # More often a pronoun than a count.
    elif word in _WORDS:
        value = _WORDS[word]
        if word in _TENS and after in _SMALL[1:10]:
            value, stop = value + _WORDS[after], stop + 1
    elif word in _SCALES:
        value = _SCALES[word]
    elif word[:-1] in _SCALES and word[-1] == "s":
        return _SCALES[word[:-1]], "vague", stop
    elif word in ("decade", "decades"):
        return (10 if word == "decade" else 20), "year", stop
    elif word == "twice" and (after in ("a", "as", "per", "the") or after in PERIOD_OF):
        return 2, "", stop
    elif (stem := re.sub("(?:ed|ing)$", "", word)) in _FACTORS:
        return _FACTORS[stem], "factor", stop
    elif word in _FRACTIONS and {before, _word(said, at - 2)} & {"by", "in"} and after != "party":
        return (_FRACTIONS[word], "%", stop) if word == "half" or before == "a" else None
    else:
        return None
    while _word(said, stop) in _SCALES:
        value, stop = value * _SCALES[said[stop].plain], stop + 1
    if _word(said, stop) in _SUFFIXES and said[stop].start == said[stop - 1].end:
        value, stop = value * _SUFFIXES[said[stop].plain], stop + 1
    if _word(said, stop) in ("decade", "decades"):
        return value * 10, "year", stop + 1
    return round(value, 6), "", stop


def _unit(said: tuple[Token, ...], at: int) -> tuple[str, int]:
    word = _word(said, at)
    if (word, _word(said, at + 1)) in (("per", "cent"), ("percentage", "points")):
        return ("%" if word == "per" else "point"), at + 2
    unit = _UNITS.get(word) or _UNITS.get(word.removesuffix("s"))
    return (unit, at + 1) if unit and said[at].item == said[at - 1].item else ("", at)


def _with_shared_units(found: list[Quantity], said: tuple[Token, ...]) -> list[Quantity]:
    """In "from 25 to 16 minutes" and "20 minutes instead of 45", both are minutes."""
    for at in range(len(found) - 1):
        one, other = found[at : at + 2]
        between = {token.plain for token in said[one.stop : other.first]}
        is_pair = {one.role, other.role} == {"from", "to"} or between in _COMPARING
        if between & {"instead", "rather"} and is_pair and other.role != "to":
            one, other = one._replace(role=one.role or "to"), other._replace(role="from")
        if is_pair:
            found[at] = one._replace(unit=one.unit or other.unit)
            found[at + 1] = other._replace(unit=other.unit or one.unit)
    return found
