"""What an admin has set for the whole installation. Each subject is one model, in one row."""

from typing import Any, TypeVar

from pydantic import BaseModel
from sqlalchemy import select
from sqlalchemy.orm import Mapped, Session, mapped_column

from shortlist.hiring.actors import Actor
from shortlist.hiring.events import add_event
from shortlist.store.tables import Base

Subject = TypeVar("Subject", bound=BaseModel)


class Preference(Base):
    __tablename__ = "preferences"

    name: Mapped[str] = mapped_column(unique=True)
    value: Mapped[dict[str, Any]]


def load(db: Session, name: str, subject: type[Subject]) -> Subject:
    return subject.model_validate(db.scalar(select(Preference.value).filter_by(name=name)) or {})


def store(db: Session, name: str, value: BaseModel, *, by: Actor) -> None:
    by.require("administer")
    row = db.scalar(select(Preference).filter_by(name=name)) or Preference(name=name)
    row.value = value.model_dump(mode="json")
    db.add(row)
    add_event(db, "preferences_changed", by, None, None, name=name)
