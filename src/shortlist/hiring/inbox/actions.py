"""What a person can do with a received mail."""

from collections.abc import Sequence

from sqlalchemy import select
from sqlalchemy.orm import Session

from shortlist.errors import UserError
from shortlist.hiring.accounts.queries import find_user
from shortlist.hiring.actors import APPLICANT, Actor
from shortlist.hiring.candidates.merging import describe
from shortlist.hiring.candidates.names import compatible
from shortlist.hiring.inbox.queries import get_file, require
from shortlist.hiring.inbox.questions import own_words
from shortlist.hiring.inbox.tables import Incoming, IncomingFile
from shortlist.hiring.jobs.tables import Job
from shortlist.hiring.mail import outbox, routine
from shortlist.hiring.mail.fields import plain_name
from shortlist.hiring.mail.model import Wording
from shortlist.hiring.mail.tables import Mail
from shortlist.hiring.pipeline import intake
from shortlist.hiring.pipeline.queries import require_unmerged
from shortlist.hiring.pipeline.tables import Application

LEAST_LETTER = 60  # Words. A shorter text only says that the CV is attached.


def choose_job(
    db: Session, mail: Incoming, job: Job, file_id: int | None = None, *, by: Actor
) -> Application:
    """Makes an application of one of its files: by default, of the CV or the only file."""
    require([mail], by)
    by.require("manage", job.id)
    intake.require_open(job)
    cv = get_file(mail, file_id) if file_id else next(iter(_cvs(mail)), None)
    cv = cv or (mail.files[0] if len(mail.files) == 1 and mail.kind != "set_aside" else None)
    if cv is None or cv.role == "taken":
        raise UserError(
            f"Mail {mail.id} has no CV that is still to be taken in. Name one of its files."
        )
    return open_application(db, mail, job, cv, by=by)


def open_application(
    db: Session, mail: Incoming, job: Job, cv: IncomingFile, *, by: Actor
) -> Application:
    """The CV says whose it is. The sender, who may be an agency, gets the acknowledgement."""
    is_forwarded = bool(find_user(db, mail.address or ""))
    has_address = bool(cv.email) and (cv.email or "").lower() == (mail.address or "").lower()
    is_own = mail.answerable and not is_forwarded
    is_own &= has_address or compatible(mail.name, cv.owner)
    application = intake.open_application(db, job, cv.name, cv.content, by=APPLICANT)
    application.source = "upload" if is_forwarded else "mail"
    application.unconfirmed = True  # Anyone can write a colleague's address as the sender.
    application.cv.name = cv.owner or (mail.name if is_own else None)
    application.cv.email = cv.email or (mail.address if is_own else None)
    describe(application.candidate, [application.cv])
    others = [one for one in _cvs(mail) if not is_same_person(one, cv)]
    is_alone = not others and not any(one.role == "taken" for one in mail.files)
    for one in [cv, *(one for one in _cvs(mail) if one not in others)]:
        one.role = "taken"
    if is_alone:
        letters = [(one.name, one.content) for one in mail.files if one.role == "letter"]
        if is_own and not letters and len((text := own_words(mail.text)).split()) >= LEAST_LETTER:
            letters = [("letter.txt", text.encode())]
        for name, content in letters:
            intake.add_attachment(db, application, "letter", name, content, by=APPLICANT)
        mail.join(application)
        if mail.answerable:
            to = plain_name(mail.name) or (plain_name(cv.owner) if is_own else None)
            routine.acknowledge(
                db, application, address=mail.address, name=to, references=mail.thread
            )
    mail.kind, mail.waits = "application", bool(others)
    mail.cause = mail.cause if others else None
    application.record(db, "mail_filed", by, incoming=mail.id)
    return application


def is_same_person(one: IncomingFile, other: IncomingFile) -> bool:
    """Two CVs with no name, as an agency sends them, are two people's."""
    emails = {file.email.lower() for file in (one, other) if file.email}
    return one is other or (compatible(one.owner, other.owner) and len(emails) < 2)


def _cvs(mail: Incoming) -> list[IncomingFile]:
    return [one for one in mail.files if one.role == "cv"]


def join_thread(db: Session, mail: Incoming, application: Application, *, by: Actor) -> None:
    require([mail], by)
    application.require("manage", by)
    require_unmerged(application)
    mail.join(application)
    mail.kind = "reply" if mail.kind == "message" else mail.kind
    mail.record(db, "mail_filed", by)


def use_as_cv(db: Session, mail: Incoming, file_id: int, *, by: Actor) -> None:
    """Anyone can claim to be the sender, so a newer CV is only ever attached by a person."""
    require([mail], by)
    if mail.application is None:
        raise UserError("Say first which application this mail belongs to.")
    file = get_file(mail, file_id)
    intake.attach(db, mail.application, "cv", file.name, file.content, by=by)
    file.role = "taken"


def reply(db: Session, mail: Incoming, wording: Wording, *, by: Actor) -> Mail:
    """A draft, in place of any approved answer that still waits."""
    require([mail], by)
    if mail.kind in ("report", "automatic") or not mail.address:
        raise UserError("No person wrote this mail, so it gets no reply.")
    same = {"kind": "free", "topic": f"incoming {mail.id}", **dict(wording)}
    if before := db.scalar(select(Mail).filter_by(outdated=False, **same)):
        return before
    for answer in db.scalars(select(Mail).filter_by(kind="answer", topic=same["topic"])).all():
        outbox.withdraw(db, answer, "A person replied instead.", by=by)
    to = {"address": mail.address, "name": plain_name(mail.name), "references": mail.thread}
    ids = {"job_id": mail.job_id, "application_id": mail.application_id}
    mark_done(db, [mail], by=by)
    return outbox.add(db, Mail(**same, **to, **ids), by=by)


def mark_done(db: Session, mails: Sequence[Incoming], *, by: Actor) -> None:
    require(mails, by)
    for mail in mails:
        if mail.waits:
            mail.waits = False
            mail.record(db, "mail_read", by)
