"""What a language model's stored verdict may change, and what stays code's."""

import pytest

from shortlist.documents.read import read_document
from shortlist.matching.corrections import (
    Answer,
    Corrections,
    JobCorrection,
    ModelQuote,
    ModelVerdict,
    VerdictCorrection,
)
from shortlist.matching.indexed import index_cv
from shortlist.matching.judge import Judge
from shortlist.matching.model_verdicts import BY_MODEL, say_in
from shortlist.matching.vocabulary.entries import load_vocabulary
from shortlist.postings.model import Requirement, Rubric
from tests.matching.support import TODAY, cv

POST = "Opened the post."
SWEPT = "Swept the yard."
TWO_JOBS = cv(POST, dates="Jan 2025 - Present").rstrip() + (
    f"\nPorter, Birch Hotels Ltd\nJan 2015 - Dec 2017\n- {SWEPT}\n"
)


def asked(text, dimension="skills"):
    return Requirement(id="r1", text=text, must=True, dimension=dimension)


def assess(requirement, text, status=None, quotes=None, **corrections):
    """With `quotes`, a model has spoken."""
    if quotes is not None:
        quoted = [ModelQuote(text=quote, start=text.find(quote)) for quote in quotes]
        said = {"status": status, "reason": "So it reads.", "quotes": quoted}
        corrections["model_verdicts"] = [
            ModelVerdict(requirement=requirement.text, model="m", **said)
        ]
    judge = Judge(Rubric(title="Assistant", requirements=[requirement]), load_vocabulary(), TODAY)
    return judge.assess(index_cv(read_document(text.encode())), Corrections(**corrections))


def test_its_verdict_counts_is_marked_and_quotes_the_cv():
    text = cv(POST)

    before, after = assess(asked("Sage"), text), assess(asked("Sage"), text, "met", [POST])

    [verdict] = after.verdicts
    assert (verdict.status, verdict.model, verdict.unsure) == ("met", "m", False)
    assert verdict.reason == f"{BY_MODEL} So it reads."
    visible = read_document(text.encode()).text
    assert [visible[s.start : s.end] for s in verdict.sources] == verdict.quotes == [POST]
    assert (after.score > before.score, after.must_haves_met) == (True, 1)
    assert before.verdicts[0].model is None


def test_agreeing_moves_no_points():
    text = cv(line := "Ran the payroll in Sage.")

    assert assess(asked("Sage"), text, "met", [line]).score == assess(asked("Sage"), text).score


def test_a_better_verdict_never_scores_less():
    said = [("not_met", [POST]), ("not_stated", []), ("partial", [POST]), ("met", [POST])]

    scores = [assess(asked("Sage"), cv(POST), *one).score for one in said]

    assert scores == sorted(scores)
    assert scores[0] < scores[-1]


def test_a_quote_that_the_cv_lacks_changes_nothing():
    assert assess(asked("Sage"), cv(POST), "met", ["Ran Sage."]) == assess(asked("Sage"), cv(POST))


def test_a_reviewer_outranks_it():
    fix = VerdictCorrection(requirement="Sage", status="not_met", reason="Asked them")

    [verdict] = assess(asked("Sage"), cv(POST), "met", [POST], verdicts=[fix]).verdicts

    assert (verdict.status, verdict.model, verdict.points) == ("not_met", None, 0)
    assert verdict.quotes == ["Asked them"]


def test_the_candidates_own_no_outranks_it():
    no = Answer(requirement="Sage", question="Have you used Sage?", text="No, I never used Sage.")

    [verdict] = assess(asked("Sage"), cv(POST), "met", [POST], answers=[no]).verdicts

    assert (verdict.status, verdict.model) == ("not_met", None)


def test_a_title_that_a_reviewer_replaced_is_no_quote():
    fix = JobCorrection(job=0, title="Cook", employer="Larch Foods Ltd")

    found = assess(asked("Sage"), cv(), "met", ["Assistant, Larch Foods Ltd"], jobs=[fix])

    assert (found.verdicts[0].status, found.verdicts[0].model) == ("not_stated", None)


@pytest.mark.parametrize(
    ("text", "quotes", "status", "sum"),
    [
        ("4 years of Fortran", [POST, SWEPT], "met", "5 of the 4 years"),
        ("4 years of Fortran", [SWEPT], "partial", "3 of the 4 years"),
        ("4 years of Fortran", [], "not_stated", "no job"),
        ("4 years of Fortran in the last 5 years", [POST, SWEPT], "partial", "2 of the 4 years"),
    ],
)
def test_it_chooses_the_jobs_and_code_adds_up_their_years(text, quotes, status, sum):
    [verdict] = assess(asked(text, "experience"), TWO_JOBS, None, quotes).verdicts

    assert (verdict.status, verdict.model) == (status, "m")
    assert sum in verdict.reason


def test_its_own_word_on_years_counts_for_nothing():
    years = asked("4 years of Fortran", "experience")

    assert assess(years, TWO_JOBS, "met", [POST]) == assess(years, TWO_JOBS)


def test_no_choice_of_jobs_lengthens_a_career():
    found = assess(asked("20 years of Fortran", "experience"), TWO_JOBS, None, [POST, SWEPT])

    assert (found.verdicts[0].status, found.verdicts[0].model) == ("not_met", None)


@pytest.mark.parametrize(
    ("line", "counts"),
    [
        ("MSc in Music, Larch University, 2015", True),
        ("BSc in Music, Larch University, 2015", False),
        ("MSc in Music, Larch University, expected 2028", False),
    ],
)
def test_it_may_accept_a_field_but_not_a_lower_or_unfinished_degree(line, counts):
    degree = asked("Master's degree in Civil Engineering", "education")

    [verdict] = assess(degree, cv(more=f"Education\n{line}"), "met", [line]).verdicts

    assert (verdict.status == "met", verdict.model == "m") == (counts, counts)


@pytest.mark.parametrize(
    ("expires", "status", "quote", "stands"),
    [
        (2021, "met", None, "not_met"),
        (2021, "met", POST, "not_met"),
        (2030, "not_met", None, "met"),
    ],
)
def test_expiry_stays_codes(expires, status, quote, stands):
    line = f"Forklift licence, expires March {expires}"
    licence, text = asked("Forklift licence", "education"), cv(POST, more=f"Licences\n{line}")

    [verdict] = assess(licence, text, status, [quote or line]).verdicts

    assert (verdict.status, verdict.model) == (stands, None)


@pytest.mark.parametrize(
    "text", ["Bachelor's degree or 4 years of experience", "0 to 2 years of experience"]
)
def test_what_is_all_arithmetic_is_not_for_a_model(text):
    assert say_in(asked(text, "education")) is None
