"""A first reading of an answer, by rules."""

import re
from datetime import date

from shortlist.matching.answers import cues
from shortlist.matching.answers.clauses import Clause, without_harmless
from shortlist.matching.answers.lengths import years_claimed
from shortlist.matching.education import LEVELS, Degree
from shortlist.matching.levels import Level
from shortlist.matching.model import Status
from shortlist.matching.needs import is_credential
from shortlist.matching.phrases import Sentence
from shortlist.matching.states import states_in
from shortlist.matching.terms import GENERIC, Term, TermMaker
from shortlist.postings.model import Requirement
from shortlist.postings.years import years_asked
from shortlist.profiles.degrees import find_degrees
from shortlist.text import vectors
from shortlist.text.negation import (
    has_negation,
    negating_words,
    negations,
    scope,
)
from shortlist.text.verbs import is_past_verb
from shortlist.text.words import keys, letter_words

ON_TOPIC = 0.2  # The cosine at which an answer is about the requirement, in other words.
NEARLY = 0.5  # The share of the years asked that counts in part.
_VAGUE = keys(cues.VAGUE) | GENERIC


class Rules:
    def __init__(self, requirement: Requirement, maker: TermMaker, as_of: date) -> None:
        self._text, self._as_of = requirement.text, as_of
        years = years_asked(requirement.text)
        self._years = years[0] if years else None
        self._degree = None if years else Degree.asked_in(requirement.text)
        self._is_paper = bool(self._degree) or (not years and is_credential(requirement))
        placed = maker.find(years[1] if years else requirement.text)
        self._terms = [one.term for one in placed]
        self._rivals = [maker.rivals(one.entry) for one in placed if one.entry and one.term.proper]
        self._names = [term for term in self._terms if term.proper]
        self._keys = {key for term in self._terms for key in keys(term.text)} - _VAGUE

    def read(self, said: list[Clause], question: str) -> tuple[Status, str]:
        """With its reason."""
        asked = keys(f"{question} {self._text}")
        said = [
            clause
            for clause in said
            if not (cues.EVASIVE.search(clause.said) and not cues.YES.match(clause.said))
            and not self._repeats(clause, asked)
        ]
        found = (self._denial(said) or self._claim(said, asked)) if said else None
        return found or ("not_stated", "")

    def signs(self, text: str) -> dict[str, float]:
        """What is asked for, and how near the text comes to it."""
        return {
            "paper": self._is_paper,
            "years": bool(self._years),
            "product": bool(self._names),
            "mention": self._mentions(text),
            "rival": _names_any(self._rivals, text),
            "place": self._names_a_place(text),
            "nearness": 3 * self._nearness(text),
        }

    @property
    def subject(self) -> set[str]:
        return {key for term in self._terms for key in keys(term.text)}

    def _repeats(self, clause: Clause, asked: set[str]) -> bool:
        is_own = negating_words(clause.said) or any(
            cue.search(clause.said) for cue in (cues.ME, cues.YES, cues.NO)
        )
        return not is_own and len(own := keys(clause.text)) > 0 and own <= asked

    def _mentions(self, text: str) -> bool:
        """A named product must be named, since "pipelines" are not "Jenkins pipelines"."""
        own = {key for term in self._names for key in keys(term.text)} or self._keys
        return bool(own & keys(text)) or _names_any(self._names or self._terms, text)

    def _denial(self, said: list[Clause]) -> tuple[Status, str] | None:
        whole = without_harmless(", ".join(clause.said for clause in said))
        if self._is_paper and cues.LAPSED.search(whole) and not cues.RENEWED.search(whole):
            return "not_met", "it has lapsed, or was not finished"
        if self._is_paper and cues.UNFINISHED.search(whole):
            return "partial", "it is not finished yet"
        denies = [self._denies(clause) for clause in said]
        own = [c for c, no in zip(said, denies, strict=True) if not no and self._mentions(c.text)]
        if cues.NO.match(without_harmless(said[0].said)) or any(denies):
            is_slight = any(cues.SLIGHT.search(clause.said) for clause in own)
            is_hedged = not denies[0] and cues.SLIGHT.search(said[0].said) and len(said) > 1
            if is_slight or (is_hedged and not cues.NO.match(said[0].said)):
                return "partial", "they know only a little of it"
            return "not_met", "they say that they lack it"
        text = " ".join(clause.text for clause in said)
        states = states_in(text)
        if self._is_paper and states and states.isdisjoint(states_in(self._text) or states):
            return "not_met", "it is from another state"
        if own or cues.YES.match(whole) or cues.SLIGHT.search(whole):
            return None
        if cues.HOPED.search(whole):
            return "not_met", "they have yet to learn it"
        is_other = cues.INSTEAD.search(whole) or _names_any(self._rivals, text)
        if is_other and not cues.WITH_IT.search(whole) and not self._is_example(text, whole):
            return "not_met", "they name something else instead"
        return None

    def _is_example(self, text: str, whole: str) -> bool:
        """Of this very work, where an "only" or another product's name is beside the point."""
        return bool(cues.AMOUNT.search(whole)) and self._nearness(text) >= 2 * ON_TOPIC

    def _denies(self, clause: Clause) -> bool:
        said = cues.SLIGHT.sub(" ", without_harmless(clause.said))
        if cues.DENIAL.search(said):
            return True
        if others := cues.OTHERS.search(said):
            after = " ".join(said[others.end() :].split()[:5])
            about_it = self._mentions(said) or cues.IT.search(after)
            if about_it and not re.search(r"\bi\b", said[: others.start()]):
                return not re.search(r"\b(?:until|before|then|now|and i|with me)\b", said)
        hopes = [found.span() for found in cues.HOPED.finditer(said)]
        if any(self._mentions(scope(said, end)) for _, end in negations(said) + hopes):
            return True
        trailing = re.search(r"\b(?:no|not|never|none)(?: yet| really| at all)?\W*$", said)
        return bool(trailing and self._mentions(said))

    def _claim(self, said: list[Clause], asked: set[str]) -> tuple[Status, str] | None:
        text, whole = ". ".join(c.text for c in said), ", ".join(c.said for c in said)
        agrees, mentions = bool(cues.YES.match(whole)), self._mentions(text)
        years = years_claimed(whole, self._as_of)
        if self._years and years is not None:
            return self._by_years(years, self._years, agrees or mentions, text)
        if self._years and cues.BRIEF.search(whole) and "year" not in whole:
            return "not_met", "they did it only briefly"
        if self._degree and (by_degree := _by_degree(self._degree, text)):
            return by_degree
        slight = cues.SLIGHT.search(whole)
        fresh = keys(text) - asked - _VAGUE
        is_claim = cues.CLAIM.search(whole) and (cues.IT.search(whole) or len(fresh) < 2)
        is_meant = agrees or mentions or cues.WITH_IT.search(whole)
        marks = (cues.AMOUNT.search(whole), cues.WHERE.search(whole), self._names_a_place(text))
        deeds = [w for w in letter_words(whole) if is_past_verb(w) and keys(w) & fresh]
        particulars = sum(map(bool, (*marks, deeds))) + (len(fresh) >= 7)
        # The question names the subject, so an example of one's work need not.
        least = ON_TOPIC / 3 if particulars >= 3 else ON_TOPIC
        is_near = is_meant or self._nearness(text) >= least
        if not (is_near or is_claim or (slight and len(fresh) < 6)):
            return None
        if slight and not (self._is_paper and particulars) and not _goes_beyond(whole, slight):
            return "partial", "they know only a little of it"
        if Level.asked_in(self._text).is_missed_by(re.split(r"(?i)\b(?:taking|towards)", text)[0]):
            return "partial", "it is at a lower level than was asked"
        is_concrete = particulars >= (1 if self._is_paper else 2) and len(fresh) >= 2
        is_own = agrees or cues.ME.search(whole) or deeds or any(marks)
        if is_concrete and is_own and is_near and not self._years:
            last = without_harmless(said[-1].said)
            doubts = has_negation(last) and cues.ME.search(last) and len(said) > 1
            if doubts or cues.CAVEAT.search(last):
                return "partial", "they give an example, and then qualify it"
            return "met", "they give particulars" if self._is_paper else "they give an example"
        if agrees or is_claim or (mentions and cues.CLAIM.search(whole)) or is_concrete:
            return "partial", f"they say yes, but give no {'length' if self._years else 'example'}"
        return None

    def _by_years(
        self, years: float, asked: float, is_meant: bool, text: str
    ) -> tuple[Status, str]:
        claim = f"they claim {years:.2g} of the {asked:g} years asked"
        if not is_meant and len(keys(text) - _VAGUE) > 6 and self._nearness(text) < ON_TOPIC / 2:
            return "not_stated", ""
        return (
            "met" if years >= asked else "partial" if years >= NEARLY * asked else "not_met",
            claim,
        )

    def _names_a_place(self, text: str) -> bool:
        places = (found[0] for found in cues.NAMED_PLACE.finditer(text))
        return any(not self._mentions(place) for place in places)

    def _nearness(self, text: str) -> float:
        asked, answered = vectors.minilm([self._text, " ".join(text.split()[:120])])
        return float(asked @ answered)


def _names_any(terms: list[Term], text: str) -> bool:
    sentence = Sentence(text, in_list=True)
    phrases = (phrase for term in terms for some in term.phrases.values() for phrase in some)
    return any(list(phrase.find(sentence)) for phrase in phrases)


def _goes_beyond(whole: str, slight: re.Match[str]) -> bool:
    """As in "I began with a course, and have run it at Larch Foods since 2020"."""
    later = whole[slight.end() :]
    return bool(re.search(r"\b(?:since|now|then|these days)\b.*\b(?:\d+|daily|every|years)", later))


def _by_degree(asked: Degree, text: str) -> tuple[Status, str] | None:
    if not (held := find_degrees(text, in_education=True)):
        return None
    enough = [one for one in held if LEVELS.index(one.level) >= LEVELS.index(asked.level)]
    if not enough:
        return "not_met", "their qualification is of a lower level"
    studied = re.sub(r"\b[BM]\.?Eng\b\W*(?:in )?(\w+)", r"\1 engineering", text)
    if asked.fields.named and not asked.fields.accepts(studied):
        return "partial", "the level is right, but the field is another or is not named"
    is_concrete = cues.AMOUNT.search(text) or len(keys(text) - _VAGUE) > 3
    return ("met", "they give particulars") if is_concrete else None
