"""The scheduling agent: it finds times, and brings calendars and mail up to date."""

from datetime import timedelta

from sqlalchemy.orm import Session

from shortlist.connectors.calendars.caldav import CalDav
from shortlist.connectors.errors import UnavailableError
from shortlist.connectors.google.calendar import Event, GoogleCalendar
from shortlist.errors import StoreError, UserError
from shortlist.hiring.pipeline.presence import claim
from shortlist.hiring.scheduling import availability, letters, lifecycle, slots
from shortlist.hiring.scheduling.calendars import access_to, calendars_of
from shortlist.hiring.scheduling.tables import PENDING, Calendar, Interview
from shortlist.store.database import Database, now

RETRY_SECONDS = (2, 4, 8, 60, 300, 1800)  # The last one repeats.
LOOK_AGAIN = timedelta(minutes=30)  # For a time that has come free, and for Google's answers.


def schedule_next(database: Database, worker: str) -> bool:
    """A chore."""
    if not (interview := claim(database, Interview, worker)):
        return False
    with database.write() as db:
        interview = db.get_one(Interview, interview.id)
        application = interview.application.carrier(db)
        is_unwanted = application.stage not in lifecycle.UNDER_WAY
        if is_unwanted and interview in lifecycle.upcoming(db, application):
            lifecycle.cancel(db, interview, by=lifecycle.SCHEDULING_AGENT)
        taken_at = interview.due_at
    wait: timedelta | None = LOOK_AGAIN  # So that a fault of our own holds up no other interview.
    try:
        wait = (
            _offer(database, interview.id)
            if interview.state == "new"
            else _publish(database, interview.id)
        )
    except StoreError:
        raise
    except UserError as error:
        with database.write() as db:
            lifecycle.flag(db, db.get_one(Interview, interview.id), "blocked", str(error))
    finally:
        with database.write() as db:
            interview = db.get_one(Interview, interview.id)
            interview.worker = None
            if interview.due_at == taken_at:  # Otherwise it has been changed meanwhile.
                interview.due_at = (wait and now(db) + wait) or None
    return True


def _offer(database: Database, id: int) -> timedelta | None:
    wanted = availability.for_interview(database, id)
    with database.write() as db:
        if (interview := db.get_one(Interview, id)).state != "new":
            return None
        found = availability.search(db, wanted, interview)
        if not found.slots:
            trouble = " ".join(["No time fits in the next three weeks.", *found.blockers])
            if not interview.trouble:
                interview.record(db, "blocked", lifecycle.SCHEDULING_AGENT)
            interview.trouble = trouble
            return LOOK_AGAIN
        interview.state, interview.trouble = "invited", None
        letters.invite(db, interview, slots.spread(found.slots, 3))
    return None


def _publish(database: Database, id: int) -> timedelta | None:
    """Each call to a calendar is safe to repeat, and the mail is queued exactly once."""
    with database.read() as db:
        interview = db.get_one(Interview, id)
        if not interview.starts_at or interview.starts_at + interview.length < now(db):
            return None
        meeting, sequence = letters.meeting_of(db, interview), interview.sequence
        google = db.get(Calendar, interview.google_id) if interview.google_id else None
        own = [one for seat in interview.seats for one in calendars_of(db, seat.user_id)]
    is_owed, event = interview.published < sequence, None
    faults: list[UserError] = []
    for calendar in (
        [google] if google else [one for one in own if one.kind == "caldav" and is_owed]
    ):
        try:
            if not google:
                CalDav(access_to(calendar), guarded=calendar.from_page).put(meeting)
            elif meeting.is_cancelled:
                GoogleCalendar(access_to(google)).delete(meeting.uid)
            else:
                api = GoogleCalendar(access_to(google))
                event = api.put(meeting) if is_owed else api.event(meeting.uid)
                if not event or event.status == "cancelled":
                    raise UserError("Its event was deleted in Google. Move it, or call it off.")
        except UserError as error:
            faults.append(error)
    with database.write() as db:
        interview = db.get_one(Interview, id)
        if interview.sequence != sequence:
            return timedelta(seconds=1)
        if not google:
            interview.google_id = None  # It has been disconnected.
        return _note(db, interview, event, next(iter(faults), None))


def _note(
    db: Session, interview: Interview, event: Event | None, fault: UserError | None
) -> timedelta | None:
    is_early = interview.attempt < 3
    is_unfinished = bool(fault or (event and event.awaits_link and interview.attempt < 4))
    if event:
        interview.place = event.hangoutLink or interview.place
        for address in event.declined if interview.published == interview.sequence else []:
            lifecycle.declined(db, interview, address)
    if fault and not (is_early and isinstance(fault, UnavailableError)):
        lifecycle.flag(db, interview, "unwritten", f"The calendar is not up to date. {fault}")
    elif not fault and (interview.trouble or "").startswith("The calendar"):
        interview.trouble = None
    # Only Google's link is worth a short wait. Nobody goes untold because a calendar is down.
    may_wait = interview.google_id and is_unfinished and is_early
    if interview.told < interview.sequence and not may_wait and interview.state != "held":
        letters.announce(db, interview)
        interview.told = interview.sequence
    if is_unfinished:
        interview.attempt += 1
        return timedelta(seconds=RETRY_SECONDS[min(interview.attempt, len(RETRY_SECONDS)) - 1])
    interview.published, interview.attempt = interview.sequence, 0
    return LOOK_AGAIN if interview.google_id and interview.state in PENDING else None
