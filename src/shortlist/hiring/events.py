"""The history. The database refuses to change or delete an event.

An event holds ids and codes only, so that erasing a person need not touch it.
"""

from datetime import datetime
from typing import Any

from sqlalchemy import func, select
from sqlalchemy.orm import Mapped, Session, mapped_column

from shortlist.hiring.actors import Actor
from shortlist.store.database import now
from shortlist.store.tables import Base, reference


class Event(Base):
    __tablename__ = "events"

    job_id: Mapped[int | None] = reference("jobs")
    application_id: Mapped[int | None] = reference("applications")
    type: Mapped[str] = mapped_column(index=True)
    at: Mapped[datetime]
    actor: Mapped[str]
    user_id: Mapped[int | None]  # None for an agent, an applicant or the command line.
    by_person: Mapped[bool]
    data: Mapped[dict[str, Any]]


def add_event(
    db: Session,
    type: str,
    by: Actor,
    job_id: int | None,
    application_id: int | None,
    **data: object,
) -> None:
    ids = {"job_id": job_id, "application_id": application_id, "user_id": by.user_id}
    db.add(Event(**ids, type=type, at=now(db), actor=by.name, by_person=by.is_person, data=data))


def last_event_id(db: Session) -> int:
    return db.scalar(select(func.max(Event.id))) or 0


def history(db: Session, application_id: int) -> list[Event]:
    query = select(Event).where(Event.application_id == application_id).order_by(Event.id)
    return list(db.scalars(query))


def standing(events: list[Event]) -> list[Event]:
    """Without the events that were undone, and those that undid them."""
    undone = {event.data["event"] for event in events if event.type == "undone"}
    return [event for event in events if event.id not in undone and event.type != "undone"]
