"""Whether a CV shows one requirement by meaning. Names, years, degrees and expiry stay exact."""

from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from shortlist.matching.evidence import Evidence
from shortlist.matching.finding import NOT_STATED, Finding, best
from shortlist.matching.foreign_meaning import Meanings
from shortlist.matching.indexed import titles
from shortlist.matching.terms import TermMaker
from shortlist.postings.languages import YEARS
from shortlist.postings.model import Requirement
from shortlist.postings.years import window_asked, years_asked
from shortlist.profiles.degrees import find_degrees
from shortlist.profiles.model import LEVELS, EducationEntry, Span
from shortlist.profiles.periods import is_past, years_in
from shortlist.text import multilingual
from shortlist.text.vectors import Vectors
from shortlist.text.words import unaccented

SAME, RELATED = 0.6, 0.5  # The closeness for met and for partial.
IN_THE_TRADE = 0.1  # What a fully relevant career adds to it, since a likeness is seldom chance.
STRONGEST = 0.2  # How far past `RELATED` a passage is the best evidence.
MOST_QUOTED_JOBS = 4


class ForeignNeed:
    def __init__(self, requirement: Requirement, maker: TermMaker) -> None:
        text = requirement.text
        self._years = requirement.years
        self._is_credential = requirement.dimension == "education"
        degrees = find_degrees(text) if self._is_credential else []
        self._degree = min((LEVELS.index(one.level) for one in degrees), default=None)
        subject = _without_years(requirement.subject)
        self._subject = multilingual.embed([subject])[0]
        self._field = multilingual.embed([text[degrees[-1].span[1] :]])[0] if degrees else None

        terms = [one.term for one in maker.find(subject)]
        self._names = [] if degrees else [t for t in terms if t.proper and not t.is_language]
        # "VAT returns" has a translation, but "SAP" and "Java" have none.
        are_initials = all(name.text.isupper() for name in self._names)
        self._translates = not self._names or (are_initials and len(terms) > len(self._names))
        # Meaning cannot tell French from Spanish, a level from another, or ten from two.
        rest = _without_years(text)
        self._has_detail = bool(
            any(term.is_language for term in terms)
            or requirement.level
            or requirement.needed > 1
            or any(map(str.isdigit, rest))
            or YEARS.search(unaccented(rest))
            or window_asked(text)
        )

    def nearest(self, meanings: Meanings) -> tuple[float, int]:
        """The closeness and the number of the nearest passage that claims something."""
        near = meanings.closeness(meanings.passages, self._subject)
        near[meanings.disowned] = 0
        return (float(near.max()), int(near.argmax())) if near.size else (0, 0)

    def revise(self, found: Finding, meanings: Meanings, relevance: float) -> Finding:
        if found.settled or found.status == "not_met" or not meanings.evidence.passages:
            return found
        if found.status != "not_stated" and meanings.are_disowned(found.spans):
            found = _disowned(found.spans)
        if found.status == "met":
            return found
        return best(found, self._judge(meanings, IN_THE_TRADE * relevance))

    def _judge(self, meanings: Meanings, boost: float) -> Finding:
        evidence = meanings.evidence
        near = meanings.closeness(meanings.passages, self._subject) + np.float32(boost)
        naming = [mention.passage for name in self._names for mention in evidence.mentions(name)]
        is_exact = np.full(len(near), not self._names)
        is_exact[naming] = True
        if not self._translates:
            near[~is_exact] = 0
        denied = int(np.where(meanings.disowned, near, 0).argmax())
        if meanings.disowned[denied] and near[denied] == near.max() >= SAME:
            return _disowned([evidence.opening(denied)])
        near[meanings.disowned] = 0
        for number in np.flatnonzero(near >= RELATED).tolist():
            if _is_void(evidence, evidence.passages[number].span):
                near[number] = 0

        shows = (near >= SAME) & is_exact
        if self._degree is not None:
            found = self._by_degree(meanings, boost)
        elif self._years:
            found = self._by_years(meanings, boost, shows, self._years)
        else:
            found = self._by_passage(evidence, np.where(shows, near, 0))
        if found and found.status == "met" and self._has_detail:
            return replace(found, status="partial", reason="Alike in meaning. Check the details.")
        if found or near.max() < RELATED:
            return found or NOT_STATED
        spans = [evidence.opening(int(near.argmax()))]
        return Finding("partial", "Similar in meaning.", spans, _strength(near))

    def _by_passage(self, evidence: Evidence, near: Vectors) -> Finding | None:
        # A title shows no one skill, and to have done the work is not to hold the licence.
        near = near * [
            passage.job is None if self._is_credential else not passage.heads_job
            for passage in evidence.passages
        ]
        if not near.any():
            return None
        number = int(near.argmax())
        return Finding(
            "met",
            "Alike in meaning. Check the quote.",
            [evidence.opening(number)],
            _strength(near),
            in_job=evidence.passages[number].job is not None,
        )

    def _by_years(
        self, meanings: Meanings, boost: float, shows: NDArray[np.bool_], asked: float
    ) -> Finding | None:
        evidence = meanings.evidence
        showing: dict[int, Span] = {}
        by_title = meanings.closeness(meanings.titles, self._subject) + boost
        for (job, span), closeness in zip(titles(evidence.parsed), by_title, strict=True):
            if job is not None and closeness >= SAME and not self._names:
                showing[job] = span
        for number in np.flatnonzero(shows).tolist():
            if (job := evidence.passages[number].job) is not None:
                showing.setdefault(job, evidence.opening(number))
        jobs = {job: evidence.parsed.jobs[job] for job in sorted(showing)}
        if not (years := years_in(list(jobs.values()), evidence.as_of)):
            return None
        quoted = [(showing[job], jobs[job].dates_span) for job in jobs][:MOST_QUOTED_JOBS]
        spans = [span for both in quoted for span in both if span]
        # Rounded down, so that 4.96 is never shown as the 5 that were asked for.
        reason = f"Years in dated jobs that are alike in meaning: {int(years * 10 + 1e-9) / 10:g}."
        if years < asked:
            return Finding("partial", reason, spans, years / asked)
        return Finding("met", reason, spans, max(map(evidence.freshness, jobs)), in_job=True)

    def _by_degree(self, meanings: Meanings, boost: float) -> Finding | None:
        """The fields are compared alone, or any two bachelor's degrees would be alike."""
        assert self._degree is not None and self._field is not None
        evidence = meanings.evidence
        for entry in evidence.parsed.education:
            is_enough = entry.level and LEVELS.index(entry.level) >= self._degree
            if is_enough and entry.field and _is_finished(entry, evidence) and not self._years:
                studied = multilingual.embed([entry.field])[0]
                if meanings.closeness(studied, self._field) + boost >= SAME:
                    reason = "Holds this level or a higher one, in a field of like meaning."
                    return Finding("met", reason, [evidence.passage_at(entry.span)], 1)
        return None


def _strength(near: Vectors) -> float:
    return min(1, (float(near.max()) - RELATED) / STRONGEST)


def _without_years(text: str) -> str:
    asked = years_asked(text)
    return asked[1] if asked else text


def _disowned(spans: list[Span]) -> Finding:
    reason = "The CV seems to deny it, or only to hope for it."
    return Finding("not_stated", reason, spans, settled=True)


def _is_finished(entry: EducationEntry, evidence: Evidence) -> bool:
    today = f"{evidence.as_of:%Y-%m}"
    return entry.state == "completed" and (entry.end or "") <= today


def _is_void(evidence: Evidence, span: Span) -> bool:
    """A licence that has run out or is awaited, or a course that is not finished."""
    if licence := evidence.licence_at(span):
        has_expired = bool(licence.expires and is_past(licence.expires, evidence.as_of))
        return has_expired or licence.state in ("lapsed", "pending")
    studies = (entry for entry in evidence.parsed.education if span[0] <= entry.span[0] < span[1])
    return not all(_is_finished(entry, evidence) for entry in studies)
