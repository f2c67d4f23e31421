"""Reads a job that is told as a sentence: "From 2015 to 2019 I was a buyer at Larch Foods"."""

import re

from shortlist.profiles.blocks import Block
from shortlist.profiles.entry_lines import without_dates
from shortlist.profiles.model import JobEntry
from shortlist.profiles.roles import title_score

_ROLE = re.compile(
    r"\b(?:as|been|was|am|is|became|I['’]m) (?:(?:an?|the) )?(?!work|employed)"
    r"((?:(?!(?:at|for|with|in|from|since|on|between|and|as)\b)[\w/&'’-]+ ?){1,6})"
)
_EMPLOYER = re.compile(
    r"\b(?:[Aa]t|for|with|by|joined) (?:the )?((?!I )[A-Z][\w.&'’-]*"
    r"(?: (?:(?:&|of|and|the) )?(?!I )[A-Z][\w.&'’-]*){0,6})"
)


def read_prose_job(block: Block) -> JobEntry | None:
    dates = next((dates for dates in block.dates if dates.is_range), None)
    if not dates or block.bullet or len(block.text) > 600:
        return None
    text = without_dates(block)
    role = next((m for m in _ROLE.finditer(text) if title_score(m[1]) >= 2.5), None)
    employer = _EMPLOYER.search(text)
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
