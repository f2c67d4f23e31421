"""Sorts the sentences of a posting into requirements, duties and eligibility items."""

import re

from shortlist.errors import UserError
from shortlist.postings.boilerplate import is_boilerplate, is_notice
from shortlist.postings.clauses import split_clauses
from shortlist.postings.cues import Ask, Cue, read_asks
from shortlist.postings.eligibility import find_eligibility
from shortlist.postings.headings import Kind
from shortlist.postings.lists import split_list
from shortlist.postings.model import MAX_REQUIREMENTS, EligibilityItem
from shortlist.postings.patterns import fold, phrases
from shortlist.postings.protected import protected_warning, protected_words
from shortlist.postings.traits import is_soft_trait
from shortlist.postings.wording import (
    HAS_CREDENTIAL,
    OPENS_QUALIFICATION,
    mentions_qualification,
    opens_like_duty,
)

TOO_MANY = (
    f"There are more than {MAX_REQUIREMENTS} requirements. Keep the ones that matter most, or "
    "check that this file is a single posting."
)
_EMPLOYER = re.compile(r"(?i)(?:we|our|this|these|that|it|there|they|here|us|the \w+ (?:is|will))\b")
_FINITE_VERB = phrases("is|are|was|were|will|has|offers|provides|includes|pays|may")
_DUTY = re.compile(
    r"(?i)\byou(?:['’]ll| will)(?! (?:also )?(?:get|receive|enjoy|need|have|report|benefit))\b"
    r"|\b(?:responsible for|(?:role|job|position|work) (?:involves|includes)|duties (?:include|are))"
)
_BLURB = re.compile(r"(?i)(?:we|our)\b(?!.* (?:looking for|seeking|hiring|needs?) )")
_EMPTY = phrases(r"""
    (?:(?:an?|the|this|that|it|they|which|both|all|some|following|any|of|none|n/a|yes|no|skills?|experience|qualifications?|essential|desirable|required|preferred)\W*)+
""")  # noqa: E501


class Collector:
    def __init__(self, *, english: bool) -> None:
        self.english = english
        self.requirements: dict[str, tuple[str, bool]] = {}  # Text and must, by folded text.
        self.duties: list[str] = []
        self.eligibility: list[EligibilityItem] = []
        self.warnings: list[str] = []
        self._previous: Cue = "none"

    def sentence(self, text: str, kind: Kind, *, listed: bool, has_list: bool) -> bool:
        """Files a sentence, and returns False if it fits nowhere.

        `has_list` says that the posting has a section of requirements somewhere.
        """
        if self.refuses(text):
            return True
        asks = read_asks(text, self._previous)
        self._previous = asks[-1].cue if asks else "none"
        if kind in ("must", "nice"):
            taken = [ask for ask in asks if _counts_under_heading(ask, text, listed)]
        else:
            taken = [ask for ask in asks if _counts_in_prose(ask, kind, has_list)]
        for ask in taken:
            self.add(ask.text, must=ask.cue == "must" or (ask.cue != "nice" and kind != "nice"))
        if taken or is_notice(text):
            return True
        condition = find_eligibility(text.rstrip("."))
        described = kind == "duties" and not _BLURB.match(text)
        duty = described or (kind != "other" and (_DUTY.search(text) or _is_plain_duty(text, kind)))
        demanded = any(ask.cue == "must" for ask in asks)
        if duty and not (condition and (demanded or not (listed or _DUTY.search(text)))):
            if not is_boilerplate(text) or opens_like_duty(text):
                self.duties.append(text)
        elif condition and (kind != "other" or condition.kind != "shifts" or demanded):
            self.eligibility.append(condition)
        return bool(duty or condition)

    def refuses(self, text: str) -> bool:
        if protected_words(text) is None:
            return False
        self.warnings.append(protected_warning(text))
        return True

    def add(self, text: str, *, must: bool) -> None:
        for clause in split_clauses(text) if self.english else [text]:
            parts = split_list(clause) if self.english else [clause]
            # "Able to work nights and weekends" is one condition, with no requirement in it.
            whole = find_eligibility(clause)
            if whole and not any(map(_is_credential, parts)):
                parts = [clause]
            for part in parts:
                self.keep(part[:1].upper() + part[1:] if _is_lower(part) else part, must=must)

    def keep(self, text: str, *, must: bool) -> None:
        text = text.strip(" ,;:-–")
        condition = find_eligibility(text)
        if condition and not (condition.kind in ("location", "shifts") and _is_licence(text)):
            self.eligibility.append(condition)
        elif text and not _EMPTY.fullmatch(text[:80]):
            key = re.sub(r"^(?:an?|the) ", "", fold(text))
            first, was_must = self.requirements.get(key, (text, False))
            self.requirements[key] = (first, must or was_must)
            if len(self.requirements) > MAX_REQUIREMENTS:
                raise UserError(TOO_MANY)


def _is_lower(text: str) -> bool:
    """False for a name such as "iOS", which keeps its first letter."""
    return text.partition(" ")[0].islower()


def _is_credential(text: str) -> bool:
    return bool(HAS_CREDENTIAL.search(text)) and not find_eligibility(text)


def _is_licence(text: str) -> bool:
    return bool(re.search(r"(?i)licen[cs]e", text))


def _is_plain_duty(text: str, kind: Kind) -> bool:
    return kind == "unknown" and len(text.split()) > 4 and opens_like_duty(text)


def _counts_under_heading(ask: Ask, sentence: str, listed: bool) -> bool:
    if ask.cue == "waived" or is_notice(ask.text) or ask.text.endswith(":"):
        return False
    if ask.cue != "none":
        return not _EMPLOYER.match(ask.text) and not (ask.cue == "wanted" and _is_perk(ask.text))
    if _EMPLOYER.match(ask.text) or _DUTY.match(ask.text):
        return False
    if listed or OPENS_QUALIFICATION.match(ask.text):
        return not (_is_perk(ask.text) and re.match(r"(?i)competitive|you|free|paid", ask.text))
    return not (is_boilerplate(sentence) or _FINITE_VERB.search(re.split(" that | who ", ask.text)[0]))


def _is_perk(text: str) -> bool:
    return is_boilerplate(text) or bool(re.match(r"(?i)(?:access to|the (?:chance|freedom))", text))


def _counts_in_prose(ask: Ask, kind: Kind, has_list: bool) -> bool:
    """Outside a section of requirements, both the cue and what it asks for must be plain."""
    text = ask.text
    if ask.cue == "waived" or _EMPLOYER.match(text) or _is_perk(text):
        return False
    qualification = mentions_qualification(text)
    if ask.cue == "none":
        opens = OPENS_QUALIFICATION.match(text) and not _FINITE_VERB.search(text)
        return bool(opens) and kind == "unknown"
    if ask.cue == "wanted":
        plain = qualification or is_soft_trait(text) or re.match(r"(?i)can |know ", text)
        return bool(plain) and not has_list and (kind != "other" or qualification)
    if kind in ("other", "conditions"):
        return qualification and not re.search(r"(?i)applica|resume|\bcv\b|transcript", text)
    return qualification or not (kind == "duties" and opens_like_duty(text))
