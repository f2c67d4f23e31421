"""The wordings that a person has accepted for a requirement. Each is one more way to meet it."""

from dataclasses import replace

from shortlist.matching.evidence import Evidence
from shortlist.matching.finding import Finding, best
from shortlist.matching.needs import NeedMaker
from shortlist.postings.kinds import dimension_of
from shortlist.postings.model import Requirement


class AcceptedWordings:
    def __init__(self, requirements: list[Requirement], maker: NeedMaker) -> None:
        self._needs = [
            (number, wording, maker.need(_as_requirement(wording, asked)))
            for number, asked in enumerate(requirements)
            for wording in asked.accepted
        ]

    def revise(self, findings: list[Finding], evidence: Evidence) -> list[Finding]:
        """A CV that does not show a wording keeps its finding, even if that is a denial."""
        revised = list(findings)
        for number, wording, need in self._needs:
            found = need.judge(evidence)
            if found.status in ("met", "partial"):
                reason = f"The rubric accepts “{wording}” for this. {found.reason}"
                revised[number] = best(revised[number], replace(found, reason=reason))
        return revised


def _as_requirement(wording: str, asked: Requirement) -> Requirement:
    return Requirement(id=asked.id, text=wording, must=asked.must, dimension=dimension_of(wording))
