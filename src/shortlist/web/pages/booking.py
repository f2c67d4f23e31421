"""The candidate's page for choosing a time. It needs no script."""

from collections import defaultdict
from datetime import date, datetime, time, timedelta
from typing import Annotated

from fastapi import Form, Response
from pydantic import AwareDatetime

from shortlist.errors import UserError
from shortlist.hiring.accounts.model import timezones
from shortlist.hiring.accounts.queries import organisation
from shortlist.hiring.scheduling import booking
from shortlist.hiring.scheduling.calendars import zone_named
from shortlist.hiring.scheduling.letters import spelt
from shortlist.hiring.scheduling.model import Slot
from shortlist.hiring.scheduling.slots import spread
from shortlist.web.access import allow, guarded_router
from shortlist.web.visit import Now, Text, Visit

router = guarded_router(prefix="/book/{secret}")


@router.get("")
@allow("public")
def choose(visit: Now, secret: str, zone: str = "", move: bool = False) -> Response:
    return _page(visit, secret, zone, moving=move)


@router.post("")
@allow("public")
def book(
    visit: Now,
    secret: str,
    zone: Text = "",
    deed: Text = "book",
    start: Annotated[AwareDatetime | None, Form()] = None,
) -> Response:
    with visit.read() as db:
        sheet = booking.sheet(db, booking.by_link(db, secret))
    visit.services.bookings.count(secret)
    name = timezones().get(zone.lower())
    try:
        if deed == "cancel":
            with visit.write() as db:
                booking.cancel(db, booking.by_link(db, secret))
            return visit.stay(f"/book/{secret}")
        is_one = start and start.year < 9000
        windows = (
            [(start, start + timedelta(minutes=sheet.minutes))]
            if start and is_one
            else _windows(visit, name)
        )
        if booking.book(visit.services.database, sheet.id, windows, name):
            return visit.stay(f"/book/{secret}")
        if not start:
            with visit.write() as db:
                spans = "; ".join(f"{spelt(a)} to {b:%H:%M}" for a, b in windows)
                booking.report_no_time(db, sheet.id, f"No time fits when they are free: {spans}.")
        return _page(
            visit, secret, zone, 409, booking.TAKEN if start else booking.NO_MATCH, moving=True
        )
    except UserError as error:
        return _page(visit, secret, zone, 400, str(error), moving=True)


def _windows(visit: Visit, zone: str | None) -> list[tuple[datetime, datetime]]:
    rows = zip(*(visit.all_typed(name)[:10] for name in ("day", "from", "to")), strict=False)
    try:
        found = [(_at(day, first, zone), _at(day, last, zone)) for day, first, last in rows if day]
    except (ValueError, OverflowError):
        found = []
    if not (found and zone) or any(start >= end for start, end in found):
        raise UserError("Choose your time zone, and give a day with a start and a later end.")
    return found


def _at(day: str, hour: str, zone: str | None) -> datetime:
    moment = datetime.combine(date.fromisoformat(day), time.fromisoformat(hour), zone_named(zone))
    moment.timestamp()  # It refuses a year that no sum could use.
    return moment


def _page(
    visit: Visit,
    secret: str,
    zone: str,
    status: int = 200,
    error: str | None = None,
    *,
    moving: bool,
) -> Response:
    with visit.read() as db:
        about, sheet = organisation(db), booking.sheet(db, booking.by_link(db, secret))
    name = timezones().get(zone.lower()) or sheet.timezone
    found, days = list[Slot](), defaultdict[date, list[Slot]](list)
    choosing = sheet.is_open and (moving or sheet.state != "booked")
    if choosing:
        visit.services.bookings.count(secret)
        search = booking.times(visit.services.database, sheet.id, name or "UTC")
        if not (found := search.slots):
            with visit.write() as db:
                booking.report_no_time(
                    db, sheet.id, " ".join(["No time is left.", *search.blockers])
                )
    on_the_half = [slot for slot in found if not slot.start.minute % 30] or found
    for slot in sorted(on_the_half, key=lambda slot: slot.start.timestamp()):
        days[slot.start.date()].append(slot)
    return visit.page(
        "book.html",
        status,
        about=about,
        sheet=sheet,
        error=error,
        choosing=choosing,
        zone=name,
        zones=timezones().values(),
        best=spread(found, 3),
        days=days,
        booked=sheet.starts_at and spelt(sheet.starts_at.astimezone(zone_named(name or "UTC"))),
    )
