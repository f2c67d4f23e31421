"""What judging one CV against one rubric gives."""

from typing import Literal

from pydantic import BaseModel

from shortlist.postings.model import Dimension

Status = Literal["met", "partial", "not_met", "not_stated"]
Advice = Literal["advance", "ask", "unlikely"]
Flag = Literal["hidden_text", "instruction", "copied_posting"]


class Source(BaseModel):
    """Where a quote stands: offsets into the visible text, and the page on which it starts.

    A correction is no part of that text, so its offsets are into the quote itself, on page 1.
    An answer's are into that answer.
    """

    kind: Literal["cv", "correction", "answer"] = "cv"
    start: int
    end: int
    page: int

    @classmethod
    def of_correction(cls, quote: str) -> "Source":
        return cls(kind="correction", start=0, end=len(quote), page=1)


class Part(BaseModel):
    """One term of the sum behind a score."""

    dimension: Dimension
    reason: str
    quotes: list[str]
    sources: list[Source]  # One for each quote.
    points: float
    possible: float


class Verdict(Part):
    """With `not_stated`, a quote is the related work that earned a little credit."""

    requirement: str  # The requirement's id.
    status: Status
    confidence: float = 1  # The chance that it is rightly called met, or rightly not.
    unsure: bool = False  # A person should read the CV for it.
    model: str | None = None  # The language model that gave it, if one did.


class IgnoredText(BaseModel):
    """Text that earned nothing and raised a flag."""

    flag: Flag
    text: str
    reason: str


class Assessment(BaseModel):
    score: float  # The points of the verdicts and of the relevant roles, added up.
    advice: Advice
    # Soft traits are left out of these three, as they are out of the advice.
    must_haves: int
    must_haves_met: int
    missing: list[str]  # The ids of the must-haves that are not met.
    verdicts: list[Verdict]
    relevant_roles: Part
    flags: list[Flag]
    ignored: list[IgnoredText]
    notes: list[str]  # Neutral notes for the interview. They never move the score.
    warnings: list[str]  # Reasons for a person to check this result against the file.
