"""What the agents find. Much of it is stored in position.json, so a new field needs a default."""

from datetime import date
from typing import Literal

from pydantic import BaseModel

from shortlist.matching.model import Status as Verdict

Track = Literal["safety", "stretch", "boundary"]
Status = Literal["draft", "applied", "interviewing", "offer", "accepted", "rejected", "withdrawn"]
Round = Literal["screen", "skills", "final"]
Paper = Literal["a4", "letter"]
Topic = Literal["interview", "pay", "company"]


class Gap(BaseModel):
    requirement: str
    must: bool
    status: Verdict
    reason: str


class Triage(BaseModel):
    track: Track
    verdict: str
    hard_skills: str
    pass_today: str
    level_and_pay: str
    gaps: list[Gap]


class Covered(BaseModel):
    met: int  # Requirements.
    words: int  # The posting's own terms that stand in the CV as the posting spells them.


class Coverage(BaseModel):
    requirements: int
    words: int
    before: Covered  # The master CV.
    after: Covered  # The exported PDF, read back.


class StockWord(BaseModel):
    line: int
    word: str
    plain: str


class Debrief(BaseModel):
    on: date
    round: Round
    asked: list[str] = []
    hard: list[str] = []  # The questions that went badly.
    note: str | None = None


class Finding(BaseModel):
    on: date
    topic: Topic
    text: str
    source: str
