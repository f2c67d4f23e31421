"""Reads a job that is told as a sentence: "From 2015 to 2019 I was a buyer at Larch Foods"."""

import re

from shortlist.profiles.blocks import Block
from shortlist.profiles.entry_lines import without_dates
from shortlist.profiles.model import JobEntry
from shortlist.profiles.roles import STRONG, employer_score, title_score

_ROLE = re.compile(
    r"\b(?:as|been|was|am|is|became|I['’]m) (?:(?:an?|the) )?(?!work|employed)"
    r"((?:(?!(?:at|for|with|in|from|since|on|between|and|as)\b)[\w/&'’-]+ ?){1,6})"
)
_NAME = (
    r"(?:the |M/[sS]\.? ?)?((?!I )[A-Z][\w.&'’-]*"
    r"(?: (?:(?:&|of|and|the) )?(?!I )[A-Z][\w.&'’-]*){0,6})"
)
_EMPLOYER = re.compile(rf"\b(?:[Aa]t|for|with|by|joined) {_NAME}")
_FIRM_OR_TOWN = re.compile(rf"\bin {_NAME}")


def read_prose_job(block: Block) -> JobEntry | None:
    dates = next((dates for dates in block.dates if dates.is_range), None)
    if not dates or len(block.text) > 600:
        return None
    text = without_dates(block)
    role = next((m for m in _ROLE.finditer(text) if title_score(m[1]) >= 2.5), None)
    firms = (m for m in _FIRM_OR_TOWN.finditer(text) if employer_score(m[1]) >= STRONG)
    employer = _EMPLOYER.search(text) or next(firms, None)
    if not role or not employer:
        return None
    title, name = role[1].strip(), employer[1].rstrip(".")
    return JobEntry(
        title=title,
        employer=name,
        start=dates.first,
        end=dates.last,
        seasonal=dates.seasonal,
        title_span=block.span(role.start(1), role.start(1) + len(title)),
        employer_span=block.span(employer.start(1), employer.start(1) + len(name)),
        dates_span=block.span(dates.start, dates.end),
    )
