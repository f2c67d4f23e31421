from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from shortlist.profiles.parse import parse_cv
from shortlist.profiles.profile import build_profile
from tests.profiles.cvs import TOP, document, parse

CV = f"""{TOP}Senior Buyer
    Experience
    Buyer, Larch Foods, Jan 2020 - Present
    Education
    MBA, Birch College, 2025 - 2027
    BA History, Birch College, 2015
    Licences
    Forklift ticket, valid until 11/2026
    Skills
    Excel, Sage"""


def profile(text, as_of):
    return build_profile(document(text), parse(text), as_of)


def test_the_profile_follows_the_date():
    before, after = profile(CV, date(2026, 6, 30)), profile(CV, date(2028, 6, 30))
    assert (before.highest_degree, before.licences[0].valid, before.total_years) == (
        "bachelor",
        True,
        6.5,
    )
    assert (after.highest_degree, after.licences[0].valid, after.total_years) == (
        "master",
        False,
        8.5,
    )
    assert (before.headline, before.skills, before.warnings) == (
        "Senior Buyer",
        ["Excel", "Sage"],
        [],
    )


def test_what_is_not_there_is_null():
    found = profile("Skills\nExcel", date(2026, 6, 30)).model_dump()
    assert {key: value for key, value in found.items() if value} == {
        "skills": ["Excel"],
        "language": "en",
    }


@pytest.mark.parametrize(
    ("text", "start"),
    [
        ("Experience\nLots of things over the years.", "No job could be read"),
        ("Experience\nBuyer, Larch Foods, 20XX - 20XX", "The dates of 1 of 1 jobs"),
        ("Experience\nBuyer, Larch Foods, 2021 - 2019", "A job ends before it starts"),
        ("Dear Ms. Ash,\nI would like to apply.", "This reads like a cover letter"),
        ("Invoice number 12\nAmount due: $40", "This reads like an invoice"),
    ],
)
def test_says_when_the_parse_may_mislead(text, start):
    assert [doubt[: len(start)] for doubt in parse(TOP + text).doubts] == [start]


PIECES = [
    *CV.split(),
    "\n",
    "\n",
    "\n•",
    "\n~",
    "\t",
    ":",
    "(",
    ")",
    ".",
    "|",
    "She",
    "Age",
    "'19",
    "年",
]


@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=4), max_size=60))
def test_any_text_gives_ordered_passages_and_a_mask_of_the_same_length(pieces):
    source = document(" ".join(pieces))
    parsed = parse_cv(source)
    assert len(parsed.masked) == len(source.text)
    assert all(new in (old, " ") for old, new in zip(source.text, parsed.masked, strict=True))
    edges = [edge for passage in parsed.passages for edge in passage.span]
    assert edges == sorted(edges)
    assert {passage.job for passage in parsed.passages} <= {None, *range(len(parsed.jobs))}
    build_profile(source, parsed, date(2026, 6, 30))


@pytest.mark.parametrize(
    ("entries", "doubt"),
    [
        ("Buyer, Larch Foods, 03/2020\nClerk, Birch Ltd, 2015-2019", "only one date"),
        ("Larch Foods Ltd, 2015-2019\n• Bought flour", "title of 1 of 1"),
        ("• Did the books of a farm from 2012 to 2015.\nClerk, Birch Ltd, 2015-2019", "no job"),
        ("Buyer, Larch Foods, 2018-2020\nPromoted from the shop floor (2010-2018).", "no job"),
        ("Buyer, Larch Foods, 2018-2020\n• Bought flour\nPracticum\tSummer 2017", "no job"),
    ],
)
def test_a_half_read_work_history_is_marked(entries, doubt):
    assert any(doubt in text for text in parse(f"{TOP}Experience\n{entries}").doubts)
