"""What a model adds to rounds 2 and 3. Each claim is checked, and a failed one is counted."""

from collections.abc import Iterable

from pydantic import BaseModel, Field

from shortlist.hiring.deep_review.from_verdicts import Judged
from shortlist.hiring.deep_review.model import Claim, Findings, Recommendation, Side
from shortlist.llm.grounding import is_grounded
from shortlist.llm.remembering import Asker, Replies
from shortlist.postings.model import Requirement
from shortlist.screening.masked import MaskedCV, Quoted
from shortlist.screening.opinions import OWN_WORDS, SILENT, Id, Quote, Sentence, second_opinion

MOST_GUIDANCE, LONGEST_GUIDANCE = 10, 600
_RULES = f"""Each point needs a line of the CV, copied exactly, as its quote. Only a point on a \
requirement that is not met may have an empty quote, and it gives that requirement's id. Where a \
point rests on the team's guidance, give the guidance's id. {OWN_WORDS}"""
_SETTING = "Help a hiring team to review one CV, from which personal details were removed."
_ROUND_TWO = f"""{_SETTING}
Give the candidate's strengths for this job, the gaps, and what would improve their case.
{_RULES}"""
_ROUND_THREE = f"""{_SETTING}
Recommend for or against an interview, with reasons. Where the CV is silent, say what to ask.
Then write technical questions on this candidate's own work.
{_RULES}"""


class _Point(BaseModel):
    quote: Quote
    requirement: Id | None = None
    point: Sentence
    guidance: str | None = Field(default=None, max_length=10)


class RoundTwo(BaseModel):
    strengths: list[_Point] = Field(max_length=5)
    gaps: list[_Point] = Field(max_length=5)
    improvements: list[_Point] = Field(max_length=5)


class RoundThree(BaseModel):
    reasons: list[_Point] = Field(max_length=5)
    recommendation: Side
    questions: list[_Point] = Field(max_length=6)


class ModelReview:
    """Adds to one candidate's findings."""

    def __init__(
        self, asker: Asker, kept: Replies, cv: MaskedCV, items: list[Judged], findings: Findings
    ) -> None:
        self._asker, self._kept, self._cv, self._findings = asker, kept, cv, findings
        self._items = {item.asked.id: item for item in items}
        cited = {one.url: one for item in items for one in (item.advice, item.question) if one}
        self._guidance = {
            f"g{number}": one for number, one in enumerate(list(cited.values())[:MOST_GUIDANCE], 1)
        }
        guidance = {
            id: f"{one.heading}: {one.text}"[:LONGEST_GUIDANCE]
            for id, one in self._guidance.items()
        }
        self._given = [*cv.texts, *(item.asked.text for item in items), *guidance.values()]
        self._data = {
            "requirements": {
                id: {"text": item.asked.text, "must": item.asked.must, "is": item.verdict.status}
                for id, item in self._items.items()
            },
            "guidance": guidance,
            "cv": cv.texts,
        }

    def second_opinion(self, requirements: list[Requirement]) -> None:
        found = second_opinion(self._asker, self._cv, requirements, self._kept)
        self._findings.model, self._findings.opinions = self._asker.model, found.opinions
        self._findings.dropped += found.dropped

    def round_two(self) -> None:
        said = self._asker.ask("round 2", _ROUND_TWO, self._data, RoundTwo, self._kept)
        self._findings.model = self._asker.model
        self._findings.strengths += self._checked(said.strengths, needs_quote=True)
        self._findings.gaps += self._checked(said.gaps)
        self._findings.improvements += self._checked(said.improvements, asks=True)

    def round_three(self) -> None:
        said = self._asker.ask("round 3", _ROUND_THREE, self._data, RoundThree, self._kept)
        self._findings.model = self._asker.model
        self._findings.questions += self._checked(said.questions, asks=True)
        # A recommendation falls with its reasons. Silence is no reason for anyone.
        if reasons := self._checked(said.reasons, needs_quote=said.recommendation == "for"):
            side = said.recommendation
            self._findings.model_recommendation = Recommendation(side=side, reasons=reasons)

    def _checked(
        self, points: Iterable[_Point], *, needs_quote: bool = False, asks: bool = False
    ) -> list[Claim]:
        """A point that `asks` for something states no fact, so it keeps its words with no quote."""
        claims = []
        for said in points:
            item = self._items.get(said.requirement or "")
            on_gap = item is not None and item.verdict.status != "met" and not needs_quote
            quoted = Quoted() if on_gap and not said.quote.strip() else self._cv.find(said.quote)
            if quoted is None or not is_grounded(said.point, self._given):
                self._findings.dropped += 1
                continue
            claim = Claim(
                text=said.point if asks or quoted.quotes else SILENT,
                requirement=item.asked.text if item else None,
                citation=self._guidance.get(said.guidance or ""),
                by_model=True,
                **dict(quoted),
            )
            claims += [claim] * (claim not in claims)
        return claims
