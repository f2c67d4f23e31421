"""Reads one job of a CV from its rows."""

import re
from collections.abc import Iterator

from shortlist.profiles.dates import find_dates
from shortlist.profiles.model import JobEntry
from shortlist.profiles.places import is_address
from shortlist.profiles.prose_jobs import read_prose_job
from shortlist.profiles.roles import LIKELY, employer_score, title_score
from shortlist.seeker.facts import Job
from shortlist.seeker.sources.details import SEPARATOR
from shortlist.seeker.sources.draft import Draft
from shortlist.seeker.sources.rows import Row, unwrapped

# What only frames a job's details. Its length follows from its dates, and goes out of date.
_FRAME = re.compile(
    r"(?i)(?:at|for|with|in|from|as|dates?|employer|company|position|(?:job )?title|role|location"
    r"|(?:key |main )?(?:responsibilities|duties|achievements|accomplishments)"
    r"|(?:\d+ (?:years?|yrs?|months?|mos?) ?)+)?"
)
_REMOTE = re.compile(r"(?i)(?:remote|hybrid|on-?site)\b.{0,20}")
_EDGES = " ,;:|/@–—-"


def heads_another_job(above: Row, row: Row) -> bool:
    """A job that the parser missed, whose bullets would be put down to the one above it."""
    if not _interrupts(above, row):
        return False
    pieces = re.split(r"[,|\t]| [-–—] ", row.text)
    named = any(max(title_score(one), employer_score(one)) >= LIKELY for one in pieces)
    dated = any(dates.is_range for dates in row.first.dates)
    return named or dated or bool(re.match(r"(?i)(?:earlier|previous|prior)\b", row.text))


def _interrupts(above: Row, row: Row) -> bool:
    """A line set off like a heading in the midst of a job's bullets."""
    if not above.first.bullet or row.first.bullet or row.first.head_end or row.is_prose:
        return False
    set_off = row.line.spaced or row.line.bold or above.text.endswith(".")
    return set_off and not row.text.endswith(".") and not _FRAME.fullmatch(row.text.strip(_EDGES))


def read_job(draft: Draft, entry: JobEntry, rows: list[Row]) -> None:
    job = draft.job()
    job.title, job.employer, job.start, job.end = (
        entry.title,
        entry.employer,
        entry.start,
        entry.end,
    )
    if job.start == job.end:
        job.end = None
    label = ""
    units: list[str] = []
    for row in rows:
        if row.first.head_end and not (row.is_prose and read_prose_job(row.first)):
            units += _read_heading(draft, job, entry, row)
        elif not row.first.bullet and _is_place(row.text) and not job.location:
            job.location = row.text
        elif _FRAME.fullmatch(row.text.strip(_EDGES)):
            continue
        elif row.text.endswith(":") and len(row.text) < 30 and not label:
            label = f"{row.text} "
        else:
            for text in row.sentences():
                draft.add(job, label + text.replace("\t", ", "))
                label = ""
    draft.add(job, label)
    job.location = ", ".join(filter(None, [*units, job.location])) or None
    draft.warnings += _doubts(entry, rows, units)


def _doubts(entry: JobEntry, rows: list[Row], units: list[str]) -> Iterator[str]:
    name = f'"{entry.title or entry.employer}"'
    if entry.seasonal or entry.other_periods:
        yield f"{name} was not one unbroken period. Check its dates."
    for unit in units:
        yield f'"{unit}" is kept with the location of {name}. Move it if it is part of the title.'
    for above, row, below in zip(rows, rows[1:], rows[2:], strict=False):
        if _interrupts(above, row) and below.first.bullet:
            yield f'"{row.text}" and the lines under it were put with {name}. Check that.'


def _is_place(text: str) -> bool:
    short = len(text.split()) < 7 and not text.endswith(".") and text[:1].isupper()
    return short and (is_address(text) or bool(_REMOTE.fullmatch(text)))


def _is_team(text: str) -> bool:
    words = text.split()
    sentence = text.endswith(".") and words[-1].islower()
    return len(words) < 5 and any(map(str.isalpha, text)) and not (sentence or find_dates(text))


def _read_heading(draft: Draft, job: Job, entry: JobEntry, row: Row) -> list[str]:
    """Beside title, employer and dates stand the place, a fact, or the team, which is returned."""
    units = []
    block = row.first
    head, body = row.raw[: block.head_end], row.raw[block.head_end :]
    spans = [entry.title_span, entry.employer_span if entry.employer else None]
    spans += [None if entry.seasonal else entry.dates_span]
    for start, end in filter(None, spans):
        start, end = max(start - block.start, 0), min(end - block.start, len(head))
        if start < end:
            head = head[:start] + "\t" * (end - start) + head[end:]
    for piece in SEPARATOR.split(unwrapped(head)):
        piece = piece.strip(_EDGES).lstrip(".) ").rstrip("( ").strip(_EDGES)
        if piece.count("(") != piece.count(")") or re.fullmatch(r"\([^()]*\)", piece):
            piece = piece.strip("()" + _EDGES)
        if _FRAME.fullmatch(piece) or piece in (job.employer, job.title, job.location):
            continue
        if not job.location and (_is_place(piece) or piece not in block.text.replace("\n", " ")):
            job.location = piece
        elif _is_team(piece):
            units.append(piece)
        else:
            draft.add(job, piece)
    draft.add(job, unwrapped(body).lstrip(_EDGES + "\t.)"))
    return units
