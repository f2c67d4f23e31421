"""How far a career backs up its claims. It places each verdict's credit in its range."""

from collections.abc import Sequence

from shortlist.matching.finding import Finding
from shortlist.postings.model import Requirement

CHANCE, ENOUGH = 0.5, 1.0  # The share that an unrelated career can show, and that settles it.
FEWEST = 3  # One of one could be chance.


def is_about_work(requirement: Requirement) -> bool:
    """Must-have or not, so that making it one moves nobody's standing."""
    return not requirement.assumed and requirement.dimension != "education"


def standing(asked: Sequence[Requirement], findings: Sequence[Finding], relevance: float) -> float:
    """From 0 to 1. Jobs that show most of what is asked are relevant, whatever their titles."""
    work = [found for r, found in zip(asked, findings, strict=True) if is_about_work(r)]
    share = sum(found.status == "met" and found.in_job for found in work) / max(len(work), FEWEST)
    return max(relevance, min(1, (share - CHANCE) / (ENOUGH - CHANCE)))
