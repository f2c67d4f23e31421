"""Erasing a person. What is left of them is a stage, a score and dates, which the reports count."""

import json
import re
from collections.abc import Sequence
from typing import Any

from pydantic import BaseModel
from sqlalchemy import JSON, Text, cast, column, delete, func, or_, select, table, update
from sqlalchemy.orm import InstrumentedAttribute, Session

from shortlist.errors import UserError
from shortlist.hiring.actors import Actor
from shortlist.hiring.candidates.tables import Candidate, Match
from shortlist.hiring.feeds.tables import Feed
from shortlist.hiring.inbox.tables import Incoming, IncomingFile
from shortlist.hiring.mail.tables import Mail
from shortlist.hiring.pipeline.stages import OPEN
from shortlist.hiring.pipeline.tables import Application, Attachment, File, Note
from shortlist.hiring.privacy.blocking import block
from shortlist.hiring.privacy.inventory import ERASED, parts_of
from shortlist.hiring.privacy.subjects import Subject
from shortlist.hiring.privacy.tables import LegalHold
from shortlist.hiring.scheduling import lifecycle as scheduling
from shortlist.hiring.scheduling.tables import Seat
from shortlist.hiring.sourcing.prospects import bare
from shortlist.hiring.sourcing.tables import Prospect
from shortlist.hiring.sync.tables import Link
from shortlist.hiring.uploads.tables import RunFile
from shortlist.screening.cache import clear_cache
from shortlist.store.database import Database

ELSEWHERE = [
    "Backups that were made before now.",
    "Mail in people's mailboxes and on your mail server, and past events in calendars.",
    "Their files in any folder, Drive or spreadsheet, and in exports that people have saved.",
    "The knowledge base, if an article names them.",
]
_FREE_TEXT: list[InstrumentedAttribute[Any]] = [
    *(Note.text, Mail.subject, Mail.body, Mail.unpolished, Mail.cause, Link.cause, Feed.error),
    *(Incoming.subject, Incoming.text, Incoming.cause, RunFile.file_name, RunFile.error),
]
# The assistant's tables, which are a layer above this one.
_TURNS = table("turns", column("id"), column("request"), column("progress", JSON))
_APPROVALS = table("approvals", column("id"), column("turn_id"), column("change", JSON))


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
        if interview := scheduling.pending(db, application):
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
    _remove_mentions(db, who)
    _remove_chats(db, who)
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
    own = select(File.content).where(File.id.in_(who.files), func.length(File.content) > 0)
    db.execute(delete(IncomingFile).where(IncomingFile.content.in_(own)))
    if not (nothing := db.scalar(select(File).filter_by(digest=ERASED))):
        db.add(nothing := File(digest=ERASED, content=b""))
        db.flush()
    db.execute(
        update(Attachment).where(Attachment.id.in_(who.attachments)).values(file_id=nothing.id)
    )
    in_use = select(Attachment.file_id).where(Attachment.file_id.in_(who.files))
    db.execute(delete(File).where(File.id.in_(who.files), File.id.not_in(in_use)))


def _pattern(texts: Sequence[str]) -> re.Pattern[str]:
    """A name also as a file's name spells it."""
    spelt = (r"[\s_.-]+".join(map(re.escape, text.split())) for text in texts)
    return re.compile(rf"(?i)(?<![^\W_])(?:{'|'.join(spelt) or '(?!)'})(?![^\W_])")


def _remove_mentions(db: Session, who: Subject) -> None:
    """In what is about other people. What is about a namesake keeps the name."""
    for id, mentions in db.execute(select(Mail.id, Mail.mentions).filter_by(kind="summary")).all():
        if set(mentions) & set(who.applications):  # It quotes their CV.
            db.execute(delete(Mail).filter_by(id=id))
    texts = [*who.emails, *(name for name in who.names if " " in name or not name.isascii())]
    pattern = _pattern(texts)
    namesakes = (
        select(Application.id).join(Application.candidate).where(Candidate.name.in_(who.names))
    )
    spared = set(db.scalars(namesakes))
    parts = [max(re.findall("[A-Za-z0-9@.]+", text) or [text], key=len) for text in texts]
    for field in _FREE_TEXT if texts else []:
        owner = field.class_
        for row in db.scalars(
            select(owner).where(or_(*(field.icontains(p, autoescape=True) for p in parts)))
        ):
            if getattr(row, "application_id", None) not in spared:
                setattr(row, field.key, pattern.sub(f"[{ERASED.lower()}]", getattr(row, field.key)))
    for seat in db.scalars(select(Seat).where(cast(Seat.scorecard, Text).contains("notes"))):
        card = seat.scorecard or {}
        if pattern.search(card["notes"]) and seat.interview.application_id not in spared:
            seat.scorecard = card | {"notes": pattern.sub(f"[{ERASED.lower()}]", card["notes"])}


def _remove_chats(db: Session, who: Subject) -> None:
    words = [word for name in who.names for word in name.split() if len(word) > 2]
    ids = "|".join(map(str, who.applications)) or "(?!)"
    called = _pattern([*who.emails, *words])
    named = _pattern([*who.emails, *who.names])
    numbered = re.compile(rf'(?:[Cc]andidate |#|"application": )(?:{ids})\b')

    def mentions(content: object) -> bool:
        text = json.dumps(content, ensure_ascii=False)
        return bool(named.search(text) or numbered.search(text))

    turns = [
        id
        for id, request, progress in db.execute(select(_TURNS))
        if called.search(request) or mentions([request, progress])
    ]
    for id, turn, change in db.execute(select(_APPROVALS)).all():
        if turn in turns or mentions(change):
            db.execute(delete(_APPROVALS).where(_APPROVALS.c.id == id))
    db.execute(delete(_TURNS).where(_TURNS.c.id.in_(turns)))
