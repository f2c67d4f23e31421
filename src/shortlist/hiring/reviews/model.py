"""What a reviewer says in a correction."""

from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field, StringConstraints

from shortlist.hiring.checking import Email, Line
from shortlist.hiring.jobs.rubric_edit import Wording
from shortlist.matching.model import Status
from shortlist.profiles.model import Level


class _Said(BaseModel):
    model_config = ConfigDict(extra="forbid")


class NewVerdict(_Said):
    requirement: Annotated[str, Field(max_length=2000, description="Its text, as in the rubric.")]
    status: Status
    reason: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=1000)]


class Offered(_Said):
    """One of the applications that were offered as similar."""

    id: int = Field(ge=1, le=2**31 - 1)
    cv: int = Field(description="As offered. The correction is refused if there is a newer CV.")
    quote: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=550)]


class SameCorrection(_Said):
    applications: list[Offered] = Field(min_length=1, max_length=1000)
    reason: Annotated[str, StringConstraints(strip_whitespace=True, max_length=400)] = ""


class NewWording(_Said):
    wording: Wording
    version: int = Field(description="The rubric's. The wording is refused if there is a newer.")


class NewJob(_Said):
    number: int | None = Field(default=None, ge=0, description="From `career`. None adds a job.")
    title: Line | None = None
    employer: Line | None = None
    start: Line | None = None
    end: Line | None = None
    removed: bool = False


class NewDegree(_Said):
    level: Level | None = None
    field: Line | None = None


class NewContact(_Said):
    name: Line | None = None
    email: Email | None = None
    phone: Line | None = None
