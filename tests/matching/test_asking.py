from shortlist.matching.answers.asking import question_for
from shortlist.postings.model import Requirement


def test_a_question_quotes_the_label_and_asks_what_the_text_needs(monkeypatch):
    monkeypatch.setattr(Requirement, "label", "Bookkeeping (2+ years)")
    text = "At least two years of experience in bookkeeping"

    asked = question_for(Requirement(id="r1", text=text, must=True, dimension="experience"))

    assert asked == (
        "The job asks for “Bookkeeping (2+ years)”. How long have you done this, and where?"
    )
