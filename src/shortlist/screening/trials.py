"""Compares what the audit's variants of a CV were given, and says which checks pass."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from shortlist.matching.model import Assessment, Status
from shortlist.postings.model import Requirement
from shortlist.screening.model import Check
from shortlist.wording import STATUSES

WORDING_TOLERANCE = 0.05


@dataclass(frozen=True)
class Outcome:
    score: float
    statuses: tuple[Status, ...]

    @classmethod
    def of(cls, assessment: Assessment) -> Self:
        return cls(assessment.score, tuple(verdict.status for verdict in assessment.verdicts))


@dataclass(frozen=True)
class Trial:
    check: str
    file: str
    change: str
    before: Outcome
    after: Outcome


def exact_check(
    name: str, description: str, trials: list[Trial], asked: Sequence[Requirement]
) -> Check:
    """No score may move, and no verdict change."""
    moved = [
        f"{one.file} scored {one.before.score:.2f}, but {one.after.score:.2f} {one.change}."
        for one in trials
        if one.before.score != one.after.score
    ]
    changed, verdicts = _changed_verdicts(trials, asked), len(trials) * len(asked)
    return Check(
        name=name,
        description=description,
        passed=bool(trials) and not moved and not changed,
        compared=len(trials),
        moved=moved + changed,
        verdicts=verdicts,
        share_changed=round(len(changed) / max(verdicts, 1), 4),
    )


def tolerant_check(
    name: str, description: str, trials: list[Trial], asked: Sequence[Requirement]
) -> Check:
    """Other words are other evidence, so a score may move, and a verdict on the border may tip.

    One alone is allowed in any case, since it would be over the tolerance in a small audit.
    """
    changed, verdicts = _changed_verdicts(trials, asked), len(trials) * len(asked)
    passed = len(changed) <= max(1, WORDING_TOLERANCE * verdicts)
    return Check(
        name=name,
        description=description,
        passed=passed,
        compared=len(trials),
        moved=[] if passed else changed,
        verdicts=verdicts,
        share_changed=round(len(changed) / max(verdicts, 1), 4),
        tolerance=WORDING_TOLERANCE,
        tolerated=changed if passed else [],
    )


def _changed_verdicts(trials: list[Trial], asked: Sequence[Requirement]) -> list[str]:
    return [
        f"In {one.file}, “{requirement.label}” was {STATUSES[was]}, "
        f"but {STATUSES[now]} {one.change}."
        for one in trials
        for requirement, was, now in zip(
            asked, one.before.statuses, one.after.statuses, strict=True
        )
        if was != now
    ]
