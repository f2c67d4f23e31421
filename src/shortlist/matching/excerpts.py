"""Picks the few passages of a CV that could matter to a requirement, for the judge to read."""

import math
import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from shortlist.matching.by_words import ByWords
from shortlist.matching.evidence import Evidence, Mention
from shortlist.matching.indexed import NEVER_EVIDENCE
from shortlist.matching.showing.inputs import Line, Place
from shortlist.matching.terms import Term
from shortlist.profiles.model import Section, Span
from shortlist.text.vectors import Vectors
from shortlist.text.words import keys

MOST_WORDS, MOST_IN_A_LIST = 27, 18  # That are read and quoted of a passage, fillers aside.
# After a name, as in "Tova Quill, MBA, AIC".
_LETTERS = re.compile(r"^(?:[\s,]*\b[A-Z][a-z]?[A-Z][\w-]{0,6})+\s*$")
_PLACES: dict[Section, Place] = {
    "header": "summary",
    "summary": "summary",
    "objective": "summary",
    "education": "education",
    "licences": "licence",
    "skills": "list",
    "languages": "list",
}


@dataclass(frozen=True)
class Excerpt:
    passage: int
    span: Span  # What to quote.
    line: Line
    coverage: float  # The share of the requirement's words that it has, by their weight.
    mentions: dict[Term, Mention]

    @property
    def centre(self) -> Span:
        """Its most telling mention, if it has one."""
        return _heaviest(self.mentions).span if self.mentions else self.span


class Excerpts:
    """One CV's passages, as they bear on one requirement."""

    def __init__(self, words: ByWords, meaning: Vectors, evidence: Evidence) -> None:
        options, self._is_credential = words.options, bool(words.credential)
        self._evidence = evidence
        self._is_named = bool(options) and all(
            any(_is_name(term) for term in option) for option in options
        )
        self._likeness = evidence.passage_vectors @ meaning
        self._coverage = np.zeros(len(evidence.passages))
        self._mentions: dict[int, dict[Term, Mention]] = {}
        self.anywhere = 0.0  # The share of its words that stand in any passage.
        for option in options:
            found: dict[int, dict[Term, Mention]] = {}
            for term in option:
                for mention in evidence.mentions(term):
                    if words.in_employers or not mention.in_employer:
                        found.setdefault(mention.passage, {}).setdefault(term, mention)
            held = {term for mentions in found.values() for term in mentions}
            self.anywhere = max(self.anywhere, _weight(held) / _weight(option))
            for number, mentions in found.items():
                coverage = _weight(mentions) / _weight(option)
                if coverage > self._coverage[number]:
                    self._coverage[number], self._mentions[number] = coverage, mentions

    @cached_property
    def _promise(self) -> list[float]:
        return list(((self._coverage + self._likeness) / 2).tolist())

    def likeliest(
        self, most: int, least: float, among: Iterable[int] | None = None
    ) -> list[Excerpt]:
        """Those that promise more than `least`, from 0 to 1. No two say the same."""
        promise = self._promise
        numbers = [
            number
            for number in (range(len(promise)) if among is None else among)
            if promise[number] > least and self._may_show(number)
        ]
        found: dict[str, Excerpt] = {}
        for number in sorted(numbers, key=lambda number: -promise[number]):
            if len(found) == most:
                break
            excerpt = self.at(number)
            found.setdefault(excerpt.line.text.lower(), excerpt)
        return list(found.values())

    def at(self, number: int) -> Excerpt:
        mentions = self._mentions.get(number, {})
        span = self._window(number, mentions)
        line = Line(self._glossed(span, mentions), self._place(number))
        return Excerpt(number, span, line, float(self._coverage[number]), mentions)

    def heading(self, job: int, passages: list[int]) -> Excerpt | None:
        """The one of these that holds the job's title, unless another has more of the words."""
        start, _ = self._evidence.parsed.jobs[job].title_span or (-1, -1)

        def merit(number: int) -> tuple[float, bool]:
            first, last = self._evidence.passages[number].span
            return self._coverage[number], first <= start < last

        number = max(passages, key=merit, default=None)
        return self.at(number) if number is not None and self._may_show(number) else None

    def _may_show(self, number: int) -> bool:
        """Only its name, or what the vocabulary says implies it, shows a product that it knows.

        Nor does meaning alone show a licence, since one reads much like another.
        """
        if self._evidence.passages[number].section in NEVER_EVIDENCE:
            return False
        mentioned = self._mentions.get(number, ())
        if self._is_named:
            return any(term.proper for term in mentioned)
        return bool(mentioned) or not self._is_credential

    def _place(self, number: int) -> Place:
        passage = self._evidence.passages[number]
        if passage.heads_job:
            return "title"
        if passage.section == "header" and _LETTERS.search(self._evidence.masked(passage.span)):
            return "licence"
        return _PLACES.get(passage.section, "work")

    def _window(self, number: int, mentions: dict[Term, Mention]) -> Span:
        """A long passage is cut at whole words, around its most telling mention."""
        start, end = self._evidence.passages[number].span
        said = self._evidence.sentence(number).words
        if len(said) <= MOST_WORDS:
            return start, end
        centre = _heaviest(mentions).first if mentions else 0
        size = MOST_IN_A_LIST if self._evidence.sentence(number).is_list else MOST_WORDS
        first = max(0, min(centre - size // 2, len(said) - size))
        last = first + size - 1
        return (
            start + said[first].start if first else start,
            start + said[last].end if last < len(said) - 1 else end,
        )

    def _glossed(self, span: Span, mentions: dict[Term, Mention]) -> str:
        """With what the vocabulary knows: "Built Django (Python) apps"."""
        text = self._evidence.undated(span)
        said = keys(text)
        for term, mention in sorted(mentions.items(), key=lambda pair: -pair[1].span[1]):
            if span[0] < mention.span[1] <= span[1] and not keys(term.text) <= said:
                cut = mention.span[1] - span[0]
                text = f"{text[:cut]} ({term.text}){text[cut:]}"
        return " ".join(text.split())


def _is_name(term: Term) -> bool:
    return term.proper and (term.is_known or term.text.isupper())


def _heaviest(mentions: dict[Term, Mention]) -> Mention:
    return mentions[max(mentions, key=lambda term: (term.proper, term.weight))]


def _weight(terms: Iterable[Term]) -> float:
    return math.fsum(term.weight for term in terms)  # The same in any order.
