"""What a reviewer can put right: a verdict, a job or the highest degree. And the answers."""

import hashlib
from collections.abc import Iterable

from pydantic import BaseModel

from shortlist.matching.model import Status, Verdict
from shortlist.profiles.model import Level

UNSURE_MARK = "?"


class VerdictCorrection(BaseModel):
    requirement: str  # Its text, since an id may mean something else in the rubric's next version.
    status: Status
    reason: str  # The reviewer's words, which become the verdict's quote.


class JobCorrection(BaseModel):
    """Its title, employer and dates replace all four parsed ones."""

    job: int | None  # An index into `ParsedCV.jobs`. None adds a job that the parser missed.
    title: str | None = None
    employer: str | None = None
    start: str | None = None  # YYYY or YYYY-MM
    end: str | None = None  # YYYY, YYYY-MM or "present"
    removed: bool = False  # "This is not a job."


class DegreeCorrection(BaseModel):
    level: Level | None  # The highest completed level, or None for none at all.
    field: str | None = None  # Such as "Nursing".


class Answer(BaseModel):
    """The candidate's own, to a screening question."""

    requirement: str
    question: str
    text: str


class ModelQuote(BaseModel):
    text: str  # A whole passage, as the CV has it.
    start: int  # Its offset, which tells it from another with the same words.


class ModelVerdict(BaseModel):
    """A language model's. With no status, it quotes the jobs whose years are to be added up."""

    requirement: str
    model: str
    status: Status | None = None
    reason: str = ""
    quotes: list[ModelQuote]


class Corrections(BaseModel):
    """Of two corrections to one verdict or one job, the later counts."""

    verdicts: list[VerdictCorrection] = []
    jobs: list[JobCorrection] = []
    degree: DegreeCorrection | None = None
    answers: list[Answer] = []
    model_verdicts: list[ModelVerdict] = []  # An answer outranks them, and so does a reviewer.


def requirement_key(text: str) -> str:
    """Names a requirement in every version of a rubric, whatever its case and spacing."""
    words = " ".join(text.casefold().split())
    return hashlib.sha256(words.encode(errors="replace")).hexdigest()[:10]


def same_requirement(one: str, other: str) -> bool:
    return requirement_key(one) == requirement_key(other)


def write_statuses(judged: Iterable[tuple[str, Verdict]]) -> str:
    """As " KEY=met KEY=partial?", by which a database can filter. "?" marks an unsure verdict."""
    return "".join(
        f" {requirement_key(text)}={verdict.status}{UNSURE_MARK if verdict.unsure else ''}"
        for text, verdict in judged
    )


def read_statuses(statuses: str) -> dict[str, str]:
    return dict(pair.removesuffix(UNSURE_MARK).split("=") for pair in statuses.split())


def unsure_keys(statuses: str) -> set[str]:
    return {pair.partition("=")[0] for pair in statuses.split() if pair.endswith(UNSURE_MARK)}
