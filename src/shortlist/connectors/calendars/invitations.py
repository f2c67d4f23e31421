"""An interview as iCalendar, and the answer to one."""

from datetime import UTC, datetime

from icalendar import Calendar, Event

from shortlist.connectors.calendars.model import Meeting


def as_ical(meeting: Meeting, organiser: str | None = None) -> str:
    """With an organiser, it is to be mailed. A stored one has no guests for a server to mail."""
    calendar, event = Calendar(), Event()
    calendar.add("prodid", "-//Shortlist//EN")
    calendar.add("version", "2.0")
    for name, value in {
        "uid": meeting.uid,
        "sequence": meeting.sequence,
        "dtstamp": datetime.now(UTC),
        "dtstart": meeting.start.astimezone(UTC),
        "dtend": meeting.end.astimezone(UTC),
        "summary": meeting.title,
        "description": meeting.description,
        "location": meeting.place,
        "status": "CANCELLED" if meeting.is_cancelled else "CONFIRMED",
    }.items():
        event.add(name, value)
    if organiser:
        calendar.add("method", "CANCEL" if meeting.is_cancelled else "REQUEST")
        event.add("organizer", f"mailto:{organiser}")
        for address in meeting.attendees:
            asks = {"RSVP": "TRUE", "PARTSTAT": "NEEDS-ACTION"}
            event.add("attendee", f"mailto:{address}", parameters=asks)
    calendar.add_component(event)
    return str(calendar.to_ical().decode())


def reply_in(text: str) -> tuple[str, int, str, str] | None:
    """The event's uid and sequence, who answers, and how, such as DECLINED."""
    try:
        calendar = Calendar.from_ical(text.encode())
        event = calendar.walk("VEVENT")[0]
        guest = event["ATTENDEE"]
        if str(calendar["METHOD"]).upper() != "REPLY":
            return None
        address = str(guest).lower().removeprefix("mailto:")
        answer = guest.params["PARTSTAT"].upper()
        return str(event["UID"]), int(event.get("SEQUENCE", 0)), address, answer
    except (ValueError, LookupError, AttributeError, TypeError):
        return None
