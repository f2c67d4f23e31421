"""Lists whose heading says little, and options nested in a list."""

import pytest

from tests.postings.reading import asked, rubric_of

INTRO = "Baker\n\nExample Works bakes bread for thirty cafes, and has done so for a long time.\n\n"
MUSTS = "- Experience of lamination\n- Knowledge of sourdough\n"
NEEDED = ["Experience of lamination", "Knowledge of sourdough"]


def read(lists):
    rubric = rubric_of(INTRO + lists)
    return asked(rubric), " ".join(rubric.warnings)


def test_what_the_applicant_has_is_needed_and_a_second_list_is_wished_for():
    found, warnings = read(
        "We'd click if\n- You know sourdough\n- You can shape baguettes\n"
        "Sprinkles\n- Chocolate\n- A HACCP certificate\n"
    )
    assert found[:2] == ["Knowledge of sourdough", "Can shape baguettes"]
    assert found[2:] == ["?Chocolate", "?A HACCP certificate"]
    assert '"Sprinkles" was taken for nice-to-haves' in warnings


@pytest.mark.parametrize(
    "other",
    [
        "Mornings\n- You prepare the dough\n- You load the ovens\n",
        "On the table\n- You get four days a week\n- You get a locker\n",
        "We can offer you:\n- A warm kitchen\n- Kind colleagues\n",
        "You won't like it here if\n- You need quiet\n- You prefer offices\n",
    ],
)
def test_duties_offers_and_deterrents_are_not_asked_for(other):
    assert read(f"Requirements\n{MUSTS}{other}")[0] == NEEDED


@pytest.mark.parametrize(
    "heading",
    [
        "Further criteria",
        "It would strengthen your application to have",
        "The ovens are gas.\n\nSprinkles",
    ],
)
def test_a_list_after_the_must_haves_holds_wishes(heading):
    found, _ = read(f"Essential criteria\n{MUSTS}\n{heading}\n- Experience of icing\n")
    assert found == [*NEEDED, "?Experience of icing"]


def test_a_run_of_unknown_headings_is_not_taken_for_subheadings():
    found, _ = read(f"Crust\n{MUSTS}Crumb\n- Experience of icing\n")
    assert found == [*NEEDED, "?Experience of icing"]


def test_qualifications_outweigh_the_heading_where_nothing_else_is_asked_for():
    assert read(f"Our ask\n{MUSTS}")[0] == NEEDED


def test_qualifications_are_not_left_out_in_silence():
    found, warnings = read(f"Requirements\n- Origami\nOur hopes\n{MUSTS}")
    assert found == ["Origami"]
    assert '"Our hopes" was not taken' in warnings


@pytest.mark.parametrize("stem", ["One of the following:", "One (1) of the following:"])
def test_long_options_with_the_bullet_of_their_list_are_one_requirement(stem):
    found, warnings = read(
        f"Requirements\n- {stem}\n  - A diploma in baking\n  - Six years in a bakery\n{MUSTS}"
    )
    assert found == ["One of A diploma in baking or Six years in a bakery", *NEEDED]
    assert 'end at "Six years in a bakery"' in warnings


def test_several_of_a_list_does_not_become_all_of_it():
    found, warnings = read("Requirements\n- At least two of the following:\n- Rye\n- Spelt\n- Oat")
    assert found == ["One of Rye or Spelt or Oat"]
    assert "several options" in warnings
