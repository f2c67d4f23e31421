"""When an iCalendar file says that its owner is busy. What is in doubt is refused, never free."""

import re
from collections.abc import Iterator
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from math import prod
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
_DAY = re.compile(r"(?m)^(DTSTART|DTEND|RECURRENCE-ID)\b.*:(\d{8})")
_UNTIL = re.compile(r"(?m)^RRULE.*UNTIL=(\d{8})")
_NO_VALUE = re.compile(r"\n(?:DTEND|DURATION|RRULE|RDATE)\b[^:\n]*\n")
_DAMAGED = "An event in the calendar is damaged. Export it again."
_ZONES = Lock()  # The library keeps the zones that a file defines in one table for the process.


def busy_times(content: bytes, zone: tzinfo, start: datetime, end: datetime) -> list[Busy]:
    """`zone` is the owner's, for all-day events and for times that name none."""
    if len(content) > MAX_BYTES:
        raise UserError("The calendar is over 25 MB. Export a shorter period.")
    if content.startswith(b"PK"):
        raise UserError("It is a ZIP. Unpack it, and use the .ics file in it.")
    text = _unfolded(decode(content).lstrip("\ufeff \r\n"))
    if not re.match(r"(?is)BEGIN:VCALENDAR.*END:VCALENDAR\s*\Z", text):
        raise UserError("It is not a whole iCalendar (.ics) file.")
    if _NO_VALUE.search(text) or text.count("\nBEGIN:VEVENT") != text.count("\nEND:VEVENT"):
        raise UserError(_DAMAGED)
    first, last = (start - MARGIN).date(), (end + MARGIN).date()
    text = _EVENT.sub(lambda event: event[0] * _may_matter(event[0], first, last), text)
    try:
        with _ZONES:
            tzp.use_zoneinfo()  # Two files can mean different things by "Customized Time Zone".
            calendars = Calendar.from_ical(text.encode(), multiple=True)
        found = [busy for one in calendars for busy in _busy(one, zone, first, last)]
    except (ValueError, KeyError, TypeError, AttributeError, OverflowError) as error:
        raise UserError(_DAMAGED) from error
    return [busy for busy in found if busy.start < end and start < busy.end]


def _unfolded(text: str) -> str:
    text = re.sub(r"[\r\n]+", "\n", text).replace("\n ", "").replace("\n\t", "")
    return "\n".join(line.rstrip() for line in text.split("\n"))


def _may_matter(event: str, first: date, last: date) -> bool:
    """Parsing is slow, and most of a calendar is events and series that are long past."""
    days = dict(_DAY.findall(event))
    if not {"DTSTART", "DTEND"} <= days.keys() or re.search("RDATE|RANGE=", event):
        return True
    if "RRULE" in event:
        until = _UNTIL.search(event)
        is_plain = days["DTSTART"] == days["DTEND"] and event.count("RRULE") == 1
        return not (until and is_plain and max(until[1], *days.values()) < f"{first:%Y%m%d}")
    return bool(min(days.values()) <= f"{last:%Y%m%d}" and max(days.values()) >= f"{first:%Y%m%d}")


def _busy(calendar: Any, zone: tzinfo, first: date, last: date) -> Iterator[Busy]:
    for event in calendar.walk("VEVENT"):
        _check(event)
        _keep_last_day(event)
    _tell_apart(calendar.walk("VEVENT"))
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
    for rule in _each(event.get("RRULE")):
        if _is_too_dense(rule, event["DTSTART"].dt):
            raise UserError("An event in the calendar repeats too often to work out. Remove it.")
        if rule.get("INTERVAL", [1])[0] < 1 or rule.get("COUNT") == [0]:
            raise ValueError
    for value in (one for name in _TIMES for one in _each(event.get(name))):
        moments = [one.dt for one in getattr(value, "dts", [value])]
        name = value.params.get("TZID")
        if name and any(isinstance(one, datetime) and not one.tzinfo for one in moments):
            raise UserError(f"The calendar uses a time zone that it does not define: {name[:60]}.")


def _is_too_dense(rule: Any, begins: date) -> bool:
    """The library steps through a series from its start, and looks far for a next time."""
    if "HOURLY" in rule["FREQ"]:
        narrowed = {key for key in rule if key.startswith("BY")} - {"BYDAY", "BYHOUR"}
        return bool(narrowed) or begins.year < 1970
    a_day = prod(len(rule.get(key, [0])) for key in ("BYHOUR", "BYMINUTE", "BYSECOND"))
    return a_day > 24 or bool({"SECONDLY", "MINUTELY"} & set(rule["FREQ"]))


def _keep_last_day(event: Any) -> None:
    """The library takes a series "until 17 March" to end as that day begins."""
    begins = event["DTSTART"].dt
    for rule in _each(event.get("RRULE")) if isinstance(begins, datetime) else []:
        if "UNTIL" in rule and not isinstance(day := rule["UNTIL"][0], datetime):
            end = datetime.combine(min(day, date(9000, 1, 1)), time(23, 59, 59), begins.tzinfo)
            rule["UNTIL"] = [end.astimezone(UTC) if end.tzinfo else end]


def _tell_apart(events: list[Any]) -> None:
    """The library keeps one event of a UID, but some feeds give theirs all the same one."""
    starts: dict[tuple[str, object], date] = {}
    for number, event in enumerate(events):
        key, begins = (str(event.get("UID")), event.get("SEQUENCE", 0)), event["DTSTART"].dt
        if "RECURRENCE-ID" not in event and starts.setdefault(key, begins) != begins:
            event["UID"] = f"{key[0]} {number}"


def _each(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [] if value is None else [value]


def _at(moment: date, zone: tzinfo) -> datetime:
    if not isinstance(moment, datetime):
        moment = datetime.combine(moment, time())
    return moment.replace(tzinfo=moment.tzinfo or zone).astimezone(UTC)
