"""An outbox row as the message that is sent, with its name and link filled in."""

from email.message import EmailMessage

from sqlalchemy.orm import Session

from shortlist.connectors.mail import accounts
from shortlist.connectors.mail.composing import Letter, compose
from shortlist.errors import UserError
from shortlist.hiring.actors import Actor
from shortlist.hiring.mail import checks, outbox
from shortlist.hiring.mail.fields import filled
from shortlist.hiring.mail.model import UNSENT
from shortlist.hiring.mail.queries import NO_PUBLIC_URL, require
from shortlist.hiring.mail.tables import Mail
from shortlist.hiring.pipeline.blind import require_sighted
from shortlist.settings import Connections, Settings
from shortlist.store.database import now


def message_id(mail: Mail) -> str:
    domain = accounts.sender()[1].rpartition("@")[2] if Connections().mail_from else "invalid"
    return mail.message_id or f"<{mail.tag}@{domain}>"


def as_message(db: Session, mail: Mail) -> EmailMessage:
    origin, settings, link = Settings().public_origin(), Connections(), outbox.link_of(mail)
    headers = {}
    body = filled(mail.body, mail.name, f"{origin}{link[0]}" if link else "")
    if mail.is_outreach:
        url = f"{origin}/mail/{mail.tag}/unsubscribe"
        body += f"\n\nTo hear no more from us about jobs: {url}"
        headers["List-Unsubscribe"] = f"<{url}>"
        headers["List-Unsubscribe-Post"] = "List-Unsubscribe=One-Click"
    if mail.automatic:
        is_reply = mail.references and not mail.parent_id
        headers["Auto-Submitted"] = "auto-replied" if is_reply else "auto-generated"
    is_tracked = origin and settings.tracks_opens and not mail.user_id
    to = (mail.name or "", mail.address or "")
    letter = Letter(
        sender=accounts.sender() if settings.mail_from else None,
        to=None if checks.bad_address(mail.address) else to,
        subject=filled(mail.subject, mail.name),
        body=body,
        date=mail.sent_at or now(db),
        message_id=message_id(mail),
        references=mail.references,
        calendar=mail.calendar,
        pixel=f"{origin}/mail/{mail.tag}/open.gif" if is_tracked else None,
        headers=headers,
    )
    return compose(letter)


def as_eml(db: Session, mail: Mail, *, to: Actor) -> bytes:
    require([mail], to)
    if mail.application:
        require_sighted(db, mail.application)
    if mail.needs_public_url and not Settings().public_url:
        raise UserError(f"Mail {mail.id} cannot be saved yet. {NO_PUBLIC_URL}")
    if mail.status in ("held", "withdrawn"):
        raise UserError(f"Mail {mail.id} is {mail.status}. {mail.cause}")
    if mail.status in UNSENT:
        outbox.readdress(mail)
    message = as_message(db, mail)
    if mail.status in UNSENT:
        message["X-Unsent"] = "1"  # A mail program then opens it ready to send.
    return message.as_bytes()
