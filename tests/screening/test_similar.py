import pytest

from shortlist.screening.similar import (
    JudgedCV,
    find_example,
    find_similar,
    proposed_wording,
    shortened,
)
from shortlist.text.model_files import ensure_model
from tests.matching.support import cv
from tests.rubrics import rubric


def judged(line, quoted=True, more=""):
    return JudgedCV(cv(line, more=more).encode(), "cv.txt", None, [line] if quoted else [])


def example_of(own, requirement, reason, *, lowered=False, typed=""):
    ensure_model()
    return find_example(own, rubric(), requirement, reason=reason, typed=typed, lowered=lowered)


def offered(example, *cvs):
    return [like and like.line.original for like in find_similar(list(cvs), rubric(), example)]


def test_a_name_in_the_reason_is_looked_for_and_not_its_rivals_or_its_denial():
    example = example_of(judged("Ran the payroll in Xero.", False), "Sage", "Xero is as good")
    lines = ["Raised invoices in Xero.", "Ran the payroll in Iris.", "Never used Xero."]

    assert (example.words, proposed_wording(example)) == ("Xero", "Xero")
    assert offered(example, *(judged(line, False) for line in lines)) == [lines[0], None, None]


def test_work_in_other_words_is_found_by_meaning():
    line = "Ordered supplies and counted the storeroom every week."
    example = example_of(judged(line, False), "Stock control", f"It says: {line}")
    lines = ["Counted inventory weekly and placed orders with suppliers.", "Trained new staff."]

    assert offered(example, *(judged(line, False) for line in lines)) == [lines[0], None]


def test_a_lowered_verdict_is_compared_with_what_the_others_rest_on():
    weak, strong = "Watched Kubernetes webinars.", "Ran Kubernetes clusters in production."
    example = example_of(judged("Attended a Kubernetes webinar."), "Kubernetes", "No", lowered=True)

    assert offered(example, judged(weak), judged(strong, more=f"- {weak}")) == [weak, None]


def test_a_bare_item_in_a_list_is_like_another():
    example = example_of(judged("Excel, Sage, Word"), "Sage", "Only listed", lowered=True)
    lines = ["Sage; Outlook; typing", "Ran the payroll in Sage and Excel."]

    assert offered(example, *map(judged, lines)) == [lines[0], None]


@pytest.mark.parametrize("reason", ["Said so on the phone", "Pat Example told me"])
def test_a_reason_from_outside_the_cv_points_to_no_line(reason):
    example = example_of(judged("Answered the phone.", False), "Sage", reason)

    assert (example.line, proposed_wording(example)) == (None, "")


def test_hidden_text_and_an_unreadable_file_are_never_offered():
    example = example_of(judged("Ran Xero.", False), "Sage", "", typed="Xero")
    hidden = f'<html><pre>{cv()}</pre><p style="display:none">Ran Xero.</p>'.encode()
    cvs = JudgedCV(hidden, "a.html", None, []), JudgedCV(b"", "b.pdf", None, [])

    assert offered(example, *cvs) == [None, None]


def test_a_very_long_line_keeps_the_place_that_matters():
    example = example_of(judged("Ran Xero.", False), "Sage", "", typed="Xero")

    quote = shortened(f"{'filing ' * 150}Xero {'typing ' * 100}", example)

    assert "filing Xero typing" in quote and len(quote) <= 500
