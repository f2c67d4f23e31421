"""An edit of a rubric, taken apart into the changes that bear on a score."""

from dataclasses import dataclass, replace
from typing import Self

from shortlist.matching.corrections import requirement_key
from shortlist.matching.model import Status
from shortlist.matching.scoring import is_decisive
from shortlist.matching.standing import is_about_work
from shortlist.postings.accepted import wording_changes
from shortlist.postings.model import Requirement, Rubric, Weights
from shortlist.wording import DIMENSIONS, STATUSES


@dataclass(frozen=True)
class Draft:
    """What is scored, with only some of an edit's changes made."""

    requirements: dict[str, Requirement]  # By key.
    weights: Weights

    @classmethod
    def of(cls, rubric: Rubric) -> Self:
        return cls({requirement_key(r.text): r for r in rubric.requirements}, rubric.weights)


@dataclass(frozen=True)
class RequirementChange:
    key: str
    before: Requirement | None
    after: Requirement | None

    def made_to(self, draft: Draft) -> Draft:
        changed = draft.requirements | {self.key: self.after}
        return replace(draft, requirements={key: r for key, r in changed.items() if r})

    @property
    def wordings(self) -> str:
        """What changes in its accepted wordings, the one thing that can change its verdict."""
        before, after = self.before, self.after
        return wording_changes(before.accepted, after.accepted) if before and after else ""

    def pull_on_standing(self, status: Status | None) -> int:
        """1 if it should raise the share of the work that their jobs show, and -1 if lower it."""
        was, now = (bool(one and is_about_work(one)) for one in (self.before, self.after))
        return (now - was or bool(self.wordings)) * (1 if status == "met" else -1)

    def bears_on_advice(self, status: Status | None) -> bool:
        was, now = _counts(self.before, status), _counts(self.after, status)
        return was != now or (now and bool(self.wordings))

    def helps(self, status: Status | None) -> bool:
        """A must-have that they meet comes, or one that they do not meet goes."""
        return _counts(self.after, status) == (status == "met")

    def told(self, status: Status | None) -> str:
        before, after = self.before, self.after
        verdict = STATUSES[status] if status else "not judged yet"
        if not after:
            assert before
            return f"“{before.text}” no longer counts: it was {verdict}"
        kind = "must-have" if after.must else "nice-to-have"
        if not before:
            return f"New {kind} “{after.text}”: {verdict}"
        said = [self.wordings] if self.wordings else []
        if after.assumed != before.assumed:
            said.append("stops earning points" if after.assumed else "now earns points")
        if after.must != before.must:
            said.append(f"becomes a {kind}")
        if after.dimension != before.dimension:
            said.append(f"moves to {DIMENSIONS[after.dimension].lower()}")
        return f"“{after.text}” {' and '.join(said)}: {verdict}"


@dataclass(frozen=True)
class WeightChange:
    dimension: str
    before: float
    after: float

    def made_to(self, draft: Draft) -> Draft:
        return replace(draft, weights=draft.weights.model_copy(update={self.dimension: self.after}))

    def told(self) -> str:
        name = DIMENSIONS[self.dimension].lower()
        return f"The weight of {name} goes from {self.before:g} to {self.after:g}"


Change = RequirementChange | WeightChange


def changes_between(old: Draft, new: Draft) -> list[Change]:
    """A requirement in other words is one that goes and one that comes."""
    changes: list[Change] = []
    for key in new.requirements | old.requirements:
        before, after = old.requirements.get(key), new.requirements.get(key)
        if _scored_as(before) != _scored_as(after):
            changes.append(RequirementChange(key, before, after))
    for (name, was), (_, now) in zip(old.weights, new.weights, strict=True):
        if was != now:
            changes.append(WeightChange(name, was, now))
    return changes


def _scored_as(asked: Requirement | None) -> tuple[bool, bool, str, set[str]] | None:
    return (asked.must, asked.assumed, asked.dimension, set(asked.accepted)) if asked else None


def _counts(asked: Requirement | None, status: Status | None) -> bool:
    if not asked:
        return False
    return is_decisive(asked) or (asked.must and asked.assumed and status == "not_met")
