"""Who viewed, exported or changed what. It is a view of the events."""

from datetime import datetime
from typing import Literal

from pydantic import BaseModel, Field
from sqlalchemy import func, select
from sqlalchemy.orm import Session

from shortlist.hiring.actors import Actor
from shortlist.hiring.events import Event, add_event
from shortlist.hiring.paging import Page, Paging
from shortlist.store.database import Database

_LOOKS = ("viewed", "exported")


class Asked(Paging):
    kind: Literal["all", "viewed", "exported", "changed"] = "all"
    who: str = Field(default="", max_length=200)
    application: str = Field(default="", pattern=r"^[0-9]{0,9}$")


class Entry(BaseModel):
    at: datetime
    actor: str
    type: str
    job: int | None
    application: int | None
    details: str


def note_look(database: Database, by: Actor, application: int, what: str) -> None:
    """It stays out of the application's own history, which it would swamp."""
    with database.write() as db:
        type = "exported" if what in ("original", "record") else "viewed"
        add_event(db, type, by, None, None, what=what, application=application)


def entries(db: Session, asked: Asked, *, to: Actor) -> Page[Entry]:
    """Newest first. Of the agents' steps, only erasures."""
    to.require("administer")
    query = select(Event).where(
        Event.by_person | (Event.type == "erased"), Event.type != "handed_over"
    )
    if asked.kind != "all":
        query = query.where(
            Event.type == asked.kind if asked.kind in _LOOKS else Event.type.not_in(_LOOKS)
        )
    if asked.who.strip():
        query = query.where(Event.actor.icontains(asked.who.strip(), autoescape=True))
    if asked.application:
        about = func.coalesce(Event.application_id, Event.data["application"].as_integer())
        query = query.where(about == int(asked.application))
    found = [
        Entry(
            at=event.at,
            actor=event.actor,
            type=event.type,
            job=event.job_id,
            application=event.application_id or event.data.get("application"),
            details=", ".join(
                f"{k}: {v}" for k, v in event.data.items() if v and k != "application"
            ),
        )
        for event in db.scalars(asked.cut(query.order_by(Event.id.desc())))
    ]
    return asked.page(found, db, query)
