"""Each change of an interview's state."""

import secrets
from collections.abc import Sequence
from datetime import UTC, datetime, timedelta

from sqlalchemy import delete, select
from sqlalchemy.exc import IntegrityError
from sqlalchemy.orm import Session

from shortlist.errors import UserError
from shortlist.hiring.accounts import teams
from shortlist.hiring.accounts.credentials import digest
from shortlist.hiring.accounts.tables import Assignment
from shortlist.hiring.actors import Actor, agent
from shortlist.hiring.events import Event
from shortlist.hiring.jobs.tables import Job
from shortlist.hiring.mail import outbox, tracking
from shortlist.hiring.mail.tables import Mail
from shortlist.hiring.pipeline.tables import Application
from shortlist.hiring.scheduling.calendars import calendars_of, hours_of
from shortlist.hiring.scheduling.model import GRAIN, Round, Rounds
from shortlist.hiring.scheduling.tables import PENDING, Hold, Interview, Seat, interviews_of
from shortlist.store import vault
from shortlist.store.database import now

SCHEDULING_AGENT = agent("scheduling")
UNDER_WAY = ("interview", "offer")  # At any other stage, an interview is called off.


def rounds_of(job: Job) -> list[Round]:
    return Rounds.model_validate(job.rounds or {}).rounds


def upcoming(db: Session, application: Application) -> list[Interview]:
    """Those that are still to come. Only a merge makes more than one."""
    found = (one for one in interviews_of(db, [application.id]) if one.state in PENDING)
    return [one for one in found if not one.starts_at or one.starts_at > now(db)]


def pending(db: Session, application: Application) -> Interview | None:
    return next(iter(upcoming(db, application)), None)


def next_round(db: Session, application: Application) -> tuple[int, Round]:
    """One that was cancelled or missed is held again. After the job's last, that one repeats."""
    had = [one for one in interviews_of(db, [application.id]) if one.state in ("booked", "held")]
    number = max((one.number for one in had), default=0) + 1
    rounds = rounds_of(application.job) or [Round()]
    round = rounds[min(number, len(rounds)) - 1]
    if not (round.panel or round.pool):
        round.panel = [user.id for user in teams.interviewers(db, application)]
    return number, round


def begin(db: Session, application: Application, number: int, round: Round, by: Actor) -> Interview:
    secret = secrets.token_urlsafe(32)
    zones = [one.timezone for one in interviews_of(db, [application.id]) if one.timezone]
    interview = Interview(
        application=application,
        number=number,
        terms=round.model_dump(),
        state="new",
        link_digest=digest(secret),
        sealed_link=vault.seal(secret),
        uid=secrets.token_hex(16),
        timezone=zones[-1] if zones else None,
        due_at=now(db),
    )
    db.add(interview)
    db.flush()
    interview.record(db, "planned", by)
    return interview


def invitation(db: Session, interview: Interview) -> Mail | None:
    query = select(Mail).filter_by(topic=interview.topic, kind="interview")
    return db.scalar(query.order_by(Mail.id.desc()).limit(1))


def after_move(db: Session, application: Application, *, by: Actor | None = None) -> None:
    """With `by`, a move to `interview` has the invitation drafted."""
    ahead = upcoming(db, application)
    for interview in ahead if application.stage not in UNDER_WAY else []:
        mail = invitation(db, interview)
        if interview.state == "booked" or (mail and mail.sent_at):
            interview.due_at = now(db) + outbox.UNDO_WINDOW  # The move may yet be taken back.
        else:
            cancel(db, interview, by=SCHEDULING_AGENT)
    if by and not ahead and application.stage == "interview":
        number, round = next_round(db, application)
        if round.panel or round.pool:
            begin(db, application, number, round, by)


def book(
    db: Session, interview: Interview, start: datetime, people: Sequence[int], by: Actor
) -> None:
    """Or moves it. `people` count only the first time."""
    is_moved = interview.state == "booked"
    if not interview.seats:
        interview.seats = [Seat(user_id=id) for id in dict.fromkeys(people)]
        db.flush()
        _settle_place(db, interview)
    _change(db, interview, "booked")
    first = start.astimezone(UTC)  # In a local zone, adding minutes would follow the clocks.
    marks = [first + timedelta(minutes=n) for n in range(0, interview.round.minutes, GRAIN)]
    try:
        with db.begin_nested():
            for seat in interview.seats:
                db.add_all(
                    Hold(interview_id=interview.id, user_id=seat.user_id, at=at) for at in marks
                )
    except IntegrityError as error:
        raise UserError("One of them has another interview then. Choose another time.") from error
    interview.starts_at = start
    users, what = [seat.user_id for seat in interview.seats], "moved" if is_moved else "booked"
    interview.record(
        db, what, by, at=start.isoformat(), minutes=interview.round.minutes, users=users
    )
    if by.role == "applicant":
        tracking.topic_answered(db, interview.topic)
    outbox.withdraw_topic(db, interview.topic, "The interview is booked.")


def _settle_place(db: Session, interview: Interview) -> None:
    """It also lets the interviewers see the application."""
    users = [seat.user for seat in interview.seats]
    application = interview.application.carrier(db)
    assigned = {user.id for user in teams.interviewers(db, application)}
    db.add_all(
        Assignment(application_id=application.id, user_id=user.id)
        for user in users
        if user.id not in assigned
    )
    own = (one for user in users for one in calendars_of(db, user.id))
    interview.google_id = next((one.id for one in own if one.kind == "google"), None)
    interview.place = next(filter(None, (hours_of(user).place for user in users)), None)


def cancel(db: Session, interview: Interview, *, by: Actor) -> None:
    was_booked = interview.state == "booked"
    if was_booked:
        _change(db, interview, "cancelled")
    interview.state, interview.trouble = "cancelled", None
    outbox.withdraw_topic(db, interview.topic, "The interview is called off.")
    interview.record(db, "cancelled", by, booked=was_booked)
    if by.role == "applicant":
        interview.trouble = "The candidate cancelled. Ask them why, or invite them again."


def _change(db: Session, interview: Interview, state: str) -> None:
    """The agent then brings the calendars and the mail up to date."""
    db.execute(delete(Hold).filter_by(interview_id=interview.id))
    withdraw_mail(db, interview, "The interview was moved or called off.")
    interview.state, interview.trouble, interview.attempt = state, None, 0
    interview.sequence, interview.due_at = interview.sequence + 1, now(db)


def withdraw_mail(db: Session, interview: Interview, cause: str) -> None:
    for topic in (interview.booking_topic, *(seat.topic for seat in interview.seats)):
        outbox.withdraw_topic(db, topic, cause)


def flag(db: Session, interview: Interview, what: str, trouble: str) -> None:
    if interview.trouble != trouble:
        interview.trouble = trouble
        interview.record(db, what, SCHEDULING_AGENT)


def declined(db: Session, interview: Interview, address: str) -> None:
    """Once for each guest and time, though Google repeats it at every look."""
    user = next((s.user for s in interview.seats if s.user.email == address.lower()), None)
    what = {"sequence": interview.sequence, "user": user and user.id}
    application = interview.application.carrier(db)
    said = select(Event.data).filter_by(application_id=application.id, type="interview_declined")
    this = (what | {"interview": interview.id}).items()
    if not any(this <= data.items() for data in db.scalars(said)):
        who = user.name if user else "The candidate"
        interview.trouble = f"{who} declined the invitation. Move it, or call it off."
        interview.record(db, "declined", SCHEDULING_AGENT, **what)
