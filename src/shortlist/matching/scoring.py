"""The arithmetic: how 100 points are shared out, and what advice the verdicts give."""

from collections import Counter
from collections.abc import Sequence

from shortlist.errors import UserError
from shortlist.matching.model import Advice, Assessment, Status
from shortlist.postings.model import Dimension, Weights

MUST_SHARE = 0.7  # Of a dimension that has nice-to-haves too.
ROLES_SHARE = 0.5  # Of experience, when that has must-haves too.


def share_points(asked: Sequence[tuple[Dimension, bool]], weights: Weights) -> list[float]:
    """The most that each requirement can earn and, last, the most that relevant roles can.

    A requirement is given as its dimension and whether it is a must-have. A dimension with no
    must-have keeps only the nice-to-haves' share, or one bonus would outweigh a real need.
    """
    counts = Counter(asked)
    given: dict[str, float] = weights.model_dump()
    largest = max(given.values()) or 1
    weight = {dimension: value / largest for dimension, value in given.items()}
    roles = weight["experience"]
    if counts["experience", True]:
        roles *= ROLES_SHARE
        weight["experience"] -= roles
    elif counts["experience", False]:
        roles *= MUST_SHARE

    def share(dimension: Dimension, must: bool) -> float:
        side = (MUST_SHARE if counts[dimension, False] else 1) if must else 1 - MUST_SHARE
        return weight[dimension] * side / counts[dimension, must]

    shares = [*(share(*one) for one in asked), roles]
    if not (total := sum(shares)):
        dimensions = dict.fromkeys([*(dimension for dimension, _ in asked), "experience"])
        raise UserError(
            "The weights give nothing to what this posting asks for. "
            f"Give a weight above 0 to one of: {', '.join(dimensions)}."
        )
    return _in_hundredths([100 * one / total for one in shares])


def _in_hundredths(exact: list[float]) -> list[float]:
    """Rounds the running total, so that the rounded parts still come to 100."""
    rounded, total, given = [], 0.0, 0
    for part in exact:
        total += part
        rounded.append((round(total * 100) - given) / 100)
        given = round(total * 100)
    return rounded


def advise(must_haves: Sequence[Status]) -> Advice:
    """With no must-have, nobody has passed or failed anything, so the advice is to ask."""
    if must_haves and all(status == "met" for status in must_haves):
        return "advance"
    shown = sum(status in ("met", "partial") for status in must_haves)
    return "ask" if "not_met" not in must_haves and 2 * shown >= len(must_haves) else "unlikely"


def dimension_points(assessment: Assessment) -> dict[str, tuple[float, float]]:
    """The points earned, and those possible, in each dimension that has any."""
    sums = {}
    for dimension in Weights.model_fields:
        parts = [*assessment.verdicts, assessment.relevant_roles]
        parts = [part for part in parts if part.dimension == dimension]
        if possible := sum(part.possible for part in parts):
            sums[dimension] = sum(part.points for part in parts), possible
    return sums
