from datetime import datetime, time
from typing import Annotated, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, StringConstraints, model_validator

from shortlist.hiring.checking import Line

GRAIN = 5  # Minutes. Every interview starts and ends on one.
# new: its times are yet to be found.  held: a scorecard is in.
State = Literal["new", "invited", "booked", "held", "no_show", "cancelled"]
VOTES = {1: "Strong no", 2: "No", 3: "Yes", 4: "Strong yes"}
Minutes = Annotated[int, Field(ge=10, le=480, multiple_of=GRAIN)]
Mark = Annotated[int, Field(ge=1, le=4)]
People = Annotated[list[Annotated[int, Field(ge=1, lt=2**31)]], Field(max_length=50)]


class Hours(BaseModel):
    """In the interviewer's own time zone. It is stored, so a new field needs a default."""

    model_config = ConfigDict(extra="forbid")

    days: list[Annotated[int, Field(ge=0, le=6)]] = [0, 1, 2, 3, 4]  # Monday is 0.
    start: time = time(9)
    end: time = time(17)
    preferred_start: time | None = None
    preferred_end: time | None = None
    daily_cap: int = Field(default=4, ge=1, le=20)
    place: Annotated[str, StringConstraints(strip_whitespace=True, max_length=300)] = ""

    @model_validator(mode="after")
    def _in_order(self) -> Self:
        times = self.start, self.end, self.preferred_start, self.preferred_end
        if any(one and one.tzinfo for one in times):
            raise ValueError("of an hour must have no time zone")
        first, last = self.preferred_start or self.start, self.preferred_end or self.end
        if self.start >= self.end or first >= last:
            raise ValueError("for the end of the hours must be later than their start")
        return self


class Round(BaseModel):
    """With no panel and no pool, it is for the application's own interviewers."""

    model_config = ConfigDict(extra="forbid")

    name: Line = "Interview"
    minutes: Minutes = 60
    panel: People = []  # All of them attend,
    pool: People = []
    from_pool: int = Field(default=1, ge=1, le=10)  # with so many of the least loaded of these.


class Rounds(BaseModel):
    rounds: list[Round] = Field(default=[], max_length=10)


class Slot(BaseModel):
    start: datetime
    end: datetime
    why: str
    people: list[int]


class Search(BaseModel):
    slots: list[Slot]  # Best first.
    blockers: list[str] = []  # Why none fits, and whose calendar cannot be read.
    unknown: bool = False  # A calendar cannot be read.


class Scorecard(BaseModel):
    model_config = ConfigDict(extra="forbid", from_attributes=True)

    vote: Mark
    ratings: dict[str, Mark] = {}  # By the requirement's text. One may be left out.
    notes: Annotated[str, StringConstraints(strip_whitespace=True, max_length=10_000)] = ""


class SeatView(BaseModel):
    user: int
    name: str
    submitted: bool
    scorecard: Scorecard | None  # None too while the reader's own is owed.


class InterviewView(BaseModel):
    id: int
    application: int
    round: int
    name: str
    minutes: int
    state: State
    starts_at: datetime | None
    place: str | None
    trouble: str | None
    invitation: int | None  # The mail's id,
    invitation_status: str | None  # and how it stands.
    seats: list[SeatView]
