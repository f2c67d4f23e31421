"""What every connector must do, against a strict double of each."""

import time
from datetime import timedelta
from itertools import islice

import pytest

from shortlist.connectors.errors import ServiceError
from shortlist.errors import UserError
from shortlist.hiring.integrations.actions import find
from shortlist.hiring.jobs.queries import get_job, get_rubric
from shortlist.hiring.mail.actions import approve as approve_mail
from shortlist.hiring.mail.actions import set_job_mail, write
from shortlist.hiring.mail.model import Wording
from shortlist.hiring.pipeline.decisions import move
from shortlist.hiring.sync import actions, stages
from shortlist.hiring.sync.systems import SYSTEMS
from tests.doubles.ats import Ashby, Greenhouse, Lever
from tests.doubles.hosted import reply
from tests.hiring.desk import ROBIN, cv, person
from tests.hiring.sync.paired import Paired

WRITES = ("create", "Note", "uploadResume", "changeStage")


@pytest.fixture(params=[Ashby, Lever, Greenhouse])
def ats(request, hosted):
    return hosted.add(request.param())


@pytest.fixture
def paired(lite, ats, monkeypatch):
    monkeypatch.setattr(stages, "UNDO_WINDOW", timedelta())
    lite.job()
    (paired := Paired(lite, ats)).pair()
    return paired


def cvs(*numbers):
    return [cv(person(n), employer=f"Firm {n}") for n in numbers]


def is_write(call):
    if "." in call.path:
        return call.path.endswith(WRITES)
    return call.method != "GET" and call.path != "/token"


def is_past_page_one(call):
    return b'"cursor"' in call.body or {"offset", "cursor"} & call.query.keys()


def test_a_job_is_made_from_its_posting(paired):
    paired.pair("new")

    rubric = paired.desk.ask(lambda db: get_rubric(db, get_job(db, 2)))
    assert [one.text for one in rubric.requirements] == ["Payroll experience", "Sage"]


def test_applicants_are_pulled_page_by_page_screened_and_noted_once(paired, ats, hosted):
    records = [ats.applied(person(n), text) for n, text in enumerate(cvs(0, 1, 2))]
    ats.applied(person(3))
    ats.applied(person(4), cvs(4)[0], stage="rejected")
    if ats.name != "lever":  # It has no mark for one.
        ats.applied(person(5), *cvs(5), is_lead=True)

    paired.sync()
    paired.sync()
    hosted.calls.clear()
    assert not paired.sync().state["incomplete"]

    assert len(hosted.calls) <= 10
    found = {row.name: row.attention or row.stage for row in paired.desk.list()}
    no_cv = {person(3): "The ATS has no CV for them. Attach one."}
    assert found == dict.fromkeys(map(person, range(3)), "screened") | no_cv
    assert [len(one.notes) for one in records] == [1, 1, 1]
    assert "“Ran the payroll in Sage and Excel.”" in records[0].notes[0]
    assert (ats.moves, paired.desk.mails()) == ([], [])


def test_the_synced_get_mail_only_if_the_job_says_so(paired, ats):
    ats.applied(person(0), *cvs(0))
    paired.sync()
    paired.desk.on_all(move, [1], to="rejected", reason="Filled")
    assert paired.desk.mails() == []

    paired.desk.on_job(set_job_mail, 1, {"synced": True})
    ats.applied(person(1), *cvs(1), updated=time.time())
    paired.sync()
    assert [mail.kind for mail in paired.desk.mails()] == ["acknowledgement"]


def test_each_lost_reply_is_read_back_and_nothing_is_doubled(paired, ats, hosted, smtp):
    desk, lost = paired.desk, set()
    desk.screened(*cvs(0), job=1)
    with desk.database.write() as db:
        wording = Wording(subject="News", body="Write to me@example.com.")
        approve_mail(db, write(db, [db.get(actions.Application, 1)], wording, by=ROBIN), by=ROBIN)
    desk.send()
    desk.on_all(move, [1], to="interview")

    def lose_the_first(call):
        if is_write(call) and (call.path, call.body[:200] * (b"--" not in call.body)) not in lost:
            lost.add((call.path, call.body[:200] * (b"--" not in call.body)))
            return "lost"
        return None

    hosted.chaos = lose_the_first
    assert paired.sync().state["incomplete"]
    paired.sync()
    assert not paired.sync().state["incomplete"]

    [record] = ats.records.values()
    assert (len(ats.people), record.cv.decode(), len(record.notes)) == (1, *cvs(0), 2)
    assert (ats.moves, len(desk.list()), paired.halted()) == ([12], 1, {})
    assert [wait for wait in hosted.waits if wait > 1][:2] == [2, 4]


def test_a_rate_limit_is_waited_for_and_the_sync_resumes(paired, ats, hosted):
    for n, text in enumerate(cvs(*range(5))):
        ats.applied(person(n), text)

    hosted.chaos = lambda call: is_past_page_one(call) and reply(status=429, retry_after=5)
    row = paired.sync()
    assert (row.state["incomplete"], hosted.waits, len(paired.desk.list())) == (True, [5, 5, 8], 2)
    hosted.chaos = lambda call: None
    assert (paired.sync().error, len(paired.desk.list())) == (None, 5)


def test_it_searches_before_it_creates(paired, ats):
    ats.person(person(0), "ada.oakhollow@example.com")
    ats.applied(person(1), *cvs(1), email="bertil@work.example.com")
    paired.sync()
    paired.desk.screened(cvs(0)[0], cv(person(1), "Sage.", employer="Birch"), job=1)

    paired.sync()
    assert "confirm" in paired.halted()[3] and len(ats.people) == 2
    paired.desk.on_one(actions.answer, 3, "different")
    paired.sync()
    assert (len(ats.people), len(ats.records), paired.halted()) == (3, 3, {})


def test_a_refused_field_needs_attention_and_holds_up_nobody(paired, ats):
    paired.desk.screened(cv(person(0), email="invalid@example.com"), *cvs(1), job=1)

    assert paired.sync().error is None

    assert paired.halted()[1].startswith("attention") and "email" in paired.halted()[1]
    assert len(ats.records) == 1


def test_a_revoked_key_pauses_it_and_loses_nothing(paired, ats):
    paired.desk.screened(*cvs(0), job=1)
    ats.key = "another"
    assert paired.sync().paused

    ats.key = "key"
    paired.save_key()
    assert (paired.sync().paused, len(ats.records)) == (False, 1)


def test_moves_are_opt_in_never_echoed_and_a_person_settles_a_conflict(paired, ats):
    desk = paired.desk
    paired.pair(moves=False)
    desk.screened(*cvs(0, 1, 2), job=1)
    paired.sync()
    _, second, third = ats.records.values()
    desk.on_all(move, [1, 3], to="rejected", reason="Filled")
    paired.sync()
    assert ats.moves == []
    assert actions.dry_run(desk.database, ats.name, by=ROBIN)[0].endswith("stage were sent.")

    paired.pair()
    ats.move(second, 12), ats.move(third, 12), ats.moves.clear()
    assert actions.dry_run(desk.database, ats.name, by=ROBIN)[1:] == [
        "Application 2: move to interview here.",
        "Application 3: ask a person.",
    ]
    assert (ats.moves, desk.stages()[2]) == ([], "screened")
    paired.sync()
    assert (ats.moves, desk.stages()[2], list(paired.halted())) == (["rejected"], "interview", [3])

    desk.on_one(actions.answer, 3, "theirs")
    paired.sync()
    assert (ats.moves, desk.stages()[3], paired.halted()) == (["rejected"], "interview", {})

    desk.on_all(move, [2], to="offer"), desk.on_all(move, [2], to="hired")
    paired.sync(), paired.sync()
    assert (ats.moves, desk.stages()[2]) == (["rejected", "hired"], "hired")
    with pytest.raises(UserError, match="Hired cannot be"):
        paired.pair(hired="close:21")


def test_a_comparison_lists_orphans_and_mends_what_was_missed(paired, ats):
    paired.pair(pushes=False)
    gone, moved = (ats.applied(person(n), text) for n, text in enumerate(cvs(0, 1)))
    paired.sync()
    ids = {row.name: row.id for row in paired.desk.list()}
    del ats.records[gone.id]
    moved.stage = 12

    found = paired.sync(compare=True).state["comparison"]

    assert found == {"orphans": [ids[person(0)]], "mended": [ids[person(1)]], "differences": []}
    assert paired.desk.stages()[ids[person(1)]] == "interview"


def test_a_page_that_is_always_refused_is_not_asked_for_for_ever(ats, hosted):
    for n in range(3):
        ats.applied(person(n))
    hosted.chaos = lambda call: is_past_page_one(call) and reply(status=400)
    changes = SYSTEMS[ats.name](ats.access).changes({})

    with pytest.raises(ServiceError):
        list(islice(changes, 5))


def test_ashby_starts_afresh_after_a_stale_token_and_retries_a_fault_sent_as_200(desk, hosted):
    desk.job()
    (paired := Paired(desk, ats := hosted.add(Ashby()))).pair()
    paired.sync()
    with desk.database.write() as db:
        find(db, "ashby").state = find(db, "ashby").state | {"cursor": {"syncToken": "stale"}}
    ats.applied(person(0), *cvs(0))
    desk.screened(*cvs(1), job=1)
    hosted.fail("job.list", reply({"success": False, "errors": ["internal_error"]}))

    assert (paired.sync().error, len(desk.list()), len(ats.records), hosted.waits) == (
        None,
        2,
        2,
        [2],
    )
