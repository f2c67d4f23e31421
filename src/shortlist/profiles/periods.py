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
    periods: list[Period] = []
    for job in jobs:
        for first, last in [(job.start, job.end), *job.other_periods]:
            if not first or not last or last < first[: len(last)]:
                continue
            if job.seasonal:
                years = range(
                    int(first[:4]), 1 + (as_of.year if last == "present" else int(last[:4]))
                )
                periods += [(year * 12 + MID_YEAR - 1, year * 12 + MID_YEAR + 2) for year in years]
            else:
                periods.append(_period(first, last, limit))
    return [(min(start, limit), min(end, limit)) for start, end in periods]


def _period(first: str, last: str, limit: int) -> Period:
    start = int(first[:4]) * 12 + int(first[5:] or MID_YEAR + 1) - 1
    end = limit if last == "present" else int(last[:4]) * 12 + int(last[5:] or MID_YEAR)
    # The middle of the year may leave no time at all. Then its end or its start is meant.
    if len(last) == 4 and end <= start:
        end = (start // 12 + 1) * 12
    if len(first) == 4 and min(end, limit) <= start:
        start -= MID_YEAR
    return start, end


def _merged(periods: list[Period]) -> list[Period]:
    merged: list[Period] = []
    for start, end in sorted(periods):
        if merged and start <= merged[-1][1]:
            merged[-1] = (merged[-1][0], max(end, merged[-1][1]))
        elif start < end:
            merged.append((start, end))
    return merged
