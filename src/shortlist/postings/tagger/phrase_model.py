"""Two small linear models that read one requirement: its kind, and where its subject stands.

They need no download, so a requirement that is typed or stored is described like one that is read.
"""

import json
import math
import re
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import pairwise
from pathlib import Path
from typing import Any

from shortlist.text.words import unaccented

WEIGHTS_FILE = Path(__file__).with_name("phrases.json")
_PIECE = re.compile(r"[^\s,;:()/]+|\S")
_LONGEST = 80  # Pieces. No subject lies beyond.


def pieces_of(text: str) -> list[re.Match[str]]:
    """Words as typed, so that "Node.js" is one, and the marks that part them."""
    return list(_PIECE.finditer(text))[:_LONGEST]


@lru_cache(maxsize=4096)
def kind_chances(text: str) -> dict[str, float]:
    model = _weights()
    scores = [0.0] * len(model["kinds"])
    for feature in kind_features(text):
        for kind, weight in model["kind"].get(feature, ()):
            scores[kind] += weight
    odds = [math.exp(score - max(scores)) for score in scores]
    return {kind: one / sum(odds) for kind, one in zip(model["kinds"], odds, strict=True)}


def subject_span(text: str) -> tuple[int, int]:
    pieces = pieces_of(text)
    if not pieces:
        return 0, len(text)
    starts, ends = (
        [sum(_weights()[edge].get(name, 0) for name in names) for names in edge_features(pieces)]
        for edge in ("start", "end")
    )
    spans = ((first, last) for last in range(len(pieces)) for first in range(last + 1))
    first, last = max(spans, key=lambda span: starts[span[0]] + ends[span[1]])
    return pieces[first].start(), pieces[last].end()


def kind_features(text: str) -> list[str]:
    typed = [piece[0] for piece in pieces_of(text)]
    words = list(map(_plain, typed))
    features = ["always", f"length {min(len(words), 12) // 2}", *words]
    features += [f"{one} {following}" for one, following in pairwise(["^", *words, "$"])]
    features += [f"{word[:5]}-" for word in words if len(word) > 4]
    features += [f"-{word[-4:]}" for word in words if len(word) > 5]
    features += [f"shape {_shape(word)}" for word in typed[1:] or typed]
    return list(dict.fromkeys(features))


def edge_features(pieces: list[re.Match[str]]) -> Iterator[list[str]]:
    """For each piece, what tells whether the subject starts or ends there."""
    words = ["^", "^", *(_plain(piece[0]) for piece in pieces), "$", "$"]
    shapes = ["^", "^", *(_shape(piece[0]) for piece in pieces), "$", "$"]
    for here in range(2, len(words) - 2):
        yield [
            *(f"{step} {words[here + step]}" for step in range(-2, 3)),
            *(f"{step}+ {words[here + step]} {words[here + step + 1]}" for step in range(-2, 2)),
            *(f"{step}~ {shapes[here + step]} {shapes[here + step + 1]}" for step in (-1, 0)),
            *(f"{step}- {words[here + step][-3:]}" for step in (-1, 0, 1)),
            *dict.fromkeys(f"< {word}" for word in words[2 : here - 1]),
            *dict.fromkeys(f"> {word}" for word in words[here + 2 : -2]),
            f"from start {min(here - 2, 10)}",
            f"from end {min(len(words) - 3 - here, 10)}",
        ]


def _plain(word: str) -> str:
    return re.sub(r"\d+", "0", unaccented(word).replace("’", "'")).strip(".") or word


def _shape(word: str) -> str:
    if not word[0].isalpha():
        return "0" if word[0].isdigit() else word[0]
    return "AA" if word.isupper() else "Aa" if word[0].isupper() else "a"


@cache
def _weights() -> Any:
    return json.loads(WEIGHTS_FILE.read_text("utf-8"))
