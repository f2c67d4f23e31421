"""Works out from a requirement's text what would meet it."""

import re
from dataclasses import dataclass, replace
from typing import Protocol

from shortlist.matching import roles
from shortlist.matching.by_words import ByWords
from shortlist.matching.credentials import Credential, other_spellings
from shortlist.matching.education import Degree
from shortlist.matching.evidence import Evidence
from shortlist.matching.finding import Finding, best
from shortlist.matching.jobs_by_words import SAME_ROLE, JobsByWords
from shortlist.matching.levels import Level
from shortlist.matching.options import Option, find_options
from shortlist.matching.skills import Skill
from shortlist.matching.stance import Listener
from shortlist.matching.states import STATE, StateLicence, states_in
from shortlist.matching.terms import TermMaker
from shortlist.matching.years import Years
from shortlist.postings.kinds import dimension_of
from shortlist.postings.model import Requirement, Rubric
from shortlist.postings.structure import ROUTES, whole_options
from shortlist.postings.years import window_asked, years_asked
from shortlist.profiles.degrees import find_degrees
from shortlist.text.words import keys

YEARS_FOR_A_DEGREE = 4  # What "or equivalent experience" is taken to ask for.

_CREDENTIAL = re.compile(
    r"\b(?:licen[cs](?:e|es|ed|ure)|certifi(?:ed|cates?|cations?)|registration|credentials?"
    r"|(?<!credit )cards?|tickets?$|designation|endorsements?|accreditation|commission$"
    r"|qualification|in-date|qualified$)\b",
    re.IGNORECASE,
)
_DOING = re.compile(
    r"\b(?:experience|knowledge|taught|to teach|teaching (?:a.level|gcse)|ability|skills?"
    r"|familiar\w*|understanding)\b",
    re.IGNORECASE,
)
_CREDENTIAL_WORDS = frozenset(
    keys(
        """license certificate registration credential card ticket designation endorsement
        charter membership commission accreditation qualification qualified state issued board
        national recognized provider clean full date US UK"""
    )
)
_PADDING = re.compile(
    r"combined|\b(?:within|in|during) the (?:last|past) \S+ \w+"
    r"|\bpost[- ]?(?:qualif\w+|registration|licensure)(?: experience)?"
    r"|\b(?:clinical experience|employment|service)(?= as an? )",
    re.IGNORECASE,
)
_LANGUAGE_GRADE = re.compile(r"\b(?:[ABC][12]|CEFR)\b")  # Judged as a level, not as a word.
_MANNER = re.compile(r"\([^()]*\)")
_LICENCE = re.compile(r"licen[cs]|registration", re.IGNORECASE)
_GLOSS = re.compile(r" as an? [^A-Z]+")  # After the subject: "blogging as a sales tool".
_AS_ROLE = re.compile(r"\b(?<!such )as an? ", re.IGNORECASE)
_BEFORE_A_SUBJECT = re.compile(r"(?i)^(?:(?:an?|at|least|min(?:imum)?|of|over|more|than)\b\W*)+")
_OR_LATER = re.compile(r",? \(?or (?:the |be )?(?:ability|able|willing\w*|eligib\w+)\b.*", re.I)
_OR_EXPERIENCE = re.compile(r"\bor\b(?:(?!\bor\b).)*\b(?:experience|years)\b.*", re.IGNORECASE)
_OR_CREDENTIAL = re.compile(r"\bor\b((?:(?!\bor\b).)*)$")
_ABBREVIATION = re.compile(r" (?:an? )?(?!IT\b|STEM|HR\b|MIS\b)[A-Z]{3,}\b")
_ANY_WORK = re.compile(r"\b(?:work|professional|employment|total|overall)\b", re.IGNORECASE)
_THIS_WORK = re.compile(r"relevant|related|similar|equivalent|comparable", re.IGNORECASE)


class Need(Protocol):
    def judge(self, evidence: Evidence) -> Finding: ...


@dataclass(eq=False)
class DegreeOr:
    """A degree, or another route that the posting allows."""

    degree: Degree
    other: Need

    def judge(self, evidence: Evidence) -> Finding:
        by_degree, otherwise = self.degree.judge(evidence), self.other.judge(evidence)
        if by_degree.status != "met" and otherwise.status == "met":
            note = "Qualifies by another route than the degree."
            return replace(otherwise, strength=1, note=note)
        if by_degree.status == "not_met" and otherwise.status == "not_stated":
            return replace(by_degree, status="not_stated")
        return best(by_degree, otherwise)


@dataclass(eq=False)
class Both:
    """A lower degree together with years of work."""

    degree: Degree
    years: Years

    def judge(self, evidence: Evidence) -> Finding:
        by_degree, by_years = self.degree.judge(evidence), self.years.judge(evidence)
        if by_degree.status != "met":
            return by_degree
        confidence = min(by_degree.confidence, by_years.confidence)
        return replace(by_years, spans=by_degree.spans + by_years.spans, confidence=confidence)


@dataclass(eq=False)
class SomeOf:
    """So many of several things: any one route, or "two of the following"."""

    needs: list[Need]
    needed: int

    def judge(self, evidence: Evidence) -> Finding:
        findings = [need.judge(evidence) for need in self.needs]
        met = sorted((f for f in findings if f.status == "met"), key=lambda f: -f.strength)
        counted = met[: self.needed]
        spans = [span for found in counted for span in found.spans]
        if len(counted) == self.needed:
            return replace(counted[-1], spans=spans, confidence=min(f.confidence for f in counted))
        if met:
            reason = f"The CV shows {len(met)} of the {self.needed} that are asked."
            confidence = min(found.confidence for found in findings)
            return Finding("partial", reason, spans, len(met) / self.needed, confidence=confidence)
        still_open = [found for found in findings if found.status != "not_met"]
        return best(*(still_open if len(still_open) >= self.needed else findings))


class NeedMaker:
    def __init__(self, maker: TermMaker, rubric: Rubric) -> None:
        self._maker, self._title = maker, rubric.title or ""
        self._role = rubric.title or roles.describe(rubric)

    def need(self, requirement: Requirement) -> Need:
        text = " ".join(requirement.text.split())
        if requirement.needed > 1 or ROUTES in text:
            parts = [
                requirement.model_copy(update={"text": part, "dimension": dimension_of(part)})
                for part in whole_options(text)
            ]
            return SomeOf(list(map(self.need, parts)), requirement.needed)
        years, doing = years_asked(text), _DOING.search(text)
        is_schooling = requirement.dimension == "education"
        is_experience = requirement.dimension == "experience"
        degree = Degree.asked_in(text) if is_schooling or not doing else None
        if degree:
            return self._with_other_route(degree, text)
        if years:
            return self._years(*years)
        if is_credential(requirement):
            return self._credential(text)
        # "(written and verbal)" says how well, and is no other way to meet it.
        named = text if requirement.examples else _MANNER.sub("", text)
        lead, subject, rest = named.partition(requirement.subject)
        if _GLOSS.fullmatch(rest):
            text = named = lead + subject
        options = find_options(named, self._maker, skip=frozenset())
        if any(term.is_language for option in options for term in option):
            options = find_options(_LANGUAGE_GRADE.sub("", named), self._maker, skip=frozenset())
        return Skill(text, self._words(options, text, in_employers=is_experience))

    def _with_other_route(self, degree: Degree, text: str) -> Need:
        """The degree, or what the posting takes in its place: "or five years", "or a CPA"."""
        route: Need
        if other := _OR_EXPERIENCE.search(text):
            asked = years_asked(other.group())
            route = self._years(asked[0] if asked else YEARS_FOR_A_DEGREE, "relevant")
            if asked and find_degrees(other.group()) and (lower := Degree.asked_in(other.group())):
                route = Both(lower, route)
        elif (other := _OR_CREDENTIAL.search(text)) and _names_a_credential(other[1]):
            route = self._credential(other[1])
        else:
            return degree
        return DegreeOr(Degree.asked_in(text[: other.start()]) or degree, route)

    def _years(self, asked: float, subject: str) -> Years:
        window = window_asked(subject)
        subject = _PADDING.sub("", subject)
        words = self._words(self._telling_options(subject), subject, in_employers=True)
        if words.options:
            role = words.wording if words.is_plain else None
            jobs = JobsByWords(words, role, SAME_ROLE, bool(_AS_ROLE.search(subject)))
            return Years(asked, Skill(years_subject(subject), words), jobs, window)
        if _ANY_WORK.search(subject) and not _THIS_WORK.search(subject):
            return Years(asked, None, JobsByWords(words, self._role, -1), window)
        this_work = self._words(self._telling_options(self._role), self._role, in_employers=True)
        jobs = JobsByWords(words, self._role, roles.RELATED)
        return Years(asked, Skill(years_subject(self._role), this_work), jobs, window)

    def _words(self, options: list[Option], text: str, *, in_employers: bool = False) -> ByWords:
        listener = Listener(text, self._title)
        return ByWords(options, listener, Level.asked_in(text), None, in_employers)

    def _telling_options(self, text: str) -> list[Option]:
        options = find_options(text, self._maker, skip=frozenset())
        return [option for option in options if sum(term.weight for term in option) > 0.5]

    def _credential(self, text: str) -> Need:
        states = states_in(text)
        wanted = STATE.sub(" ", _OR_LATER.sub("", text)).removesuffix(" qualified")
        options = find_options(wanted, self._maker, skip=_CREDENTIAL_WORDS)
        is_one = len(options) == 1
        options += [[term] for term in other_spellings(wanted)]
        credential = Credential(self._maker.named("credential"), bool(_LICENCE.search(text)))
        words = replace(self._words(options, text), credential=credential, is_one_credential=is_one)
        skill = Skill(_OR_LATER.sub("", text), words)
        return StateLicence(skill, states) if states else skill


def may_go_unsaid(need: Need) -> bool:
    """A CV names its products, licences, degrees and dates, but not each duty or ability."""
    return isinstance(need, Skill) and need.words.is_plain


def years_subject(rest: str) -> str:
    """What the judge is asked, from the words around a number of years."""
    rest = _BEFORE_A_SUBJECT.sub("", " ".join(rest.split()))
    return rest if "experience" in rest.lower() else f"Experience: {rest}"


def is_credential(requirement: Requirement) -> bool:
    text = " ".join(requirement.text.split())
    is_schooling = requirement.dimension == "education" and "train" not in text.lower()
    return not _DOING.search(text) and bool(_CREDENTIAL.search(text) or is_schooling)


def _names_a_credential(text: str) -> bool:
    if find_degrees(text) or _THIS_WORK.search(text):
        return False
    return bool(_CREDENTIAL.search(text) or _ABBREVIATION.match(text))
