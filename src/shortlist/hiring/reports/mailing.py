"""The weekly and monthly reports, and asking about a hire. An event marks each as sent."""

from datetime import date, timedelta

from sqlalchemy import func, select
from sqlalchemy.orm import Session

from shortlist.hiring.accounts.credentials import actor_of
from shortlist.hiring.accounts.tables import User
from shortlist.hiring.actors import agent
from shortlist.hiring.events import Event, add_event
from shortlist.hiring.jobs.tables import Job
from shortlist.hiring.mail import outbox
from shortlist.hiring.mail.drafting import hiring_managers
from shortlist.hiring.mail.model import LINK
from shortlist.hiring.mail.notices import DIGEST_HOUR
from shortlist.hiring.reports import entries
from shortlist.hiring.reports.cohort import moment
from shortlist.hiring.reports.documents import as_text
from shortlist.hiring.reports.model import Scope
from shortlist.hiring.reports.queries import report
from shortlist.settings import Connections, Settings
from shortlist.store.database import Database, now

REPORTING_AGENT = agent("reporting")


def report_some(database: Database) -> bool:
    """A chore. After downtime it sends the latest of each, and not all that were missed."""
    if not Connections().smtp_url:
        return False
    with database.read() as db:
        owed = _owed(db)
        letters = [
            (
                kind,
                user.id,
                as_text(report(db, scope, to=actor_of(db, user)), 1 if kind == "weekly" else None),
            )
            for kind, scope in owed.items()
            for user in _readers(db)
        ]
        must_ask = bool(entries.unrated(db, "rating_asked"))
    if not (owed or must_ask):
        return False
    with database.write() as db:
        for kind, scope in _owed(db).items():  # Another worker may have been quicker.
            if kind in owed:
                add_event(
                    db, "report_sent", REPORTING_AGENT, None, None, period=f"{kind} {scope.first}"
                )
                for id, text in [letter[1:] for letter in letters if letter[0] == kind]:
                    path = f"/reports?first={scope.first}&last={scope.last}"
                    _tell(db, db.get_one(User, id), f"Your {kind} hiring report", text, path)
        _ask_about_hires(db)
    return True


def _owed(db: Session) -> dict[str, Scope]:
    today = (now(db).astimezone() - timedelta(hours=DIGEST_HOUR)).date()
    monday, first = today - timedelta(days=today.weekday()), today.replace(day=1)
    periods: dict[str, tuple[date, date]] = {
        "weekly": (monday - timedelta(days=7), monday),
        "monthly": ((first - timedelta(days=1)).replace(day=1), first),
    }
    sent = set(
        db.scalars(select(Event.data["period"].as_string()).where(Event.type == "report_sent"))
    )
    began = db.scalar(select(func.min(Job.created_at)))
    return {
        kind: Scope(first=start, last=end - timedelta(days=1))
        for kind, (start, end) in periods.items()
        if began and began < moment(end) and f"{kind} {start}" not in sent
    }


def _readers(db: Session) -> list[User]:
    staff = select(User).where(User.active, User.notices != "off", User.password_hash.is_not(None))
    return list(db.scalars(staff.where(User.role.in_(("admin", "recruiter")))))


def _tell(db: Session, user: User, subject: str, text: str, path: str, **columns: object) -> None:
    link = path if Settings().public_url else None
    text = text.replace(LINK, "link") + f"\n\nIn Shortlist: {LINK}" * bool(link)
    outbox.tell_staff(db, user, "notice", subject, text, link=link, **columns)


def _ask_about_hires(db: Session) -> None:
    for application in entries.unrated(db, "rating_asked"):
        application.record(db, "rating_asked", REPORTING_AGENT)
        text = f"You hired someone for {application.job.title} 90 days ago. "
        text += "Are they still with you, and how are they doing?"
        for user in hiring_managers(db, application.job) or _readers(db):
            _tell(
                db,
                user,
                "How has your hire turned out?",
                text,
                "/reports/inputs",
                job_id=application.job_id,
            )
