"""Word to the staff of what has happened in their jobs. It gives counts, and names nobody."""

from collections import Counter, defaultdict
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from sqlalchemy import select
from sqlalchemy.orm import Session

from shortlist.hiring.accounts.credentials import actor_of
from shortlist.hiring.accounts.tables import User
from shortlist.hiring.actors import Permission
from shortlist.hiring.events import Event, last_event_id
from shortlist.hiring.jobs.tables import Job
from shortlist.hiring.mail import outbox
from shortlist.hiring.mail.model import LINK
from shortlist.hiring.pipeline.tables import Application
from shortlist.settings import Connections, Settings
from shortlist.store.database import Database, now

DIGEST_HOUR = 8
QUIET = timedelta(minutes=5)  # Between two notices, so that 1,000 CVs are not 1,000 mails.
NEWS = {
    "cv_received": "New applicants",
    "screened": "Screened",
    "passed": "Of those, passing screening",
    "questions_answered": "Candidates who answered their questions",
    "questions_expired": "Candidates whose time to answer is over",
    "interview_booked": "Interviews booked",
    "interview_moved": "Interviews moved",
    "interview_cancelled": "Interviews cancelled",
    "interview_declined": "Invitations declined",
    "interview_blocked": "Interviews for which no time fits",
    "interview_unwritten": "Interviews that a calendar did not take",
    "interview_scored": "Scorecards",
    "request_waits": "Requests about personal data that wait for an admin",
    "sync_halted": "Applications that are out of step with the ATS",
    "integration_failed": "Integrations that have begun to fail",
    "mail_received": "Replies and other mail to read",
    "attention_needed": "CVs that could not be screened",
    "mail_set_aside": "Incoming mails that could not be read",
    "mailbox_failed": "Failures to read the mailbox",
    "mail_failed": "Mails that could not be sent",
    "mail_unknown": "Mails that may not have gone",
    "mail_bounced": "Mails that bounced",
}


def notify_some(database: Database) -> bool:
    """A chore. With no mail server, the home page is the only notice."""
    if not Connections().smtp_url:
        return False
    with database.read() as db:
        due = [user.id for user in _due(db)]
    told = False
    for id in due:
        with database.write() as db:
            told |= any(_tell(db, user) for user in _due(db) if user.id == id)
    return told


def _due(db: Session) -> list[User]:
    staff = select(User).where(User.active, User.notices != "off", User.role != "interviewer")
    latest = last_event_id(db)
    return [
        user
        for user in db.scalars(staff.where(User.password_hash.is_not(None)))
        if (user.noticed_event < latest or user.notices == "daily") and _is_time(user, now(db))
    ]


def _is_time(user: User, moment: datetime) -> bool:
    if user.noticed_at is None:
        return True
    if user.notices == "at_once":
        return moment - user.noticed_at >= QUIET
    zone, shift = ZoneInfo(user.timezone) if user.timezone else None, timedelta(hours=DIGEST_HOUR)
    today, last = ((at.astimezone(zone) - shift).date() for at in (moment, user.noticed_at))
    return today > last


def _tell(db: Session, user: User) -> bool:
    parts = [
        "\n".join([title, *(f"- {NEWS[type]}: {news[type]:,}" for type in NEWS if news[type])])
        for title, news in _news(db, user)
    ]
    if parts or user.notices == "daily":
        user.noticed_at = now(db)
    user.noticed_event = last_event_id(db)
    if parts:
        link = "/" if Settings().public_url else None
        parts += [f"What waits for you: {LINK}"] * bool(link)
        parts += ["You can choose how often you get this under Settings, in My account."]
        subject = "Your daily hiring digest" if user.notices == "daily" else "News from Shortlist"
        outbox.tell_staff(db, user, "notice", subject, "\n\n".join(parts), link=link)
    return bool(parts)


def _news(db: Session, user: User) -> list[tuple[str, Counter[str]]]:
    actor, found = actor_of(db, user), defaultdict[int | None, Counter[str]](Counter)
    query = (
        select(Event.type, Event.job_id, Event.user_id, Event.data, Application.advice)
        .outerjoin(Application, Application.id == Event.application_id)
        .where(Event.id > user.noticed_event, Event.type.in_(NEWS))
    )
    for type, job, by, data, advice in db.execute(query):
        otherwise: Permission = "administer" if data.get("about") == "account" else "recruit"
        is_theirs = actor.may("manage", job) if job else actor.may(otherwise)
        # A notice that fails must not cause another.
        if is_theirs and by != user.id and not data.get("later") and data.get("about") != "notice":
            found[job][type] += 1
            found[job]["passed"] += type == "screened" and advice == "advance"
    return [
        (db.get_one(Job, job).title if job else "For no one job", found[job])
        for job in sorted(found, key=lambda job: job or 0)
    ]
