"""What an applicant chooses to tell us, and to allow."""

from typing import Literal, get_args

from pydantic import BaseModel
from sqlalchemy import delete, select
from sqlalchemy.orm import Session

from shortlist.hiring.actors import APPLICANT
from shortlist.hiring.mail import outbox
from shortlist.hiring.pipeline.tables import Application
from shortlist.hiring.privacy.tables import SelfId
from shortlist.hiring.sourcing.tables import Prospect

Sex = Literal["Female", "Male"]
Race = Literal[
    "Hispanic or Latino",
    "White",
    "Black or African American",
    "Asian",
    "Native Hawaiian or Pacific Islander",
    "Native American or Alaska Native",
    "Two or more races",
]
SEXES: tuple[str, ...] = get_args(Sex)
RACES: tuple[str, ...] = get_args(Race)


class Identity(BaseModel):
    """The categories of the EEO-1 report, which New York City's law uses."""

    sex: Sex | None = None
    race: Race | None = None


def identify(db: Session, application: Application, said: Identity) -> None:
    """It leaves no event, so that nobody can tell who has answered."""
    db.execute(delete(SelfId).filter_by(application_id=application.id))
    if said.sex or said.race:
        db.add(SelfId(application_id=application.id, **dict(said)))


def choose_pool(db: Session, application: Application, agrees: bool) -> None:
    if application.in_pool != agrees:
        application.in_pool = agrees
        application.record(db, "pool_agreed" if agrees else "pool_declined", APPLICANT)
        found = select(Prospect).filter_by(past_id=application.id, state="new")
        for prospect in [] if agrees else db.scalars(found).all():
            prospect.state = "dismissed"
            outbox.withdraw_topic(db, prospect.topic, "They have left the talent pool.")
