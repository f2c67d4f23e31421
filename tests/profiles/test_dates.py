import calendar

import pytest
from hypothesis import given
from hypothesis import strategies as st

from shortlist.profiles.dates import find_dates


def read(text):
    return [(dates.first, dates.last) for dates in find_dates(text)]


@pytest.mark.parametrize(
    ("text", "first", "last"),
    [
        ("2020 to date", "2020", "present"),
        ("since February 2025", "2025-02", "present"),
        ("Mar '23 - now", "2023-03", "present"),
        ("Jan 18 - Dec 19", "2018-01", "2019-12"),
        ("Jan-18 to Dec-19", "2018-01", "2019-12"),
        ("Sept '98 – May '03", "1998-09", "2003-05"),
        ("04/2021-06/2022", "2021-04", "2022-06"),
        ("04/21 - 06/22", "2021-04", "2022-06"),
        ("2021-07 / present", "2021-07", "present"),
        ("2019-2022", "2019", "2022"),
        ("2019-22", "2019", "2022"),
        ("2011-12", "2011", "2012"),
        ("2019 –", "2019", "present"),
        ("Summer 2019", "2019", "2019"),
        ("June - August 2019", "2019-06", "2019-08"),
        ("Nov to Feb 2020", "2019-11", "2020-02"),
        ("3rd March 2019 - 14 May 2021", "2019-03", "2021-05"),
        ("March 3, 2019 to May 14, 2021", "2019-03", "2021-05"),
        ("01/03/2019 - 28/02/2021", "2019-03", "2021-02"),
        ("01/03/2019 - 02/28/2021", "2019-01", "2021-02"),
        ("01.03.2019 bis heute", "2019-03", "present"),
        ("2013-12-01 — 2014-11-30", "2013-12", "2014-11"),
        ("enero de 2019 - actualidad", "2019-01", "present"),
        ("de févr. 2015 à août 2019", "2015-02", "2019-08"),
        ("2019年3月 - 至今", "2019-03", "present"),
        ("March 20XX - Current", None, "present"),
    ],
)
def test_reads_dates_as_people_write_them(text, first, last):
    assert read(text) == [(first, last)]


def test_gives_only_the_year_when_day_and_month_could_be_either_way_round():
    assert read("01/03/2019 - 02/04/2021") == [("2019", "2021")]


@pytest.mark.parametrize(
    "text",
    ["$2019", "20-30 staff", "24/7 cover", "ISO 27001", "2000+ users", "12,2019.500", "may 20 ask"],
)
def test_other_numbers_are_not_dates(text):
    assert read(text) == []


months = st.tuples(st.integers(1960, 2045), st.integers(1, 12))
styles = st.sampled_from(
    [
        "{name} {year}",
        "{short}. {year}",
        "{short} '{yy}",
        "{mm}/{year}",
        "{year}-{mm}",
        "{mm}.{year}",
    ]
)


@given(
    months, months, styles, st.sampled_from([" - ", "–", " to ", " — ", " until "]), st.booleans()
)
def test_every_spelling_of_a_range_reads_the_same(first, last, style, dash, capitals):
    def write(year, month):
        name = calendar.month_name[month]
        return style.format(
            name=name, short=name[:3], year=year, yy=str(year)[2:], mm=f"{month:02}"
        )

    text = f"Buyer, Larch Foods, {write(*first)}{dash}{write(*last)}"
    expected = [tuple(f"{year}-{month:02}" for year, month in (first, last))]
    assert read(text.upper() if capitals else text) == expected
