"""The mail about an interview. Reminders are queued ahead, and withdrawn if it changes."""

from datetime import datetime, timedelta
from typing import Any

from sqlalchemy.orm import Session

from shortlist.connectors.calendars.invitations import as_ical
from shortlist.connectors.calendars.model import Meeting
from shortlist.connectors.mail import accounts
from shortlist.hiring.actors import Actor
from shortlist.hiring.mail import drafting, outbox
from shortlist.hiring.mail.checks import bad_address
from shortlist.hiring.mail.fields import plain_name
from shortlist.hiring.mail.model import LINK
from shortlist.hiring.mail.tables import Mail
from shortlist.hiring.scheduling.calendars import zone_named
from shortlist.hiring.scheduling.lifecycle import SCHEDULING_AGENT
from shortlist.hiring.scheduling.model import Slot
from shortlist.hiring.scheduling.tables import Interview, Seat
from shortlist.settings import Connections, Settings
from shortlist.store import vault
from shortlist.store.database import now

DAY = timedelta(days=1)


def spelt(moment: datetime) -> str:
    zone = getattr(moment.tzinfo, "key", None) or moment.tzname() or ""
    return f"{moment:%A} {moment.day} {moment:%B %Y, %H:%M} ({zone.replace('_', ' ')})"


def meeting_of(db: Session, interview: Interview) -> Meeting:
    assert interview.starts_at
    application = interview.application.carrier(db)
    name, email = plain_name(application.candidate.name), application.candidate.email
    guests = [seat.user.email for seat in interview.seats] + [email or ""]
    return Meeting(
        uid=interview.uid,
        sequence=interview.sequence - 1,
        title=f"{interview.round.name}: {name or 'a candidate'}, for {application.job.title}",
        description="To move or cancel this, use the link in the mail from the hiring team.",
        place=interview.place or "",
        start=interview.starts_at,
        end=interview.starts_at + interview.length,
        attendees=[address for address in guests if not bad_address(address)],
        is_cancelled=interview.state == "cancelled",
    )


def invite(db: Session, interview: Interview, best: list[Slot]) -> None:
    times = "\n".join(f"- {spelt(slot.start)}" for slot in sorted(best, key=lambda s: s.start))
    mail = _draft(
        db, interview, "interview", {"times": times}, topic=interview.topic, awaits_answer=True
    )
    if interview.approver and interview.invite_at:
        wait = max(interview.invite_at - now(db), timedelta())
        outbox.queue(db, mail, by=Actor(interview.approver), wait=wait)


def announce(db: Session, interview: Interview) -> None:
    """One sender for each interview: if Google invites, these mails carry no event."""
    meeting = meeting_of(db, interview)
    organiser = accounts.sender()[1] if Connections().mail_from else interview.seats[0].user.email
    event = None if interview.google_id else as_ical(meeting, organiser)
    terms: dict[str, Any] = {"topic": interview.booking_topic, "expires_at": meeting.end}
    zone = zone_named(interview.timezone or interview.seats[0].user.timezone)
    values = {"time": spelt(meeting.start.astimezone(zone)), "place": interview.place}
    kind = "interview_cancelled" if meeting.is_cancelled else "interview_booked"
    if not interview.application.erased:
        outbox.queue(
            db, _draft(db, interview, kind, values, calendar=event, **terms), by=SCHEDULING_AGENT
        )
    word = "Cancelled" if meeting.is_cancelled else "Moved" if interview.told else "Booked"
    for seat in interview.seats:
        _tell(db, seat, meeting, word, now(db), calendar=event, **terms)
    if meeting.is_cancelled:
        return
    if (wait := meeting.start - DAY - now(db)) > timedelta(hours=2):
        reminder = _draft(db, interview, "interview_reminder", values, **terms)
        outbox.queue(db, reminder, by=SCHEDULING_AGENT, wait=wait)
        for seat in interview.seats:
            _tell(db, seat, meeting, "Tomorrow", meeting.start - DAY, **terms)
    for seat in interview.seats:
        _tell(db, seat, meeting, "Your scorecard is overdue", meeting.end + DAY, topic=seat.topic)


def _draft(
    db: Session, interview: Interview, kind: str, values: dict[str, Any], **columns: Any
) -> Mail:
    about = {"round": interview.round.name, "minutes": str(interview.round.minutes)}
    has_link = kind == "interview" or (Settings().public_url and interview.state == "booked")
    link = f"/book/{vault.unseal(interview.sealed_link)}" if has_link else None
    application = interview.application.carrier(db)
    return drafting.draft(
        db, application, kind, by=SCHEDULING_AGENT, values=about | values, link=link, **columns
    )


def _tell(db: Session, seat: Seat, meeting: Meeting, word: str, at: datetime, **terms: Any) -> None:
    application = seat.interview.application.carrier(db)
    lines = [
        meeting.title,
        spelt(meeting.start.astimezone(zone_named(seat.user.timezone))),
        meeting.place,
    ]
    has_kit = Settings().public_url and not meeting.is_cancelled
    lines += [f"\nThe CV, your questions and your scorecard: {LINK}"] * bool(has_kit)
    link = f"/applications/{application.id}/interviews" if has_kit else None
    ids = {"job_id": application.job_id, "application_id": application.id}
    body = "\n".join(filter(None, lines))
    mail = outbox.tell_staff(
        db, seat.user, "panel", f"{word}: {meeting.title}", body, link=link, **ids, **terms
    )
    mail.send_after = mail.send_after and at
