from datetime import date

import pytest

from shortlist.errors import UserError
from shortlist.hiring.jobs.actions import edit_job, edit_rubric, set_state
from shortlist.hiring.jobs.model import Details
from shortlist.hiring.jobs.queries import get_job
from shortlist.hiring.pipeline.decisions import move
from shortlist.hiring.pipeline.undoing import undo
from shortlist.matching.vocabulary.entries import load_vocabulary
from shortlist.postings.load import load_rubric
from shortlist.screening.runs import reweighted
from shortlist.screening.version import engine_version
from tests.hiring.desk import POSTING, cv

HARDER = load_rubric(f"{POSTING}- Welding\n".encode())


@pytest.mark.parametrize(
    ("details", "message"),
    [
        ({"openings": 0}, "the openings should be greater than or equal to 1"),
        ({"pay_min": 9, "pay_max": 8}, "lowest pay is above the highest"),
        ({"pay_max": float("nan")}, "the pay max should be a finite number"),
        ({"currency": "pounds"}, "a code of three letters"),
        ({"title": "  "}, "the title is missing"),
    ],
)
def test_impossible_details_are_named(details, message):
    with pytest.raises(UserError, match=message):
        Details.checked({"title": "Cook"} | details)


def test_an_edit_keeps_the_other_details(desk):
    job = desk.job(location="Leeds", pay_min=18.5, currency="gbp", description="Pay")

    desk.on_job(edit_job, job, {"remote": "hybrid", "location": None})

    assert desk.ask(lambda db: Details.model_validate(get_job(db, job))) == Details(
        title="Payroll Officer", remote="hybrid", pay_min=18.5, currency="GBP", description="Pay"
    )


@pytest.mark.parametrize("state", ["draft", "closed"])
def test_only_an_open_job_takes_applications(desk, state):
    job = desk.job()
    desk.on_job(set_state, job, state)

    with pytest.raises(UserError, match=f"{state}, and takes no applications"):
        desk.add(job, cv())

    assert desk.list(job) == []


def test_closing_a_job_loses_nobody(desk):
    id = desk.add(desk.job(), cv())

    desk.on_job(set_state, 1, "closed")
    desk.work()

    assert desk.stages() == {id: "screened"}


def test_an_edited_rubric_rescores_and_the_old_score_still_explains_itself(desk):
    [id] = desk.screened(cv())

    assert desk.on_job(edit_rubric, 1, HARDER) == 1
    assert desk.show(id).waiting_for == "screening"
    desk.work()

    shown = desk.show(id)
    old, new = shown.assessments
    assert (old.rubric_version, len(old.requirements), old.advice) == (1, 3, "advance")
    assert (new.rubric_version, len(new.requirements), new.advice) == (2, 4, "ask")
    assert (old.as_of, old.cv) == (date.today(), shown.files[0].id)
    assert old.engine_version == engine_version()
    assert old.vocabulary_version == load_vocabulary().version
    assert (shown.score, shown.stage) == (new.score, "screened")
    assert len(desk.events(id, "screened")) == 1


def test_a_rejection_keeps_its_score_until_it_is_undone(desk):
    [id] = desk.screened(cv())
    desk.on_all(move, [id], to="rejected", reason="Post filled")

    assert desk.on_job(edit_rubric, 1, HARDER) == 0
    desk.work()
    assert [a.rubric_version for a in desk.show(id).assessments] == [1]

    desk.on_one(undo, id)
    desk.work()
    assert [a.rubric_version for a in desk.show(id).assessments] == [1, 2]


def test_a_score_by_a_rubric_that_was_edited_meanwhile_is_not_stored(desk):
    id = desk.add(desk.job(), cv())
    desk.finish(*desk.take())
    desk.finish(*desk.take())
    screening = desk.take()

    desk.on_job(edit_rubric, 1, HARDER)
    desk.finish(*screening)
    desk.work()

    assert [a.rubric_version for a in desk.show(id).assessments] == [2]


def test_an_unchanged_rubric_makes_no_version(desk):
    desk.on_job(edit_rubric, desk.job(), load_rubric(POSTING.encode()))

    assert desk.ask(lambda db: get_job(db, 1).rubric_version) == 1


def test_weights_that_can_score_nobody_are_refused(desk):
    with pytest.raises(UserError, match="give nothing"):
        desk.on_job(edit_rubric, desk.job(), reweighted(HARDER, {"skills": 0, "experience": 0}))
