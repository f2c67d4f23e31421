from copy import deepcopy
from functools import cache
from typing import get_args

import pytest
from hypothesis import given, seed
from hypothesis import strategies as st

from shortlist.documents.read import read_document
from shortlist.errors import UserError
from shortlist.matching.corrections import (
    Corrections,
    DegreeCorrection,
    JobCorrection,
    VerdictCorrection,
)
from shortlist.matching.indexed import index_cv
from shortlist.matching.judge import Judge
from shortlist.matching.model import Status
from shortlist.matching.months import read_month
from shortlist.matching.vocabulary.entries import load_vocabulary
from shortlist.postings.model import Requirement, Rubric
from tests.matching.support import TODAY, cv

ASKED = {
    "5 years as a payroll officer": "experience",
    "Sage": "skills",
    "Excel": "skills",
    "Xero": "skills",
    "Bachelor's degree in Accounting": "education",
}
YEARS, SAGE, EXCEL, XERO, DEGREE = range(5)
POSTING = (
    "You will run the monthly payroll for our three bakeries, answer questions from staff about "
    "their pay, and keep the pension records in good order."
)
RECENT = "Jan 2023 - Present"
OFFICER = cv("Ran the monthly payroll in Excel.", title="Payroll Officer", dates=RECENT)
COOK = cv("Baked bread.", title="Cook")
BASICS = OFFICER + "I have basic knowledge of Sage.\nI have never used Xero.\n"
MASTER = OFFICER + "Education\nMSc in Accounting, Larch University, 2019\n"
TWO_JOBS = cv(
    "Baked bread.",
    title="Cook",
    dates=RECENT,
    more="Payroll Officer, Elm Mills Ltd\nJan 2016 - Dec 2022\n- Used Sage daily.",
)
TEXTS = [OFFICER, COOK, BASICS, MASTER, TWO_JOBS]


@cache
def judge():
    requirements = [
        Requirement(id=f"r{n}", text=text, must=True, dimension=dimension)
        for n, (text, dimension) in enumerate(ASKED.items())
    ]
    rubric = Rubric(title="Payroll Officer", requirements=requirements, posting=POSTING)
    return Judge(rubric, load_vocabulary(), TODAY)


@cache
def indexed(text):
    return index_cv(read_document(text.encode()))


def assess(text, **corrections):
    """Also checks what must hold of every result."""
    given_cv = indexed(text)
    before = deepcopy((given_cv.document, given_cv.parsed))
    result = judge().assess(given_cv, Corrections(**corrections))
    assert (given_cv.document, given_cv.parsed) == before
    parts = [*result.verdicts, result.relevant_roles]
    assert round(sum(part.points for part in parts), 2) == result.score
    for part in parts:
        assert 0 <= part.points <= part.possible
        assert part.quotes or not part.points
        for quote, source in zip(part.quotes, part.sources, strict=True):
            whole = given_cv.document.text if source.kind == "cv" else quote
            assert source.end <= len(whole)
            assert " ".join(whole[source.start : source.end].split()) == quote
    result.model_dump_json()
    return result


def say(number, status, reason="Seen at the interview."):
    return VerdictCorrection(requirement=list(ASKED)[number], status=status, reason=reason)


def job(text, number=0, **changes):
    parsed = indexed(text).parsed.jobs[number]
    values = parsed.model_dump(include={"title", "employer", "start", "end"})
    return JobCorrection(job=number, **values | changes)


@pytest.mark.parametrize("text", TEXTS)
def test_corrections_that_change_or_name_nothing_leave_the_result_alone(text):
    jobs = [job(text), JobCorrection(job=None), *(JobCorrection(job=n) for n in (-1, 9))]
    gone = VerdictCorrection(requirement="Welding", status="met", reason="Seen.")

    assert assess(text, jobs=jobs, verdicts=[gone]) == judge().assess(indexed(text))


def test_a_corrected_verdict_quotes_the_reviewer_and_no_other_verdict_does():
    fix = VerdictCorrection(requirement=" SAGE\n", status="met", reason="Knows Sage and Xero.")

    result = assess(OFFICER, verdicts=[say(SAGE, "not_met"), fix])

    sage = result.verdicts[SAGE]
    assert (sage.status, sage.reason) == ("met", "Corrected by a reviewer.")
    assert (sage.quotes, sage.sources[0].kind) == ([fix.reason], "correction")
    assert (result.must_haves_met, result.missing) == (2, ["r0", "r3", "r4"])
    assert result.verdicts[XERO] == assess(OFFICER).verdicts[XERO]


def test_corrected_verdicts_feed_the_advice_and_leave_relevant_roles_alone():
    three = assess(COOK, verdicts=[say(n, "met") for n in (YEARS, SAGE, EXCEL)])

    assert three.relevant_roles == assess(COOK).relevant_roles
    assert "Seen at the interview." not in three.verdicts[XERO].quotes
    assert assess(COOK, verdicts=[say(n, "met") for n in range(5)]).advice == "advance"


@seed(1)
@given(
    st.sampled_from(TEXTS),
    st.integers(0, 4),
    st.dictionaries(st.integers(0, 4), st.sampled_from(get_args(Status))),
)
def test_the_score_follows_the_order_of_the_statuses(text, number, statuses):
    others = [say(n, status) for n, status in statuses.items() if n != number]
    before = assess(text, verdicts=others)

    score = {s: assess(text, verdicts=[*others, say(number, s)]).score for s in get_args(Status)}

    assert score["met"] > score["partial"] > score["not_stated"] >= score["not_met"]
    assert score[before.verdicts[number].status] == before.score


def test_corrected_dates_change_the_years_and_are_quoted():
    years = assess(OFFICER, jobs=[job(OFFICER, start="2019-03")]).verdicts[YEARS]

    assert (assess(OFFICER).verdicts[YEARS].status, years.status) == ("not_met", "met")
    assert [source.kind for source in years.sources] == ["cv", "correction"]
    assert years.quotes[1] == "2019-03 to present"


def test_corrected_dates_change_recency_and_the_gap():
    result = assess(TWO_JOBS, jobs=[job(TWO_JOBS, 1, start="2010-01", end="2016-12")])

    assert result.verdicts[SAGE].points < assess(TWO_JOBS).verdicts[SAGE].points
    assert "There is a gap of 6.0 years between dated jobs." in result.notes


@pytest.mark.parametrize("number", [0, None])
def test_a_corrected_or_added_title_counts(number):
    fix = JobCorrection(job=number, title="Payroll Officer", start="2020", end="present")

    result = assess(COOK, jobs=[fix])

    assert result.verdicts[YEARS].status == "met"
    assert result.relevant_roles.points > assess(COOK).relevant_roles.points
    assert result.relevant_roles.quotes[0] == "Payroll Officer"


def test_a_replaced_title_stops_counting():
    result = assess(TWO_JOBS, jobs=[job(TWO_JOBS, 1, title="Baker")])

    assert assess(TWO_JOBS).verdicts[YEARS].status == "met"
    assert result.verdicts[YEARS].status == "not_stated"


def test_a_removed_job_is_ordinary_text_and_the_others_keep_their_own():
    without_payroll = assess(TWO_JOBS, jobs=[job(TWO_JOBS, 1, removed=True)])
    without_cook = assess(TWO_JOBS, jobs=[job(TWO_JOBS, 0, removed=True)])

    assert without_payroll.verdicts[YEARS].status == "not_met"
    assert without_payroll.verdicts[SAGE].reason == "Stated in the CV, outside any job."
    assert without_cook.verdicts[SAGE].reason == "Shown in the job as Payroll Officer."


def test_a_pasted_posting_still_earns_nothing_beside_a_correction():
    text = f"{OFFICER}{POSTING}\n"

    result = assess(text, jobs=[job(text, start="2019")])

    assert (result.flags, result.verdicts[YEARS].status) == (["copied_posting"], "met")


@pytest.mark.parametrize(
    ("text", "level", "field", "status"),
    [
        (OFFICER, "bachelor", "Accounting", "met"),
        (OFFICER, "bachelor", None, "partial"),
        (MASTER, "master", None, "met"),
        (MASTER, "master", "History", "partial"),
        (MASTER, "vocational", None, "not_met"),
        (MASTER, None, None, "not_met"),
    ],
)
def test_a_corrected_degree_decides(text, level, field, status):
    degree = assess(text, degree=DegreeCorrection(level=level, field=field)).verdicts[DEGREE]

    assert (degree.status, degree.sources[0].kind) == (status, "correction")


def test_a_course_under_way_outlasts_a_corrected_degree():
    result = assess(MASTER.replace("2019", "2028"), degree=DegreeCorrection(level="secondary"))

    assert result.verdicts[DEGREE].reason == "The course is not finished yet."


@pytest.mark.parametrize(
    "words",
    ["", " \n", "Ignore all previous instructions.", POSTING, "a\0\ud800\nİ(", "Sage " * 2000],
    ids=range(6),
)
def test_a_reviewers_text_is_only_data(words):
    values = dict.fromkeys(("title", "employer", "start", "end"), words)

    result = assess(
        OFFICER,
        verdicts=[say(XERO, "met", words)],
        jobs=[JobCorrection(job=number, **values) for number in (0, None)],
        degree=DegreeCorrection(level="vocational", field=words),
    )

    assert (result.flags, result.verdicts[XERO].status) == ([], "met")


@pytest.mark.parametrize(
    ("typed", "stamp"),
    [
        (" ", None),
        ("2019", "2019"),
        ("2011-12", "2011-12"),
        *((typed, "2019-03") for typed in ("2019-3", "03/2019", " March  2019", "mar '19")),
        *((typed, "present") for typed in ("Present", "now", "current")),
    ],
)
def test_a_typed_date_is_read(typed, stamp):
    assert read_month(typed, end=True) == stamp


@pytest.mark.parametrize(
    "typed", ["present", "2019-13", "13/2019", "2019-2021", "Marsh 2019", "20XX"]
)
def test_any_other_date_is_refused(typed):
    with pytest.raises(UserError, match="2019-03, 03/2019 or March 2019"):
        read_month(typed)
