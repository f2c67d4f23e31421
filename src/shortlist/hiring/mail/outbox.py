"""Putting a mail into the outbox, and each change of its status short of sending."""

import secrets
from collections.abc import Sequence
from datetime import timedelta

from sqlalchemy import select
from sqlalchemy.orm import Session

from shortlist.hiring.accounts.credentials import digest
from shortlist.hiring.accounts.tables import User
from shortlist.hiring.actors import Actor, agent
from shortlist.hiring.mail import checks
from shortlist.hiring.mail.fields import plain_name
from shortlist.hiring.mail.model import UNSENT
from shortlist.hiring.mail.tables import Mail
from shortlist.hiring.pipeline.tables import Application, carried_by
from shortlist.store import vault
from shortlist.store.database import now

MAIL_AGENT = agent("mail")
UNDO_WINDOW = timedelta(minutes=10)


def add(db: Session, mail: Mail, *, by: Actor, link: str | None = None) -> Mail:
    """As a draft. `link` is the path in this app that stands in for the mark [link]."""
    mail.tag, mail.created_at = secrets.token_hex(16), now(db)
    if link:
        secret = secrets.token_urlsafe(24)
        mail.link_digest, mail.sealed_link = digest(secret), vault.seal(f"{secret} {link}")
    mail.subject = " ".join(mail.subject.split())
    review(mail)
    db.add(mail)
    db.flush()
    mail.record(db, "mail_drafted", by)
    return mail


def link_of(mail: Mail) -> tuple[str, str] | None:
    """The path that the mail gives, and the one that this leads on to."""
    if not mail.sealed_link:
        return None
    secret, _, path = vault.unseal(mail.sealed_link).partition(" ")
    return f"/m/{secret}", path


def tell_staff(
    db: Session,
    user: User,
    kind: str,
    subject: str,
    body: str,
    *,
    link: str | None = None,
    **columns: object,
) -> Mail:
    """It needs no approval."""
    to = {"user_id": user.id, "address": user.email, "name": plain_name(user.name)}
    mail = Mail(kind=kind, subject=subject, body=body, **to, **columns)
    queue(db, add(db, mail, by=MAIL_AGENT, link=link), by=MAIL_AGENT)
    return mail


def review(mail: Mail) -> None:
    """Makes it a draft, or holds it."""
    mail.cause, mail.send_after = checks.unfit(mail), None
    mail.status = "held" if mail.cause else "draft"


def queue(db: Session, mail: Mail, *, by: Actor, wait: timedelta = timedelta()) -> None:
    """A held one stays held, and one with a bad address needs attention."""
    if mail.status == "held":
        return
    mail.automatic, mail.attempt = not by.is_person, 0
    mail.status, mail.cause, mail.send_after = "queued", None, now(db) + wait
    mail.record(db, "mail_approved", by)
    if cause := checks.bad_address(mail.address):
        fail(db, mail, cause)


def fail(db: Session, mail: Mail, cause: str, status: str = "failed") -> None:
    mail.status, mail.cause, mail.worker, mail.remind_at = status, cause, None, None
    mail.record(db, f"mail_{status}", MAIL_AGENT)


def withdraw(db: Session, mail: Mail, cause: str, *, by: Actor) -> None:
    """One that is on its way cannot be stopped, but gets no other attempt and no reminder."""
    mail.outdated, mail.remind_at = True, None
    if mail.status in UNSENT:
        mail.status, mail.cause = "withdrawn", cause
        mail.record(db, "mail_withdrawn", by)


def withdraw_topic(db: Session, topic: str, cause: str) -> None:
    for mail in db.scalars(select(Mail).filter_by(topic=topic, outdated=False)).all():
        withdraw(db, mail, cause, by=MAIL_AGENT)


def unsent(db: Session, application: Application) -> Sequence[Mail]:
    theirs = Mail.application_id.in_(carried_by([application.id]))
    return db.scalars(select(Mail).where(theirs, Mail.status.in_(UNSENT)).order_by(Mail.id)).all()


def readdress(mail: Mail) -> bool:
    """Follows a correction of the candidate's details. True if the address has changed."""
    if not (mail.follows_candidate and mail.application):
        return False
    candidate, before = mail.application.candidate, mail.address
    mail.address, mail.name = candidate.email, plain_name(candidate.name)
    return (before or "").lower() != (mail.address or "").lower()
