"""What to do with an applicant, from their must-haves and how near their career is."""

from collections.abc import Sequence
from typing import NamedTuple

from shortlist.matching.model import Advice, Status

FEW = 5  # With more must-haves than this, hardly any CV says them all.
MOST = 0.75  # The share that then has to be met.
HARDLY_ANY = 0.2  # To show less of three or more is a shortfall in any career.
NEAR = 0.65  # The standing from which a career is in the job's field.
_SHOWN: dict[Status, float] = {"met": 1, "partial": 0.5}


class MustHave(NamedTuple):
    status: Status
    is_certain: bool = False  # A denial, an expiry or a short career. A degree is easily misread.
    is_vital: bool = False  # Other work does not make up for it: a product, a degree, years.


def advise(must_haves: Sequence[MustHave], standing: float) -> Advice:
    """With no must-have, nobody has passed or failed anything, so the advice is to ask."""
    if not must_haves:
        return "ask"
    lacking = [one for one in must_haves if one.status != "met"]
    falls_short = any(one.status == "not_met" for one in lacking)
    may_go_unsaid = (
        len(must_haves) > FEW
        and len(lacking) <= (1 - MOST) * len(must_haves)
        and not (falls_short or any(one.is_vital for one in lacking))
    )
    if not lacking or (may_go_unsaid and standing >= NEAR):
        return "advance"
    shown = sum(_SHOWN.get(one.status, 0) for one in must_haves) / len(must_haves)
    is_certain = any(one.is_certain for one in lacking)
    is_distant = standing < NEAR and shown < 0.5
    is_bare = len(must_haves) > 2 and shown < HARDLY_ANY
    is_short = falls_short and shown <= 0.5
    return "unlikely" if is_certain or is_distant or is_bare or is_short else "ask"
