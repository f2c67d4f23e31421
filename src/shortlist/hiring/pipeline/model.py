"""What the pipeline's actions and queries return. `--json` prints these as they are."""

from pydantic import BaseModel


class Received(BaseModel):
    id: int
    file: str


class Refused(BaseModel):
    id: int | None  # The application that needs attention, or None if nothing could be stored.
    file: str
    error: str


class Intake(BaseModel):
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
    candidate: int
    file: str
    name: str | None
    email: str | None
    stage: str
    score: float | None
    advice: str | None
    rank: int | None = None  # Among those still in the running.
    shortlisted: bool = False
    pointed_out: bool = False  # Below the shortlist's line, yet meets every must-have.
    on_hold: bool
    waiting_for: str | None  # The agent that owes it a step, or "request".
    attention: str | None  # Why that step failed.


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
