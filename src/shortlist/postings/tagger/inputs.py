"""An advert's sentences as the arrays that the tagger takes, in use and in training alike."""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from shortlist.postings.rows import Sentence
from shortlist.text.adapted import tokenizer

MOST_TOKENS = 192  # In a sentence.
SHAPES = 8
LAYOUT_SIZE = 12


@dataclass(frozen=True)
class Word:
    """A word or a punctuation mark."""

    start: int
    end: int
    token: int  # Its first token's place, counted through all the rows.


@dataclass(frozen=True)
class Inputs:
    arrays: dict[str, NDArray[Any]]
    words: list[list[Word]]  # Of each sentence.


def encode(sentences: list[Sentence]) -> Inputs:
    tokens: list[tuple[int, int, int, int]] = []  # Its id, position, shape and sentence.
    bounds, words = [], []
    encodings = [tokenizer(MOST_TOKENS).encode(sentence.text) for sentence in sentences]
    # Sentences share rows, which saves padding. They do not see each other there.
    width = 32 * max(2, math.ceil(max(map(len, encodings)) / 32))
    for number, (sentence, encoded) in enumerate(zip(sentences, encodings, strict=True)):
        if len(tokens) % width + len(encoded) > width:
            tokens += _padding(len(tokens), width)
        own = _words(encoded, len(tokens))
        shapes = {word.token: _shape(sentence.text, word) for word in own}
        bounds.append((len(tokens), len(tokens) + len(encoded)))
        for position, id in enumerate(encoded.ids):
            tokens.append((id, position, shapes.get(len(tokens), 0), number))
        words.append(own)
    tokens += _padding(len(tokens), width)
    arrays: dict[str, NDArray[Any]] = {
        "tokens": np.array(tokens, np.int64).reshape(-1, width, 4),
        "bounds": np.array(bounds, np.int64),
        "layout": np.array([_layout(sentences, n) for n in range(len(sentences))], np.float32),
    }
    return Inputs(arrays, words)


def _padding(filled: int, width: int) -> list[tuple[int, int, int, int]]:
    return [(0, 0, 0, -1)] * (-filled % width)


def _words(encoded: Any, first_token: int) -> list[Word]:
    words: dict[int, Word] = {}
    for place, (id, (start, end)) in enumerate(zip(encoded.word_ids, encoded.offsets, strict=True)):
        if id in words:
            words[id] = Word(words[id].start, end, words[id].token)
        elif id is not None:
            words[id] = Word(start, end, first_token + place)
    return list(words.values())


def _shape(text: str, word: Word) -> int:
    """MiniLM sees neither capitals nor spaces."""
    letters = text[word.start : word.end]
    case = 3 if letters.isupper() and len(letters) > 1 else 2 if letters[0].isupper() else 1
    is_attached = word.start > 0 and not text[word.start - 1].isspace()
    return case + 4 if is_attached else case


def _layout(sentences: list[Sentence], number: int) -> list[float]:
    sentence = sentences[number]
    following = sentences[number + 1 : number + 2]
    return [
        bool(sentence.marker),
        any(map(str.isalnum, sentence.marker)),
        sentence.bold,
        sentence.spaced,
        sentence.runs_on,
        bool(following) and following[0].runs_on,
        sentence.text.endswith(":"),
        sentence.text.isupper(),
        number == 0,
        number < 4,
        number / len(sentences),
        math.log(len(sentence.text)) - 4,
    ]
