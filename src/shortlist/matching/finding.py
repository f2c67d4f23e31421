"""What a CV shows about one requirement, before it is turned into points."""

from dataclasses import dataclass, field

from shortlist.matching.model import Status
from shortlist.profiles.model import Span

# The verdict sets the range of a requirement's credit; the evidence's strength places it there.
CREDIT: dict[Status, tuple[float, float]] = {
    "met": (0.85, 1.0),
    "partial": (0.3, 0.55),
    "not_stated": (0.0, 0.3),
    "not_met": (0.0, 0.15),
}


@dataclass(frozen=True)
class Finding:
    status: Status
    reason: str
    spans: list[Span] = field(default_factory=list)  # What to quote.
    strength: float = 0  # From 0 to 1.
    note: str | None = None  # A neutral note for the interview.
    settled: bool = False  # The CV says that it is lacking, hoped for or someone else's.
    unless_doubted: "Finding | None" = None  # What it would be if a word has its plain sense.

    @property
    def credit(self) -> float:
        low, high = CREDIT[self.status]
        return low + (high - low) * min(1, max(0, self.strength))


NOT_STATED = Finding("not_stated", "The CV does not mention it.")


def best(*findings: Finding) -> Finding:
    """The one with most credit. A CV that says no outweighs one that says nothing."""
    return max(findings, key=lambda found: (found.status != "not_stated", found.credit, bool(found.spans)))
