"""Erasing a person. What is left of them is a stage, a score and dates, which the reports count."""

from pydantic import BaseModel
from sqlalchemy import delete, func, select, update
from sqlalchemy.orm import Session

from shortlist.errors import UserError
from shortlist.hiring.actors import Actor
from shortlist.hiring.candidates.tables import Match
from shortlist.hiring.inbox.tables import IncomingFile
from shortlist.hiring.pipeline.stages import OPEN
from shortlist.hiring.pipeline.tables import Application, Attachment, File
from shortlist.hiring.privacy.blocking import block
from shortlist.hiring.privacy.inventory import ERASED, parts_of
from shortlist.hiring.privacy.mentions import remove_chats, remove_mentions
from shortlist.hiring.privacy.subjects import Subject
from shortlist.hiring.privacy.tables import LegalHold
from shortlist.hiring.scheduling import lifecycle as scheduling
from shortlist.hiring.sourcing.prospects import bare
from shortlist.hiring.sourcing.tables import Prospect
from shortlist.hiring.sync.tables import Link
from shortlist.screening.cache import clear_cache
from shortlist.store.database import Database

ELSEWHERE = [
    "Backups that were made before now.",
    "Mail in people's mailboxes and on your mail server, and past events in calendars.",
    "Their files in any folder, Drive or spreadsheet, and in exports that people have saved.",
    "The knowledge base, if an article names them.",
]


class Erasure(BaseModel):
    applications: list[int]
    prospects: list[int]
    remaining: list[str]  # Where their data may still be.


def hold_on(db: Session, who: Subject) -> str | None:
    held = db.scalar(select(LegalHold).where(LegalHold.application_id.in_(who.applications)))
    return (
        f"Application {held.application_id} is under a legal hold: {held.reason}" if held else None
    )


def erase(db: Session, who: Subject, *, by: Actor) -> Erasure:
    """Call `scrub` once it is committed."""
    by.require("administer")
    if cause := hold_on(db, who):
        raise UserError(f"{cause}. Nothing was erased.")
    links = db.scalars(select(Link).where(Link.application_id.in_(who.applications))).all()
    there = [one for one in links if one.remote_id]
    remaining = [f"{one.service.title()}: {one.url or one.remote_id}" for one in there]
    urls = db.scalars(select(Prospect.url).where(Prospect.id.in_(who.prospects)))
    cvs = select(File.digest).join(Attachment).where(Attachment.id.in_(who.attachments))
    marks = [*who.emails, *map(bare, urls), *db.scalars(cvs.where(Attachment.kind == "cv"))]
    block(db, [*marks, *(f"{one.service} {one.remote_id}" for one in there)])
    for application in db.scalars(select(Application).where(Application.id.in_(who.applications))):
        for interview in scheduling.upcoming(db, application):
            scheduling.cancel(db, interview, by=scheduling.SCHEDULING_AGENT)
        application.stage = "withdrawn" if application.stage in OPEN else application.stage
        application.record(db, "erased", by)
    db.flush()
    _remove_files(db, who)
    for part in parts_of(who):
        if part.blank is None:
            db.execute(delete(part.table).where(part.rows))
        elif part.blank:
            db.execute(update(part.table).where(part.rows).values(part.blank))
    theirs = Match.application_id.in_(who.applications) | Match.other_id.in_(who.applications)
    db.execute(update(Match).where(theirs, Match.status == "proposed").values(status="answered"))
    for id in sorted(remove_mentions(db, who)):
        remaining.append(f"The notes and mail of application {id}, which is under a legal hold.")
    remove_chats(db, who)
    return Erasure(
        applications=who.applications, prospects=who.prospects, remaining=remaining + ELSEWHERE
    )


def scrub(database: Database) -> None:
    """The cache is found by content and not by person, so all of it goes."""
    clear_cache()
    database.vacuum()


def _remove_files(db: Session, who: Subject) -> None:
    if not who.attachments:
        return
    files = db.scalars(select(Attachment.file_id).where(Attachment.id.in_(who.attachments))).all()
    own = select(File.content).where(File.id.in_(files), func.length(File.content) > 0)
    db.execute(delete(IncomingFile).where(IncomingFile.content.in_(own)))
    if not (nothing := db.scalar(select(File).filter_by(digest=ERASED))):
        db.add(nothing := File(digest=ERASED, content=b""))
        db.flush()
    db.execute(
        update(Attachment).where(Attachment.id.in_(who.attachments)).values(file_id=nothing.id)
    )
    in_use = select(Attachment.file_id).where(Attachment.file_id.in_(files))
    db.execute(delete(File).where(File.id.in_(files), File.id.not_in(in_use)))
