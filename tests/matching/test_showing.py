"""The fitted judge, through its seam and in verdicts."""

import pytest

from shortlist.matching.showing.chances import judge_lines
from shortlist.matching.showing.inputs import Line
from tests.matching.support import cv, verdict


def test_each_line_gets_chances_that_add_up():
    lines = [Line("Ran the monthly payroll", "work"), Line("Pruned the roses", "work")]
    shown, unrelated = judge_lines("Payroll experience", lines)

    assert (sum(shown), sum(unrelated)) == pytest.approx((1, 1))
    assert shown.shows > 0.8 and unrelated.shows < 0.05


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Head waiter for six years", "Head waitress for six years"),
        ("Served tables from 1985", "Served tables from 2021"),
    ],
)
def test_neither_a_gender_nor_a_year_reaches_it(one, other):
    first, second = judge_lines("Table service", [Line(one, "work"), Line(other, "work")])
    assert first == second


@pytest.mark.parametrize(
    "line",
    ["Had nothing to do with Kubernetes.", "Avoided Kubernetes.", "Played around with Kubernetes."],
)
def test_a_mention_is_not_always_a_claim(line):
    found = verdict("Kubernetes", cv(line))
    assert found.status != "met"
    assert found.quotes == [line]


def test_non_technical_is_no_denial():
    found = verdict("Technical writing", cv("Trained non-technical writing staff."))
    assert found.status == "not_stated"


@pytest.mark.parametrize(
    ("text", "status"),
    [
        (cv(more="Skills\nExcel"), "partial"),
        (cv(more="Skills\nWord, Excel, Outlook, Advanced Spanish"), "partial"),
        (cv(more="Skills\nExcel (advanced), Word"), "met"),
    ],
)
def test_a_bare_name_does_not_show_an_advanced_level(text, status):
    assert verdict("Advanced Excel", text).status == status


def test_a_title_counts_for_the_years_that_it_stands_for():
    text = cv("Built the yearly budget and forecasts.", title="Financial Analyst")
    asked = "2 years of experience in FP&A or similar"
    assert verdict(asked, text, dimension="experience", title="FP&A Analyst").status == "met"


def test_a_clear_claim_is_sure():
    found = verdict("Python", cv("Wrote the stock reports in Python."))
    assert found.confidence > 0.8 and not found.unsure
