import pytest

from shortlist.matching.answers.asking import question_for
from shortlist.postings.model import Requirement


def test_a_question_quotes_the_label_and_asks_what_the_text_needs(monkeypatch):
    monkeypatch.setattr(Requirement, "label", "Bookkeeping (2+ years)")
    text = "At least two years of experience in bookkeeping"

    asked = question_for(Requirement(id="r1", text=text, must=True, dimension="experience"))

    assert asked == (
        "The job asks for “Bookkeeping (2+ years)”. How long have you done this, and where?"
    )


@pytest.mark.parametrize(
    ("text", "label", "dimension"),
    [
        ("Valid driving licence (Class C1)", "Driving licence", "education"),
        ("A degree in physics or a related field", "Degree in physics", "education"),
        ("Planning of drainage, water and highway works", "Planning of drainage…", "skills"),
    ],
)
def test_the_whole_text_is_quoted_where_the_label_would_lose_some(
    monkeypatch, text, label, dimension
):
    monkeypatch.setattr(Requirement, "label", label)

    assert f"“{text}”" in question_for(
        Requirement(id="r1", text=text, must=True, dimension=dimension)
    )
