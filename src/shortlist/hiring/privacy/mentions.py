"""Taking a person out of what is about other people: notes, mail, calendars and chats."""

import json
import re
from collections.abc import Sequence
from typing import Any

from sqlalchemy import JSON, Text, cast, column, delete, or_, select, table
from sqlalchemy.orm import InstrumentedAttribute, Session

from shortlist.hiring.candidates.tables import Candidate
from shortlist.hiring.feeds.tables import Feed
from shortlist.hiring.inbox.tables import Incoming
from shortlist.hiring.mail.tables import Mail
from shortlist.hiring.pipeline.tables import Application, Note
from shortlist.hiring.privacy.inventory import ERASED
from shortlist.hiring.privacy.subjects import Subject
from shortlist.hiring.privacy.tables import LegalHold
from shortlist.hiring.scheduling.tables import Calendar, Seat
from shortlist.hiring.sync.tables import Link
from shortlist.hiring.uploads.tables import RunFile

_GAP = f"[{ERASED.lower()}]"
_FREE_TEXT: list[InstrumentedAttribute[Any]] = [
    *(Note.text, Mail.subject, Mail.body, Mail.unpolished, Mail.cause, Link.cause, Feed.error),
    *(Incoming.subject, Incoming.text, Incoming.cause, RunFile.file_name, RunFile.error),
]
# The assistant's tables, which are a layer above this one.
_TURNS = table("turns", column("id"), column("request"), column("progress", JSON))
_APPROVALS = table("approvals", column("id"), column("turn_id"), column("change", JSON))


def _pattern(texts: Sequence[str]) -> re.Pattern[str]:
    """A name also as a file's name spells it."""
    spelt = (r"[\s_.-]+".join(map(re.escape, text.split())) for text in texts)
    return re.compile(rf"(?i)(?<![^\W_])(?:{'|'.join(spelt) or '(?!)'})(?![^\W_])")


def remove_mentions(db: Session, who: Subject) -> set[int]:
    """A namesake keeps the name. Returns the applications that keep it for a legal hold."""
    for id, mentions in db.execute(select(Mail.id, Mail.mentions).filter_by(kind="summary")).all():
        if set(mentions) & set(who.applications):  # It quotes their CV.
            db.execute(delete(Mail).filter_by(id=id))
    texts = [*who.emails, *(name for name in who.names if " " in name or not name.isascii())]
    if not texts:
        return set()
    pattern, kept = _pattern(texts), set[int]()
    people = select(Application.id).join(Application.candidate)
    namesakes = set(db.scalars(people.where(Candidate.name.in_(who.names))))
    on_hold = db.scalars(select(Application.candidate_id).join(LegalHold)).all()
    held = set(db.scalars(people.where(Candidate.id.in_(on_hold))))

    def without(text: str, about: int | None) -> str:
        if about in held and pattern.search(text):
            kept.add(about)
        return text if about in namesakes or about in held else pattern.sub(_GAP, text)

    parts = [max(re.findall("[A-Za-z0-9@.]+", text) or [text], key=len) for text in texts]
    for field in _FREE_TEXT:
        likely = or_(*(field.icontains(part, autoescape=True) for part in parts))
        for row in db.scalars(select(field.class_).where(likely)):
            about = getattr(row, "application_id", None)
            setattr(row, field.key, without(getattr(row, field.key), about))
    for seat in db.scalars(select(Seat).where(cast(Seat.scorecard, Text).contains("notes"))):
        card = seat.scorecard or {}
        if pattern.search(card["notes"]):
            seat.scorecard = card | {"notes": without(card["notes"], seat.interview.application_id)}
    for calendar in db.scalars(select(Calendar).filter_by(kind="upload")):
        unfolded = re.sub(rb"\r?\n[ \t]", b"", calendar.content or b"")
        if any(part.encode(errors="replace").lower() in unfolded.lower() for part in parts):
            lines = unfolded.decode(errors="surrogateescape")
            calendar.content = pattern.sub(_GAP, lines).encode(errors="surrogateescape")
    return kept


def remove_chats(db: Session, who: Subject) -> None:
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
