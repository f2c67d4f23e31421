"""What does not depend on the system, each against one double."""

import time
from datetime import timedelta
from email.utils import formatdate

import pytest

from shortlist.connectors.ats.base import File, Person
from shortlist.connectors.errors import ServiceError
from shortlist.hiring.jobs.actions import set_state
from shortlist.hiring.pipeline.decisions import move
from shortlist.hiring.pipeline.undoing import undo
from shortlist.hiring.privacy.erasing import erase
from shortlist.hiring.privacy.subjects import find_subject
from shortlist.hiring.sync import stages
from shortlist.hiring.sync.systems import SYSTEMS
from tests.doubles.ats import Ashby, Greenhouse, Lever
from tests.doubles.hosted import reply
from tests.hiring.desk import ROBIN, cv, person
from tests.hiring.sync.paired import Paired
from tests.hiring.sync.test_contract import cvs, is_past_page_one


@pytest.fixture
def ats(request, hosted):
    return hosted.add(getattr(request, "param", Ashby)())


@pytest.fixture
def paired(lite, ats, monkeypatch):
    monkeypatch.setattr(stages, "UNDO_WINDOW", timedelta())
    lite.job()
    (paired := Paired(lite, ats)).pair()
    return paired


def test_rejecting_a_duplicate_there_rejects_nobody_and_parting_them_is_followed(paired, ats, lite):
    first = ats.applied(person(0), cv(person(0)))
    second = ats.applied(person(0), cv(person(0), "Ran the payroll."))
    paired.sync(), paired.sync()
    assert lite.stages() == {1: "screened"}

    ats.move(second, "rejected"), ats.moves.clear()
    paired.sync(), paired.sync()
    assert (lite.stages(), first.stage) == ({1: "screened"}, 11)

    lite.on_one(undo, 2, merge=True)
    lite.work()
    paired.sync()
    assert (ats.moves, len(ats.records), list(paired.halted())) == ([], 2, [2])


def test_one_who_was_on_both_sides_already_is_moved_on_neither_unasked(paired, ats, lite):
    lite.screened(*cvs(0, 1, 2, 3), job=1)
    lite.on_all(move, [1], to="interview"), lite.on_all(move, [2], to="rejected", reason="Filled")
    for n, stage in enumerate([13, 11, "rejected", 12]):
        ats.applied(person(n), *cvs(n), stage=stage)

    paired.sync()

    assert lite.stages() == {1: "interview", 2: "rejected", 3: "screened", 4: "interview"}
    assert (ats.moves, sorted(paired.halted())) == ([], [1, 2, 3])


def test_an_early_decision_is_sent_and_a_transfer_there_is_noticed(paired, ats, lite):
    early, gone = (ats.applied(person(n), *cvs(n)) for n in (0, 1))
    paired.sync()
    lite.on_all(move, [1, 2], to="interview")
    gone.job, gone.updated = 8, time.time()

    paired.sync()

    assert (early.stage, gone.stage) == (12, 11)
    assert paired.halted() == {2: f"attention: {stages.ORPHAN}"}


def test_nobody_is_lost_to_a_closed_job_a_refused_record_or_a_late_cv(paired, ats, lite, hosted):
    lite.on_job(set_state, 1, "closed")
    refused, late = ats.applied(person(0), *cvs(0)), ats.applied(person(1))
    paired.sync()
    lite.on_job(set_state, 1, "open")
    hosted.fail("candidate.info", reply({"success": False, "errors": ["candidate_not_found"]}))
    assert (paired.sync().error, lite.stages()) == (None, {1: "applied", 2: "applied"})

    late.cv = cvs(1)[0].encode()
    refused.updated = late.updated = time.time()
    paired.sync()
    assert {row.name: row.stage for row in lite.list()} == {person(n): "screened" for n in (0, 1)}


def test_one_who_stalls_holds_up_nobody_and_a_long_wait_is_kept(paired, ats, lite, hosted):
    lite.screened(*cvs(0, 1), job=1)
    later = reply(status=503, retry_after=formatdate(time.time() + 3600, usegmt=True))
    hosted.chaos = lambda call: b"oakhollow" in call.body and b"ada" in call.body and later

    row = paired.sync()
    assert (row.due_at - row.ran_at > timedelta(minutes=55), hosted.waits) == (True, [])
    paired.sync()
    assert [name for name, _ in ats.people.values()] == [person(1)]


def test_a_comparison_resumes_and_brings_back_nobody_who_was_erased(paired, ats, lite, hosted):
    paired.pair(pushes=False)
    erased, moved = (ats.applied(person(n), *cvs(n)) for n in (0, 1))
    ats.applied(person(2), stage="rejected")
    paired.sync()
    with lite.database.write() as db:
        erase(db, find_subject(db, "#1"), by=ROBIN)
    ats.record(erased.person, cv=b"Another CV", updated=0)
    moved.stage = 12
    hosted.chaos = lambda call: is_past_page_one(call) and reply(status=429)
    assert paired.sync(compare=True).state["incomplete"]
    hosted.chaos = lambda call: None
    hosted.calls.clear()

    found = paired.sync().state["comparison"]

    assert found == {"orphans": [], "mended": [2], "differences": []}
    assert len(hosted.made("application.list")) == 2
    assert lite.stages() == {1: "withdrawn", 2: "interview"}


@pytest.mark.parametrize("ats", [Lever], indirect=True)
def test_lever_gets_a_file_that_it_takes_and_no_stranger_under_a_known_email(paired, ats, lite):
    lite.add(1, cv(), "cv.md")
    lite.work()
    paired.sync()
    [record] = ats.records.values()
    assert b"Ran the payroll" in record.cv

    other = Person(None, person(0), "pat.example@example.com")
    with pytest.raises(ServiceError, match="someone else"):
        SYSTEMS["lever"](ats.access).apply(other, "7", File("cv.txt", b"CV"))


@pytest.mark.parametrize("ats", [Greenhouse], indirect=True)
def test_greenhouse_takes_someone_with_one_name(ats):
    who = Person(None, "Imke", "imke@example.com")
    SYSTEMS["greenhouse"](ats.access).apply(who, "7", File("cv.txt", b"CV"))

    assert list(ats.people.values()) == [("Imke -", "imke@example.com")]


@pytest.mark.parametrize("ats", [Ashby], indirect=True)
def test_a_move_there_drafts_no_mail_here(paired, ats, lite):
    paired.pair(questions="13")
    record = ats.applied(person(0), cv(person(0), "Ran the payroll in Excel."))
    paired.sync()

    ats.move(record, 13)
    paired.sync()

    assert (lite.stages(), lite.mails()) == ({1: "questions"}, [])
