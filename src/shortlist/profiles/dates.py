"""Finds dates and date ranges, as CVs in several languages write them."""

import re
from dataclasses import dataclass, replace
from itertools import zip_longest

from shortlist.text.words import unaccented

_MONTH_NAMES = (
    "jan january ene enero janv janvier januar janner janeiro gen gennaio januari ian ianuarie "
    "sty styczen stycznia",
    "feb febr february febrero fev fevr fevrier februar fevereiro febbraio februari februarie "
    "luty lutego",
    "mar march marzo mars marz mrz marco maart mrt martie marzec marca",
    "apr april abr abril avr avril aprile aprilie kwi kwiecien kwietnia",
    "may mayo mai maio mag maggio mei maj maja",
    "jun june junio juin juni junho giu giugno iun iunie cze czerwiec czerwca",
    "jul july julio juil juillet juli julho lug luglio iul iulie lip lipiec lipca",
    "aug august ago agosto aout augustus sierpien sierpnia",
    "sep sept september septiembre septembre setembro settembre septembrie wrz wrzesien wrzesnia",
    "oct october octubre octobre okt oktober outubro ott ottobre octombrie pazdziernik",
    "nov november noviembre novembre novembro noiembrie listopad listopada",
    "dec december dic diciembre decembre dez dezember dezembro dicembre decembrie grudzien grudnia",
)
MONTHS = {name: n for n, names in enumerate(_MONTH_NAMES, 1) for name in names.split()}
_SEASONS = re.compile(r"(?:spring|summer|autumn|fall|winter)s?|early|mid|late|q[1-4]")

_YEAR = r"(?:19[4-9]\d|20[0-6]\d|(?:19|20)(?:[Xx]{2}|\d[Xx]|YY)|YYYY|XXXX)"
_TWO_DIGITS = re.compile(r"[\dXY](?:\d|XXX|YYY)")
_NUMBERS = re.compile(
    rf"""(?=[\d'’‘MXY])(?<![\d$£€#])(?<!\d[.,])(?:
      (?P<first>[0-3]?\d)(?P<mark>[/.-])(?P<second>[0-3]?\d)(?P=mark)(?P<y1>{_YEAR}|(?<=/)\d\d)
    | (?P<y2>{_YEAR})\ ?年(?:\ ?(?P<m2>1[0-2]|0?[1-9])\ ?月)?
    | (?P<y3>{_YEAR})[/.-](?P<m3>1[0-2]|0?[1-9])(?:[/.-][0-3]\d(?![/.\d]))?(?![/.]\d)
    | (?P<m4>1[0-2]|0?[1-9]|MM)(?:\ ?/\ ?|[.-]|(?<=0\d)\.?\ )(?P<y4>{_YEAR})
    | (?P<m5>1[0-2]|0?[1-9])/['’]?(?P<y5>\d\d)
    | (?P<y6>{_YEAR})
    | (?P<quote>['’‘])?(?P<y7>\d\d)(?!(?:st|nd|rd|th)?,?\ {_YEAR})
    )(?![\d%+]|[.,]\d{{3}}\b|[a-su-z])""",
    re.VERBOSE,
)
_FULL_DATE = re.compile(r"(\d(?<!\d\d)\d?)[/-](\d\d?)[/-](?:19|20)\d\d")
_WORD_BEFORE = re.compile(
    r"(?:\b[0-3]?\d(?:st|nd|rd|th|\.)?[ -](?:of |de )?)?\b(?P<word>[^\W\d_]{3,11}|Q[1-4])\.?"
    r"(?: [0-3]?\d(?:st|nd|rd|th)?(?=[, ]))?(?: of| del?)?[ ,/-]{0,3}$"
)
_TO = (
    r"(?:[-–—‒―−‐‑~→>]{1,3}|to|until|till|through|thru|bis|au?|à|al|até|hasta|tot|do|p[aâ]n[aă]"
    r"(?: la| [iî]n)?|至|到)"
)
_BETWEEN = re.compile(rf"\.?\s*(?:{_TO}(?: ?:)?|[^\w\s,;.()&+])?\s*", re.I)
_ACADEMIC_YEARS = re.compile(rf"{_YEAR}/\d\d\s*{_TO}\s*{_YEAR}/\d\d")
_AND = re.compile(r"\s*(?:and|&|,)\s*")
_MONTH_BEFORE = re.compile(rf"\b(?P<word>[^\W\d_]{{3,11}}|0?\d(?=[-–]))\.?\s*(?:{_TO}|/)\s*$", re.I)
_NOW = re.compile(
    rf"""\.?\s*(?:(?:{_TO}|[^\w\s,;.()])\s*){{0,2}}(?:the\ )?
    (?:pr[eé]sent(?:e|ly|\ day)?|current(?:ly)?|now|today|(?<=to\ )date|(?<=till\ )date
    |(?<=[-–]\ )date|ongoing|continuing|(?:la\ )?actualidad|actual(?:mente)?|actuel(?:lement)?|hoy
    |aujourd['’]hui|(?:à\ )?ce\ jour|en\ cours|heute|jetzt|aktuell|atual(?:mente)?|o\ momento|oggi
    |attuale|in\ corso|heden|nu|prezent|obecnie|nadal|teraz|至?今|现在)(?![^\W\d_])""",
    re.I | re.VERBOSE,
)
_OPEN = re.compile(r"\s*(?:[-–—]+(?=\s*(?:$|[\t)|]))|onwards?\b)")
_LEAD_IN = re.compile(
    r"\b(?:(?P<since>since|seit|depuis|desde|sinds|din)|from|between|von|de|du|dal|van|od) $", re.I
)


@dataclass(frozen=True, slots=True)
class Dates:
    """One date or a range. A placeholder such as "20XX" is a date whose value is None."""

    start: int
    end: int
    first: str | None  # YYYY or YYYY-MM
    last: str | None  # The same as `first` for a single date, or "present".
    is_range: bool = False
    seasonal: bool = False  # "Summers of 2021 to 2023"
    unfinished: bool = False  # It ends in a dash, so its end may stand on the next line.


@dataclass(slots=True)
class _Point:
    start: int
    end: int
    year: str
    month: int | None = None
    doubtful: bool = False  # Only a date as one end of a range: "06/19", "Mar 19", "22".
    bare: bool = False
    seasonal: bool = False

    @property
    def stamp(self) -> str | None:
        if not self.year.isdecimal():
            return None
        year = int(self.year)
        if year < 100:
            year += 2000 if year < 50 else 1900
        return f"{year}-{self.month:02}" if self.month else str(year)


def puts_day_first(text: str) -> bool | None:
    """How a text orders dates such as 03/04/2020, if any of its dates shows it."""
    pairs = _FULL_DATE.findall(text)
    orders = {int(a) > 12 for a, b in pairs if (int(a) > 12) != (int(b) > 12)}
    return orders.pop() if len(orders) == 1 else None


def find_dates(text: str, day_first: bool | None = None) -> list[Dates]:
    """Where the order of day and month is unknown, only the year is given."""
    if not _TWO_DIGITS.search(text):
        return []
    if (order := puts_day_first(text)) is not None:
        day_first = order
    points = [_point(text, match, day_first) for match in _NUMBERS.finditer(text)]
    # The 14 in "14 May 2021" is no year.
    points = [a for a, b in zip_longest(points, points[1:]) if not b or a.end <= b.start]
    found: list[Dates] = []
    for index, point in enumerate(points):
        floor = found[-1].end if found else 0
        if point.start < floor:
            continue
        following = points[index + 1] if index + 1 < len(points) else None
        if dates := _range(text, point, following) or _single(text, point, floor):
            if found and _ACADEMIC_YEARS.fullmatch(text, found[-1].start, dates.end):
                found[-1] = replace(found[-1], end=dates.end, last=dates.last)
                continue
            lead = _LEAD_IN.search(text, max(floor, dates.start - 9), dates.start)
            if lead and lead["since"] and not dates.is_range:
                dates = replace(dates, last="present", is_range=True)
            found.append(replace(dates, start=lead.start()) if lead and dates.is_range else dates)
    return found


def _point(text: str, match: re.Match[str], day_first: bool | None) -> _Point:
    year = next(filter(None, match.group("y1", "y2", "y3", "y4", "y5", "y6", "y7")))
    point = _Point(match.start(), match.end(), year)
    if match["first"]:
        first, second = int(match["first"]), int(match["second"])
        if first > 12 or (second <= 12 and (day_first or match["mark"] == "." or first == second)):
            point.month = second if second <= 12 else None
        elif second > 12 or day_first is False:
            point.month = first
    elif month := next(filter(None, match.group("m2", "m3", "m4", "m5")), None):
        point.month = int(month) if month.isdecimal() else None
        point.doubtful = bool(match["y5"])
    else:
        before = _WORD_BEFORE.search(text, max(0, match.start() - 26), match.start())
        word = unaccented(before["word"]) if before else ""
        if before and (word in MONTHS or word == "month" or _SEASONS.fullmatch(word)):
            point.start, point.month = before.start(), MONTHS.get(word)
            point.seasonal = word not in MONTHS and word.endswith("s")
        else:
            point.bare = bool(match["y7"]) and not match["quote"]
        point.doubtful = bool(match["y7"]) and not match["quote"]
    return point


def _range(text: str, first: _Point, last: _Point | None) -> Dates | None:
    if first.bare:
        return None
    if last and last.start - first.end < 16:
        gap = text[first.end : last.start]
        between = first.seasonal or text.endswith(("between ", "Between "), 0, first.start)
        joined = bool(_BETWEEN.fullmatch(gap) or (between and _AND.fullmatch(gap)))
        if last.bare:
            # "2019-22"
            later = (last.stamp or "") > (first.stamp or "9") and int(last.year) < 40
            joined = gap.strip() in ("-", "–", "/") and later and not first.month
        if joined:
            return Dates(first.start, last.end, first.stamp, last.stamp, True, first.seasonal)
    if now := _NOW.match(text, first.end):
        return Dates(first.start, now.end(), first.stamp, "present", True, first.seasonal)
    return None


def _single(text: str, point: _Point, floor: int) -> Dates | None:
    if point.doubtful:
        return None
    stamp = point.stamp
    if stamp and point.month:
        year = int(stamp[:4])
        before = _MONTH_BEFORE.search(text, max(floor, point.start - 22), point.start)
        word = unaccented(before["word"]) if before else ""
        if before and (month := int(word) if word.isdecimal() else MONTHS.get(word)):
            # "June - August 2019", or "November - February 2020", which began in 2019.
            first = f"{year - (month > point.month)}-{month:02}"
            return Dates(before.start(), point.end, first, stamp, True)
        if text[point.start : point.end] == stamp and point.month == year % 100 + 1:
            # "2011-12" on its own is a span of two years.
            return Dates(point.start, point.end, str(year), str(year + 1), True)
    if dash := _OPEN.match(text, point.end):
        return Dates(point.start, dash.end(), stamp, "present", True, unfinished=True)
    return Dates(point.start, point.end, stamp, stamp, seasonal=point.seasonal)
