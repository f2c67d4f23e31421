"""The one seam: a requirement and some lines go in, and what each line says of it comes out."""

from collections.abc import Iterable
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from shortlist.matching.showing.inputs import Line, encode
from shortlist.text.adapted import load_adapted

WEIGHTS_FILE = Path(__file__).with_name("judge.onnx")


class Chances(NamedTuple):
    """They add up to 1."""

    shows: float
    partly: float
    denies: float
    hopes: float
    others: float  # It is someone else's work.
    unrelated: float

    @property
    def disowns(self) -> float:
        return self.denies + self.hopes + self.others

    def as_only(self, says: str) -> "Chances":
        """With all the chance that the line is about the requirement given to one reading."""
        nothing = dict.fromkeys(self._fields, 0.0)
        return Chances(**nothing | {says: 1 - self.unrelated, "unrelated": self.unrelated})


def judge_lines(requirement: str, lines: Iterable[Line]) -> list[Chances]:
    return [_chances(requirement, line) for line in lines]


@lru_cache(maxsize=20_000)
def _chances(requirement: str, line: Line) -> Chances:
    """Each pair runs alone, since a quantised model's result varies with its batch."""
    asked, said = encode(requirement, line)
    tokens = [(*token, side) for side, some in enumerate((asked, said)) for token in some]
    bounds = [(0, len(asked)), (len(asked), len(tokens))]
    inputs = {"tokens": np.array([tokens], np.int64), "bounds": np.array(bounds, np.int64)}
    return Chances(*np.exp(session().run(None, inputs)[0][0]).tolist())


@cache
def session() -> Any:
    return load_adapted(WEIGHTS_FILE)
