"""JSON Resume, in which every field is optional."""

import json
import re
from typing import Annotated, Any

from pydantic import AliasChoices, BaseModel, ConfigDict, Field, ValidationError, model_validator

from shortlist.errors import UserError
from shortlist.hiring.checking import faults
from shortlist.hiring.imports import writing
from shortlist.hiring.imports.model import MAX_ROWS, TOO_LONG, BadRow, Contents
from shortlist.hiring.imports.writing import entry, joined

_DAY = re.compile(r"(?<=^\d{4}-\d\d)-.*")  # And the time, of an ISO date.


class _Part(BaseModel):
    """The sections share most of their keys, so one model reads them all."""

    model_config = ConfigDict(coerce_numbers_to_str=True, str_strip_whitespace=True)

    name: Annotated[
        str, Field(validation_alias=AliasChoices("name", "company", "organization", "language"))
    ] = ""
    label: str = ""
    email: str = ""
    phone: str = ""
    url: str = ""
    position: str = ""
    institution: str = ""
    studyType: str = ""
    area: str = ""
    issuer: str = ""
    fluency: str = ""
    startDate: str = ""
    endDate: str = ""
    summary: str = ""
    description: str = ""
    highlights: list[str] = []
    keywords: list[str] = []
    courses: list[str] = []
    location: dict[str, str | None] | str = {}
    profiles: list["_Part"] = []

    @model_validator(mode="before")
    @classmethod
    def _plain(cls, given: Any) -> Any:
        if isinstance(given, dict):
            return {key: value for key, value in given.items() if value is not None}
        return {"name": given} if isinstance(given, str) else given

    @property
    def dates(self) -> tuple[str, str]:
        return _DAY.sub("", self.startDate), _DAY.sub("", self.endDate)


class _Resume(BaseModel):
    basics: _Part = _Part()
    work: list[_Part] | None = []
    volunteer: list[_Part] | None = []
    education: list[_Part] | None = []
    skills: list[_Part] | None = []
    languages: list[_Part] | None = []
    certificates: list[_Part] | None = []
    projects: list[_Part] | None = []


def resumes_in(text: str) -> Contents:
    """One, or a list of them."""
    try:
        given = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise UserError(f"The file is not valid JSON: {error}.") from error
    if len(resumes := given if isinstance(given, list) else [given]) > MAX_ROWS:
        raise UserError(TOO_LONG)
    found = Contents("resume")
    for number, one in enumerate(resumes, 1):
        try:
            found.people.append(writing.person(number, _fields(_Resume.model_validate(one))))
        except ValidationError as error:
            cause = f"It is no JSON Resume: {faults(error.errors())}."
            found.refused.append(BadRow(row=number, error=cause))
        except UserError as error:
            found.refused.append(BadRow(row=number, error=str(error)))
    return found


def _jobs(parts: list[_Part] | None) -> str:
    jobs = (
        entry(one.position, one.name, *one.dates, [one.summary, *one.highlights])
        for one in parts or []
    )
    return joined("\n\n", *jobs)


def _fields(resume: _Resume) -> dict[str, str]:
    me = resume.basics
    place = me.location if isinstance(me.location, dict) else {"city": me.location}
    courses = (
        entry(joined(" in ", one.studyType, one.area), one.institution, *one.dates, one.courses)
        for one in resume.education or []
    )
    projects = (
        entry(one.name, "", lines=[one.description, *one.highlights, ", ".join(one.keywords)])
        for one in resume.projects or []
    )
    return {
        "name": me.name,
        "email": me.email,
        "phone": me.phone,
        "headline": me.label,
        "location": joined(", ", place.get("city"), place.get("region")),
        "url": joined(" ", me.url, *(one.url for one in me.profiles)),
        "summary": me.summary,
        "experience": _jobs(resume.work),
        "volunteering": _jobs(resume.volunteer),
        "education": joined("\n\n", *courses),
        "projects": joined("\n\n", *projects),
        "skills": joined("\n", *(joined(", ", s.name, *s.keywords) for s in resume.skills or [])),
        "languages": joined(
            "\n", *(joined(": ", s.name, s.fluency) for s in resume.languages or [])
        ),
        "certificates": joined(
            "\n", *(joined(", ", s.name, s.issuer) for s in resume.certificates or [])
        ),
    }
