"""A second reading, by a multilingual model, where the posting or the CV is not in English."""

from dataclasses import dataclass, field, replace
from functools import cached_property

from shortlist.matching.evidence import Evidence
from shortlist.matching.finding import Finding
from shortlist.matching.foreign_meaning import Meanings
from shortlist.matching.foreign_needs import ForeignNeed
from shortlist.matching.foreign_roles import ForeignRoles
from shortlist.matching.indexed import IndexedCV
from shortlist.matching.model import Status, Verdict
from shortlist.matching.roles import Relevance
from shortlist.matching.terms import TermMaker
from shortlist.postings.model import Rubric
from shortlist.text import multilingual_files

UNMEASURED = 0.5  # The most confidence that such a verdict has. It is below `finding.SURE`.
BY_MEANING = (
    "This CV is not in English. It is compared with the posting by meaning, and each verdict is "
    "unsure, so read it yourself."
)
BY_WORDS = (
    "This CV or the posting is not in English, and the multilingual model is missing. So it is "
    "ranked by shared words alone, perhaps far too low. `shortlist doctor` says how to add it."
)


def is_foreign(rubric: Rubric, cv: IndexedCV) -> bool:
    return rubric.language != "en" or cv.document.language != "en"


@dataclass(frozen=True)
class ForeignReading:
    """What takes the place of the English reading. Where a part is None, that one stands."""

    findings: list[Finding]
    nearest: list[tuple[float, int]] | None = None
    relevance: Relevance | None = None
    warnings: list[str] = field(default_factory=list)
    is_foreign: bool = True

    def for_advice(self, verdict: Verdict) -> Status:
        """Nobody is called unlikely on this reading alone, so what it misses is to be asked."""
        by_a_person = any(source.kind != "cv" for source in verdict.sources)
        is_doubted = self.is_foreign and verdict.status != "met" and not by_a_person
        return "partial" if is_doubted else verdict.status


class Foreign:
    def __init__(self, rubric: Rubric, terms: TermMaker) -> None:
        self._rubric, self._terms = rubric, terms

    # These wait for the first text that is not in English, as the model does.
    @cached_property
    def _roles(self) -> ForeignRoles:
        return ForeignRoles(self._rubric)

    @cached_property
    def _needs(self) -> list[ForeignNeed]:
        return [ForeignNeed(asked, self._terms) for asked in self._rubric.requirements]

    def read(self, evidence: Evidence, findings: list[Finding]) -> ForeignReading:
        """`findings` are the English reading's, one for each requirement."""
        if not is_foreign(self._rubric, evidence.cv):
            return ForeignReading(findings, is_foreign=False)
        if not multilingual_files.is_available():
            return ForeignReading(list(map(_unsure, findings)), warnings=[BY_WORDS])
        meanings = Meanings(evidence, self._rubric.language)
        relevance = self._roles.judge(meanings)
        pairs = zip(self._needs, findings, strict=True)
        return ForeignReading(
            [_unsure(need.revise(found, meanings, relevance.value)) for need, found in pairs],
            [need.nearest(meanings) for need in self._needs],
            relevance,
            # The rubric has the warning about a posting's own language.
            [] if evidence.cv.document.language == "en" else [BY_MEANING],
        )


def _unsure(found: Finding) -> Finding:
    return replace(found, confidence=min(found.confidence, UNMEASURED))
