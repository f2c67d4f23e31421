"""Whether a licence's dates show that it is not held now, whatever the judge makes of its line."""

from typing import NamedTuple

from shortlist.matching.credentials import STILL_HELD
from shortlist.matching.evidence import Evidence
from shortlist.matching.excerpts import Excerpt
from shortlist.profiles.periods import is_past


class Dated(NamedTuple):
    says: str  # One of the judge's chances.
    remark: str


def by_its_dates(excerpt: Excerpt, evidence: Evidence) -> Dated | None:
    """None unless they show that it is not held now."""
    if licence := evidence.licence_at(excerpt.centre):
        if licence.state == "pending":
            return Dated("hopes", "It is not held yet.")
        is_over = licence.expires and is_past(licence.expires, evidence.as_of)
        if is_over or licence.state == "lapsed":
            return Dated("denies", "The CV shows it as expired.")
    passage = evidence.passages[excerpt.passage]
    if passage.heads_job and evidence.freshness(passage.job or 0) < STILL_HELD:
        return Dated("partly", "An old job's title shows it, but nothing that it is held now.")
    return None
