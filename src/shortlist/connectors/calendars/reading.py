"""When an iCalendar file says that its owner is busy. What is in doubt is refused, never free."""

import re
from collections.abc import Iterator
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from threading import Lock
from typing import Any

import recurring_ical_events
from icalendar import Calendar
from icalendar.timezone import tzp

from shortlist.connectors.calendars.model import Busy
from shortlist.documents.formats import decode
from shortlist.errors import UserError

MAX_BYTES = 25 * 10**6
MARGIN = timedelta(days=2)  # No time zone moves a date further.
_TIMES = ("DTSTART", "DTEND", "RECURRENCE-ID", "EXDATE", "RDATE")
_EVENT = re.compile(r"(?ms)^BEGIN:VEVENT\s.*?(?:^END:VEVENT\s|\Z)")
_DAY = re.compile(r"(?m)^DT(START|END)\b.*:(\d{8})")
_ZONES = Lock()  # The library keeps the zones that a file defines in one table for the process.


def busy_times(content: bytes, zone: tzinfo, start: datetime, end: datetime) -> list[Busy]:
    """`zone` is the owner's, for all-day events and for times that name none."""
    if len(content) > MAX_BYTES:
        raise UserError("The calendar is over 25 MB. Export a shorter period.")
    text = decode(content).lstrip("\ufeff \r\n")
    if not re.match(r"(?is)BEGIN:VCALENDAR.*END:VCALENDAR\s*\Z", text):
        raise UserError("It is not a whole iCalendar (.ics) file.")
    first, last = (start - MARGIN).date(), (end + MARGIN).date()
    text = _EVENT.sub(lambda event: event[0] * _may_matter(event[0], first, last), text)
    try:
        with _ZONES:
            tzp.use_zoneinfo()  # Two files can mean different things by "Customized Time Zone".
            calendars = Calendar.from_ical(text.encode(), multiple=True)
        found = [busy for one in calendars for busy in _busy(one, zone, first, last)]
    except (ValueError, KeyError, TypeError, AttributeError, OverflowError) as error:
        raise UserError("An event in the calendar is damaged. Export it again.") from error
    return [busy for busy in found if busy.start < end and start < busy.end]


def _may_matter(event: str, first: date, last: date) -> bool:
    """Parsing is slow, and most of a calendar is single events that are long past."""
    days = dict(_DAY.findall(event))
    if len(days) < 2 or re.search("RRULE|RDATE|RECURRENCE-ID", event):
        return True
    return bool(days["START"] <= f"{last:%Y%m%d}" and days["END"] >= f"{first:%Y%m%d}")


def _busy(calendar: Any, zone: tzinfo, first: date, last: date) -> Iterator[Busy]:
    for event in calendar.walk("VEVENT"):
        _check(event)
    for event in recurring_ical_events.of(calendar).between(first, last):
        states = {str(event.get(key, "")).upper() for key in ("STATUS", "TRANSP")}
        shown_as = str(event.get("X-MICROSOFT-CDO-BUSYSTATUS", "")).upper()
        if not (states & {"CANCELLED", "TRANSPARENT"} or shown_as == "FREE"):
            begins, ends = event["DTSTART"].dt, event["DTEND"].dt
            if not isinstance(begins, datetime):
                ends = max(ends, begins + timedelta(days=1))
            is_interview = "interview" in str(event.get("SUMMARY", "")).lower()
            yield Busy(_at(begins, zone), _at(ends, zone), is_interview, str(event.get("UID", "")))
    for part in calendar.walk("VFREEBUSY"):
        for period in _each(part.get("FREEBUSY")):
            if period.params.get("FBTYPE", "").upper() != "FREE":
                yield Busy(_at(period.start, zone), _at(period.end, zone))


def _check(event: Any) -> None:
    """The library skips a line that it cannot read, and drops a zone that it does not know."""
    if any(name in (*_TIMES, "RRULE", "DURATION") for name, _ in event.errors):
        raise ValueError
    if any({"SECONDLY", "MINUTELY"} & set(rule["FREQ"]) for rule in _each(event.get("RRULE"))):
        raise UserError("An event in the calendar repeats every minute or oftener. Remove it.")
    if any(rule.get("INTERVAL", [1])[0] < 1 for rule in _each(event.get("RRULE"))):
        raise ValueError
    for value in (one for name in _TIMES for one in _each(event.get(name))):
        moments = [one.dt for one in getattr(value, "dts", [value])]
        name = value.params.get("TZID")
        if name and any(isinstance(one, datetime) and not one.tzinfo for one in moments):
            raise UserError(f"The calendar uses a time zone that it does not define: {name[:60]}.")


def _each(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [] if value is None else [value]


def _at(moment: date, zone: tzinfo) -> datetime:
    if not isinstance(moment, datetime):
        moment = datetime.combine(moment, time())
    return moment.replace(tzinfo=moment.tzinfo or zone).astimezone(UTC)
