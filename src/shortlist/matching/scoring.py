"""The arithmetic: how 100 points are shared out, and what advice the verdicts give."""

from collections import Counter
from collections.abc import Sequence

from shortlist.errors import UserError
from shortlist.matching.model import Advice, Status
from shortlist.postings.model import Requirement, Weights

MUST_SHARE = 0.7  # Of a dimension that has nice-to-haves too.
ROLES_SHARE = 0.5  # Of experience, when the posting asks for experience too.


def share_points(requirements: Sequence[Requirement], weights: Weights) -> list[float]:
    """The most that each requirement can earn and, last, the most that relevant roles can."""
    counts = Counter((r.dimension, r.must) for r in requirements)
    asked = {r.dimension for r in requirements}
    shares = {d: w for d, w in weights.model_dump().items() if d in asked or d == "experience"}
    if not any(shares.values()):
        raise UserError(
            f"The weights give nothing to what this posting asks for. "
            f"Give a weight above 0 to one of: {', '.join(shares)}."
        )
    largest = max(shares.values())
    total = sum(share / largest for share in shares.values())
    pots = {dimension: 100 * (share / largest) / total for dimension, share in shares.items()}
    roles = pots["experience"] * (ROLES_SHARE if "experience" in asked else 1)
    pots["experience"] -= roles

    def points(requirement: Requirement) -> float:
        dimension, must = requirement.dimension, requirement.must
        side = (MUST_SHARE if must else 1 - MUST_SHARE) if counts[dimension, not must] else 1
        return float(pots[dimension] * side / counts[dimension, must])

    return _in_hundredths([*map(points, requirements), roles])


def _in_hundredths(exact: list[float]) -> list[float]:
    """Rounds the running total, so that the rounded parts still come to 100."""
    rounded, total, given = [], 0.0, 0
    for part in exact:
        total += part
        rounded.append((round(total * 100) - given) / 100)
        given = round(total * 100)
    return rounded


def advise(must_haves: Sequence[Status]) -> Advice:
    if all(status == "met" for status in must_haves):
        return "advance"
    shown = sum(status in ("met", "partial") for status in must_haves)
    return "ask" if "not_met" not in must_haves and 2 * shown >= len(must_haves) else "unlikely"
