"""An application's files, as this reviewer may have them: whole, as pages, or as text."""

from functools import partial
from pathlib import PurePosixPath

from sqlalchemy.orm import Session

from shortlist.documents.model import Document
from shortlist.documents.pages import render_page
from shortlist.errors import NotFoundError
from shortlist.hiring.actors import Actor
from shortlist.hiring.pipeline.blind import BLOCK, Veil, is_blind, require_sighted
from shortlist.hiring.pipeline.dossier import attachments, content
from shortlist.hiring.pipeline.queries import get_application
from shortlist.hiring.pipeline.tables import Application, Attachment
from shortlist.screening import tasks
from shortlist.screening.layout import Layout
from shortlist.store.database import Database
from shortlist.workers import Workers


def get_file(db: Session, application: Application, id: int, *, to: Actor) -> Attachment:
    application.require("see", to)
    for file in attachments(db, application):
        if file.id == id:
            return file
    raise NotFoundError(f"Application {application.id} has no file {id}. Open it again.")


def original(db: Session, application: Application, id: int, *, to: Actor) -> tuple[str, bytes]:
    """Its name and its bytes."""
    file = get_file(db, application, id, to=to)
    require_sighted(db, application)
    return PurePosixPath(file.file_name.replace("\\", "/")).name, content(db, file)


def stored_text(
    db: Session, application: Application, id: int, *, to: Actor, blind: bool = False
) -> Document | None:
    """None if it has not been read. Masking keeps the offsets, and leaves no pages."""
    file = get_file(db, application, id, to=to)
    if file.layout is None:
        return None
    layout = Layout.unpack(file.layout)
    if not (blind or is_blind(db, application)):
        return layout.document
    letters = list(text := layout.document.text)
    for start, end in layout.private + Veil(db, application).spans(text):
        letters[start:end] = (letter if letter in "\n\t" else BLOCK for letter in text[start:end])
    pairs = zip(layout.document.lines, "".join(letters).split("\n"), strict=True)
    return Document(lines=[line.model_copy(update={"text": masked}) for line, masked in pairs])


def text_of(
    database: Database, readers: Workers, application_id: int, id: int, *, to: Actor
) -> Document:
    """A letter is read when someone asks for it."""
    with database.read() as db:
        application = get_application(db, application_id, to=to)
        if document := stored_text(db, application, id, to=to):
            return document
        name, data = original(db, application, id, to=to)
    return readers.call(partial(tasks.read, data, name)).model_copy(update={"sheets": []})


def page_image(
    database: Database, painter: Workers, application_id: int, id: int, number: int, *, to: Actor
) -> bytes:
    """A picture that was drawn in a child process, so nothing in the file reaches a browser."""
    with database.read() as db:
        application = get_application(db, application_id, to=to)
        _, data = original(db, application, id, to=to)
        document = stored_text(db, application, id, to=to)
    if document is None or number > len(document.sheets):
        raise NotFoundError(f"The file has no page {number}. Open the application again.")
    return painter.call(partial(render_page, data, number, document.sheets[number - 1]))
