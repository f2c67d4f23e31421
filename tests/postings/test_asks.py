"""One sentence's requirements."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.postings import wordings
from tests.postings.reading import as_item, as_prose, asked


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("Strong Python and SQL skills", ["Strong Python skills", "Strong SQL skills"]),
        ("Xero or Sage", ["Xero or Sage"]),
        ("Tools such as Figma and Sketch", ["Tools such as Figma and Sketch"]),
        ("Knowledge of health and safety", ["Knowledge of health and safety"]),
        ("A degree or equivalent experience", ["A degree or equivalent experience"]),
        ("Excel, including pivot tables", ["Excel, including pivot tables"]),
        (
            "Five years of baking, including two as head baker",
            ["Five years of baking", "Two years as head baker"],
        ),
        ("Welsh is a plus", ["?Welsh"]),
        ("Welding experience, though not essential", ["?Welding experience"]),
        ("A degree is required, with an MBA preferred", ["A degree", "?An MBA"]),
        ("A degree, ideally in law", ["A degree", "?A degree in law"]),
        ("Two years in sales, preferably in wine", ["Two years in sales", "?Experience in wine"]),
        ("Shorthand (D)", ["?Shorthand"]),
        ("No degree required", []),
        ("Not fewer than three years as a clerk", ["Not fewer than three years as a clerk"]),
    ],
)
def test_a_list_item_reads_as_the_manual_says(line, expected):
    assert asked(as_item(line)) == expected


def test_the_lead_in_and_the_reason_are_dropped():
    rubric = as_prose("You have to be skilled at butchery, because lambs arrive whole.")
    assert asked(rubric) == ["Skilled at butchery"]


@pytest.mark.parametrize(
    "line",
    [
        "A degree and two years of auditing, or six years of auditing",
        "A diploma in welding, or else three years in a fabrication shop",
    ],
)
def test_two_ways_to_qualify_are_one_requirement(line):
    assert asked(as_item(line)) == [line]


def test_each_requirement_keeps_the_sentence_that_it_came_from():
    sentence = "You must have a CSCS card and two years on building sites."
    rubric = as_prose(f"The site is by the sea. {sentence}")
    assert [one.source for one in rubric.requirements] == [sentence, sentence]
    assert sentence in rubric.posting


@pytest.mark.parametrize(
    ("read", "cases"),
    [
        (as_item, wordings.IN_A_LIST),
        (as_prose, wordings.IN_PROSE),
        (as_item, {line: parts.split("|") for line, parts in wordings.SPLIT.items()}),
        (as_item, {line: [line] for line in wordings.WHOLE}),
    ],
    ids=["cues in a list", "cues in prose", "split", "whole"],
)
def test_most_hard_wordings_come_out_word_for_word(read, cases):
    """Which few a fitted model misses changes with each fit."""
    wrong = {text: found for text, right in cases.items() if (found := asked(read(text))) != right}
    assert len(wrong) <= 0.2 * len(cases), wrong


names = st.lists(
    st.sampled_from(["Revit", "SQL", "Go", "C#", "Node.js", "Power BI", "AutoCAD", "SAP"]),
    min_size=2,
    max_size=5,
    unique=True,
)


@given(names, st.sampled_from([" ", ", "]))
def test_a_list_of_names_is_cut_at_each_name_or_not_at_all(names, gap):
    line = f"Experience with {', '.join(names[:-1])}{gap}and {names[-1]}"
    assert asked(as_item(line)) in ([f"Experience with {name}" for name in names], [line])


@given(names, st.sampled_from([" ", ", "]))
def test_a_choice_of_names_is_one_requirement(names, gap):
    line = f"Experience with {', '.join(names[:-1])}{gap}or {names[-1]}"
    assert asked(as_item(line)) == [line]
