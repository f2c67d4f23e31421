"""The arithmetic: how 100 points are shared out."""

import heapq
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from shortlist.errors import UserError
from shortlist.matching.model import Assessment, Status
from shortlist.postings.kinds import is_soft_trait
from shortlist.postings.model import Requirement, Weights

MOST_FOR_ROLES = 0.5  # Of all points. Below that, relevant roles have experience's share.
BASE_SHARE = 0.3  # The most of a dimension that its requirements' bases take.
ALL = 10_000  # Points are shared out in whole hundredths.


@dataclass(frozen=True)
class Worth:
    possible: float = 0
    base: float = 0  # A nice-to-have has only this, and a must-have has an extra on top.

    def open_to(self, status: Status) -> float:
        """Otherwise the credit for silence or a near miss would grow with the need for a thing."""
        return self.possible if is_shown(status) else self.base


def is_shown(status: Status) -> bool:
    return status in ("met", "partial")


def is_decisive(requirement: Requirement) -> bool:
    """A CV cannot settle a soft trait or what is assumed, and nobody can fail "0 to 2 years"."""
    if requirement.assumed or is_soft_trait(requirement.text):
        return False
    return requirement.must and requirement.years != 0


def share_points(asked: Sequence[Requirement], weights: Weights) -> tuple[list[Worth], float]:
    """What each requirement is worth, and what relevant roles are.

    Neither the bases nor a dimension's extra for its must-haves depend on which requirements are
    must-haves. So a new must-have can only take points from the other requirements.
    """
    weight, usual = _proportions(weights), _proportions(Weights())
    scored = {n: r.dimension for n, r in enumerate(asked) if not r.assumed and weight[r.dimension]}
    if not scored:
        if weight["experience"]:
            return [Worth()] * len(asked), ALL / 100
        dimensions = dict.fromkeys([*(r.dimension for r in asked if not r.assumed), "experience"])
        raise UserError(
            "The weights give nothing to what this posting asks for. "
            f"Give a weight above 0 to one of: {', '.join(dimensions)}."
        )
    roles = round(ALL * min(MOST_FOR_ROLES, weight["experience"]))

    counts = Counter(scored.values())
    largest = max(weight[name] for name in counts)  # Or a tiny weight's base could come to 0.
    weight = {name: weight[name] / largest for name in counts}
    usual_base = BASE_SHARE * min(usual[name] / count for name, count in counts.items())
    base = {name: usual_base * weight[name] / usual[name] for name in counts}
    musts = {
        name: [n for n in scored if scored[n] == name and is_decisive(asked[n])] for name in counts
    }
    extras = [weight[name] - counts[name] * base[name] if musts[name] else 0 for name in counts]
    dealt = _deal(ALL - roles, [*(base[name] for name in scored.values()), *extras])

    bases = dict(zip(scored, dealt, strict=False))
    possible = dict(bases)
    for numbers, extra in zip(musts.values(), dealt[len(scored) :], strict=True):
        for number, part in zip(numbers, _deal(extra, [1] * len(numbers)), strict=True):
            possible[number] += part
    worths = [Worth(possible.get(n, 0) / 100, bases.get(n, 0) / 100) for n in range(len(asked))]
    return worths, roles / 100


def _proportions(weights: Weights) -> dict[str, float]:
    largest = max(weight for _, weight in weights) or 1  # Their sum could overflow.
    total = sum(weight / largest for _, weight in weights) or 1
    return {name: weight / largest / total for name, weight in weights}


def _deal(hundredths: int, shares: list[float]) -> list[int]:
    """By D'Hondt's method, since under plain rounding one share's growth can add to another's."""
    total = sum(shares)
    dealt = [int(share / total * hundredths) for share in shares]
    claims = [(-share / (dealt[n] + 1), n) for n, share in enumerate(shares)]
    heapq.heapify(claims)
    for _ in range(hundredths - sum(dealt)):
        n = claims[0][1]
        dealt[n] += 1
        heapq.heapreplace(claims, (-shares[n] / (dealt[n] + 1), n))
    return dealt


def dimension_points(assessment: Assessment) -> dict[str, tuple[float, float]]:
    """The points earned, and those possible, in each dimension that has any."""
    sums = {}
    for dimension in Weights.model_fields:
        parts = [*assessment.verdicts, assessment.relevant_roles]
        parts = [part for part in parts if part.dimension == dimension]
        if possible := sum(part.possible for part in parts):
            sums[dimension] = sum(part.points for part in parts), possible
    return sums
