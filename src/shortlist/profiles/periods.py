"""Counts time from the dates of jobs."""

from collections.abc import Iterable
from datetime import date
from itertools import pairwise

from shortlist.profiles.model import JobEntry

Period = tuple[int, int]  # The first month, and the month after the last, counted from year 0.
MID_YEAR = 6


def years_in(jobs: Iterable[JobEntry], as_of: date) -> float | None:
    """Years worked up to `as_of`, overlaps counted once. None if no job has readable dates.

    Both the first and the last month count. A year with no month stands for its middle, so
    "2015-2019" is four years and "2019-2019" is half of one.
    """
    periods = _periods(jobs, as_of)
    if not periods:
        return None
    return sum(end - start for start, end in _merged(periods)) / 12


def longest_gap(jobs: Iterable[JobEntry], as_of: date) -> float:
    """The longest time between two jobs, in years."""
    worked = _merged(_periods(jobs, as_of))
    return max((later[0] - earlier[1] for earlier, later in pairwise(worked)), default=0) / 12


def is_past(stamp: str, as_of: date) -> bool:
    """Whether the whole of that year (YYYY) or month (YYYY-MM) lies before `as_of`."""
    if stamp == "present":
        return False
    return (int(stamp[:4]), int(stamp[5:] or 12)) < (as_of.year, as_of.month)


def _periods(jobs: Iterable[JobEntry], as_of: date) -> list[Period]:
    limit = as_of.year * 12 + as_of.month
    periods = []
    for job in jobs:
        if not job.start or not job.end:
            continue
        if job.end != "present" and job.end < job.start[: len(job.end)]:
            continue
        if job.seasonal:
            last = as_of.year if job.end == "present" else int(job.end[:4])
            starts = (year * 12 + MID_YEAR - 1 for year in range(int(job.start[:4]), last + 1))
            periods += [(min(start, limit), min(start + 3, limit)) for start in starts]
            continue
        start = int(job.start[:4]) * 12 + int(job.start[5:] or MID_YEAR + 1) - 1
        if job.end == "present":
            end = limit
        else:
            end = int(job.end[:4]) * 12 + int(job.end[5:] or MID_YEAR)
            if len(job.end) == 4 and end <= start:
                end = (start // 12 + 1) * 12
        if len(job.start) == 4 and min(end, limit) <= start:
            start -= MID_YEAR
        periods.append((min(start, limit), min(end, limit)))
    return periods


def _merged(periods: list[Period]) -> list[Period]:
    merged: list[Period] = []
    for start, end in sorted(periods):
        if merged and start <= merged[-1][1]:
            merged[-1] = (merged[-1][0], max(end, merged[-1][1]))
        elif start < end:
            merged.append((start, end))
    return merged
