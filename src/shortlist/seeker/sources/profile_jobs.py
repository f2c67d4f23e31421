"""Reads the jobs of a YAML or JSON profile."""

import re

from shortlist.seeker.facts import Job
from shortlist.seeker.sources.draft import Draft
from shortlist.seeker.sources.fields import (
    DATES,
    END,
    START,
    Fields,
    beside_dates,
    flat,
    is_ambiguous,
    label,
    listed,
    period,
    stamp,
)
from shortlist.seeker.sources.loading import Value
from shortlist.seeker.sources.profile_sections import DETAILS, add_fact

_TITLE = "title jobtitle position role"
_EMPLOYER = "employer company companyname organisation organization org client name"


def read_jobs(draft: Draft, value: Value, employer: str = "") -> None:
    if isinstance(value, dict) and _is_by_employer(value):
        for key, item in value.items():
            read_jobs(draft, item, key)
        return
    for item in listed(value):
        if isinstance(item, dict) and Fields(item).has(f"{_TITLE} {_EMPLOYER} id"):
            _read_job(draft, Fields(item), employer)
        elif isinstance(item, dict) and isinstance(value, list):
            read_jobs(draft, item, employer)
        elif text := flat(item):
            _keep_beside_jobs(draft, employer, text)
            draft.warnings.append(
                'The lines in "Other experience" are not jobs. To make them so, give each a '
                '"title", an "employer" and "dates".'
            )


def _keep_beside_jobs(draft: Draft, employer: str, text: str) -> None:
    draft.add(draft.section("Other experience", "other"), f"{employer}: {text}".lstrip(": "))


def _is_by_employer(value: dict[str, Value]) -> bool:
    nested = all(isinstance(item, dict | list) for item in value.values())
    return nested and not Fields(value).has(f"{_TITLE} {_EMPLOYER}")


def _read_job(draft: Draft, fields: Fields, employer: str) -> None:
    if named := fields.text(_EMPLOYER):
        if employer:
            fields.left["Listed under"] = employer
        employer = named
    if not fields.has(_TITLE) and (roles := fields.take("roles positions")):
        for item in listed(fields.take_all(DETAILS)):
            _keep_beside_jobs(draft, employer, flat(item))
            draft.warnings.append(
                f'What is said of "{employer}" as a whole is in "Other experience". Move each '
                "line to the role that it is about."
            )
        # Each role has the place and dates of its employer, unless it has its own.
        for role in listed(roles):
            own: dict[str, Value] = role if isinstance(role, dict) else {"title": role}
            shared = Fields(fields.left)
            if Fields(own).has(f"{START} {DATES}"):
                shared.take_all(f"{START} {END} {DATES}")
            _read_job(draft, Fields(shared.left | own), employer)
        return
    job = draft.job()
    job.id, job.title, job.employer = (
        fields.text("id"),
        fields.text(_TITLE) or None,
        employer or None,
    )
    place = fields.take("location city place where")
    job.location = flat([*place.values()] if isinstance(place, dict) else place) or None
    where = f'"{job.title or job.employer or job.id}"'
    _read_dates(draft, job, fields, where)
    for value in fields.take_all(DETAILS):
        for item in listed(value):
            add_fact(draft, job, item)
    if link := fields.text("url website"):
        draft.leave_out(link, "a job has no place for its employer's website")
    for key, value in fields.left.items():
        draft.add(job, f"{label(key)}: {flat(value)}")
        draft.warnings.append(f'"{key}" is not a known key of a job. It became a fact of {where}.')


def _read_dates(draft: Draft, job: Job, fields: Fields, where: str) -> None:
    is_json_resume = "startDate" in fields.left
    start, end = fields.text(START), fields.text(END)
    both = "" if start or end else fields.take(DATES)
    if isinstance(both, dict):
        inner = Fields(both)
        start, end, both = inner.text(START), inner.text(END), ""
        fields.left |= inner.left
    text = " - ".join(map(flat, both)) if isinstance(both, list) else both
    job.start, job.end = period(text, where) if text else (stamp(start, where), stamp(end, where))
    if rest := beside_dates(text):
        draft.add(job, rest[0].upper() + rest[1:])
    if re.fullmatch(r"20(\d\d)-(\d\d)", text) and int(text[5:]) == int(text[2:4]) + 1 <= 12:
        draft.warnings.append(f'"{text}" was read as a month. For two years, write both in full.')
    current = fields.text("current iscurrent").lower()
    if not job.end and (current in ("yes", "true") or (is_json_resume and not current)):
        job.end = "present"
        if not current:
            draft.warnings.append(f"{where} has no end date, so it is taken to be your job now.")
    for typed in filter(is_ambiguous, (start, end, text)):
        draft.warnings.append(
            f'Only the year of "{typed}" was kept, as day and month could be either way round.'
        )
