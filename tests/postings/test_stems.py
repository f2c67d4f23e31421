"""List items that depend on a neighbour."""

import pytest

from shortlist.postings.model import LONGEST_TEXT
from shortlist.postings.stems import read_asks
from tests.postings.reading import asked, rubric_of, tagged

INTRO = "Baker\n\nExample Works bakes bread for thirty cafes.\n\nRequirements\n"


def read(items):
    return rubric_of(INTRO + items)


def test_items_complete_their_stem():
    rubric = read("Knowledge of:\n- Sourdough\n- Food safety\nAbility to:\n- Operate a deck oven")
    assert asked(rubric) == [
        "Knowledge of Sourdough",
        "Knowledge of Food safety",
        "Ability to operate a deck oven",
    ]


def test_an_item_that_is_a_phrase_of_its_own_is_not_glued_to_the_stem():
    rubric = read("Knowledge of:\n- Revit\n- You can easily learn ArchiCAD\n- A degree in design")
    first, second, third = asked(rubric)
    assert (first, third) == ("Knowledge of Revit", "A degree in design")
    assert "ArchiCAD" in second and "Knowledge" not in second


@pytest.mark.parametrize(
    "items",
    [
        "- A diploma in baking\nOR\n- Six years in a bakery",
        "- A diploma in baking, or\n- Six years in a bakery",
        "1. A diploma in baking; or\n2. Six years in a bakery",
        "1. A diploma in baking; or 2. Six years in a bakery",
        "You need: (a) a diploma in baking; or (b) six years in a bakery.",
        "One of the following:\n- A diploma in baking\n- Six years in a bakery",
    ],
)
def test_routes_are_alternatives(items):
    (one,) = read(items).requirements
    assert one.text == "A diploma in baking; or six years in a bakery"
    assert (one.alternatives, one.needed) == (["A diploma in baking", "six years in a bakery"], 1)


def test_only_the_last_but_one_of_three_routes_need_say_or():
    (one,) = read(
        "- A diploma in baking;\n- A degree in food science; or\n- Six years in a bakery"
    ).requirements
    assert len(one.alternatives) == 3


def test_two_of_the_following_needs_two():
    (one,) = read(
        "Experience with at least two of the following:\n- Rye\n- Spelt\n- Oats"
    ).requirements
    assert one.text == "Experience with at least two of Rye, Spelt and Oats"
    assert (one.alternatives, one.needed) == (["Rye", "Spelt", "Oats"], 2)
    assert one.source.splitlines()[1:] == ["Rye", "Spelt", "Oats"]


def test_options_with_the_bullet_of_their_list_end_by_their_wording_and_are_doubtful():
    rubric = read("- One of the following:\n  - Python\n  - Ruby\n- Experience of lamination")
    assert asked(rubric) == ["Python or Ruby", "Experience of lamination"]
    assert rubric.requirements[0].doubtful


def texts(*sentences):
    return [one.text for one in read_asks(list(sentences))]


@pytest.mark.parametrize("asking", [0.1, 0.95])
@pytest.mark.parametrize("has_asks", [True, False])
@pytest.mark.parametrize(
    ("stem", "asks", "expected"),
    [
        (
            "Bachelor's degree in one of the following:",
            ["Bachelor's degree in one of the"],
            ["Bachelor's degree in Physics or Maths"],
        ),
        (
            "A valid driving licence and one of the following:",
            ["A valid driving licence"],
            ["A valid driving licence", "Physics or Maths"],
        ),
        (
            "A degree in nursing and experience in:",
            ["A degree in nursing", "experience in:"],
            ["A degree in nursing", "experience in Physics", "experience in Maths"],
        ),
        (
            "Five years of experience in:",
            ["Five years of experience"],
            ["Five years of experience in Physics", "Five years of experience in Maths"],
        ),
        (
            "Three years of experience in one of the following:",
            ["Three years of experience in one of the following"],
            ["Three years of experience in Physics or Maths"],
        ),
        ("A degree or one of the following:", ["A degree"], ["A degree; or Physics or Maths"]),
        ("You must meet one of the following:", ["meet one"], ["Physics or Maths"]),
    ],
)
def test_what_a_stem_asks_for_itself_is_kept(stem, asks, expected, has_asks, asking):
    first = tagged(stem, *(asks if has_asks else [""]), asking=asking)
    assert texts(first, tagged("- Physics"), tagged("- Maths")) == expected


def test_a_stems_years_stand_alone_where_no_item_reads_on_from_it():
    found = texts(tagged("Five years of experience in:"), tagged("- Strong Excel skills"))
    assert found == ["Five years of experience", "Strong Excel skills"]


def test_an_item_that_the_tagger_doubts_stays_in_its_list():
    items = [tagged("- Rye"), tagged("- Spelt"), tagged("- Oats", asking=0.3)]
    after = tagged("We bake at night", asking=0.3)
    assert texts(tagged("Two of the following:"), *items, after) == [
        "at least two of Rye, Spelt and Oats"
    ]


@pytest.mark.parametrize(
    ("stem", "count"), [("Requirements for Level 1:", 2), ("Tier two:", 2), ("Choose one:", 1)]
)
def test_a_number_in_a_heading_is_no_count(stem, count):
    assert len(texts(tagged(stem, asking=0), tagged("- Sage"), tagged("- Xero"))) == count


@pytest.mark.parametrize("line", ["Two years in the OR", "OR experience of two years"])
def test_the_operating_room_links_no_routes(line):
    lines = ["A nursing licence", line, "BLS certification"]
    assert texts(*(tagged(f"- {one}") for one in lines)) == lines


def test_routes_that_are_too_long_for_one_requirement_become_doubtful_wishes():
    route = tagged("- A degree in " + "very " * 100 + "fine art; or")
    found = read_asks([route] * 5)
    assert [(one.weight, one.doubtful) for one in found] == [("nice", True)] * 5
    assert all(len(one.text) <= LONGEST_TEXT for one in found)
