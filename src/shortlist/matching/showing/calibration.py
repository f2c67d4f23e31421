"""Turns the judge's readings of several lines into one chance, as often right as it says."""

import json
import math
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Literal

WEIGHTS_FILE = Path(__file__).with_name("calibration.json")
# A skill is shown by its own words, or in others; a job counts towards some years.
Question = Literal["named", "meant", "job"]


def chance(question: Question, signs: Sequence[float]) -> float:
    first, *weights = _weights()[question]
    total = first + sum(weight * sign for weight, sign in zip(weights, signs, strict=True))
    return 1 / (1 + math.exp(-total))


def log_odds(probability: float) -> float:
    return math.log((probability + 0.005) / (1.005 - probability))


@cache
def _weights() -> dict[Question, list[float]]:
    weights: dict[Question, list[float]] = json.loads(WEIGHTS_FILE.read_text("utf-8"))
    return weights
