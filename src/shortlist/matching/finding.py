"""What a CV shows about one requirement, before it is turned into points."""

from dataclasses import dataclass, field

from shortlist.matching.model import Status
from shortlist.profiles.model import Span

# The verdict sets the range of a requirement's credit. The strength of the evidence and the
# relevance of the career place it there. At equal relevance, a better verdict always earns more.
CREDIT: dict[Status, tuple[float, float]] = {
    "met": (0.5, 1.0),
    "partial": (0.25, 0.6),
    "not_stated": (0.0, 0.4),
    "not_met": (0.0, 0.2),
}


@dataclass(frozen=True)
class Finding:
    status: Status
    reason: str
    spans: list[Span] = field(default_factory=list)  # What to quote.
    strength: float = 0  # From 0 to 1.
    note: str | None = None  # A neutral note for the interview.
    in_job: bool = False  # A job shows it, not just a list or a summary.
    settled: bool = False  # The CV says that it is lacking, hoped for or someone else's.
    unless_doubted: "Finding | None" = None  # What it would be if a word has its plain sense.

    def credit(self, relevance: float) -> float:
        low, high = CREDIT[self.status]
        if self.status == "not_stated":
            return 0 if self.settled else high * relevance
        place = 0 if self.settled else (min(1, max(0, self.strength)) + relevance) / 2
        return low + (high - low) * place


NOT_STATED = Finding("not_stated", "The CV does not mention it.")


def best(*findings: Finding) -> Finding:
    """The best verdict, then the strongest. A CV that says no outweighs one that says nothing."""
    order = ("not_stated", "not_met", "partial", "met")
    return max(findings, key=lambda f: (order.index(f.status), f.strength, bool(f.spans)))
