"""A CV's structure. None of it depends on the job or on today's date, so it can be cached."""

from typing import Literal, get_args

from pydantic import BaseModel

Span = tuple[int, int]  # Start and end offsets into the document's text.
Level = Literal["secondary", "vocational", "associate", "bachelor", "master", "doctorate"]
LEVELS: tuple[Level, ...] = get_args(Level)  # Lowest first.
Section = Literal[
    "header",
    "summary",
    "objective",
    "experience",
    "projects",
    "volunteering",
    "education",
    "licences",
    "skills",
    "languages",
    "interests",
    "references",
    "personal",
    "other",
]


class Passage(BaseModel):
    """A sentence, list item or entry heading: the unit that is matched and quoted.

    It leaves out the list marker, and runs across wrapped lines.
    """

    span: Span
    section: Section
    job: int | None = None  # The index of the job that it heads or describes.
    heads_job: bool = False  # It holds that job's title, employer or dates.


class JobEntry(BaseModel):
    employer: str | None = None
    title: str | None = None
    start: str | None = None  # YYYY or YYYY-MM
    end: str | None = None  # YYYY, YYYY-MM or "present"
    other_periods: list[tuple[str, str]] = []  # "2015-2016, 2019-2021" after the first range.
    seasonal: bool = False  # "Summers of 2021 to 2023": one season in each of those years.
    title_span: Span | None = None
    employer_span: Span | None = None
    dates_span: Span | None = None


class EducationEntry(BaseModel):
    span: Span  # What to quote: the words that name the qualification.
    level: Level | None = None
    name: str | None = None  # As written, such as "BSN" or "Master of Accountancy".
    field: str | None = None  # As written, or what the name stands for: "Nursing" for a BSN.
    institution: str | None = None
    end: str | None = None  # YYYY or YYYY-MM; when it lies ahead, the studies are in progress.
    state: Literal["completed", "in_progress", "abandoned"] = "completed"


class DegreeMention(BaseModel):
    span: Span  # The qualification's name, without a field that follows it.
    level: Level
    field: str | None = None  # What the name itself stands for: "Nursing" for a BSN.


class LicenceEntry(BaseModel):
    span: Span  # The whole entry, with what it says about validity.
    name: str
    expires: str | None = None  # YYYY or YYYY-MM
    state: Literal["held", "lapsed", "pending"] = "held"  # What the words say, dates aside.


class ParsedCV(BaseModel):
    # The document's text, at the same length, with personal details replaced by spaces.
    masked: str
    passages: list[Passage]  # In reading order. Headings and wholly masked text are left out.
    name: str | None = None
    email: str | None = None
    phone: str | None = None
    location: str | None = None
    links: list[str] = []
    headline: Span | None = None  # The role that stands by the name, such as "Staff Nurse".
    jobs: list[JobEntry] = []
    education: list[EducationEntry] = []
    licences: list[LicenceEntry] = []
    skills: list[str] = []  # The items of its skills lists, as written.
    name_spans: list[Span] = []  # Each masked use of the name, or of a part of it.
    personal_spans: list[Span] = []  # Everything else that is masked.
    doubts: list[str] = []  # Reasons for a person to check the parse, each a sentence.
