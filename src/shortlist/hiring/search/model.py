"""What a search is given, and what it returns. `--json` prints the results as they are."""

import re
from typing import Any, Literal

from pydantic import BaseModel, Field, field_validator, model_validator

from shortlist.hiring.paging import Paging
from shortlist.profiles.model import Span
from shortlist.profiles.profile import Degree
from shortlist.wording import count, printable

LONGEST = 500
Cause = Literal["name", "words", "meaning", "filters"]


class Narrowing(Paging):
    limit: int = Field(default=20, ge=1, le=200)
    semantic: int = Field(
        default=60, ge=0, le=100, description="Meaning's share in percent. Keywords have the rest."
    )
    # There is no upper bound, which could stand in for age.
    years: float = Field(default=0, ge=0, le=60, description="At least so many years of work.")
    degree: Degree | None = Field(default=None, description="This one, or a higher one.")
    skills: list[str] = Field(default=[], max_length=20, description="All are needed.")

    @model_validator(mode="before")
    @classmethod
    def _without_blanks(cls, values: dict[str, Any]) -> dict[str, Any]:
        return {name: value for name, value in values.items() if value not in ("", None)}

    @field_validator("skills")
    @classmethod
    def _one_by_one(cls, given: list[str]) -> list[str]:
        parts = (printable(part) for text in given for part in re.split("[,;]", text))
        skills = list(dict.fromkeys(filter(None, parts)))
        if len(skills) > 20 or any(len(skill) > 100 for skill in skills):
            raise ValueError("must be at most 20, of 100 characters each, with commas between")
        return skills

    @property
    def narrows(self) -> bool:
        return bool(self.years or self.degree or self.skills)


class Search(Narrowing):
    q: str = Field(default="", max_length=LONGEST, description="Any words, a name or an email.")

    @field_validator("q", mode="before")
    @classmethod
    def _printable(cls, text: object) -> object:
        return printable(text) if isinstance(text, str) else text


class Applied(BaseModel):
    id: int
    job: int
    job_title: str
    stage: str


class Match(BaseModel):
    """One person, by the application whose CV matches best."""

    id: int
    candidate: int | None
    name: str | None
    email: str | None
    file: str
    who: str  # What to call them.
    blind: bool
    relevance: float | None  # From 0 to 100. It is no screening score.
    matched_by: Cause
    passage: str | None
    highlights: list[Span]  # In the passage.
    corrected: bool  # The passage is a reviewer's correction.
    years: float | None
    degree: Degree | None
    applications: list[Applied]


class Results(BaseModel):
    candidates: list[Match] = []
    total: int = 0
    limit: int
    offset: int
    searched: int = 0  # CVs.
    not_indexed: int = 0  # CVs that a worker has yet to read or index.
    unreadable: int = 0  # CVs that are not searched until someone sees to them.
    years_unknown: int = 0  # People who match, but for that filter.
    degree_unknown: int = 0
    must_name: list[str] = []  # The products in the text. A CV needs one of them.
    unknown_skills: list[str] = []  # Not in the vocabulary.

    @property
    def scope(self) -> str:
        naming = f", among those that name {' or '.join(self.must_name)}" * bool(self.must_name)
        return f"from {count(self.searched, 'CV')}{naming}"

    def remarks(self) -> list[str]:
        """Why someone may be missing."""
        said = {
            "Not indexed yet: {}. A worker does that after screening.": self.not_indexed,
            "Not searched: {} that could not be read, or never reached screening.": self.unreadable,
            "Left out: {} with no dated job to count years from.": self.years_unknown,
            "Left out: {} in which no completed qualification was found.": self.degree_unknown,
        }
        return [text.format(count(number, "CV")) for text, number in said.items() if number] + [
            f'"{skill}" is not in the vocabulary, so it is matched by its words alone.'
            for skill in self.unknown_skills
        ]
