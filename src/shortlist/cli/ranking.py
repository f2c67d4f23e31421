"""A screening arranged for people to read, whatever the medium."""

from collections import Counter
from dataclasses import dataclass

from shortlist.matching.model import Assessment, IgnoredText, Part, Verdict
from shortlist.postings.model import Requirement
from shortlist.screening.model import Candidate, Screening
from shortlist.wording import DIMENSIONS, FLAGS, SELDOM_WRITTEN, count, short_names, status_words

MOST_SERIOUS_FIRST = ("not_met", "not_stated", "partial", "met")


@dataclass(frozen=True)
class Subtotal:
    label: str
    parts: list[Part]
    points: float
    possible: float


@dataclass(frozen=True)
class Flagged:
    label: str
    text: str
    reason: str


class Listed(Screening):
    """What `--json` prints."""

    not_shown: int  # How many candidates `--top` left out.


class Ranking:
    def __init__(self, screening: Screening, top: int | None = None) -> None:
        self.screening = screening
        self.shown = screening.candidates[:top]
        self.not_shown = len(screening.candidates) - len(self.shown)
        self.advised = Counter(candidate.advice for candidate in screening.candidates)
        self.requirements = {item.id: item for item in screening.requirements}
        self.files = short_names(
            [candidate.file for candidate in screening.candidates]
            + [unreadable.file for unreadable in screening.unreadable]
        )

    def listed(self) -> Listed:
        fields = dict(self.screening) | {"candidates": self.shown, "not_shown": self.not_shown}
        return Listed(**fields)

    def omission(self) -> str:
        return f"Top {len(self.shown):,} only: {count(self.not_shown, 'more candidate')} not shown."

    def gaps(self, candidate: Candidate) -> list[Verdict]:
        """The verdicts on the must-haves that are not met."""
        missing = set(candidate.missing)
        gaps = [verdict for verdict in candidate.verdicts if verdict.requirement in missing]
        return sorted(gaps, key=lambda verdict: MOST_SERIOUS_FIRST.index(verdict.status))

    def missing(self, candidate: Candidate, limit: int | None = None) -> str:
        """The gaps in words: all in full, or the first few by their labels.

        Silence and evidence to the contrary must not look alike.
        """
        gaps = self.gaps(candidate)
        silent = sum(gap.status == "not_stated" for gap in gaps)
        if limit and limit < silent == candidate.must_haves:
            return "Every must-have (not stated)"
        named = []
        for gap in gaps[:limit]:
            asked = self.requirements[gap.requirement]
            status = status_words(gap.status, by_model=gap.model)
            named.append(f"{asked.label if limit else asked.text} ({status})")
        if len(named) < len(gaps):
            named.append(f"and {len(gaps) - len(named)} more")
        return "; ".join(named)

    def unsure(self, candidate: Candidate) -> list[Requirement]:
        return [self.requirements[one.requirement] for one in candidate.verdicts if one.unsure]

    def reason(self, part: Part) -> str:
        return reason_for(part, self.requirements)


def reason_for(part: Part, requirements: dict[str, Requirement]) -> str:
    if not isinstance(part, Verdict) or part.status != "not_stated" or part.model:
        return part.reason
    return SELDOM_WRITTEN if requirements[part.requirement].assumed else part.reason


def subtotals(candidate: Assessment) -> list[Subtotal]:
    """The sum behind a score, for each dimension that the posting asks for."""
    found = []
    for dimension, label in DIMENSIONS.items():
        everything = [*candidate.verdicts, candidate.relevant_roles]
        if parts := [part for part in everything if part.dimension == dimension]:
            points = sum(part.points for part in parts)
            found.append(Subtotal(label, parts, points, sum(part.possible for part in parts)))
    return found


def flagged(candidate: Assessment) -> list[Flagged]:
    """Each ignored text once, though it may be both hidden and an instruction."""
    by_text: dict[str, list[IgnoredText]] = {}
    for ignored in candidate.ignored:
        by_text.setdefault(ignored.text, []).append(ignored)
    return [
        Flagged(
            label=", ".join(dict.fromkeys(FLAGS[item.flag] for item in items)),
            text=text,
            reason="; ".join(dict.fromkeys(item.reason for item in items)),
        )
        for text, items in by_text.items()
    ]
