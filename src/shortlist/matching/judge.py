"""Judges CVs against one rubric. A judge keeps nothing from one CV to the next."""

from datetime import date
from typing import Any

from shortlist.matching import tricks
from shortlist.matching.closeness import Closeness
from shortlist.matching.evidence import Evidence
from shortlist.matching.finding import Finding
from shortlist.matching.indexed import IndexedCV, index_cv
from shortlist.matching.model import Assessment, IgnoredText, Part, Verdict
from shortlist.matching.needs import NeedMaker
from shortlist.matching.paraphrases import Paraphrases
from shortlist.matching.roles import Roles
from shortlist.matching.scoring import advise, share_points
from shortlist.matching.terms import TermMaker
from shortlist.matching.vocabulary.entries import Vocabulary
from shortlist.postings.model import Rubric
from shortlist.postings.traits import is_soft_trait
from shortlist.profiles.model import Span
from shortlist.profiles.periods import longest_gap

UNRELATED, CLOSE = 0.15, 0.6  # The closeness at which related work earns nothing, and the most.
LONG_GAP = 2  # Years.
NOT_ENGLISH = (
    "This CV is not in English. It is ranked by its words, but only English gets the full "
    "analysis, so read it yourself."
)


class Judge:
    def __init__(self, rubric: Rubric, vocabulary: Vocabulary, as_of: date) -> None:
        self.rubric, self.as_of = rubric, as_of
        self.vocabulary_version = vocabulary.version
        requirements = rubric.requirements
        *self._possible, self._roles_possible = share_points(requirements, rubric.weights)
        self._roles = Roles(rubric)
        terms = TermMaker(vocabulary, rubric.language)
        needs = NeedMaker(terms, rubric.title or "", self._roles.title)
        self._needs = [needs.need(requirement) for requirement in requirements]
        self._paraphrases = Paraphrases(rubric, self._needs)
        self._decisive = {r.id for r in requirements if r.must and not is_soft_trait(r.text)}
        lines = [requirement.text for requirement in requirements] + rubric.duties
        self._closeness = Closeness(lines, rubric.language)
        self._copies = tricks.CopyFinder(rubric.posting)

    def assess(self, cv: IndexedCV) -> Assessment:
        copied = self._copies.find(cv.document.text)
        if copied:
            cv = index_cv(cv.document, ignoring=copied)
        evidence = Evidence(cv, self.as_of, self._roles.whole)
        nearest = self._closeness.nearest(evidence)
        findings = self._paraphrases.revise([need.judge(evidence) for need in self._needs], evidence)
        findings = [
            _with_related_work(found, evidence, *near)
            for found, near in zip(findings, nearest, strict=False)
        ]
        verdicts = [
            Verdict(
                requirement=requirement.id,
                status=found.status,
                dimension=requirement.dimension,
                **_part(evidence, possible, found.credit, found.reason, found.spans),
            )
            for requirement, possible, found in zip(
                self.rubric.requirements, self._possible, findings, strict=True
            )
        ]
        judged = self._roles.judge(evidence, nearest[len(findings) :] or nearest)
        roles = Part(dimension="experience", **_part(evidence, self._roles_possible, *judged))
        decisive = [verdict for verdict in verdicts if verdict.requirement in self._decisive]
        missing = [verdict.requirement for verdict in decisive if verdict.status != "met"]
        ignored = _ignored(cv, copied)
        notes = [found.note for found in findings if found.note]
        if (gap := longest_gap(cv.parsed.jobs, self.as_of)) > LONG_GAP:
            notes.append(f"There is a gap of {gap:.1f} years between dated jobs.")
        foreign = [NOT_ENGLISH] * (cv.document.language != "en")
        return Assessment(
            score=round(sum(part.points for part in [*verdicts, roles]), 2),
            advice=advise([verdict.status for verdict in decisive]),
            must_haves=len(decisive),
            must_haves_met=len(decisive) - len(missing),
            missing=missing,
            verdicts=verdicts,
            relevant_roles=roles,
            flags=list(dict.fromkeys(text.flag for text in ignored)),
            ignored=ignored,
            notes=list(dict.fromkeys(notes)),
            warnings=foreign + cv.document.warnings + cv.parsed.doubts,
        )


def _with_related_work(found: Finding, evidence: Evidence, near: float, passage: int) -> Finding:
    if found.status != "not_stated" or found.spans or near <= UNRELATED:
        return found
    strength = (near - UNRELATED) / (CLOSE - UNRELATED)
    reason = f"{found.reason} The nearest line is quoted."
    return Finding("not_stated", reason, [evidence.opening(passage)], strength)


def _part(
    evidence: Evidence, possible: float, credit: float, reason: str, spans: list[Span]
) -> dict[str, Any]:
    quoted = [evidence.quote(span) for span in dict.fromkeys(spans)]
    return {
        "reason": reason,
        "quotes": [words for words, _ in quoted],
        "sources": [source for _, source in quoted],
        "points": round(possible * credit, 2) if quoted else 0,
        "possible": possible,
    }


def _ignored(cv: IndexedCV, copied: list[Span]) -> list[IgnoredText]:
    text = cv.document.text
    ignored = [
        IgnoredText(
            flag="hidden_text", text=hidden.text, reason=f"Page {hidden.page}: {hidden.how}"
        )
        for hidden in cv.document.hidden
    ]
    orders = [text[start:end] for start, end in cv.instructions]
    orders += [hidden.text for hidden in cv.document.hidden if tricks.is_instruction(hidden.text)]
    reason = "An instruction aimed at an AI"
    ignored += [IgnoredText(flag="instruction", text=order, reason=reason) for order in orders]
    if copied:
        copy = " … ".join(text[start:end] for start, end in copied)
        ignored.append(
            IgnoredText(flag="copied_posting", text=copy, reason="Copied from the posting")
        )
    return ignored
