"""Notes. The text is a row that can be erased; its author and time are an event."""

from sqlalchemy.orm import Session

from shortlist.errors import UserError
from shortlist.hiring.actors import Actor
from shortlist.hiring.pipeline.queries import require_unmerged
from shortlist.hiring.pipeline.tables import Application, Note

MAX_CHARACTERS = 10_000


def add_note(db: Session, application: Application, text: str, *, by: Actor) -> None:
    application.require("see", by)
    require_unmerged(application)
    if not text.strip():
        raise UserError("The note is empty. Give its text.")
    application.record(db, "noted", by, note=store_note(db, application, text.strip()))


def store_note(db: Session, application: Application, text: str) -> int:
    if len(text) > MAX_CHARACTERS:
        raise UserError(f"A note or reason can have {MAX_CHARACTERS:,} characters. Shorten it.")
    db.add(note := Note(application_id=application.id, text=text))
    db.flush()
    return note.id
