"""Reads one job of a CV from its rows."""

import re

from shortlist.profiles.dates import find_dates
from shortlist.profiles.model import JobEntry
from shortlist.profiles.places import is_address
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
        tells = row.is_prose and row.first.head_end >= len(row.first.text)
        if row.first.head_end and not tells:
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
    if entry.seasonal or entry.other_periods:
        draft.warnings.append(
            f'"{job.title or job.employer}" was not one unbroken period. Check its dates.'
        )


def _is_place(text: str) -> bool:
    short = len(text.split()) < 7 and not text.endswith(".") and text[:1].isupper()
    return short and (is_address(text) or bool(_REMOTE.fullmatch(text)))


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
        elif len(piece.split()) < 5 and not find_dates(piece) and any(map(str.isalpha, piece)):
            units.append(piece)
        else:
            draft.add(job, piece)
    draft.add(job, unwrapped(body).lstrip(_EDGES + "\t.)"))
    return units
