from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from shortlist.profiles.model import JobEntry
from shortlist.profiles.periods import is_past, longest_gap, years_in
from tests.profiles.cvs import TOP, parse

TODAY = date(2026, 12, 1)


def held(*periods):
    return [JobEntry(start=start, end=end) for start, end in periods]


def test_adds_periods_with_two_digit_years_and_counts_overlaps_once():
    cv = f"""{TOP}Experience
        Buyer, Larch Foods, Jan '18 - Dec '19
        Planner, Birch Mills, Jan '20 - Dec '22
        Analyst, Fenwick Ltd, Jan '22 - Dec '23"""
    assert years_in(parse(cv).jobs, TODAY) == 6


@pytest.mark.parametrize(
    ("start", "end", "months"),
    [
        ("2020-03", "2020-03", 1),
        ("2015", "2019", 48),
        ("2019", "2019", 6),
        ("2019-09", "2019", 4),
        ("2019", "2019-03", 3),
        ("2026-01", "present", 12),
        ("2026-07", "2028-01", 6),
        ("2027-03", "present", 0),
    ],
)
def test_counts_the_months_of_one_job(start, end, months):
    assert years_in(held((start, end)), TODAY) == months / 12


def test_seasonal_work_counts_one_season_a_year():
    cv = f"{TOP}Experience\nLifeguard, Larch Pool, Summers 2019 - 2022"
    assert years_in(parse(cv).jobs, TODAY) == 1


def test_unreadable_dates_mean_unknown_not_zero():
    assert years_in(held((None, None), (None, "present"), ("2020", "2018")), TODAY) is None


def test_a_gap_lies_between_all_jobs():
    jobs = held(("2010-01", "2015-12"), ("2011-01", "2011-06"), ("2019-01", "2020-01"))
    assert longest_gap(jobs, TODAY) == 3


def test_a_month_or_year_is_past_only_once_it_is_over():
    stamps = ["2025", "2026-11", "2026-12", "2026", "present"]
    assert [is_past(stamp, TODAY) for stamp in stamps] == [True, True, False, False, False]


@given(st.lists(st.tuples(st.integers(24000, 24400), st.integers(0, 90)), min_size=1, max_size=6))
def test_years_equal_the_distinct_months_worked(periods):
    def stamp(month):
        return f"{month // 12}-{month % 12 + 1:02}"

    jobs = held(*((stamp(start), stamp(start + length)) for start, length in periods))
    worked = {month for start, length in periods for month in range(start, start + length + 1)}
    assert years_in(jobs, TODAY) == sum(month < 2027 * 12 for month in worked) / 12
