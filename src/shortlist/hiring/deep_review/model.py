"""What a deep review finds. It is stored, so a new field needs a default."""

from collections.abc import Iterator
from typing import Literal

from pydantic import BaseModel

from shortlist.hiring.knowledge.model import Citation
from shortlist.screening.masked import Quoted
from shortlist.screening.opinions import Opinion

Side = Literal["for", "against"]


class Claim(Quoted):
    text: str
    requirement: str | None = None  # Its text.
    citation: Citation | None = None
    by_model: bool = False


class Recommendation(BaseModel):
    side: Side
    reasons: list[Claim]


class Findings(BaseModel):
    strengths: list[Claim] = []
    gaps: list[Claim] = []
    improvements: list[Claim] = []
    recommendation: Recommendation | None = None  # From the verdicts alone.
    model_recommendation: Recommendation | None = None
    questions: list[Claim] = []
    opinions: list[Opinion] = []
    model: str | None = None
    dropped: int = 0  # The model's claims that failed the checks.
    notices: list[str] = []

    def claims(self) -> Iterator[Claim]:
        yield from (*self.strengths, *self.gaps, *self.improvements, *self.questions)
        for recommendation in filter(None, (self.recommendation, self.model_recommendation)):
            yield from recommendation.reasons
