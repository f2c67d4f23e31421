"""Takes a job's Markdown heading apart: its title, employer and dates."""

import re

from shortlist.profiles.dates import find_dates
from shortlist.profiles.places import is_address
from shortlist.profiles.roles import LIKELY, employer_score, title_score
from shortlist.profiles.words import LEGAL_FORMS
from shortlist.seeker.facts import Job
from shortlist.seeker.sources.draft import Draft
from shortlist.seeker.sources.markup import plain, read_markup
from shortlist.text.words import words_of

_PARTS = (r" (?<!\\)[|—–·] ", r"(?<!\\), ", r" (?:at|@|-) ")


def take_dates(job: Job, text: str) -> str:
    if not job.end and text.partition(" | ")[0] == "Present":
        job.end = "present"
        return text.partition(" | ")[2]
    found = find_dates(text)
    if job.start or job.end or not found or not (found[0].first or found[0].last):
        return text
    dates = next((dates for dates in found if dates.is_range), found[0])
    before, after = text[: dates.start], text[dates.end :]
    if not dates.is_range and (before[-2:].strip(" (,|") or after[:2].strip(" ),|")):
        return text  # A year in a name, as in "Expo 2020".
    if before.lower() == "until ":
        job.end, before = dates.last, ""
    else:
        job.start, job.end = dates.first, dates.last if dates.is_range else None
    before = re.sub(r"(?:^|[ (])[*_]+\(?$", "", before)  # Emphasis around the dates.
    sides = before.strip(" ,|(–—-·"), re.sub(r"^\)?[*_]+", "", after).strip(" ,|)–—-·")
    return " | ".join(filter(None, sides))


def heading_parts(source: str) -> list[str]:
    """A backslash before a comma keeps it within the title or the employer's name."""
    before, _, last = _without_suffix(source).rpartition(", ")
    # In "Buyer – Produce, Larch Foods" the dash is the title's own.
    by_comma = before and not re.search(r" [|—–·] ", last)
    by_comma = by_comma and title_score(re.split(_PARTS[0], before)[0]) >= LIKELY
    marks = _PARTS[1:2] if "\\," in source or (by_comma and " | " not in source) else _PARTS
    parts = next((cut for mark in marks if len(cut := re.split(mark, source)) > 1), [source])
    return [
        " ".join(map(plain, block.lines)) for part in parts for block in read_markup(f"# {part}")
    ]


def _is_suffix(text: str) -> bool:
    return LEGAL_FORMS.issuperset(words_of(text)) or is_address(text)


def _without_suffix(text: str) -> str:
    commas = (found.start() for found in re.finditer(", ", text))
    return text[: next((at for at in commas if _is_suffix(text[at + 2 :])), None)]


def _is_rest_of_title(parts: list[str]) -> bool:
    """True of "Director, Finance, Larch Foods", and not of "Buyer, Larch Foods, Inc."."""
    tail = ", ".join(parts[2:])
    if _is_suffix(tail):
        return False
    return title_score(parts[1]) >= LIKELY or employer_score(tail) > employer_score(parts[1])


def name_job(draft: Draft, job: Job, parts: list[str]) -> None:
    if len(parts) == 1 and employer_score(parts[0]) > title_score(parts[0]):
        job.employer = parts[0]
    elif parts:
        cut = 2 if len(parts) > 2 and _is_rest_of_title(parts) else 1
        first, rest = ", ".join(parts[:cut]), ", ".join(parts[cut:])
        swapped = title_score(rest) >= LIKELY > title_score(first)
        job.title, job.employer = (rest, first) if swapped else (first, rest or None)
    if len(parts) > 2:
        draft.warnings.append(
            f'Check that "{job.title}" is a title, and "{job.employer}" an employer.'
        )
