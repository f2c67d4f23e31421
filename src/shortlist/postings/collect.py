"""Sorts the sentences of a posting into requirements, duties and eligibility items."""

import re

from shortlist.errors import UserError
from shortlist.postings.boilerplate import is_boilerplate, is_notice
from shortlist.postings.clauses import split_clauses
from shortlist.postings.cue_words import Cue
from shortlist.postings.cues import Ask, read_asks, without_premise
from shortlist.postings.dimensions import dimension_of
from shortlist.postings.eligibility import find_eligibility
from shortlist.postings.frames import has_weight_word
from shortlist.postings.headings import Kind
from shortlist.postings.lists import split_list
from shortlist.postings.model import MAX_REQUIREMENTS, TOO_MANY, EligibilityItem
from shortlist.postings.patterns import Pattern, fold, phrases
from shortlist.postings.protected import protected_warning, protected_words
from shortlist.postings.tidy import without_lead_in
from shortlist.postings.traits import is_soft_trait
from shortlist.postings.wording import (
    CREDENTIAL,
    DEGREE,
    OPENS_QUALIFICATION,
    YEARS,
    is_statement,
    mentions_qualification,
    opens_like_duty,
)

_EMPLOYER = phrases(
    r"we|(?-i:I)(?= )|my|our|this|these|that|(?-i:[Ii]t)|there|they|here|the \w+ (?:is|will)"
)
_MAY_ASK = phrases(
    rf"experience (?:in|with|of|as)|{YEARS} (?:\w+ ){{0,3}}experience|knowledge of"
    rf"|{DEGREE}|licen[cs]e|certification|(?:you|applicants|candidates) (?:must|should|need)"
)
_ABOUT_THE_EMPLOYER = phrases(
    "our|we (?:are|have|offer|provide|(?:will )?pay)|we're an?|founded|gain|get"
)
_DUTY = Pattern(
    r"(?i)\byou(?:['’]ll| will)(?! (?:also )?(?:get|receive|enjoy|need|have|report|benefit))\b"
    r"|\b(?:responsible for|(?:role|job|position|work) (?:involves|includes))"
    r"|\bduties (?:include|are)"
)
_BLURB = Pattern(r"(?i)(?:we|our)\b(?!.* (?:looking for|seeking|hiring|needs?) )")
_NAMES_QUALIFICATION = Pattern(
    rf"(?i)[\w/+&-]+ (?:(?!an? |the |your )[\w/+&-]+ ){{0,4}}"
    rf"(?:{CREDENTIAL}|skills|(?<!customer )(?<!guest )experience)"
)
_PROMISE = Pattern(r"(?i)\byou(?:.ll| will) (?:have (?:the|opp|access)|be able|gain|learn)")
_ROLE_ONLY = Pattern(r"(?i)we(?:.re| are)? (?:need|want|look\w* for) an? (?!.* (?:with|who) )")
# "Dogs are welcome" and "Safety is key" are worded like requirements.
_EVERYDAY_CUE = phrases(
    "welcomed?|valued|appreciated|great|key|vital|critical|benefit|(?<!a )bonus"
)
_CONDITIONAL = phrases(
    "would|could|[a-z]+'d|(?:if|that) you|(?:candidates|applicants|those|anyone) who"
)
_VAGUE = phrases(r"""
    (?:(?:an?|the|these|few|some|several|other|following|two|three|more|couple|of|any|all) )+\
        (?:things?|extras|items|points|skills|following|these|below|qualifications)
""")
_OF_THE_APPLICANT = phrases("""
    ^you(?!.ll| will)|you to (?:hold|have|know|be)|someone|somebody|candidates?|applicants?|person
    they|expect|requires|^you(?:.ll| will) have (?:\\w+ed|run|built|led|sold|taught|written|done)
""")
_EMPTY = phrases("""
    an?|the|this|that|it|they|which|both|all|some|someone|following|any|of|none|n/a|yes|no|and|or
    skills?|experience|qualifications?|essential|desirable|required|preferred|not|but|is
    graduates|professionals|individuals|candidates
""")


class Collector:
    def __init__(self, *, english: bool) -> None:
        self.english = english
        self.requirements: dict[str, tuple[str, bool]] = {}  # Text and must, by folded text.
        self.duties: list[str] = []
        self.eligibility: list[EligibilityItem] = []
        self.warnings: list[str] = []
        self._previous: Cue = "none"

    def sentence(self, text: str, kind: Kind, *, listed: bool, list_ahead: bool) -> bool:
        """Files a sentence, and returns False if it fits nowhere.

        `list_ahead` says that a section of must-haves comes further down.
        """
        if self.refuses(text) or not re.search(r"\w", text):
            return True
        asks = read_asks(text, self._previous)
        self._previous = asks[-1].cue if asks else "none"
        asks = [ask for ask in asks if not _VAGUE.fullmatch(ask.text)]
        if kind in ("must", "nice"):
            taken = [ask for ask in asks if _counts_under_heading(ask, text, listed)]
        else:
            taken = [ask for ask in asks if _counts_in_prose(ask, text, kind, list_ahead)]
        condition = find_eligibility(without_premise(text).rstrip("."))
        # In "Overtime is required", the condition shows only together with its cue.
        if condition and len(asks) == 1 and len(asks[0].text.split()) < 4 and asks[0].cue != "none":
            taken = [ask for ask in taken if mentions_qualification(ask.text)]
        for ask in taken:
            self.add(ask.text, must=ask.cue == "must" or (ask.cue != "nice" and kind != "nice"))
        left_out = [ask for ask in asks if ask not in taken and not find_eligibility(ask.text)]
        doubt = f'"{text}" was not taken for a requirement. If it is one, add it.'
        doubted = [ask for ask in left_out if _may_ask(ask, text, kind, listed, list_ahead)]
        if taken or is_notice(text):
            self.warnings += [
                doubt.replace(text, ask.text) for ask in doubted if mentions_qualification(ask.text)
            ]
            return True
        described = kind == "duties" and not _BLURB.match(text)
        duty = described or (kind != "other" and (_DUTY.search(text) or _is_plain_duty(text, kind)))
        demanded = any(ask.cue == "must" for ask in asks)
        if duty and not (condition and (demanded or not (listed or _DUTY.search(text)))):
            if not is_boilerplate(text) or opens_like_duty(text):
                self.duties.append(text)
        elif condition and (kind != "other" or condition.kind != "shifts" or demanded):
            self.eligibility.append(condition)
        elif doubted:
            self.warnings.append(doubt)
        return bool(duty or condition)

    def refuses(self, text: str) -> bool:
        if protected_words(text) is None:
            return False
        self.warnings.append(protected_warning(text))
        return True

    def add(self, text: str, *, must: bool) -> None:
        for clause in split_clauses(text) if self.english else [text]:
            clause = without_lead_in(clause) if self.english else clause
            parts = split_list(clause) if self.english else [clause]
            # "Able to work nights and weekends" is one condition, with no requirement in it.
            whole = find_eligibility(clause)
            if whole and not any(map(_is_plainly_scored, parts)):
                parts = [clause]
            for part in parts:
                self.keep(part[:1].upper() + part[1:] if _is_lower(part) else part, must=must)

    def keep(self, text: str, *, must: bool) -> None:
        text = text.strip(" ,;:-–")
        condition = find_eligibility(text)
        if condition and not (condition.kind in ("location", "shifts") and _is_licence(text)):
            self.eligibility.append(condition)
        elif re.search(r"\w", _EMPTY.sub("", text)) or re.search(r"\b(?:IT|IS|OR)\b", text):
            key = re.sub(r"^(?:an?|the) ", "", fold(text))
            first, was_must = self.requirements.get(key, (text, False))
            self.requirements[key] = (first, must or was_must)
            if len(self.requirements) > MAX_REQUIREMENTS:
                raise UserError(TOO_MANY)


def _may_ask(ask: Ask, sentence: str, kind: Kind, listed: bool, list_ahead: bool) -> bool:
    """True if a person should look at words that were left out."""
    if ask.cue == "waived" or is_notice(sentence):
        return False
    if kind in ("must", "nice") and listed:
        return True
    if _is_perk(sentence) or (ask.cue == "none" and _ABOUT_THE_EMPLOYER.search(ask.text)):
        return False
    if mentions_qualification(ask.text) and has_weight_word(sentence) and kind != "other":
        return ask.cue != "wanted" or not list_ahead
    in_place = kind in ("must", "nice") or (kind == "unknown" and not list_ahead)
    return in_place and bool(_MAY_ASK.search(ask.text))


def _is_lower(text: str) -> bool:
    """False for a name such as "iOS", which keeps its first letter."""
    return text.partition(" ")[0].islower()


def _is_plainly_scored(text: str) -> bool:
    if find_eligibility(text) or re.match(r"(?i)(?:the )?(?:able|abilit|willing|availab)", text):
        return False
    named = re.search(r" (?!\w+days?\b)[A-Z]", text)
    return bool(named) or mentions_qualification(text) or dimension_of(text) == "education"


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
    if listed or (OPENS_QUALIFICATION.match(ask.text) and len(ask.text.split()) < 30):
        return not (_is_perk(ask.text) and re.match(r"(?i)competitive|you|free|paid", ask.text))
    return not (is_boilerplate(sentence) or is_statement(ask.text))


def _is_perk(text: str) -> bool:
    return is_boilerplate(text) or bool(re.match(r"(?i)(?:access to|the (?:chance|freedom))", text))


def _counts_in_prose(ask: Ask, sentence: str, kind: Kind, list_ahead: bool) -> bool:
    """Outside a section of requirements, both the cue and what it asks for must be plain."""
    text = ask.text
    if ask.cue == "waived" or _EMPLOYER.match(text) or _is_perk(text):
        return False
    qualification = mentions_qualification(text)
    if ask.cue == "none":
        named = OPENS_QUALIFICATION.match(text) or _NAMES_QUALIFICATION.fullmatch(text)
        return bool(named) and kind == "unknown" and not (list_ahead or is_statement(text))
    if kind in ("other", "conditions"):
        about_applying = re.search(r"(?i)applica|resume|\bcv\b|transcript", text)
        return qualification and not (about_applying or _PROMISE.search(sentence))
    if ask.cue == "wanted":
        # An introduction only sums up the list that follows it.
        if list_ahead or _ROLE_ONLY.match(sentence):
            return False
        said_now = kind == "unknown" and _OF_THE_APPLICANT.search(sentence)
        return qualification or bool(said_now) or is_soft_trait(text)
    if list_ahead or kind == "duties":
        return (qualification and not is_soft_trait(text)) or "a plus" in sentence
    if qualification or _CONDITIONAL.search(sentence):
        return True
    return not (ask.loose or _EVERYDAY_CUE.search(sentence))
