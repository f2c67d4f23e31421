"""Sets a candidate's answers against what their CV shows."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from shortlist.matching.answers.hearing import hear
from shortlist.matching.answers.statements import instructions
from shortlist.matching.corrected import one_line
from shortlist.matching.corrections import Answer, same_requirement
from shortlist.matching.finding import SURE, Finding, best
from shortlist.matching.model import IgnoredText, Source, Verdict
from shortlist.postings.model import Requirement


@dataclass(frozen=True)
class Said:
    finding: Finding
    answer: Answer

    def shown_in(self, verdict: Verdict, points: float) -> Verdict:
        spans = self.finding.spans
        update = {
            "status": self.finding.status,
            "confidence": round(self.finding.confidence, 2),
            "unsure": round(self.finding.confidence, 2) < SURE,
            "reason": self.finding.reason,
            "quotes": [one_line(self.answer.text[start:end]) for start, end in spans],
            "sources": [Source(kind="answer", start=a, end=b, page=1) for a, b in spans],
            "points": points if self.finding.status == "not_met" else max(points, verdict.points),
        }
        return verdict.model_copy(update=update)


@dataclass(frozen=True)
class Answers:
    given: Sequence[Answer]  # Oldest first. The latest counts, unless it is only a weaker yes.

    def weigh(
        self, asked: Sequence[Requirement], findings: list[Finding], as_of: date
    ) -> dict[int, Said]:
        """By the requirement's place. A denial always counts, and a yes if it adds to the CV."""
        found: dict[int, Said] = {}
        for answer in self.given:
            for number, requirement in enumerate(asked):
                is_asked = same_requirement(answer.requirement, requirement.text)
                if is_asked and (heard := hear(requirement, answer, as_of)):
                    was_met = number in found and found[number].finding.status == "met"
                    if not (was_met and heard.status == "partial"):
                        found[number] = Said(heard, answer)
        return {
            number: said
            for number, said in found.items()
            if said.finding.settled or best(findings[number], said.finding) is said.finding
        }

    def ignored(self) -> list[IgnoredText]:
        reason = "An instruction aimed at an AI, in an answer"
        return [
            IgnoredText(flag="instruction", text=one_line(answer.text[start:end]), reason=reason)
            for answer in self.given
            for start, end in instructions(answer.text)
        ]
