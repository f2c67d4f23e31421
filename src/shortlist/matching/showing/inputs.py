"""A requirement and a line as the array that the judge takes, in use and in training alike."""

import re
from functools import lru_cache
from typing import Literal, NamedTuple, get_args

from shortlist.text.adapted import tokenizer
from shortlist.text.gender import ungendered
from shortlist.text.words import Word, words

Place = Literal["work", "title", "list", "summary", "education", "licence", "field", "answer"]
PLACES: tuple[Place, ...] = get_args(Place)
MOST_ASKED, MOST_SAID = 48, 112  # Tokens.
Token = tuple[int, int, int, int]  # Its id, position, side or place, and whether both sides say it.
_YEAR = re.compile(r"\b(?:19|20)\d\d\b")


class Line(NamedTuple):
    text: str
    place: Place


def encode(requirement: str, line: Line) -> tuple[list[Token], list[Token]]:
    asked, said = _read(requirement, MOST_ASKED), _read(line.text, MOST_SAID)
    shared = {key for _, key in asked if key} & {key for _, key in said}
    side = 1 + PLACES.index(line.place)
    return (
        [(id, position, 0, key in shared) for position, (id, key) in enumerate(asked)],
        [(id, position, side, key in shared) for position, (id, key) in enumerate(said)],
    )


@lru_cache(maxsize=4096)
def _read(text: str, most: int) -> list[tuple[int, str]]:
    """Each token, with its word's key.

    No gender is left, nor a year, which tells an age, nor a closing stop, which is only a habit.
    """
    text = _YEAR.sub("2020", ungendered(" ".join(text.lower().split()))).rstrip(".;, ")
    encoded, said = tokenizer(most).encode(text), words(text)
    return [
        (id, _key_at(said, start) if end > start else "")
        for id, (start, end) in zip(encoded.ids, encoded.offsets, strict=True)
    ]


def _key_at(said: list[Word], place: int) -> str:
    return next((word.key for word in said if word.start <= place < word.end), "")
