import pytest

from shortlist.errors import UserError
from shortlist.hiring.jobs.queries import get_job
from shortlist.hiring.pipeline import flow
from shortlist.hiring.pipeline.decisions import move
from shortlist.hiring.pipeline.model import Split
from shortlist.hiring.pipeline.status import status
from shortlist.hiring.pipeline.undoing import undo
from tests.hiring.desk import FAIR, cv, person


def split(desk):
    return desk.ask(lambda db: flow.split_at_gate(db, get_job(db, 1)))


def test_a_hold_stops_only_that_application_until_it_is_released(desk):
    job = desk.job()
    held, other = desk.add(job, cv()), desk.add(job, cv("Sam Sample"))

    desk.on_all(flow.hold, [held])
    desk.work()
    assert desk.stages() == {held: "applied", other: "screened"}

    desk.on_all(flow.release, [held])
    desk.work()
    assert desk.stages() == {held: "screened", other: "screened"}


def test_a_held_application_cannot_be_advanced(desk):
    ids = desk.screened(cv())
    desk.on_all(flow.hold, ids)

    with pytest.raises(UserError, match="on hold"):
        desk.on_all(move, ids, to="interview")


def test_continuing_advances_those_who_passed_holds_the_others_and_rejects_nobody(desk):
    passed, short, broken = desk.screened(cv(person(0)), cv(person(1), FAIR), b"%PDF-1.4")
    shown = split(desk)
    assert shown == Split(advanced=[passed], held=[short], pending=[broken])
    [late] = desk.screened(cv(person(2)), job=1)

    desk.on_job(flow.continue_with_passed, 1, shown)

    assert {row.id: (row.stage, row.on_hold) for row in desk.list()} == {
        passed: ("interview", False),
        short: ("screened", True),
        broken: ("applied", False),
        late: ("screened", False),
    }
    [job] = desk.ask(status).jobs
    assert (job.stages["screened"], job.on_hold, job.attention, job.queued) == (2, 1, 1, 0)


def test_continuing_is_refused_if_someone_decided_meanwhile(desk):
    passed, short = desk.screened(cv(person(0)), cv(person(1), FAIR))
    shown = split(desk)
    desk.on_all(move, [short], to="interview")

    with pytest.raises(UserError, match=f"Application {short} has just changed"):
        desk.on_job(flow.continue_with_passed, 1, shown)

    assert desk.stages()[passed] == "screened"


def test_undo_takes_back_a_hold_and_not_the_decision_before_it(desk):
    [id] = desk.screened(cv())
    desk.on_all(move, [id], to="interview")
    desk.on_all(flow.hold, [id])

    desk.on_one(undo, id)

    assert (desk.show(id).stage, desk.show(id).on_hold) == ("interview", False)
