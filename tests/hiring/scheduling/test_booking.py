import subprocess
import sys
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from icalendar import Calendar
from sqlalchemy import select

from shortlist.connectors.calendars.model import Busy
from shortlist.errors import UserError
from shortlist.hiring.candidates.merging import merge
from shortlist.hiring.jobs.actions import set_state
from shortlist.hiring.pipeline.decisions import move
from shortlist.hiring.pipeline.undoing import undo
from shortlist.hiring.scheduling import actions, availability, booking, calendars
from shortlist.hiring.scheduling.model import Round, Rounds, Scorecard
from shortlist.hiring.scheduling.replies import note_reply
from shortlist.hiring.scheduling.tables import Hold, Interview
from shortlist.network import PrivateAddressError
from tests.assistant.chat import Chat
from tests.caldav_server import ics
from tests.doubles.google import Google, error
from tests.doubles.hosted import reply
from tests.hiring.desk import ROBIN, cv, person
from tests.hiring.scheduling.panel import Panel

ADA = "ada.oakhollow@example.com"
RACER = """
import sys
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime
from shortlist.hiring.scheduling.booking import book
from shortlist.store.database import Database
window = tuple(map(datetime.fromisoformat, sys.argv[2:]))
with Database.open() as database, ThreadPoolExecutor(10) as threads:
    print(flush=True), input()
    ids = range(int(sys.argv[1]), 51, 5)
    print(sum(threads.map(lambda id: book(database, id, [window], None), ids)))
"""


@pytest.fixture
def panel(lite, smtp):
    return Panel(lite)


@pytest.fixture
def google(panel, hosted):
    double = hosted.add(Google())
    panel.calendar(calendars.described("google", "Google", from_page=True, **double.access))
    panel.invite()
    return double


def events_for(smtp, address):
    parts = (part for mail in smtp.to(address) for part in mail.walk())
    found = (
        Calendar.from_ical(p.get_content()) for p in parts if "calendar" in p.get_content_type()
    )
    return [(str(c["METHOD"]), c.events[0]["SEQUENCE"], str(c.events[0]["UID"])) for c in found]


def test_booking_moving_and_cancelling_update_one_event(panel, smtp, agenda):
    panel.calendar(calendars.at_url(agenda.url, from_page=False))
    panel.invite()
    assert smtp.to(ADA)[0].get_content().count("(UTC)") == 3

    panel.book()
    moved = panel.book(place=-2)  # It overlaps the first time, which is now in their calendar.
    assert agenda.text().count("BEGIN:VEVENT") == 1
    assert f"{moved.start:%Y%m%dT%H%M}" in agenda.text()
    assert "ATTENDEE" not in agenda.text()
    with panel.database.write() as db:
        booking.cancel(db, db.get(Interview, 1))
    panel.work()
    panel.send_what_waits()

    uid = events_for(smtp, ADA)[0][2]
    expected = [("REQUEST", 0, uid), ("REQUEST", 1, uid), ("CANCEL", 2, uid)]
    assert events_for(smtp, ADA) == events_for(smtp, "joe@example.com") == expected
    assert "VEVENT" not in agenda.text()
    assert not [mail for mail in smtp.messages if "Tomorrow" in mail["Subject"]]
    assert "cancelled" in panel.seen().trouble


def test_calendars_are_read_again_at_booking(panel, agenda):
    panel.calendar(calendars.at_url(agenda.url, from_page=False))
    panel.invite()
    slot = panel.times()[0]
    last_year = (slot.start - timedelta(weeks=52)).astimezone(UTC)
    agenda.put(ics(f"DTSTART:{last_year:%Y%m%dT%H%M%SZ} DURATION:PT1H RRULE:FREQ=WEEKLY"))

    assert not booking.book(panel.database, 1, [(slot.start, slot.end)], None)
    assert booking.book(panel.database, 1, [(slot.start, slot.end + timedelta(days=4))], None)
    assert panel.seen().starts_at > slot.start


def test_a_url_from_a_page_may_not_be_private(agenda, monkeypatch):
    with pytest.raises(PrivateAddressError):
        calendars.check(calendars.at_url(agenda.url, from_page=True))
    monkeypatch.setenv("SHORTLIST_PRIVATE_HOSTS", "127.0.0.1")
    calendars.check(calendars.at_url(agenda.url, from_page=True))


def test_an_unreadable_calendar_offers_nothing_and_says_so(panel, smtp, tmp_path):
    panel.calendar(calendars.at_place(str(tmp_path / "ida.ics")))
    panel.invite()
    assert "ida's time is unknown" in panel.seen().trouble
    assert smtp.to(ADA) == []

    (tmp_path / "ida.ics").write_bytes(ics())
    panel.work(later=True)
    assert (panel.seen().trouble, len(smtp.to(ADA))) == (None, 1)


@pytest.mark.both_databases
def test_fifty_at_once_give_one_interview(desk, smtp):
    panel = Panel(desk)
    panel.invite()
    with desk.database.write() as db:
        first = db.get(Interview, 1)
        for _ in range(49):
            actions.lifecycle.begin(db, first.application, 1, first.round, ROBIN)
    slot = panel.times()[0]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    window = slot.start.isoformat(), slot.end.isoformat()
    racers = [subprocess.Popen([sys.executable, "-c", RACER, n, *window], **pipes) for n in "12345"]
    for racer in racers:
        racer.stdout.readline()
    for racer in racers:
        print(file=racer.stdin, flush=True)

    assert sum(int(racer.communicate()[0]) for racer in racers) == 1
    assert len(desk.events(1, "interview_booked")) == 1


def test_the_database_refuses_an_overlap_by_hand(desk):
    panel = Panel(desk, 2)
    desk.on_all(move, [1, 2], to="interview")
    start = panel.times()[0].start
    desk.on_one(actions.book_by_hand, 1, start, [1])

    with pytest.raises(UserError, match="another interview"):
        desk.on_one(actions.book_by_hand, 2, start + timedelta(minutes=55), [2, 1])
    desk.on_one(actions.book_by_hand, 2, start + timedelta(minutes=60), [2, 1])


def test_google_makes_one_event_whatever_goes_wrong(panel, google, hosted, smtp):
    google.tokens.clear()
    google.pending_reads = 2
    hosted.fail("freeBusy", error(403, "rateLimitExceeded"))
    hosted.fail("POST /calendar/v3/calendars", reply(status=429, retry_after=7))
    hosted.fail("POST /calendar/v3/calendars", "lost")

    slot = panel.book()
    assert len(smtp.to(ADA)) == 1  # It waits for the link.
    panel.work(later=True)

    assert hosted.made("POST /calendar/v3/calendars")[2:]  # The third met a 409.
    assert google.invitations == [("POST", slot.start.astimezone(UTC).isoformat())]
    assert "https://meet.example.com/abc" in smtp.to(ADA)[1].get_content()
    assert events_for(smtp, ADA) == []
    assert 7 in hosted.waits


def test_google_moves_reports_a_decline_and_cancels(panel, google):
    panel.book()
    panel.book(place=0)
    [event] = google.events.values()
    event["attendees"][1]["responseStatus"] = "declined"
    panel.work(later=True)
    assert panel.seen().trouble.startswith("joe declined")

    panel.desk.on_one(actions.cancel, 1, 1)
    panel.work()
    assert [method for method, _ in google.invitations] == ["POST", "PATCH", "DELETE"]


def test_googles_failures_are_never_free_time(panel, google):
    google.busy = [((slot := panel.times()[0]).start, slot.end)]
    assert slot not in panel.times()
    google.calendar_error = "notFound"
    assert panel.times() == []
    google.calendar_error, google.revoked = None, True
    google.tokens.clear()
    assert "Connect the account again" in booking.times(panel.database, 1, None).blockers[0]


def test_a_declined_invitation_needs_attention_unless_it_is_for_an_old_time(panel, smtp):
    panel.invite()
    panel.book()
    panel.book(place=0)
    uid = events_for(smtp, ADA)[0][2]
    for sequence, trouble in ((0, None), (1, "The candidate declined")):
        answer = f"UID:{uid} SEQUENCE:{sequence} ATTENDEE;PARTSTAT=DECLINED:mailto:{ADA}"
        with panel.database.write() as db:
            note_reply(db, ics(answer, more="METHOD:REPLY\n").decode())
        assert (panel.seen().trouble or "")[:22] == (trouble or "")


def test_a_rejection_calls_it_off_only_once_it_can_no_longer_be_undone(panel):
    panel.invite()
    panel.book()
    panel.desk.on_all(move, [1], to="rejected", reason="Filled")
    panel.work()
    panel.desk.on_one(undo, 1)
    panel.work(later=True)
    assert panel.seen().state == "booked"

    panel.desk.on_all(move, [1], to="rejected", reason="Filled")
    panel.work(later=True)
    assert panel.seen().state == "cancelled"


def test_scorecards_stay_hidden_until_ones_own_is_in_and_the_late_are_chased(panel, smtp):
    panel.invite()
    panel.book()
    ida, joe = panel.actor(1), panel.actor(2)
    panel.desk.on_one(actions.score, 1, 1, Scorecard(vote=4, ratings={"Sage": 3}), by=ida)
    panel.send_what_waits()

    assert [seat.scorecard for seat in panel.seen(joe).seats] == [None, None]
    chased = [mail["To"] for mail in smtp.messages if "overdue" in mail["Subject"]]
    assert chased == ["joe <joe@example.com>"]
    panel.desk.on_one(actions.score, 1, 1, Scorecard(vote=1), by=joe)
    assert [seat.scorecard.vote for seat in panel.seen(joe).seats] == [4, 1]
    with pytest.raises(UserError, match="cannot be changed"):
        panel.desk.on_one(actions.score, 1, 1, Scorecard(vote=4), by=joe)
    panel.invite()
    assert panel.seen().round == 2


def test_reminders_go_and_a_no_show_can_be_invited_again(panel, smtp):
    panel.invite()
    panel.book()
    panel.send_what_waits()
    assert sum("Tomorrow" in mail["Subject"] for mail in smtp.messages) == 3

    panel.has_begun()
    panel.desk.on_one(actions.record_no_show, 1, 1, by=panel.actor(1))
    assert "Interview 1 missed" in panel.desk.show(1).checklist
    panel.invite()
    assert (panel.seen().round, panel.seen().state) == (1, "invited")


def test_processing_all_drives_each_group_and_closing_writes_to_the_rest(lite, smtp):
    panel = Panel(lite, 2)
    [borderline] = lite.screened(cv(person(3), "Ran the payroll in Excel."), job=1)
    lite.on_all(move, [1], to="interview")
    lite.on_all(move, [borderline], to="questions")
    panel.work()
    assert smtp.to(ADA) == []

    Chat(lite).say("Process all candidates", approve=True)
    panel.work()
    assert {mail.kind: mail.status for mail in lite.mails() if mail.job} == {
        "interview": "sent",
        "questions": "sent",
    }

    lite.on_job(set_state, 1, "closed")
    lite.on_job(actions.turn_down_the_rest, 1, 3)
    assert [mail.kind for mail in lite.mails() if mail.status == "draft"] == ["rejection"] * 3


def test_each_decline_is_reported_once(panel, google):
    panel.book()
    [event] = google.events.values()
    for guest in event["attendees"][1:]:
        guest["responseStatus"] = "declined"
    panel.work(later=True)
    panel.desk.on_one(actions.dismiss, 1, 1)
    panel.work(later=True)

    assert (len(panel.desk.events(1, "interview_declined")), panel.seen().trouble) == (2, None)


def test_an_event_that_is_deleted_in_google_needs_attention(panel, google):
    panel.book()
    [event] = google.events.values()
    event["status"] = "cancelled"
    panel.work(later=True)

    assert "deleted" in panel.seen().trouble


def test_an_interview_is_held_by_the_minute_across_a_clock_change(panel):
    panel.invite()
    start = datetime(2099, 3, 8, 1, 30, tzinfo=ZoneInfo("America/New_York"))
    with panel.database.write() as db:
        db.get(Interview, 1).terms |= {"minutes": 120}
        actions.lifecycle.book(db, db.get(Interview, 1), start, [1], ROBIN)
        marks = db.scalars(select(Hold.at)).all()

    assert max(marks) - min(marks) == timedelta(minutes=115)


def test_a_second_click_cannot_book_over_the_first_interviewers_calendar(panel, monkeypatch):
    panel.desk.on_job(actions.set_rounds, 1, Rounds(rounds=[Round(pool=[1, 2])]))
    panel.invite()
    first, *_, last = sorted(panel.times(), key=lambda slot: slot.start)
    wanted = availability.for_interview(panel.database, 1)
    wanted.pool[0].busy.append(Busy(last.start, last.end))
    monkeypatch.setattr(availability, "for_interview", lambda *_: wanted)

    assert booking.book(panel.database, 1, [(first.start, first.end)], None)
    assert not booking.book(panel.database, 1, [(last.start, last.end)], None)


def test_a_rejection_calls_off_the_interviews_of_merged_duplicates_too(lite, smtp):
    panel = Panel(lite, 2)
    panel.invite(1, 2)
    panel.book(1), panel.book(2)
    lite.on_pair(merge, 1, 2)

    lite.on_all(move, [1], to="rejected", reason="Filled")
    panel.work(later=True)

    assert lite.ask(lambda db: db.scalars(select(Interview.state)).all()) == ["cancelled"] * 2


def test_an_old_draft_gets_fresh_times_when_it_is_approved(panel):
    panel.desk.on_all(move, [1], to="interview")
    panel.work()
    with panel.database.write() as db:
        actions.lifecycle.invitation(db, db.get(Interview, 1)).created_at -= timedelta(days=3)

    panel.invite()

    invitations = [mail.status for mail in panel.desk.mails() if mail.kind == "interview"]
    assert invitations == ["withdrawn", "sent"]


def test_an_invitation_that_cannot_be_written_needs_attention(panel):
    panel.desk.on_all(actions.invite, [1])
    with panel.database.write() as db:
        db.get(Interview, 1).sealed_link = "sealed with another key"

    panel.work()

    assert "key" in panel.seen().trouble.lower()
