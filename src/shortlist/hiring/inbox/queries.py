"""The received mail, as one person may see it."""

import re
from collections.abc import Sequence

from sqlalchemy import ColumnElement, func, select, true
from sqlalchemy.orm import Session, selectinload

from shortlist.errors import ForbiddenError, NotFoundError
from shortlist.hiring.actors import Actor
from shortlist.hiring.inbox.model import FileView, IncomingView, MailboxView
from shortlist.hiring.inbox.tables import Incoming, IncomingFile, Mailbox
from shortlist.hiring.mail import queries as outgoing
from shortlist.hiring.mail.model import MailView
from shortlist.hiring.mail.tables import Mail
from shortlist.hiring.pipeline.blind import MASK, require_sighted, veil_of
from shortlist.hiring.pipeline.tables import Application, carried_by
from shortlist.settings import Connections
from shortlist.text.words import letter_words

FOLDERS = {"waiting": Incoming.waits.is_(True), "all": true()}


def visible_to(actor: Actor) -> ColumnElement[bool]:
    actor.require("manage")
    if actor.may("recruit"):
        return true()
    return Incoming.job_id.in_(actor.jobs) & Incoming.application_id.is_not(None)


def require(mails: Sequence[Incoming], by: Actor) -> None:
    for mail in mails:
        if not (by.may("manage", mail.job_id) if mail.application_id else by.may("recruit")):
            raise ForbiddenError("This mail is not of a job that you manage. Ask a recruiter.")


def find(
    db: Session, *where: ColumnElement[bool], to: Actor, limit: int | None = None, offset: int = 0
) -> list[Incoming]:
    """Newest first."""
    query = select(Incoming).where(visible_to(to), *where).options(selectinload(Incoming.files))
    return list(db.scalars(query.order_by(Incoming.id.desc()).limit(limit).offset(offset)))


def count(db: Session, *where: ColumnElement[bool], to: Actor) -> int:
    return db.execute(select(func.count(Incoming.id)).where(visible_to(to), *where)).scalar_one()


def get_incoming(db: Session, id: int, *, to: Actor) -> Incoming:
    if found := find(db, Incoming.id == id, to=to):
        return found[0]
    raise NotFoundError(f"There is no mail {id} in the inbox. Its list has the ids.")


def get_file(mail: Incoming, id: int) -> IncomingFile:
    if found := [one for one in mail.files if one.id == id]:
        return found[0]
    raise NotFoundError(f"Mail {mail.id} has no such file.")


def original(db: Session, mail: Incoming, id: int) -> tuple[str, bytes]:
    if mail.application:
        require_sighted(db, mail.application)
    file = get_file(mail, id)
    return file.name, file.content


def view(db: Session, mail: Incoming) -> IncomingView:
    found = IncomingView.model_validate(
        {key: getattr(mail, key) for key in "id kind waits cause name subject text".split()}
        | {"job": mail.job_id, "application": mail.application_id, "sender": mail.address}
        | {"files": [FileView(id=one.id, name=one.name, role=one.role) for one in mail.files]}
        | {"blind": False, "received_at": mail.received_at}
    )
    if veil := veil_of(db, mail.application):
        found.blind, found.sender, found.name = True, MASK, f"Candidate {mail.application_id}"
        found.subject, found.text = veil.cover(found.subject), veil.cover(found.text)
        for word in letter_words(mail.name or "", shortest=2):  # It may not be the CV's name.
            own = re.compile(rf"\b{word}\b", re.IGNORECASE)
            found.subject, found.text = own.sub(MASK, found.subject), own.sub(MASK, found.text)
        found.cause = found.cause and veil.cover(found.cause)
        for number, file in enumerate(found.files, 1):
            file.name = f"File {number}"
    return found


def thread(db: Session, application: Application, *, to: Actor) -> list[MailView | IncomingView]:
    """Both ways, oldest first."""
    ids = carried_by([application.id])
    theirs = Mail.application_id.in_(ids), Mail.user_id.is_(None), Mail.status != "withdrawn"
    sent = outgoing.views(db, outgoing.find(db, *theirs, to=to))
    received = find(db, Incoming.application_id.in_(ids), Incoming.kind != "report", to=to)
    both: list[MailView | IncomingView] = [*(view(db, one) for one in received[::-1]), *sent[::-1]]
    return sorted(
        both, key=lambda m: m.sent_at or m.created_at if isinstance(m, MailView) else m.received_at
    )


def mailbox(db: Session) -> MailboxView:
    if not Connections().imap_url:
        return MailboxView(is_set=False)
    polled = select(Mailbox).where(Mailbox.polled_at.is_not(None))
    last = db.scalar(polled.order_by(Mailbox.polled_at.desc()).limit(1)) or Mailbox()
    return MailboxView(is_set=True, polled_at=last.polled_at, fault=last.fault)
