"""The results of a run over many files. `--json` prints them as they are."""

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
    moved: list[str]  # For each score that moved, a sentence with the file and both scores.


class Audit(BaseModel):
    checks: list[Check]
    unreadable: list[Unreadable]
