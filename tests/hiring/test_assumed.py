"""Silence on what a CV seldom says counts against nobody, wherever a verdict is shown."""

import pytest

from shortlist.cli.hiring.print_dossier import print_dossier
from shortlist.hiring.jobs.actions import add_job
from shortlist.hiring.jobs.tables import Job
from shortlist.hiring.search.wanted import from_job
from shortlist.hiring.sourcing.searches import queries_for
from shortlist.hiring.sync.notes import assessment_note
from shortlist.postings.model import Requirement, Rubric
from shortlist.wording import SELDOM_WRITTEN
from tests.hiring.desk import ROBIN, cv

SAGE = Requirement(id="r1", text="Sage", must=True, dimension="skills")
ENGLISH = Requirement(id="r2", text="English", must=True, dimension="skills", assumed=True)
RUBRIC = Rubric(title="Payroll Officer", requirements=[SAGE, ENGLISH])


@pytest.fixture
def silent(desk):
    with desk.database.write() as db:
        job = add_job(db, RUBRIC, {}, by=ROBIN).id
    desk.screened(cv(), job=job)
    return desk


def test_the_deep_review_sees_no_gap_in_it(silent):
    [review] = (row.deep_review for row in silent.deep_review())

    claims = review.gaps + review.improvements + review.questions
    assert "English" not in [claim.requirement for claim in claims]


def test_the_note_and_the_dossier_say_why_it_does_not_count(silent, capsys):
    _, note = silent.on_one(lambda db, one, by: assessment_note(db, one), 1)
    print_dossier(silent.show(1), explain=False)

    assert f"English: not stated. {SELDOM_WRITTEN}" in note
    printed = " ".join(capsys.readouterr().out.split())
    assert "(things that a CV seldom says are not counted)" in printed


def test_nobody_is_searched_for_by_it():
    without = RUBRIC.model_copy(update={"requirements": [SAGE]})

    assert queries_for(Job(title="Clerk"), RUBRIC)[0].skills == ["Sage"]
    assert from_job("Clerk", RUBRIC).keywords == from_job("Clerk", without).keywords
