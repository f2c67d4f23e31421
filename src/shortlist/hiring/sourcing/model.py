from datetime import datetime
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

Source = Literal["pool", "linkedin", "web"]
SOURCES: dict[Source, str] = {
    "pool": "Past applicants",
    "linkedin": "LinkedIn connections",
    "web": "Web search",
}
COMPLETE = 70  # Percent.


class Terms(BaseModel):
    """A job's. An imported LinkedIn profile is an application, and so is in the pool."""

    model_config = ConfigDict(extra="forbid")

    sources: list[Source] = Field(default=["pool", "linkedin"], min_length=1)
    every_days: int = Field(default=0, ge=0, le=90, description="0 for only on demand.")


class Limits(BaseModel):
    prospects_a_job: int = Field(default=50, ge=1, le=1000)
    searches_a_day: int = Field(default=100, ge=0, le=10_000)


class Tried(BaseModel):
    attempt: int
    source: Source
    query: str
    found: int = 0
    qualified: int = 0
    error: str | None = None


class ProspectView(BaseModel):
    model_config = ConfigDict(from_attributes=True)

    id: int
    source: Source
    state: str
    name: str | None
    email: str | None
    url: str | None
    headline: str | None
    colleague: str | None
    found_at: datetime
    score: float | None
    completeness: int | None
    application_id: int | None
    advice: str | None = None
    evidence: list[tuple[str, str]] = []  # Requirements that are met, with their quotes.
    needs_review: bool = False
    mail: int | None = None
    mail_status: str | None = None


class Sourcing(BaseModel):
    terms: Terms = Terms()
    running: bool = False
    ran_at: datetime | None = None
    error: str | None = None
    tried: list[Tried] = []
