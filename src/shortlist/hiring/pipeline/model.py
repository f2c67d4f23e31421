"""What the pipeline's actions and queries return. `--json` prints these as they are."""

from pathlib import PurePath

from pydantic import BaseModel, Field


class Received(BaseModel):
    id: int
    file: str


class Refused(BaseModel):
    id: int | None  # The application that needs attention, or None if nothing could be stored.
    file: str
    error: str


class Intake(BaseModel):
    run: int | None = None
    added: list[Received] = []
    duplicates: list[Received] = []  # With the application that already has the file.
    unreadable: list[Refused] = []


class Worked(BaseModel):
    scored: int = 0
    failed: int = 0


class Split(BaseModel):
    advanced: list[int] = []
    held: list[int] = []
    pending: list[int] = []  # Not screened yet, or about to get a new score.


class Row(BaseModel):
    id: int
    job: int
    candidate: int | None
    file: str
    name: str | None
    email: str | None
    stage: str
    score: float | None
    advice: str | None
    unsure: int = 0  # How many of its verdicts are.
    rank: int | None = None  # Among those still in the running.
    shortlisted: bool = False
    pointed_out: bool = False  # Below the shortlist's line, yet passes screening.
    on_hold: bool
    waiting_for: str | None  # The agent that owes it a step, or "request".
    attention: str | None  # Why that step failed.
    blind: bool

    @property
    def who(self) -> str:
        return self.name or PurePath(self.file).name

    def masked(self) -> "Row":
        hidden = dict.fromkeys(("candidate", "name", "email"))
        return self.model_copy(update=hidden | {"file": f"Candidate {self.id}", "blind": True})


class Batch(BaseModel):
    """The events of one action, by the first and last of their ids."""

    first: int = Field(ge=1, le=2**31 - 1)
    last: int = Field(ge=0, le=2**31 - 1)


class Listing(BaseModel):
    applications: list[Row]


class JobStatus(BaseModel):
    id: int
    title: str
    state: str
    openings: int
    stages: dict[str, int]
    queued: int = 0
    on_request: int = 0
    on_hold: int = 0
    attention: int = 0


class Status(BaseModel):
    jobs: list[JobStatus]
    workers: int
    overdue: int
    proposed_duplicates: int
