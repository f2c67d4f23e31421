"""Runs the tagger over an advert."""

import re
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from shortlist.postings.rows import Sentence
from shortlist.postings.tagger.inputs import Word, encode
from shortlist.postings.tagger.tags import (
    CLASSES,
    WEIGHTS,
    Class,
    Phrase,
    Weight,
    best_phrases,
)
from shortlist.text.adapted import load_adapted

WEIGHTS_FILE = Path(__file__).with_name("tagger.onnx")
_NO = re.compile(r"(?i)\bnot? $")
_NUMBER = re.compile(r"(?i)(?:\d[\d.+–-]*|\b(?:one|two|three|four|five|six|seven|eight|ten)) $")
_OPEN_END = re.compile(r" (?:in|to|of|with|for|and|or|an?|any|the|be)$")
_REST_OF_CLAUSE = re.compile(r" [^,;(]+")
_INSIDE_A_WORD = re.compile(r"(?<=\w)['’-]\w$")
_AND = re.compile(r"(?i)[,;] |[,;]? (?:and|&|as well as|plus) (?:an? |the |in |of |with |to )?")
_A_CHOICE = re.compile(r"(?i)\b(?:one|two|three|any|more|[1-3]) of\b|\b(?:such as|e\.g)")


@dataclass(frozen=True)
class Ask:
    text: str
    weight: Weight
    confidence: float  # In the weight.
    start: int  # Where its phrase stands in the sentence.
    end: int


@dataclass(frozen=True)
class Tagged:
    sentence: Sentence
    chances: dict[Class, float]
    asks: list[Ask]  # What it asks for, if it asks at all.

    @property
    def text(self) -> str:
        return self.sentence.text

    @property
    def asking(self) -> float:
        return self.chances["must"] + self.chances["nice"]

    @property
    def likeliest(self) -> Class:
        return max(self.chances, key=lambda name: self.chances[name])


def tag(sentences: list[Sentence]) -> list[Tagged]:
    if not sentences:
        return []
    session = _session()
    inputs = encode(sentences)
    classes, roles, weights = session.run(None, inputs.arrays)
    tagged = []
    for sentence, words, row in zip(sentences, inputs.words, np.exp(classes), strict=True):
        tokens = [word.token for word in words]
        phrases = _unbroken(sentence.text, words, best_phrases(roles[tokens])) if words else []
        asks = [
            ask
            for phrase in phrases
            for ask in _asks(sentence.text, words, phrase, np.exp(weights[tokens]))
        ]
        tagged.append(Tagged(sentence, dict(zip(CLASSES, row.tolist(), strict=True)), asks))
    return tagged


def _unbroken(text: str, words: list[Word], phrases: list[Phrase]) -> list[Phrase]:
    """No phrase ends inside a word, as at the apostrophe of "Bachelor's degree"."""
    whole = phrases[:1]
    for phrase in phrases[1:]:
        last = whole[-1]
        if _INSIDE_A_WORD.search(text, words[last.end - 1].start, words[phrase.start].start + 1):
            whole[-1] = Phrase(last.start, phrase.end, [(last.items[0][0], phrase.items[-1][1])])
        else:
            whole.append(phrase)
    return whole


def _asks(text: str, words: list[Word], phrase: Phrase, weights: NDArray[np.float32]) -> list[Ask]:
    def between(first: int, last: int) -> str:
        return text[words[first].start : words[last - 1].end]

    start, end = _mended(text, words[phrase.start].start, words[phrase.end - 1].end)
    lead = text[start : words[phrase.items[0][0]].start]
    tail = text[words[phrase.items[-1][1] - 1].end : end]
    items = phrase.items
    joints = [text[words[a[1] - 1].end : words[b[0]].start] for a, b in pairwise(items)]
    has_own_article = not tail and lead.endswith((" a ", " an "))  # It fits only the first item.
    if has_own_article or not _is_a_list(lead, joints, between(items[-1][0], phrase.end)):
        items = [(items[0][0], items[-1][1])]
    asks = []
    for first, last in items:
        chances = weights[first:last].mean(0)
        weight, confidence = WEIGHTS[chances.argmax()], float(chances.max())
        asks.append(Ask(lead + between(first, last) + tail, weight, confidence, start, end))
    return asks


def _mended(text: str, start: int, end: int) -> tuple[int, int]:
    """A phrase keeps its number of years, and never stops at a word such as "with"."""
    if text.startswith(("fewer than", "less than"), start) and (no := _NO.search(text, 0, start)):
        start = no.start()  # Or the years would be read as the most, not the least.
    elif text[start:].lower().startswith("year") and (number := _NUMBER.search(text, 0, start)):
        start = number.start()
    if _OPEN_END.search(text, start, end) and (rest := _REST_OF_CLAUSE.match(text, end)):
        end = rest.end()
    return start, end


def _is_a_list(lead: str, joints: list[str], last: str) -> bool:
    """Alternatives and examples stay one requirement, whatever the tagger says."""
    ends_in_or = joints[-1:] == [", "] and " or " in last
    return all(map(_AND.fullmatch, joints)) and not (ends_in_or or _A_CHOICE.search(lead))


@cache
def _session() -> Any:
    return load_adapted(WEIGHTS_FILE)
