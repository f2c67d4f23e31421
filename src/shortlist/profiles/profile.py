"""What `parse` shows of a CV, as it stands on a given day."""

from datetime import date
from typing import Literal

from pydantic import BaseModel

from shortlist.documents.model import Document, HiddenText
from shortlist.profiles.model import EducationEntry, Level, LicenceEntry, ParsedCV
from shortlist.profiles.periods import is_past, years_in

Degree = Literal["associate", "bachelor", "master", "doctorate"]
HIGHEST_FIRST: tuple[Degree, ...] = ("doctorate", "master", "bachelor", "associate")


class Job(BaseModel):
    employer: str | None
    title: str | None
    start: str | None  # YYYY or YYYY-MM
    end: str | None  # YYYY, YYYY-MM or "present"


class Education(BaseModel):
    level: Level | None
    name: str | None
    field: str | None
    institution: str | None
    end: str | None
    completed: bool


class Licence(BaseModel):
    name: str
    expires: str | None
    valid: bool


class Profile(BaseModel):
    """What the CV does not state is null or empty."""

    name: str | None
    email: str | None
    phone: str | None
    location: str | None
    links: list[str]
    headline: str | None
    jobs: list[Job]
    education: list[Education]
    highest_degree: Degree | None  # Completed degrees only.
    licences: list[Licence]
    skills: list[str]
    total_years: float | None
    language: str
    hidden_text: list[HiddenText]
    warnings: list[str]


def is_completed(entry: EducationEntry, as_of: date) -> bool:
    """Studies that end in the year or month of `as_of` count, unless the CV says otherwise."""
    ends_later = entry.end is not None and entry.end > as_of.isoformat()
    return entry.state == "completed" and not ends_later


def is_valid(entry: LicenceEntry, as_of: date) -> bool:
    return entry.state == "held" and not (entry.expires and is_past(entry.expires, as_of))


def build_profile(document: Document, parsed: ParsedCV, as_of: date) -> Profile:
    education = [
        Education(
            level=entry.level,
            name=entry.name,
            field=entry.field,
            institution=entry.institution,
            end=entry.end,
            completed=is_completed(entry, as_of),
        )
        for entry in parsed.education
    ]
    held = {entry.level for entry in education if entry.completed}
    years = years_in(parsed.jobs, as_of)
    headline = parsed.headline and " ".join(parsed.masked[slice(*parsed.headline)].split())
    return Profile(
        name=parsed.name,
        email=parsed.email,
        phone=parsed.phone,
        location=parsed.location,
        links=parsed.links,
        headline=headline or None,
        jobs=[
            Job(employer=job.employer, title=job.title, start=job.start, end=job.end)
            for job in parsed.jobs
        ],
        education=education,
        highest_degree=next((degree for degree in HIGHEST_FIRST if degree in held), None),
        licences=[
            Licence(name=entry.name, expires=entry.expires, valid=is_valid(entry, as_of))
            for entry in parsed.licences
        ],
        skills=parsed.skills,
        total_years=None if years is None else round(years, 1),
        language=document.language,
        hidden_text=document.hidden,
        warnings=[*document.warnings, *parsed.doubts],
    )
