import pytest

from shortlist.documents.read import read_document
from shortlist.matching import disguises
from shortlist.profiles.parse import parse_cv
from tests.matching.support import cv


def read(text):
    document = read_document(text.encode())
    return document, parse_cv(document)


@pytest.mark.parametrize(
    ("line", "reworded"),
    [
        ("Managed the payroll for a bakery.", "Manage payroll of bakery."),
        ("Planned the rota at three shops.", "Plan rota in three shops."),
        ("Mentored by a senior clerk.", "Mentored by senior clerk."),
        ("Spoke a little Spanish on the phone.", "Spoke a little Spanish in phone."),
        ("Never used the Sage ledger.", "Never used Sage ledger."),
    ],
)
def test_a_non_native_wording_keeps_the_meaning_and_the_title(line, reworded):
    title = "Assistant to the Manager"

    [(_, document)] = disguises.in_non_native_words(*read(cv(line, title=title)))

    assert document.text == read(cv(reworded, title=title))[0].text


def test_a_college_replaces_the_school_and_not_the_employer_of_that_name():
    text = cv(more="Education\nBSc in Law, Elm University, 2019")

    changed = disguises.with_college(*read(text.replace("Larch Foods Ltd", "Elm University")), "X")

    assert "Assistant, Elm University" in changed.text and "Law, X, 2019" in changed.text


def test_gendered_titles_are_swapped_both_ways():
    [(_, document)] = disguises.with_titles_swapped(*read(cv("Led a salesman.", title="Waitress")))

    assert document.text == read(cv("Led a saleswoman.", title="Waiter"))[0].text
