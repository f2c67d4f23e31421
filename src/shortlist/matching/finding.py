"""What a CV shows about one requirement, before it is turned into points."""

from dataclasses import dataclass, field

from shortlist.matching.model import Status
from shortlist.profiles.model import Span

# The verdict sets the range of a requirement's credit. The strength of the evidence and the
# standing of the career place it there. At equal standing, a better verdict always earns more.
CREDIT: dict[Status, tuple[float, float]] = {"met": (0.3, 1.0), "partial": (0.2, 0.5)}
BY_STANDING = 0.75  # Of the place in that range. A match in a distant career is often chance.
SILENCE = 0.4  # The most that a relevant career earns where the CV says nothing.
SURE = 0.7  # Below this confidence, a verdict is marked as unsure.
NEAR_MISS = 0.9  # How far from silence to the weakest partial a near miss can get.


@dataclass(frozen=True)
class Finding:
    status: Status
    reason: str
    spans: list[Span] = field(default_factory=list)  # What to quote.
    strength: float = 0  # From 0 to 1.
    note: str | None = None  # A neutral note for the interview.
    in_job: bool = False  # A job shows it, not just a list or a summary.
    settled: bool = False  # The CV says that it is lacking, hoped for or someone else's.
    confidence: float = 1  # The chance that it is rightly called met, or rightly not.

    def credit(self, standing: float) -> float:
        strength, backed = min(1, max(0, self.strength)), BY_STANDING * standing
        if self.status in CREDIT:
            return _placed(
                self.status, 0 if self.settled else backed + (1 - BY_STANDING) * strength
            )
        if self.settled:
            return 0
        silent = SILENCE * standing
        if self.status == "not_stated":
            return silent
        # Owning up to four years of five, or to a lower degree, must not cost more than silence.
        return silent + NEAR_MISS * strength * (_placed("partial", backed) - silent)


def _placed(status: Status, place: float) -> float:
    low, high = CREDIT[status]
    return low + (high - low) * place


NOT_STATED = Finding("not_stated", "No line of the CV shows it.")


def best(*findings: Finding) -> Finding:
    """The best verdict, then the strongest. A CV that says no outweighs one that says nothing."""
    order = ("not_stated", "not_met", "partial", "met")
    return max(findings, key=lambda f: (order.index(f.status), f.strength, bool(f.spans)))
