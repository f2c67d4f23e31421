"""The mail that follows from what happens to an application."""

from datetime import timedelta
from typing import Any

from sqlalchemy import func, select
from sqlalchemy.orm import Session

from shortlist.errors import UserError
from shortlist.hiring.actors import Actor
from shortlist.hiring.jobs.tables import Job
from shortlist.hiring.mail import checks, outbox
from shortlist.hiring.mail.drafting import draft, draft_for_job
from shortlist.hiring.mail.fields import job_mail
from shortlist.hiring.mail.outbox import MAIL_AGENT, UNDO_WINDOW
from shortlist.hiring.mail.tables import Mail
from shortlist.hiring.pipeline.tables import Application
from shortlist.settings import Settings
from shortlist.store.database import Database, now

WROTE_TO_US = ("form", "mail")  # Nobody else gets automatic mail.
MOST_A_DAY = 5  # Automatic mails to one address, so that neither the form nor a loop can flood it.
_DECISIONS = {"rejected": "rejection", "offer": "offer", "hired": "hired"}


def is_mailed_here(application: Application) -> bool:
    return application.source != "ats" or job_mail(application.job).synced


def is_automatic(application: Application, kind: str) -> bool:
    terms = job_mail(application.job)
    is_ours = application.source in WROTE_TO_US or (application.source == "ats" and terms.synced)
    return is_ours and kind in terms.automatic


def let_go(db: Session, mail: Mail, *, wait: timedelta = timedelta()) -> None:
    """Queues a draft if its job sends that kind by itself."""
    if not (mail.application and is_automatic(mail.application, mail.kind)):
        return
    lately = select(func.count()).select_from(Mail).filter_by(address=mail.address, automatic=True)
    lately = lately.where(Mail.created_at > now(db) - timedelta(days=1))
    if mail.status == "draft" and db.execute(lately).scalar_one() < MOST_A_DAY:
        outbox.queue(db, mail, by=MAIL_AGENT, wait=wait)


def acknowledge(
    db: Session, application: Application, *, link: str | None = None, **columns: object
) -> None:
    """It does not wait for a public URL: without one, it has no link."""
    if is_automatic(application, "acknowledgement"):
        link = link if Settings().public_url else None
        _tell(db, application, "acknowledgement", timedelta(), link, **columns)


def after_screening(db: Session, application: Application) -> None:
    if is_automatic(application, "passed") and application.advice == "advance":
        _tell(db, application, "passed", UNDO_WINDOW, None)


def _tell(
    db: Session,
    application: Application,
    kind: str,
    wait: timedelta,
    link: str | None,
    **columns: object,
) -> None:
    mail = draft(db, application, kind, by=MAIL_AGENT, values={}, link=link, **columns)
    if mail.status == "held" and not checks.unfit(mail):  # They have been told.
        outbox.withdraw(db, mail, "They have had this mail already.", by=MAIL_AGENT)
    let_go(db, mail, wait=wait)


def after_move(db: Session, application: Application, *, by: Actor) -> None:
    withdraw_outdated(db, application)
    if is_mailed_here(application) and (kind := _DECISIONS.get(application.stage)):
        draft(db, application, kind, by=by)


def after_hold(db: Session, application: Application) -> None:
    withdraw_outdated(db, application)
    if application.on_hold and is_automatic(application, "on_hold"):
        _tell(db, application, "on_hold", UNDO_WINDOW, None)


def withdraw_outdated(db: Session, application: Application) -> None:
    for mail in outbox.unsent(db, application):
        if cause := checks.outdated(db, mail):
            outbox.withdraw(db, mail, cause, by=MAIL_AGENT)


def told_otherwise(db: Session, application: Application) -> None:
    for mail in outbox.unsent(db, application):
        if mail.kind in ("rejection", "hired"):
            outbox.withdraw(db, mail, "They were told in another way.", by=MAIL_AGENT)


def remind_some(database: Database) -> bool:
    """A chore."""
    due = select(Mail).order_by(Mail.remind_at).limit(50)
    with database.read() as db:
        if not db.scalar(due.where(Mail.remind_at <= now(db)).with_only_columns(Mail.id)):
            return False
    with database.write() as db:
        for mail in db.scalars(due.where(Mail.remind_at <= now(db))).all():
            mail.remind_at = None
            if not (mail.answered_at or checks.outdated(db, mail)):
                let_go(db, _reminder(db, mail))
    return True


def _reminder(db: Session, mail: Mail) -> Mail:
    try:
        link = outbox.link_of(mail)
    except UserError:  # The key has changed. The first mail still has the link.
        link = None
    values = {"earlier_subject": mail.subject}
    thread = [*mail.references, mail.message_id]
    terms: dict[str, Any] = {"parent_id": mail.id, "topic": mail.topic, "references": thread}
    if not mail.follows_candidate:
        terms |= {"address": mail.address, "name": mail.name}
    if not mail.application:
        return draft_for_job(
            db, db.get_one(Job, mail.job_id), "reminder", values, by=MAIL_AGENT, **terms
        )
    terms |= {"values": values, "link": link and link[1]}
    return draft(db, mail.application, "reminder", by=MAIL_AGENT, **terms)
