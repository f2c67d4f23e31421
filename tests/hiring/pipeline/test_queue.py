from datetime import timedelta

import pytest
from sqlalchemy import select, update

from shortlist.errors import ReaderFailedError, StoreError, UserError
from shortlist.hiring.pipeline import flow, presence, queue
from shortlist.hiring.pipeline.agents import duplicates
from shortlist.hiring.pipeline.queries import needing_attention
from shortlist.hiring.pipeline.status import status
from shortlist.hiring.pipeline.tables import Task, Worker
from shortlist.store.database import now
from tests.hiring.desk import cv


def raising(error):
    def result():
        raise error

    return result


def make_due(desk, **when):
    with desk.database.write() as db:
        db.execute(update(Task).values(due_at=now(db) + timedelta(**when)))


def test_a_failed_step_retries_after_2_4_and_8_seconds_and_then_needs_attention(desk):
    id = desk.add(desk.job(), cv())

    waits = []
    for _ in range(4):
        make_due(desk, seconds=-1)
        desk.finish(desk.take()[0], raising(ReaderFailedError("It crashed.")))
        due_at = desk.ask(lambda db: db.scalar(select(Task.due_at).filter_by(status="queued")))
        waits.append(due_at and (due_at - desk.events(id, "step_failed")[-1].at).total_seconds())

    assert waits == [2, 4, 8, None]
    assert [(row.id, row.attention) for row in desk.ask(needing_attention)] == [(id, "It crashed.")]

    desk.on_all(flow.retry, [id])
    desk.work()
    assert (desk.stages(), desk.ask(needing_attention)) == ({id: "screened"}, [])


def test_there_is_nothing_to_retry_without_a_failure(desk):
    with pytest.raises(UserError, match="no failed step"):
        desk.on_all(flow.retry, desk.screened(cv()))


def test_a_fault_half_way_through_a_step_leaves_nothing_of_it_and_stops_no_other(desk, monkeypatch):
    check = duplicates.check

    def faulty(db, cv, hashes, by):
        check(db, cv, hashes, by=by)
        assert cv.name != "Pat Example"

    monkeypatch.setattr(duplicates, "check", faulty)

    pat, sam = desk.screened(cv(), cv("Sam Sample"))

    assert desk.stages() == {pat: "applied", sam: "screened"}
    assert desk.events(pat, "duplicates_checked") == []
    assert desk.events(pat, "step_failed")[0].data == {"attempt": 1, "code": "AssertionError"}


def test_an_outage_is_not_counted_against_the_application(desk):
    id = desk.add(desk.job(), cv())

    with pytest.raises(StoreError):
        desk.finish(desk.take()[0], raising(StoreError("The disk is full.")))

    assert desk.events(id, "step_failed") == []


def test_a_step_that_two_workers_ran_is_recorded_once(desk):
    id = desk.add(desk.job(), cv())

    while taken := desk.take():
        desk.finish(*taken)
        desk.finish(*taken)

    assert [event.type for event in desk.show(id).events if event.type != "handed_over"] == [
        "cv_received",
        "cv_read",
        "duplicates_checked",
        "screened",
        "ranked",
    ]
    assert len(desk.show(id).assessments) == 1


def test_a_hand_over_names_its_terms(desk):
    [id] = desk.screened(cv())

    _, second, _ = desk.events(id, "handed_over")

    expires = (second.at + timedelta(days=1)).isoformat()
    assert second.actor == "reading agent"
    assert second.data == {
        "to": "duplicates",
        "priority": 1,
        "attempt": 1,
        "expires": expires,
        "status": "queued",
    }


def test_work_past_its_expiry_is_reported_and_still_done(desk):
    id = desk.add(desk.job(), cv())
    make_due(desk, days=-2)
    assert desk.ask(status).overdue == 1

    desk.work()

    assert (desk.stages(), desk.ask(status).overdue) == ({id: "screened"}, 0)


def test_a_retry_is_waited_for_and_a_future_timer_is_not(desk):
    desk.add(desk.job(), cv())
    desk.finish(desk.take()[0], raising(UserError("No.")))
    assert (desk.take(), desk.ask(queue.count_outstanding)) == (None, 1)

    with desk.database.write() as db:
        db.execute(update(Task).values(attempt=1, due_at=now(db) + timedelta(hours=1)))

    assert (desk.take(), desk.ask(queue.count_outstanding)) == (None, 0)


@pytest.mark.parametrize(("silent_seconds", "is_free"), [(5, False), (21, True)])
def test_a_silent_worker_on_another_machine_loses_its_task(desk, silent_seconds, is_free):
    desk.add(desk.job(), cv())
    with desk.database.write() as db:
        db.add(Worker(name="far", seen_at=now(db) - timedelta(seconds=silent_seconds)))
        db.execute(update(Task).values(worker="far"))
        presence.beat(db, "desk")

    assert bool(desk.take()) == is_free


def test_a_worker_on_this_machine_is_known_dead_at_once(desk, home):
    with presence.present(desk.database) as name:
        with desk.database.write() as db:
            presence.beat(db, name)
            db.add(Worker(name="killed", seen_at=now(db)))
        (home / "workers/killed.lock").touch()

        assert desk.ask(status).workers == 1

    with desk.database.write() as db:
        presence.beat(db, "desk")
        assert db.scalars(select(Worker.name)).all() == ["desk"]
