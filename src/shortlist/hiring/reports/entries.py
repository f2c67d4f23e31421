"""What only people can tell the reports: costs, and how a hire has turned out."""

from datetime import date, timedelta
from typing import Literal

from pydantic import BaseModel, Field
from sqlalchemy import ColumnElement, select
from sqlalchemy.orm import Session

from shortlist.errors import NotFoundError, UserError
from shortlist.hiring.actors import Actor
from shortlist.hiring.events import Event, add_event
from shortlist.hiring.jobs.queries import get_job
from shortlist.hiring.pipeline.tables import Application
from shortlist.hiring.reports.model import Day
from shortlist.store.database import now

TRIAL = timedelta(days=90)


class NewCost(BaseModel):
    job: int = Field(ge=1, lt=2**31)
    amount: float = Field(gt=0, le=10**9)
    day: Day = Field(default_factory=date.today)
    kind: Literal["advert", "agency", "referral", "other"] = "other"


class Cost(NewCost):
    id: int


def enter_cost(db: Session, cost: NewCost, *, by: Actor) -> None:
    by.require("recruit")
    add_event(
        db, "cost_entered", by, get_job(db, cost.job).id, None, **cost.model_dump(mode="json")
    )


def remove_cost(db: Session, id: int, *, by: Actor) -> None:
    by.require("recruit")
    if not (found := [cost for cost in costs(db) if cost.id == id]):
        raise NotFoundError("There is no such cost. Reload the page.")
    add_event(db, "cost_removed", by, found[0].job, None, event=id)


def costs(db: Session, *where: ColumnElement[bool]) -> list[Cost]:
    events = db.scalars(
        select(Event).where(Event.type.in_(("cost_entered", "cost_removed")), *where)
    ).all()
    removed = {event.data["event"] for event in events if event.type == "cost_removed"}
    return [
        Cost(id=e.id, **e.data) for e in events if e.type == "cost_entered" and e.id not in removed
    ]


def unrated(db: Session, *without: str) -> list[Application]:
    """Those who were hired 90 days ago, and have no event of these types either."""
    hiring = (
        select(Event.application_id)
        .filter_by(type="advanced")
        .where(Event.data["to"].as_string() == "hired")
    )
    done = select(Event.application_id).where(Event.type.in_(("hire_rated", *without)))
    hired = select(Application).filter_by(stage="hired", merged_into_id=None, erased=False)
    due = Application.id.in_(hiring.where(Event.at < now(db) - TRIAL)), Application.id.not_in(done)
    return list(db.scalars(hired.where(*due).order_by(Application.id).limit(100)))


def rate_hire(
    db: Session, application: Application, stayed: bool, rating: int, *, by: Actor
) -> None:
    """A later one replaces it."""
    application.require("manage", by)
    if application.stage != "hired" or not 1 <= rating <= 4:
        raise UserError("Only someone who was hired can be rated, from 1 to 4.")
    application.record(db, "hire_rated", by, stayed=stayed, rating=rating)
