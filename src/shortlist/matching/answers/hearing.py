"""What an answer says of the requirement that it was asked about. Only its words are judged."""

import re
from collections.abc import Iterator
from datetime import date

from shortlist.documents import model
from shortlist.documents.model import Document
from shortlist.matching.answers.lengths import years_claimed
from shortlist.matching.answers.statements import Statement, statements
from shortlist.matching.corrections import Answer
from shortlist.matching.education import LEVELS, Degree
from shortlist.matching.finding import Finding
from shortlist.matching.levels import Level
from shortlist.matching.model import Status
from shortlist.matching.needs import is_credential, years_subject
from shortlist.matching.showing.chances import Chances, judge_lines
from shortlist.matching.showing.inputs import Line
from shortlist.matching.states import states_in
from shortlist.postings.model import Requirement
from shortlist.postings.years import years_asked
from shortlist.profiles.degrees import find_degrees
from shortlist.profiles.model import Span
from shortlist.profiles.parse import parse_cv
from shortlist.profiles.periods import is_past
from shortlist.text.negation import has_negation
from shortlist.text.words import simple_words

STRENGTH = 0.5  # Below a dated job, and above a bare list of skills.
# Only an answer that is this surely a no can cost anything: with a word such as "not", and without.
DENIAL, IMPLIED_DENIAL = 0.65, 0.85
DOUBT = 0.2  # With this chance of being a no, an answer is not met.
MOST_WORDS, MOST_PARTS = 75, 8  # The judge reads a long answer in parts.
_ONLY_A_YES = re.compile(r"(?is)\W*(?:yes|yeah|yep)\b(?!.*\b(?:but|expired|lapsed|ran out)\b)")
_OPENS_WITH_NO = re.compile(r"(?i)\W*(?:no|nope|not yet|never)\s*(?:[.,!?]|$)")


def hear(requirement: Requirement, answer: Answer, as_of: date) -> Finding | None:
    """None if it earns nothing."""
    said = statements(answer.text)
    text = " ".join(one.text for one in said)
    asked = set(simple_words(f"{answer.question} {answer.requirement}".lower())) - {"no", "yes"}
    if set(simple_words(text.lower())) <= asked:
        return None
    chances = _chances(requirement, said)
    no = chances.disowns
    status: Status
    is_implied = chances.denies >= IMPLIED_DENIAL and not _ONLY_A_YES.match(text)
    if is_implied or (chances.denies >= DENIAL and has_negation(text)):
        status, reason, confidence = "not_met", "their answer reads as a no", chances.denies
    elif chances.shows + chances.partly < max(no, chances.unrelated):
        return None
    elif no > DOUBT or _OPENS_WITH_NO.match(answer.text):
        status, reason, confidence = "partial", "their answer is not a clear yes", 0.5
    elif counted := _by_what_is_exact(requirement, text, as_of):
        (status, reason), confidence = counted, chances.shows + chances.partly
    elif chances.shows > chances.partly:
        status, reason, confidence = "met", "they give an example or particulars", chances.shows
    else:
        status, reason = "partial", "they claim it in part, or give no example"
        confidence = 1 - chances.shows
    reason, denies = f"Self-reported: {reason}.", status == "not_met"
    spans = _runs(said, answer.text)
    return Finding(status, reason, spans, STRENGTH, settled=denies, confidence=confidence)


def _runs(said: list[Statement], text: str) -> list[Span]:
    """What to quote, without what was left out between them."""
    spans = [said[0].span]
    for start, end in (one.span for one in said[1:]):
        is_next = not text[spans[-1][1] : start].strip()
        spans.append((spans.pop()[0] if is_next else start, end))
    return spans


def _chances(requirement: Requirement, said: list[Statement]) -> Chances:
    """Those of the first part that is about the requirement."""
    years = years_asked(requirement.text)
    lines = [Line(part, "answer") for part in _parts(said)][:MOST_PARTS]
    judged = judge_lines(years_subject(years[1]) if years else requirement.text, lines)
    return next((chances for chances in judged if chances.unrelated < 0.5), judged[0])


def _parts(said: list[Statement]) -> Iterator[str]:
    words: list[str] = []
    for one in said:
        if words and len(words) + len(one.text.split()) > MOST_WORDS:
            yield " ".join(words)
            words = []
        words += one.text.split()
    yield " ".join(words)


def _by_what_is_exact(
    requirement: Requirement, text: str, as_of: date
) -> tuple[Status, str] | None:
    """For an answer that says yes: its years, level or state, where those decide."""
    degree = Degree.asked_in(requirement.text) if requirement.dimension == "education" else None
    if degree and (held := find_degrees(text, in_education=True)):
        if all(LEVELS.index(one.level) < LEVELS.index(degree.level) for one in held):
            return "partial", "their qualification is of a lower level"
        if any(int(year) > as_of.year for year in re.findall(r"\b20\d\d\b", text)):
            return "partial", "it is not finished yet"
    elif asked := years_asked(requirement.text):
        if (years := years_claimed(text.lower(), as_of)) is None:
            return "partial", "they say yes, but give no length"
        claim = f"they claim {years:.2g} of the {asked[0]:g} years asked"
        return "met" if years >= asked[0] else "partial", claim
    if Level.asked_in(requirement.text).is_missed_by(text):
        return "partial", "it is at a lower level than was asked"
    if not is_credential(requirement) or degree:
        return None
    if _has_run_out(text, as_of):
        return "not_met", "the date that they give for it has passed"
    wanted, named = states_in(requirement.text), states_in(text)
    is_elsewhere = wanted and named and wanted.isdisjoint(named)
    return ("partial", "it is from another state") if is_elsewhere else None


def _has_run_out(text: str, as_of: date) -> bool:
    """Read as a CV's list of licences is."""
    listed = Document(lines=[model.Line(text="Licences"), model.Line(text=text[:1000])])
    ends = [licence.expires for licence in parse_cv(listed).licences if licence.expires]
    return bool(ends) and all(is_past(end, as_of) for end in ends)
