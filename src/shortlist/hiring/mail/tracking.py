"""What became of a mail."""

from datetime import timedelta

from sqlalchemy import select
from sqlalchemy.orm import Session

from shortlist.errors import NotFoundError
from shortlist.hiring.accounts.credentials import digest
from shortlist.hiring.actors import APPLICANT, Actor
from shortlist.hiring.mail import checks, outbox
from shortlist.hiring.mail.model import UNSENT
from shortlist.hiring.mail.outbox import MAIL_AGENT
from shortlist.hiring.mail.tables import Mail, Unsubscribed
from shortlist.store.database import now

REMIND_AFTER = timedelta(hours=48)
NO_SUCH_LINK = "This link leads nowhere. Check that you copied all of it."


def sent(db: Session, mail: Mail, *, by: Actor = MAIL_AGENT) -> None:
    mail.status, mail.cause, mail.worker, mail.sent_at = "sent", None, None, now(db)
    if mail.awaits_answer and not (mail.outdated or mail.answered_at):
        mail.remind_at = now(db) + REMIND_AFTER
    mail.record(db, "mail_sent", by)


def delivered(db: Session, mail: Mail) -> None:
    if mail.status == "unknown":
        sent(db, mail)
    if mail.status in ("sending", "sent"):  # Staff may try the link in an .eml file.
        mail.delivered_at = mail.delivered_at or now(db)


def bounced(db: Session, mail: Mail, cause: str) -> None:
    if mail.status in ("sending", "sent", "unknown"):
        outbox.fail(db, mail, cause, "bounced")
        _stop_reminders(db, mail)


def answered(db: Session, mail: Mail) -> None:
    """By a reply, or on the page that it links to. An answer to a reminder counts for both."""
    delivered(db, mail)
    _note_answer(db, mail)


def _note_answer(db: Session, mail: Mail) -> None:
    for one in filter(None, (mail, mail.parent)):
        if not one.answered_at:
            one.answered_at, one.remind_at = now(db), None
            one.record(db, "mail_answered", APPLICANT)
            _stop_reminders(db, one)


def topic_answered(db: Session, topic: str) -> None:
    for mail in db.scalars(select(Mail).filter_by(topic=topic, awaits_answer=True)).all():
        _note_answer(db, mail)  # It does not show which of them arrived.


def _stop_reminders(db: Session, mail: Mail) -> None:
    for reminder in db.scalars(select(Mail).filter_by(parent_id=mail.id)).all():
        if reminder.status in UNSENT and (cause := checks.outdated(db, reminder)):
            outbox.withdraw(db, reminder, cause, by=MAIL_AGENT)


def by_link(db: Session, secret: str) -> Mail:
    if mail := db.scalar(select(Mail).filter_by(link_digest=digest(secret))):
        return mail
    raise NotFoundError(NO_SUCH_LINK)


def by_tag(db: Session, tag: str) -> Mail:
    if mail := db.scalar(select(Mail).filter_by(tag=tag)):
        return mail
    raise NotFoundError(NO_SUCH_LINK)


def link_used(db: Session, mail: Mail) -> None:
    """A mail scanner may have opened it, so it counts as no answer."""
    delivered(db, mail)
    if not mail.link_used_at:
        mail.link_used_at = now(db)
        mail.record(db, "mail_link_used", MAIL_AGENT)


def opened(db: Session, mail: Mail) -> None:
    delivered(db, mail)
    mail.opened_at = mail.opened_at or now(db)


def unsubscribe(db: Session, mail: Mail) -> None:
    if not mail.address or checks.is_unsubscribed(db, mail.address):
        return
    db.add(Unsubscribed(address=mail.address.lower()))
    mail.record(db, "unsubscribed", APPLICANT)
    waiting = select(Mail).where(Mail.status.in_(UNSENT), Mail.kind.in_(("outreach", "reminder")))
    for other in db.scalars(waiting).all():
        if other.is_outreach and (other.address or "").lower() == mail.address.lower():
            outbox.withdraw(db, other, "They have unsubscribed.", by=MAIL_AGENT)
