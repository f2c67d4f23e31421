"""When people are free. Calendars are read outside any transaction, and bookings inside one."""

from collections import defaultdict
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import date, datetime, time, timedelta

from sqlalchemy import select, update
from sqlalchemy.orm import Session

from shortlist.connectors.calendars.model import Busy
from shortlist.errors import UserError
from shortlist.hiring.accounts.queries import get_user
from shortlist.hiring.scheduling import calendars, slots
from shortlist.hiring.scheduling.model import Round, Search
from shortlist.hiring.scheduling.slots import Diary, Wanted
from shortlist.hiring.scheduling.tables import Calendar, Interview, Seat
from shortlist.store.database import Database, now

NOTICE, HORIZON = timedelta(hours=18), timedelta(days=21)
MOST_DAYS = 92
DAY = timedelta(days=1)


def fetch(
    database: Database, round: Round, start: datetime, end: datetime, zone: str | None
) -> Wanted:
    with database.read() as db:
        users = [get_user(db, id) for id in dict.fromkeys(round.panel + round.pool)]
        sources = [one for user in users for one in calendars.calendars_of(db, user.id)]
    diaries = {
        user.id: Diary(
            user.id, user.name, calendars.zone_named(user.timezone), calendars.hours_of(user)
        )
        for user in users
    }
    for user in users:
        diaries[user.id].fault = None if user.active else "Their account is switched off."
    whole_days = (at.replace(hour=0, minute=0, second=0, microsecond=0) for at in (start, end))
    first, last = whole_days

    def read(source: Calendar) -> str | None:
        diary = diaries[source.user_id]
        try:
            diary.busy.extend(calendars.read(source, diary.zone, first - DAY, last + 2 * DAY))
        except UserError as error:
            diary.fault = f"{source.label}: {error}"
            return str(error)
        return None

    with ThreadPoolExecutor(8) as threads:
        errors = list(threads.map(read, sources))
    if sources:
        with database.write() as db:
            for source, error in zip(sources, errors, strict=True):
                noted = {"read_at": now(db), "error": error}
                db.execute(update(Calendar).filter_by(id=source.id).values(noted))
    panel = [diaries.pop(id) for id in dict.fromkeys(round.panel)]
    length, pool = timedelta(minutes=round.minutes), list(diaries.values())
    place = calendars.zone_named(zone) if zone else [*panel, *pool][0].zone
    return Wanted(panel, start, end, length, place, pool, min(round.from_pool, len(pool)))


def search(db: Session, wanted: Wanted, moving: Interview | None = None) -> Search:
    """With the bookings as they are now, but for the interview that is `moving`."""
    near = Interview.starts_at.between(wanted.start - 2 * DAY, wanted.end + 2 * DAY)
    query = select(Seat.user_id, Interview).join(Interview).where(near)
    booked = defaultdict[int, list[Busy]](list)
    for user, one in db.execute(query.where(Interview.state.in_(("booked", "held")))):
        if one is not moving and one.starts_at:
            booked[user].append(Busy(one.starts_at, one.starts_at + one.length))

    def current(diary: Diary) -> Diary:
        busy = [one for one in diary.busy if not (moving and one.uid == moving.uid)]
        return replace(diary, busy=busy, booked=booked[diary.user])

    panel, pool = (list(map(current, some)) for some in (wanted.panel, wanted.pool))
    return slots.find(replace(wanted, panel=panel, pool=pool))


def between(database: Database, round: Round, first: date, last: date, zone: str | None) -> Search:
    """Both days count. Times that have passed are left out, unless all of them have."""
    if not 0 <= (last - first).days < MOST_DAYS or not 1970 < first.year <= last.year < 9000:
        raise UserError(f"The last day must be the first or later, and within {MOST_DAYS} days.")
    with database.read() as db:
        zone, moment = zone or get_user(db, round.panel[0]).timezone, now(db)
    place = calendars.zone_named(zone)
    start, end = (datetime.combine(day, time(), place) for day in (first, last + DAY))
    wanted = fetch(database, round, max(start, moment) if end > moment else start, end, zone)
    with database.read() as db:
        return search(db, wanted)


def for_interview(database: Database, id: int, zone: str | None = None) -> Wanted:
    """Once it has been booked, it keeps its interviewers."""
    with database.read() as db:
        interview, moment = db.get_one(Interview, id), now(db)
        round = interview.round
        if seated := [seat.user_id for seat in interview.seats]:
            round.panel, round.pool = seated, []
    return fetch(database, round, moment + NOTICE, moment + HORIZON, zone or interview.timezone)


def within(found: Search, windows: Sequence[tuple[datetime, datetime]]) -> Search:
    fitting = [s for s in found.slots if any(a <= s.start and s.end <= b for a, b in windows)]
    return found.model_copy(update={"slots": fitting})
