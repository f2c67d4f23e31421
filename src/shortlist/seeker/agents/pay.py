"""The posting's pay beside what the seeker wants."""

import re

from shortlist.errors import UserError
from shortlist.postings.model import Rubric

LEAP = 1.4  # A range that starts this far above the wanted pay is for another level.
_SAME_PERIOD = 4  # Amounts further apart than this factor are for an hour and a year, or the like.
_NUMBER = r"(\d{1,3}(?:[,. ]\d{3})+(?!\d)|\d+)(?:[.,](\d{1,2})(?!\d))? ?(k\b)?"
_SIGN = r"(?:[$£€₹]|usd|eur|gbp)"
_RANGE = re.compile(rf"(?i){_SIGN} ?{_NUMBER}(?: ?(?:[-–—]|to|and) ?{_SIGN}? ?{_NUMBER})?")


def parse_pay(text: str) -> float:
    found = re.fullmatch(rf"(?i){_SIGN}? ?{_NUMBER}", text.strip())
    if not found or not (amount := _amount(*found.groups())):
        raise UserError(f'"{text}" is not an amount. Write it as 52000, 52k or 24.50.')
    return amount


def compare_pay(rubric: Rubric, wanted: float | None) -> tuple[bool, str]:
    """Whether it pays for a much higher level, and the comparison in words."""
    lines = [item.text for item in rubric.eligibility if item.kind == "pay"]
    if not (found := next(filter(None, map(_RANGE.search, lines)), None)):
        return False, f"On pay it says: {lines[0]}" if lines else "It states no pay."
    stated = f"It pays {found[0].strip()}"
    if wanted is None:
        return False, f"{stated}. Give --pay to compare that with what you want."
    low = _amount(found[1], found[2], found[3] or (found[6] if len(found[1]) < 4 else None))
    high = _amount(found[4], found[5], found[6]) if found[4] else low
    want = f"the {wanted:,.2f} that you want".replace(".00 ", " ")
    if not low / _SAME_PERIOD < wanted < high * _SAME_PERIOD:
        return False, f"{stated}, which seems to be for another period than {want}."
    if low > LEAP * wanted:
        return True, f"{stated}, far above {want}, which points to a higher level."
    return False, f"{stated}, which {'is below' if high < wanted else 'reaches'} {want}."


def _amount(whole: str, cents: str | None, thousands: str | None) -> float:
    return float(f"{re.sub(r'[,. ]', '', whole)}.{cents or 0}") * (1000 if thousands else 1)
