"""Which of the changes in one edit of a rubric moved a person.

No verdict depends on another requirement, so the score after any part of an edit can be
worked out from the assessments before and after all of it.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from shortlist.errors import UserError
from shortlist.hiring.jobs.changes import Change, Draft, RequirementChange, changes_between
from shortlist.matching.model import Assessment, Status
from shortlist.matching.scoring import Worth, is_shown, share_points
from shortlist.postings.model import Rubric

NOTICEABLE = 0.05  # Points.
UP_TO_DATE = "The score is brought up to today's date and engine"
_SHORTFALLS: dict[Status | None, int] = {"not_met": 0, "not_stated": 1, "partial": 2}
Numbers = NDArray[np.float64]


class Earned(NamedTuple):
    status: Status
    points: float
    possible: float


@dataclass(frozen=True)
class Scored:
    """An assessment without its words, since thousands are held at once."""

    score: float
    verdicts: dict[str, Earned]  # By the requirement's key.
    roles: Earned

    @classmethod
    def of(cls, assessment: Assessment, statuses: str) -> Self:
        keys = [pair.partition("=")[0] for pair in statuses.split()]
        earned = (Earned(v.status, v.points, v.possible) for v in assessment.verdicts)
        roles = Earned("met", assessment.relevant_roles.points, assessment.relevant_roles.possible)
        return cls(assessment.score, dict(zip(keys, earned, strict=True)), roles)


class Causes:
    def __init__(
        self,
        old: Rubric,
        new: Rubric,
        people: dict[int, tuple[Scored, Scored]],
        standing: Iterable[float],
    ) -> None:
        """`people` are scored before and after. `standing` are the scores of the others ranked."""
        first, last = Draft.of(old), Draft.of(new)
        self._people, self._changes = people, changes_between(first, last)
        self._keys = list(first.requirements | last.requirements)
        self._ends = self._worths(first), self._worths(last)
        # What a change does depends on those made before it, so both orders count alike.
        forwards = self._steps(first, self._changes)
        steps = (forwards + self._steps(first, self._changes[::-1])[::-1]) / 2
        scores = [(before.score, after.score) for before, after in people.values()]
        scores += [(score, score) for score in standing]
        self._before, self._after = np.array(scores).reshape(-1, 2).T
        self._rows = {id: row for row, id in enumerate(people)}
        self._effects = np.zeros((len(scores), len(self._changes) + 1))
        for row, id in enumerate(people):
            credits = self._credits(*people[id])
            self._effects[row, :-1] = (steps * credits).sum((1, 2)) + self._by_standing(id, credits)
            for n, change in self._reworded(id).items():
                was, now = (one.verdicts[change.key].points for one in people[id])
                by_worth = (steps * credits)[:, self._keys.index(change.key)].sum()
                self._effects[row, n] += now - was - by_worth
        # What no change accounts for is the work of a later date or a newer engine.
        self._effects[:, -1] = self._after - self._before - self._effects.sum(1)

    def of_move(self, id: int, *, up: bool) -> list[str]:
        """The changes that took them past others, or others past them, the weightiest first."""
        row = self._rows[id]
        was_ahead, is_ahead = self._before > self._before[row], self._after > self._after[row]
        crossed = was_ahead & ~is_ahead if up else is_ahead & ~was_ahead
        if not crossed.any():
            return []
        own, theirs = self._effects[row], self._effects[crossed].mean(0)
        push = own - theirs if up else theirs - own
        weightiest, *others = np.argsort(-push, kind="stable").tolist()
        texts = [self._told(id, change) for change in self._changes] + [UP_TO_DATE]
        who = "those overtaken" if up else "those who overtake"
        return [
            f"{texts[n]} ({own[n]:+z.1f} points, against {theirs[n]:+z.1f} for {who})"
            for n in [weightiest, *(n for n in others if push[n] >= NOTICEABLE)]
        ]

    def of_advice(self, id: int, *, better: bool) -> list[str]:
        """The changes to the must-haves that speak for better advice, or for worse."""
        found = [
            (c, self._status(id, c)) for c in self._changes if isinstance(c, RequirementChange)
        ]
        return [
            change.told(status)
            for change, status in sorted(found, key=lambda pair: _SHORTFALLS.get(pair[1], 3))
            if change.bears_on_advice(status) and change.helps(status) == better
        ]

    def of_verdicts(self, id: int) -> list[str]:
        """The changes that give them another verdict."""
        return [self._told(id, change) for change in self._reworded(id).values()]

    def _reworded(self, id: int) -> dict[int, RequirementChange]:
        before, after = (one.verdicts for one in self._people[id])
        return {
            n: change
            for n, change in enumerate(self._changes)
            if isinstance(change, RequirementChange)
            and change.wordings
            and change.key in before
            and before[change.key].status != after[change.key].status
        }

    def _told(self, id: int, change: Change) -> str:
        if isinstance(change, RequirementChange):
            return change.told(self._status(id, change))
        return change.told()

    def _status(self, id: int, change: RequirementChange) -> Status | None:
        before, after = self._people[id]
        earned = after.verdicts.get(change.key) or before.verdicts.get(change.key)
        return earned.status if earned else None

    def _worths(self, draft: Draft) -> list[Worth]:
        """Of each requirement that is in either rubric and, last, of relevant roles."""
        try:
            worths, roles = share_points(list(draft.requirements.values()), draft.weights)
        except UserError:  # Half-way through an edit, the weights may leave nothing to score.
            return [Worth()] * (len(self._keys) + 1)
        by_key = dict(zip(draft.requirements, worths, strict=True))
        return [*(by_key.get(key, Worth()) for key in self._keys), Worth(roles, roles)]

    def _steps(self, draft: Draft, changes: Sequence[Change]) -> Numbers:
        """What each change in turn adds to each possible and each base."""
        drafts = [draft]
        for change in changes:
            drafts.append(change.made_to(drafts[-1]))
        worths = [[(worth.possible, worth.base) for worth in self._worths(one)] for one in drafts]
        return np.diff(worths, axis=0)

    def _by_standing(self, id: int, credits: Numbers) -> Numbers:
        """What each change adds to the credit of other verdicts, by moving the standing."""
        before, after = self._people[id]
        gain = 0.0
        for key, was, now, credit in zip(self._keys, *self._ends, credits.tolist(), strict=False):
            old, new = before.verdicts.get(key), after.verdicts.get(key)
            if old and new and (old.status, old.possible) == (new.status, was.possible):
                by_worth = (now.possible - was.possible) * credit[0] + (
                    now.base - was.base
                ) * credit[1]
                gain += new.points - old.points - by_worth
        pulls = np.zeros(len(self._changes))
        for n, change in enumerate(self._changes):
            if isinstance(change, RequirementChange):
                pulls[n] = change.pull_on_standing(self._status(id, change))
        to_blame = pulls * gain > 0 if (pulls * gain > 0).any() else pulls != 0
        return np.where(to_blame, gain / max(1, to_blame.sum()), 0)

    def _credits(self, before: Scored, after: Scored) -> Numbers:
        """The share that they earn of each possible or, where they lack the thing, of each base."""
        credits = np.zeros((len(self._keys) + 1, 2))
        sides = [[*map(one.verdicts.get, self._keys), one.roles] for one in (before, after)]
        for n, both in enumerate(zip(*sides, strict=True)):
            known = [
                (earned, end[n]) for earned, end in zip(both, self._ends, strict=True) if earned
            ]
            if known:
                # Points are rounded, so the larger part tells the share more exactly.
                earned, worth = max(reversed(known), key=lambda pair: pair[0].possible)
                shown = is_shown(earned.status)
                if whole := earned.possible if shown else worth.base:
                    credits[n, 0 if shown else 1] = min(1, earned.points / whole)
        return credits
