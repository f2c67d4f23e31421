"""The actions check the role themselves, whichever way in calls them."""

import pytest

from shortlist.errors import ForbiddenError
from shortlist.hiring.accounts.teams import set_interviewers, set_team
from shortlist.hiring.actors import APPLICANT, Actor
from shortlist.hiring.candidates.merging import keep_apart, merge
from shortlist.hiring.jobs.actions import edit_job, edit_rubric, set_state
from shortlist.hiring.pipeline import decisions, flow, intake
from shortlist.hiring.pipeline.notes import add_note
from shortlist.hiring.pipeline.undoing import undo
from shortlist.hiring.reviews.corrections import correct
from shortlist.hiring.reviews.model import NewDegree
from tests.hiring.desk import cv

OUTSIDERS = [
    Actor("mo", role="hiring_manager", jobs=frozenset({2}), applications=frozenset({2})),
    Actor("ira", role="interviewer", jobs=frozenset({1}), applications=frozenset({2})),
    APPLICANT,
]


@pytest.mark.parametrize("by", OUTSIDERS, ids=lambda actor: actor.role)
def test_no_action_works_outside_ones_own_jobs(desk, by):
    ids = [desk.add(desk.job(), cv()), desk.add(1, cv("Ada Oakhollow"))]
    attempts = [
        *(
            (desk.on_job, action, 1, None)
            for action in (edit_job, edit_rubric, set_state, set_team)
        ),
        (desk.on_job, intake.process_new, 1),
        (desk.on_job, intake.receive, 1, "a.txt", b"a"),
        (desk.on_job, flow.continue_with_passed, 1, None),
        *(
            (desk.on_all, act, [2])
            for act in (flow.hold, flow.release, flow.retry, decisions.mark_sent)
        ),
        *((desk.on_pair, action, *ids) for action in (merge, keep_apart)),
        (desk.on_one, undo, 2),
        (desk.on_one, correct, 2, NewDegree()),
        (desk.on_one, set_interviewers, 2, []),
        (desk.on_one, intake.attach, 2, "letter", "a.txt", b"a"),
        (desk.on_one, add_note, 1, "Seen"),
    ]

    for call, *arguments in attempts:
        with pytest.raises(ForbiddenError):
            call(*arguments, by=by)
    with pytest.raises(ForbiddenError):
        desk.on_all(decisions.move, [2], by=by, to="withdrawn")
