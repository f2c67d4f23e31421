from datetime import datetime
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, StringConstraints

from shortlist.matching.model import Status

MOST_DRAFTED, MOST_OWN = 5, 10
LONGEST_ANSWER = 10_000
State = Literal["open", "answered", "expired", "cancelled"]
RATINGS = {1: "Poor", 2: "Fair", 3: "Good", 4: "Excellent"}


class Asked(BaseModel):
    model_config = ConfigDict(extra="forbid", from_attributes=True)

    text: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=500)]
    requirement: str | None = Field(
        default=None, max_length=2000, description="As in the rubric. With none, a person rates it."
    )


class OwnQuestions(BaseModel):
    """What a job asks of everyone."""

    questions: list[Asked] = Field(default=[], max_length=MOST_OWN)


class Proposal(BaseModel):
    """It is worked out from the score in force, and stored only when a person approves it."""

    model_config = ConfigDict(extra="forbid")

    application: int = Field(ge=1, lt=2**31)
    questions: list[Asked] = Field(max_length=MOST_DRAFTED + MOST_OWN)


class RecordingView(BaseModel):
    model_config = ConfigDict(from_attributes=True)

    state: Literal["queued", "done", "silent", "failed"]
    seconds: float
    transcript: str | None
    cause: str | None


class AnswerView(Asked):
    id: int
    answer: str
    recording: RecordingView | None
    rating: int | None
    rated_by: str | None


class Outcome(AnswerView):
    before: Status | None = None
    after: Status | None = None
    reason: str | None = None


class QuestionnaireView(BaseModel):
    id: int
    state: State
    asked_at: datetime
    expires_at: datetime
    invitation: int | None  # The mail's id,
    invitation_status: str | None  # and how it stands.
    score_before: float | None
    score_now: float | None  # None while it is open, or a new score is on its way.
    questions: list[Outcome]


class Sheet(BaseModel):
    """All that the candidate sees."""

    job_title: str
    state: State
    expires_at: datetime
    consented: bool
    questions: list[AnswerView]
