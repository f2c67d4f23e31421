"""List items that depend on a neighbour."""

import pytest

from tests.postings.reading import asked, rubric_of

INTRO = "Baker\n\nExample Works bakes bread for thirty cafes.\n\nRequirements\n"


def read(items):
    return rubric_of(INTRO + items)


def test_items_complete_their_stem():
    rubric = read("Knowledge of:\n- Sourdough\n- Food safety\nAbility to:\n- Shape baguettes")
    assert asked(rubric) == [
        "Knowledge of Sourdough",
        "Knowledge of Food safety",
        "Ability to shape baguettes",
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
