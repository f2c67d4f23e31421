"""Judges CVs against one rubric. A judge keeps nothing from one CV to the next."""

from datetime import date
from functools import cached_property
from typing import Any

from shortlist.matching import tricks
from shortlist.matching.accepted import AcceptedWordings
from shortlist.matching.advice import MustHave, advise
from shortlist.matching.answers.weighing import Answers
from shortlist.matching.closeness import Closeness
from shortlist.matching.corrected import CORRECTED, corrected_cv, corrected_finding, one_line
from shortlist.matching.corrections import Corrections, VerdictCorrection, same_requirement
from shortlist.matching.evidence import Evidence
from shortlist.matching.finding import SURE, Finding
from shortlist.matching.foreign import Foreign
from shortlist.matching.indexed import IndexedCV, index_cv
from shortlist.matching.model import Assessment, IgnoredText, Part, Source, Status, Verdict
from shortlist.matching.model_verdicts import settle
from shortlist.matching.needs import NeedMaker, may_go_unsaid
from shortlist.matching.roles import Roles
from shortlist.matching.scoring import is_decisive, share_points
from shortlist.matching.standing import standing
from shortlist.matching.terms import TermMaker
from shortlist.matching.vocabulary.entries import Vocabulary
from shortlist.postings.model import Rubric
from shortlist.profiles.model import Span
from shortlist.profiles.periods import longest_gap

RELATED_LINE = 0.3  # The closeness at which a line is worth quoting as related work.
LONG_GAP = 2  # Years.
NEAREST = "The title and the work that are nearest to this job."
NOTHING_NEAR = "No title or work in the CV is near this job."


class Judge:
    def __init__(self, rubric: Rubric, vocabulary: Vocabulary, as_of: date) -> None:
        self.rubric, self.as_of = rubric, as_of
        self.vocabulary_version = vocabulary.version
        requirements = rubric.requirements
        self._decisive = {r.id for r in requirements if is_decisive(r)}
        self._worths, self._roles_possible = share_points(requirements, rubric.weights)
        terms = TermMaker(vocabulary, rubric.language)
        needs = NeedMaker(terms, rubric)
        self._needs = [needs.need(requirement) for requirement in requirements]
        self._vital = {n for n, need in enumerate(self._needs) if not may_go_unsaid(need)}
        self._accepted = AcceptedWordings(requirements, needs)
        self._closeness = Closeness([r.text for r in requirements], rubric.language)
        self._copies = tricks.CopyFinder(rubric.posting)
        self._foreign = Foreign(rubric, terms)

    # Whatever needs the text models waits for the first CV, so that only the workers load them.
    @cached_property
    def _roles(self) -> Roles:
        return Roles(self.rubric)

    def assess(self, cv: IndexedCV, corrections: Corrections | None = None) -> Assessment:
        listed, own_lines = cv.parsed.jobs, len(cv.document.lines)
        copied = self._copies.find(cv.document.text)
        if copied:
            cv = index_cv(cv.document, ignoring=copied)
        ignored = _ignored(cv, copied)
        if corrections and (corrections.jobs or corrections.degree):
            cv = corrected_cv(cv, corrections, listed, self.as_of)
        evidence = Evidence(cv, self.as_of, self._roles.whole, own_lines)
        nearest = self._closeness.nearest(evidence)
        own = [need.judge(evidence) for need in self._needs]
        findings = self._accepted.revise(own, evidence)
        accepted = {number for number, found in enumerate(findings) if found is not own[number]}
        foreign = self._foreign.read(evidence, findings)
        findings, nearest = foreign.findings, foreign.nearest or nearest
        by_model = corrections.model_verdicts if corrections else []
        settled = settle(by_model, self.rubric.requirements, findings, evidence)
        settled = {number: one for number, one in settled.items() if number not in accepted}
        for number, one in settled.items():
            findings[number] = one.finding
        answers = Answers(corrections.answers if corrections else [])
        answered = answers.weigh(self.rubric.requirements, findings, self.as_of)
        ignored += answers.ignored()
        fixes = self._by_number(corrections.verdicts) if corrections else {}
        for number, fix in fixes.items():
            findings[number] = corrected_finding(findings[number], fix.status)
        relevance = foreign.relevance or self._roles.judge(evidence)
        career = standing(self.rubric.requirements, findings, relevance.value)
        verdicts = [
            self._verdict(number, found, evidence, nearest[number], career)
            for number, found in enumerate(findings)
        ]
        for number, said in answered.items():
            points = self._points(number, said.finding, career)
            if number not in fixes:
                verdicts[number] = said.shown_in(verdicts[number], points)
        for number, fix in fixes.items():
            update = {"status": fix.status, "reason": CORRECTED, **_quoting([fix])}
            update |= {"confidence": 1.0, "unsure": False}
            if findings[number].reason == CORRECTED:
                update["points"] = self._points(number, findings[number], career)
            verdicts[number] = verdicts[number].model_copy(update=update)
        for number in settled.keys() - answered.keys() - fixes.keys():
            verdicts[number] = settled[number].shown_in(verdicts[number])
        reason = NEAREST if relevance.spans else NOTHING_NEAR
        points = self._roles_possible * relevance.value
        roles = Part(
            dimension="experience",
            **_part(evidence, points, self._roles_possible, reason, relevance.spans),
        )
        decisive = {
            number: verdict
            for number, verdict in enumerate(verdicts)
            if self._counts(number, verdict.status)
        }
        must_haves = []
        for number, verdict in decisive.items():
            status = foreign.for_advice(verdict)
            is_said = findings[number].settled or number in answered.keys() | fixes.keys()
            is_certain = status == "not_met" and (is_said or verdict.dimension != "education")
            is_vital = number in self._vital or verdict.status == "not_met"
            must_haves.append(MustHave(status, is_certain, is_vital))
        missing = [one.requirement for one in decisive.values() if one.status != "met"]
        notes = [found.note for found in findings if found.note]
        if (gap := longest_gap(cv.parsed.jobs, self.as_of)) > LONG_GAP:
            notes.append(f"There is a gap of {gap:.1f} years between dated jobs.")
        return Assessment(
            score=round(sum(part.points for part in [*verdicts, roles]), 2),
            advice=advise(must_haves, career),
            must_haves=len(decisive),
            must_haves_met=len(decisive) - len(missing),
            missing=missing,
            verdicts=verdicts,
            relevant_roles=roles,
            flags=list(dict.fromkeys(text.flag for text in ignored)),
            ignored=ignored,
            notes=list(dict.fromkeys(notes)),
            warnings=foreign.warnings + cv.document.warnings + cv.parsed.doubts,
        )

    def _counts(self, number: int, status: Status) -> bool:
        """Whether a verdict bears on the advice."""
        asked = self.rubric.requirements[number]
        return asked.id in self._decisive or (asked.must and asked.assumed and status == "not_met")

    def _by_number(self, fixes: list[VerdictCorrection]) -> dict[int, VerdictCorrection]:
        return {
            number: fix
            for number, requirement in enumerate(self.rubric.requirements)
            for fix in fixes
            if same_requirement(fix.requirement, requirement.text)
        }

    def _points(self, number: int, found: Finding, career: float) -> float:
        return round(self._worths[number].open_to(found.status) * found.credit(career), 2)

    def _verdict(
        self,
        number: int,
        found: Finding,
        evidence: Evidence,
        nearest: tuple[float, int],
        career: float,
    ) -> Verdict:
        requirement, possible = self.rubric.requirements[number], self._worths[number].possible
        reason, spans, points = found.reason, found.spans, self._points(number, found, career)
        closeness, passage = nearest
        # A cook whose CV is silent on stock control has probably done some, so it earns a little.
        if found.status == "not_stated" and not spans and points and closeness > RELATED_LINE:
            spans = [evidence.opening(passage)]
            reason += " The quote is related work, which earns a little."
        return Verdict(
            requirement=requirement.id,
            status=found.status,
            confidence=round(found.confidence, 2),
            unsure=round(found.confidence, 2) < SURE,
            dimension=requirement.dimension,
            **_part(evidence, points, possible, reason, spans),
        )


def _part(
    evidence: Evidence, points: float, possible: float, reason: str, spans: list[Span]
) -> dict[str, Any]:
    quoted = [evidence.quote(span) for span in dict.fromkeys(spans)]
    return {
        "reason": reason,
        "quotes": [words for words, _ in quoted],
        "sources": [source for _, source in quoted],
        "points": round(points, 2) if quoted else 0,
        "possible": possible,
    }


def _quoting(fixes: list[VerdictCorrection]) -> dict[str, Any]:
    quotes = [one_line(fix.reason) for fix in fixes]
    return {"quotes": quotes, "sources": [Source.of_correction(quote) for quote in quotes]}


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
