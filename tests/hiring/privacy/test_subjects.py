"""Who is taken with a person, and who is not."""

from datetime import timedelta

import pytest
from sqlalchemy import select, update

from shortlist.errors import NotFoundError, UserError
from shortlist.hiring import preferences
from shortlist.hiring.candidates.tables import Match
from shortlist.hiring.careers.actions import Form, apply
from shortlist.hiring.inbox.polling import Poller
from shortlist.hiring.jobs.actions import edit_job
from shortlist.hiring.jobs.queries import get_job
from shortlist.hiring.pipeline import intake
from shortlist.hiring.pipeline.decisions import move
from shortlist.hiring.pipeline.notes import add_note
from shortlist.hiring.pipeline.tables import Application
from shortlist.hiring.pipeline.undoing import undo
from shortlist.hiring.privacy import erasing, requests, retention
from shortlist.hiring.privacy.subjects import find_subject
from shortlist.hiring.privacy.tables import DataRequest
from shortlist.hiring.scheduling import calendars
from shortlist.hiring.scheduling.tables import Calendar
from shortlist.hiring.sourcing import actions as sourcing
from shortlist.hiring.sourcing.tables import Prospect
from shortlist.store.database import now, set_time
from tests.assistant.chat import Chat
from tests.caldav_server import ics
from tests.hiring.desk import ROBIN, InThisProcess, cv, person
from tests.hiring.imports.test_imports import CONNECTIONS, bring
from tests.hiring.privacy.test_erasing import erase
from tests.hiring.scheduling.panel import Panel
from tests.letters import letter

SHARED = "family@example.com"


def add(desk, *names, email=SHARED):
    arrivals = [intake.Arrival("cv.txt", b"%d" % n, name, email) for n, name in enumerate(names)]
    with desk.database.write() as db:
        intake.receive_many(db, get_job(db, 1), arrivals, "import", by=ROBIN)


def applications_of(desk, who):
    return desk.ask(lambda db: sorted(find_subject(db, who).applications))


def left(desk):
    return desk.ask(lambda db: [(one.job_id, one.name) for one in db.scalars(select(Prospect))])


@pytest.mark.parametrize("vague", [None, "A. Oakhollow"])
def test_a_vague_name_does_not_join_two_people_who_share_an_address(lite, vague):
    lite.job()
    add(lite, vague, "Ada Oakhollow", "Arno Oakhollow")

    assert [applications_of(lite, id) for id in "123"] == [[1], [2], [3]]


def test_namesakes_whom_a_person_has_kept_apart_stay_apart(lite):
    lite.job()
    add(lite, person(0), person(0))
    assert applications_of(lite, "1") == [1, 2]
    with lite.database.write() as db:
        db.add(Match(application_id=2, other_id=1, status="apart", grounds="person"))

    assert applications_of(lite, "1") == [1]
    with pytest.raises(UserError, match="Several people"):
        applications_of(lite, SHARED)


def test_a_cv_that_was_attached_by_mistake_does_not_make_its_owner_someone_else(lite):
    lite.screened(cv(person(0)))
    lite.on_one(intake.attach, 1, "cv", "wrong.txt", cv(person(11), "Sage.").encode())
    lite.work()
    lite.on_one(undo, 1)

    theirs = lite.ask(lambda db: find_subject(db, "bertil.fernwick@example.com"))

    assert (theirs.applications, theirs.attachments) == ([], [2])
    assert lite.ask(lambda db: find_subject(db, "1")).names == {person(0)}
    erase(lite, "bertil.fernwick@example.com")
    assert lite.list()[0].name == person(0)
    with pytest.raises(NotFoundError):
        applications_of(lite, "bertil.fernwick@example.com")


@pytest.mark.parametrize("kind", ["export", "erase"])
def test_sending_someones_cv_gives_no_say_over_their_data(lite, kind):
    lite.screened(cv())
    lite.on_job(edit_job, 1, {"published": True})
    with lite.database.write() as db:
        apply(db, 1, Form(name="Pat Example", email=SHARED), "cv.txt", cv().encode())
        requests.ask(db, SHARED, kind)

        assert requests.confirm(db, db.get(DataRequest, 1)) is None
        assert len(requests.waiting(db, to=ROBIN)) == 1


def test_a_prospect_goes_from_every_job_even_with_no_address(lite):
    for _ in range(2):
        bring(lite, CONNECTIONS, job=lite.job())
    lite.on_job(sourcing.set_address, 1, 2, "hiro@example.com")

    erase(lite, "hiro@example.com")
    assert left(lite) == [(1, person(0)), (2, person(0))]
    erase(lite, "prospect 1")
    assert left(lite) == []


def test_a_hold_covers_them_as_a_prospect_and_the_notes_about_them(lite):
    lite.screened(cv(person(0), email="ada@example.com"), cv(person(11), employer="Birch"))
    bring(lite, CONNECTIONS, job=lite.job())
    lite.on_one(add_note, 1, f"Weaker than {person(11)}.")
    lite.on_one(retention.set_hold, 1, "A claim")
    with lite.database.write() as db:
        preferences.store(db, "retention", retention.Retention(prospects=1), by=ROBIN)
        db.execute(update(Prospect).values(found_at=now(db) - timedelta(days=2)))

    with pytest.raises(UserError, match="legal hold"):
        erase(lite, "prospect 1")
    assert lite.ask(retention.due).prospects == [2]
    retention.purge(lite.database, by=ROBIN)
    assert left(lite) == [(2, person(0))]
    assert "legal hold" in erase(lite, "2").remaining[0]
    assert person(11) in lite.show(1).notes[0].text


def test_a_prospects_time_running_out_leaves_their_mail_for_another_job(lite):
    for _ in range(2):
        bring(lite, CONNECTIONS, job=lite.job())
    lite.on_job(sourcing.reach_out, 2, [3])
    with lite.database.write() as db:
        preferences.store(db, "retention", retention.Retention(prospects=1), by=ROBIN)
        db.get(Prospect, 1).found_at -= timedelta(days=2)

    assert retention.purge(lite.database, by=ROBIN) == 1
    assert (len(left(lite)), len(lite.mails())) == (3, 1)


def test_someone_whose_cv_waits_in_the_inbox_can_be_erased(lite, imap):
    lite.job(), lite.job()
    imap.deliver(letter("A friend", "See the file.", files={"cv.txt": cv(person(11))}))
    Poller(lite.database, InThisProcess(), Chat(lite).context.stop).poll()

    assert erase(lite, "bertil.fernwick@example.com").applications == []
    with pytest.raises(NotFoundError):
        applications_of(lite, "bertil.fernwick@example.com")


def test_their_name_goes_from_an_uploaded_calendar(lite):
    panel, upload = Panel(lite), calendars.described("upload", "work.ics")
    event = ics("DTSTART:20300107T100000Z DURATION:PT1H SUMMARY:Interview~Ada~Oakhollow")
    upload.content = event.replace(b"Oakh", b"Oa\r\n kh")
    panel.calendar(upload)

    erase(lite, "1")

    assert b"SUMMARY:Interview [erased]" in lite.ask(lambda db: db.get(Calendar, 1).content)


def test_one_person_who_cannot_be_erased_holds_up_no_other(lite, monkeypatch, caplog):
    def fails_for_the_first(db, who, *, by, erase=erasing.erase):
        assert who.applications != [1]
        return erase(db, who, by=by)

    lite.job()
    add(lite, person(0), person(11), email=None)
    with lite.database.write() as db:
        preferences.store(db, "retention", retention.Retention(withdrawn=1), by=ROBIN)
        set_time(db, now(db) - timedelta(days=2))
        move(db, db.scalars(select(Application)).all(), to="withdrawn", by=ROBIN)
    monkeypatch.setattr(erasing, "erase", fails_for_the_first)

    assert retention.purge(lite.database, by=ROBIN) == 1
    assert "could not be erased" in caplog.text
