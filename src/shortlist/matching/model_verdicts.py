"""Sets a language model's stored verdicts in place of the engine's, as far as code allows.

The model says what a line shows. Years, the order of degrees and expiry are worked out here, at
each scoring, so they follow the date and a reviewer's corrections.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from shortlist.matching.corrections import ModelQuote, ModelVerdict, requirement_key
from shortlist.matching.evidence import Evidence
from shortlist.matching.finding import Finding
from shortlist.matching.model import Status, Verdict
from shortlist.postings.model import Requirement
from shortlist.postings.structure import ROUTES
from shortlist.postings.years import window_asked, years_asked
from shortlist.profiles.degrees import find_degrees
from shortlist.profiles.model import LEVELS, LicenceEntry, Passage, Span
from shortlist.profiles.profile import is_completed, is_valid
from shortlist.text.words import simple_words

# What a model may say of a requirement: the verdict, which jobs count, or whether a field does.
Say = Literal["verdict", "jobs", "field"]
BY_MODEL = "Judged by a language model."


@dataclass(frozen=True)
class Settled:
    finding: Finding
    model: str

    def shown_in(self, verdict: Verdict) -> Verdict:
        """The reason carries the mark too, so that whatever prints one says whose it is."""
        update = {"model": self.model, "reason": f"{BY_MODEL} {verdict.reason}", "unsure": False}
        return verdict.model_copy(update=update)


def say_in(requirement: Requirement) -> Say | None:
    """None where years or degrees are combined, which is all arithmetic."""
    text = requirement.text
    years = years_asked(text)
    is_schooling = requirement.dimension == "education"
    degree = find_degrees(text) or (is_schooling and "degree" in simple_words(text.lower()))
    if not (years or degree):
        return "verdict"
    if (years and degree) or requirement.needed > 1 or ROUTES in text:
        return None
    if years:
        return "jobs" if years[0] else None
    return "field"


def settle(
    given: Sequence[ModelVerdict],
    requirements: Sequence[Requirement],
    findings: Sequence[Finding],
    evidence: Evidence,
) -> dict[int, Settled]:
    """By the requirement's place. Where a verdict is left out, the engine's stands."""
    latest = {requirement_key(said.requirement): said for said in given}
    settled = {}
    for number, requirement in enumerate(requirements if given else ()):
        said = latest.get(requirement_key(requirement.text))
        if said and (found := _checked(said, requirement, findings[number], evidence)):
            settled[number] = Settled(found, said.model)
    return settled


def _checked(
    said: ModelVerdict, requirement: Requirement, own: Finding, evidence: Evidence
) -> Finding | None:
    if any(map(evidence.is_correction, own.spans)):
        return None  # The engine has gone by a reviewer's words, which the model never saw.
    quoted = [found for quote in said.quotes if (found := _passage(quote, evidence))]
    if len(quoted) < len(said.quotes):
        return None
    say = say_in(requirement)
    if said.status is None:
        return _by_years(requirement, quoted, own, evidence) if say == "jobs" else None
    if say == "verdict":
        allowed = _leaves_expiry(said.status, quoted, own, evidence)
    else:
        allowed = say == "field" and _leaves_level(said.status, requirement, quoted, own, evidence)
    if not allowed:
        return None
    spans = [passage.span for passage in quoted]
    if said.status == own.status:  # Agreeing moves no points.
        shown = own.spans if own.status == "not_stated" else spans
        return replace(own, reason=said.reason, spans=shown, confidence=1)
    if said.status in ("not_met", "not_stated"):
        return Finding(said.status, said.reason, spans, settled=bool(spans))
    jobs = [passage.job for passage in quoted if passage.job is not None]
    strength = _strength(jobs, quoted, evidence) if say == "verdict" else 1
    return Finding(said.status, said.reason, spans, strength, in_job=bool(jobs))


def _passage(quote: ModelQuote, evidence: Evidence) -> Passage | None:
    """Found by its words, since another engine may count the offsets differently."""
    found = [
        passage
        for passage in evidence.passages
        if " ".join(evidence.text[slice(*passage.span)].split()).startswith(quote.text)
    ]
    passage = min(found, key=lambda one: abs(one.span[0] - quote.start), default=None)
    if passage and passage.heads_job and passage.job is not None:
        job = evidence.parsed.jobs[passage.job]
        if any(evidence.is_correction(s) for s in (job.title_span, job.employer_span) if s):
            return None  # A reviewer has replaced these words.
    return passage


def _strength(jobs: list[int], quoted: list[Passage], evidence: Evidence) -> float:
    if _licences([passage.span for passage in quoted], evidence):
        return 1
    return max(map(evidence.strength_in, [None, *jobs]))


def _leaves_expiry(status: Status, quoted: list[Passage], own: Finding, evidence: Evidence) -> bool:
    """The model may neither revive a licence that has run out, nor end one that has not."""
    theirs = _licences([passage.span for passage in quoted], evidence)
    ours = _licences(own.spans, evidence) if own.status == "not_met" else []
    if not all(is_valid(licence, evidence.as_of) for licence in theirs + ours):
        return False
    return status in ("met", own.status) or not any(licence.expires for licence in theirs)


def _leaves_level(
    status: Status,
    requirement: Requirement,
    quoted: list[Passage],
    own: Finding,
    evidence: Evidence,
) -> bool:
    """The model may accept the field of a finished degree that is high enough, and no more."""
    asked = min(
        (LEVELS.index(mention.level) for mention in find_degrees(requirement.text)),
        default=LEVELS.index("associate"),
    )
    held = [
        entry
        for entry in evidence.parsed.education
        if any(_overlap(entry.span, passage.span) for passage in quoted)
    ]
    is_enough = bool(held) and all(
        entry.level and LEVELS.index(entry.level) >= asked and is_completed(entry, evidence.as_of)
        for entry in held
    )
    return is_enough and own.status == "partial" and status in ("met", "partial")


def _by_years(
    requirement: Requirement, quoted: list[Passage], own: Finding, evidence: Evidence
) -> Finding | None:
    """Adds up the dates of the jobs that the model has quoted."""
    asked = years_asked(requirement.text)
    assert asked
    years, subject = asked
    numbers = {passage.job for passage in quoted if passage.job is not None}
    jobs = [evidence.parsed.jobs[number] for number in sorted(numbers)]
    shown = evidence.years_of(jobs, window_asked(subject))
    if shown < years and own.status == "not_met":
        return None  # No choice of jobs makes a short career longer.
    if not jobs:
        elsewhere = [passage.span for passage in evidence.passages if passage.job is None]
        if any(_overlap(one, other) for one in own.spans for other in elsewhere):
            return None  # The model was shown only the jobs.
        return Finding("not_stated", "It found no job that shows this.")
    spans = [
        passage.span
        for passage in evidence.passages
        if passage.job in numbers and (passage.heads_job or passage in quoted)
    ]
    tenths = int(shown * 10 + 1e-9) / 10  # Rounded down, so that 4.96 never reads as 5.
    reason = f"It chose the jobs, and their dates give {tenths:g} of the {years:g} years asked."
    if shown < years:
        return Finding("partial", reason, spans, shown / years)
    fresh = max(map(evidence.freshness, numbers))
    return Finding("met", reason, spans, fresh, own.note, in_job=True)


def _licences(spans: list[Span], evidence: Evidence) -> list[LicenceEntry]:
    held = evidence.parsed.licences
    return [entry for entry in held if any(_overlap(entry.span, span) for span in spans)]


def _overlap(one: Span, other: Span) -> bool:
    return one[0] < other[1] and other[0] < one[1]
