"""What a candidate can do with their private link. Looking changes nothing."""

from collections.abc import Sequence
from datetime import datetime

from pydantic import BaseModel
from sqlalchemy import select
from sqlalchemy.orm import Session

from shortlist.errors import NotFoundError, UserError
from shortlist.hiring.accounts.credentials import digest
from shortlist.hiring.actors import APPLICANT
from shortlist.hiring.mail.tracking import NO_SUCH_LINK
from shortlist.hiring.scheduling import availability, lifecycle
from shortlist.hiring.scheduling.model import Search
from shortlist.hiring.scheduling.tables import PENDING, Interview
from shortlist.store.database import Database, now

CLOSED = "This interview can no longer be changed here. Please reply to our mail."
TAKEN = "That time has just been taken. Here are the times that are free now."
NO_MATCH = "None of those times is free. Choose one below, or give more. The team has been told."


class Sheet(BaseModel):
    """All that the candidate sees, beside the times."""

    id: int
    job_title: str
    name: str
    minutes: int
    state: str
    is_open: bool
    starts_at: datetime | None
    place: str | None
    timezone: str | None


def by_link(db: Session, secret: str) -> Interview:
    if found := db.scalar(select(Interview).filter_by(link_digest=digest(secret))):
        return found
    raise NotFoundError(NO_SUCH_LINK)


def sheet(db: Session, interview: Interview) -> Sheet:
    application = interview.application.carrier(db)
    is_ahead = not interview.starts_at or interview.starts_at > now(db)
    is_wanted = application.stage in lifecycle.UNDER_WAY
    return Sheet(
        id=interview.id,
        job_title=application.job.title,
        name=interview.round.name,
        minutes=interview.round.minutes,
        state=interview.state,
        is_open=interview.state in PENDING and is_ahead and is_wanted,
        starts_at=interview.starts_at,
        place=interview.place,
        timezone=interview.timezone,
    )


def times(database: Database, id: int, zone: str | None) -> Search:
    wanted = availability.for_interview(database, id, zone)
    with database.read() as db:
        return availability.search(db, wanted, db.get_one(Interview, id))


def book(
    database: Database, id: int, windows: Sequence[tuple[datetime, datetime]], zone: str | None
) -> bool:
    """The best time within the windows, going by calendars that are read now. False if none is."""
    wanted = availability.for_interview(database, id, zone)
    with database.write() as db:
        interview = db.get_one(Interview, id)
        if not sheet(db, interview).is_open:
            raise UserError(CLOSED)
        interview.timezone = zone or interview.timezone
        if at := interview.starts_at:  # As after a double click.
            is_within = (a <= at and at + interview.length <= b for a, b in windows)
            if any(is_within):
                return True
        found = availability.within(availability.search(db, wanted, interview), windows)
        seated = {seat.user_id for seat in interview.seats}  # Perhaps only since `wanted` was read.
        if slot := next((one for one in found.slots if seated <= set(one.people)), None):
            lifecycle.book(db, interview, slot.start, slot.people, APPLICANT)
        else:
            interview.record(db, "unmatched", APPLICANT)
        return bool(slot)


def report_no_time(db: Session, id: int, why: str) -> None:
    lifecycle.flag(db, db.get_one(Interview, id), "blocked", why)


def cancel(db: Session, interview: Interview) -> None:
    if interview.state == "cancelled":
        return
    if not sheet(db, interview).is_open:
        raise UserError(CLOSED)
    lifecycle.cancel(db, interview, by=APPLICANT)
