"""A person's fields as a plain CV, so that they are read, scored and quoted like any other."""

import re
from collections.abc import Iterable, Mapping

from shortlist.errors import UserError
from shortlist.hiring.imports.model import Person
from shortlist.hiring.mail.checks import bad_address

_CONTROL = re.compile(r"\x1b\[[\d;]*m|[\x00-\x08\x0e-\x1f\x7f]")  # PostgreSQL refuses a NUL.
_HEADINGS = {
    "summary": "Summary",
    "experience": "Experience",
    "volunteering": "Volunteering",
    "education": "Education",
    "skills": "Skills",
    "certificates": "Certifications",
    "languages": "Languages",
    "projects": "Projects",
}


def joined(between: str, *parts: str | None) -> str:
    return between.join(part.strip() for part in parts if part and part.strip())


def entry(title: str, place: str, start: str = "", end: str = "", lines: Iterable[str] = ()) -> str:
    """A job or a course. One with a start and no end still goes on."""
    dates = f"{start} - {end or 'Present'}" if start else end
    bullets = (one.strip(" -•*") for text in lines for one in re.split(r"[\r\n]| • ", text))
    return joined("\n", joined(", ", title, place), dates, *(f"- {one}" for one in bullets if one))


def person(row: int, fields: Mapping[str, str]) -> Person:
    fields = {key: _CONTROL.sub("", text) for key, text in fields.items()}
    name, email = " ".join(fields.get("name", "").split()), fields.get("email", "")
    if not (name or email or fields.get("cv") or fields.get("cv_file")):
        raise UserError("It has no name, no email and no CV.")
    if email and bad_address(email):
        raise UserError(f"“{email[:80]}” is not an email address. Correct it, or leave it empty.")
    if len(name) > 200 or sum(map(len, fields.values())) > 200_000:
        raise UserError("A cell is far too long. Check that no quotation mark is left open.")
    contact = (fields.get(key) for key in ("phone", "location", "url"))
    head = joined("\n", name, fields.get("headline"), email.lower(), *contact)
    parts = (f"{title}\n{fields[key]}" for key, title in _HEADINGS.items() if fields.get(key))
    return Person(
        row,
        name or None,
        email or None,
        fields.get("phone", "")[:200] or None,
        joined("\n\n", head, fields.get("cv"), *parts) + "\n",
        fields.get("url") or None,
        fields.get("headline") or None,
        fields.get("cv_file") or None,
    )
