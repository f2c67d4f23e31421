"""The results of reading and screening. `--json` prints those of a run as they are."""

from datetime import date

from pydantic import BaseModel

from shortlist.matching.model import Assessment
from shortlist.postings.model import EligibilityItem, Requirement, Weights
from shortlist.profiles.profile import Profile


class Unreadable(BaseModel):
    file: str
    error: str


class FileProfile(Profile):
    file: str


class Parsing(BaseModel):
    profiles: list[FileProfile]
    unreadable: list[Unreadable]


class Candidate(Assessment):
    file: str
    rank: int
    name: str | None
    email: str | None


class Screening(BaseModel):
    title: str | None
    as_of: date
    engine_version: str
    vocabulary_version: str
    weights: Weights
    requirements: list[Requirement]
    eligibility: list[EligibilityItem]
    warnings: list[str]
    candidates: list[Candidate]  # Best first.
    unreadable: list[Unreadable]


class Check(BaseModel):
    name: str
    description: str
    passed: bool
    compared: int  # How many scores it compared.
    moved: list[str]  # A sentence for each score or verdict that made it fail.
    verdicts: int = 0  # How many it compared.
    share_changed: float = 0  # Of those, from 0 to 1.
    tolerance: float = 0  # The share that may change.
    tolerated: list[str] = []  # A sentence for each verdict that changed within the tolerance.


class Audit(BaseModel):
    checks: list[Check]
    unreadable: list[Unreadable]


class Reading(BaseModel):
    """Whose CV it is, and what else tells it from someone else's."""

    name: str | None
    email: str | None
    phone: str | None
    employers: list[str]
    text: str
    has_career: bool = True  # It lists dated jobs, or has a CV's sections.


class LaidOut(BaseModel):
    layout: bytes  # A packed `Layout`.
    layout_version: str  # The engine's.
    words: str  # To search by. Nothing that is masked is among them.


class FirstReading(Reading, LaidOut):
    pass


class Judged(BaseModel):
    """An assessment, with all that it depends on apart from the CV."""

    assessment: Assessment
    statuses: str  # See `write_statuses`.
    as_of: date
    rubric_version: int
    revision: int
    engine_version: str
    vocabulary_version: str
    laid_out: LaidOut | None
