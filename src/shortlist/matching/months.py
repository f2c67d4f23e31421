"""Reads a date that a person has typed into a form."""

import re

from shortlist.errors import UserError
from shortlist.profiles.dates import find_dates

STAMP = re.compile(r"(?:19|20)[0-9]{2}(?:-(?:0[1-9]|1[0-2]))?")
_NOW = ("present", "now", "current")


def read_month(text: str, *, end: bool = False) -> str | None:
    """YYYY or YYYY-MM, or "present" for the `end` of a period. None if the text is blank."""
    text = " ".join(text.split())
    if not text:
        return None
    if end and text.lower() in _NOW:
        return "present"
    if STAMP.fullmatch(text):  # In a CV, "2011-12" would be two years.
        return text
    for dates in find_dates(text):
        if dates.first and not dates.is_range and (dates.start, dates.end) == (0, len(text)):
            return dates.first
    now = ', or "present" if it has not ended' * end
    raise UserError(f"Write the date as 2019, 2019-03, 03/2019 or March 2019{now}.")
