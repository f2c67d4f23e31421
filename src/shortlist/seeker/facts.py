"""What is true of the seeker. It is stored as facts.yaml, so a new field needs a default."""

from collections.abc import Iterator
from datetime import date
from typing import Literal

from pydantic import BaseModel, ConfigDict

Kind = Literal["summary", "education", "credentials", "skills", "projects", "other"]


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True)


class Fact(_Strict):
    """One sentence, bullet or line of a list, in the seeker's own words and on one line."""

    id: str  # Such as "f12". It is never reused.
    text: str
    certified: date | None = None  # These two are for one that came through the promotion gate.
    evidence: str | None = None


class Job(_Strict):
    id: str  # Such as "j1".
    title: str | None = None
    employer: str | None = None
    location: str | None = None
    start: str | None = None  # YYYY or YYYY-MM
    end: str | None = None  # YYYY, YYYY-MM or "present"
    facts: list[Fact] = []


class Section(_Strict):
    kind: Kind
    title: str
    facts: list[Fact]


class Facts(_Strict):
    name: str
    contact: list[str] = []  # Email, phone, town and links.
    headline: str | None = None
    jobs: list[Job] = []  # In the CV's own order.
    sections: list[Section] = []

    def all(self) -> Iterator[tuple[Job | Section, Fact]]:
        owners: list[Job | Section] = [*self.jobs, *self.sections]
        return ((owner, fact) for owner in owners for fact in owner.facts)
