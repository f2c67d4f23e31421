"""Whether a mail may go. It is asked at approval, and again just before sending."""

import re

from sqlalchemy import select
from sqlalchemy.orm import Session

from shortlist.hiring.accounts.tables import User
from shortlist.hiring.mail.model import FIRST_NAME, LINK, MISSING, NAME
from shortlist.hiring.mail.tables import Mail, Unsubscribed
from shortlist.hiring.pipeline.blind import BLOCK
from shortlist.hiring.pipeline.queries import applied
from shortlist.hiring.pipeline.stages import OPEN
from shortlist.hiring.pipeline.tables import Application
from shortlist.store.database import now

_ADDRESS = re.compile(r"[\w!#$%&'*+/=?^`{|}~-]+(\.[\w!#$%&'*+/=?^`{|}~-]+)*@[\w-]+(\.[\w-]+)+")
_EMPTY_FIELD = re.compile(rf"{re.escape(MISSING)}([^\]]*)|\{{\{{ *(\w+) *\}}\}}")


def outdated(db: Session, mail: Mail) -> str | None:
    """Why what it says is no longer so."""
    if mail.outdated:
        return mail.cause or "What it was about has changed."
    if mail.answered_at:
        return "They have answered."
    if mail.user_id and not db.get_one(User, mail.user_id).active:
        return "Their account is switched off."
    if mail.expires_at and mail.expires_at <= now(db):
        return "It is too late for it."
    if mail.is_outreach and is_unsubscribed(db, mail.address):
        return "They have unsubscribed."
    is_to_prospect = mail.is_outreach and mail.application is None
    if is_to_prospect and mail.job_id and applied(db, mail.job_id, [(mail.address or "").lower()]):
        return "They have applied."
    if parent := mail.parent:
        return "The first mail did not arrive." if parent.status != "sent" else outdated(db, parent)
    if mail.application is None or mail.user_id:
        return None
    return untrue(db, mail.kind, mail.application, awaits_answer=mail.awaits_answer)


def untrue(
    db: Session, kind: str, application: Application, *, awaits_answer: bool = False
) -> str | None:
    application = application.carrier(db)
    stage = application.stage
    if kind == "rejection":
        return None if stage == "rejected" else "The application is not rejected."
    if kind == "offer":
        return None if stage == "offer" else "The application is not at the offer stage."
    if kind == "hired":
        return None if stage == "hired" else "They have not been hired."
    is_interim = awaits_answer or kind in ("acknowledgement", "outreach", "passed", "on_hold")
    if is_interim and stage not in OPEN:
        return f"The application is closed as {stage}."
    if kind == "on_hold" and not application.on_hold:
        return "The application is not on hold."
    if kind == "passed" and application.advice != "advance" and stage not in ("interview", "offer"):
        return "The application has not passed screening."
    if kind == "outreach" and application.job.state != "open":
        return "The job is not open."
    return None


def unfit(mail: Mail) -> str | None:
    """What a person must mend in its text."""
    text = f"{mail.subject}\n{mail.body}"
    if not (mail.subject and mail.body):
        return "Its subject or its text is empty. Edit the mail."
    if found := _EMPTY_FIELD.search(text):
        return f"The field “{(found[1] or found[2] or '')[:40]}” is empty. Edit the mail."
    if BLOCK in text and mail.kind != "summary":
        return f"It has masked words, shown as {BLOCK}. Edit them out."
    if not mail.name and (NAME in text or FIRST_NAME in text):
        return "Their name is not known. Edit the greeting."
    if LINK in mail.subject or (LINK in mail.body and not mail.sealed_link):
        return f"There is no link to put in place of {LINK}. Edit the mail."
    if mail.awaits_answer and mail.sealed_link and LINK not in mail.body:
        return f"They need their link to answer. Put {LINK} back into the text."
    return None


def bad_address(address: str | None) -> str | None:
    if not address:
        return "No email address is known. Add one to their details, and try again."
    if len(address) > 254 or "=?" in address or not _ADDRESS.fullmatch(address):
        return "The email address is not valid. Correct their details, and try again."
    return None


def is_unsubscribed(db: Session, address: str | None) -> bool:
    return bool(address and db.scalar(select(Unsubscribed.id).filter_by(address=address.lower())))
