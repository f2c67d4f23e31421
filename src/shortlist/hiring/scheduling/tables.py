from collections.abc import Collection
from datetime import datetime, timedelta
from typing import Any

from sqlalchemy import UniqueConstraint, select
from sqlalchemy.orm import Mapped, Session, mapped_column, relationship

from shortlist.hiring.accounts.tables import User
from shortlist.hiring.actors import Actor
from shortlist.hiring.pipeline.tables import Application, carried_by
from shortlist.hiring.scheduling.model import Round
from shortlist.store.tables import Base, reference

PENDING = ("new", "invited", "booked")


class Calendar(Base):
    __tablename__ = "calendars"

    user_id: Mapped[int] = reference("users")
    kind: Mapped[str]  # google, caldav, url, file (read each time) or upload
    label: Mapped[str]
    sealed: Mapped[str]  # Where it is and how to sign in, as encrypted JSON.
    from_page: Mapped[bool]
    content: Mapped[bytes | None]
    read_at: Mapped[datetime | None]
    error: Mapped[str | None]


class Interview(Base):
    __tablename__ = "interviews"

    application_id: Mapped[int] = reference("applications")
    number: Mapped[int]  # Of its round, from 1.
    terms: Mapped[dict[str, Any]]  # The round, as it was then.
    state: Mapped[str] = mapped_column(index=True)
    link_digest: Mapped[str] = mapped_column(unique=True)
    sealed_link: Mapped[str]
    approver: Mapped[str | None]  # Who said to send the invitation,
    invite_at: Mapped[datetime | None]  # and when it may go.
    timezone: Mapped[str | None]  # The candidate's.
    starts_at: Mapped[datetime | None] = mapped_column(index=True)
    place: Mapped[str | None]
    trouble: Mapped[str | None]

    uid: Mapped[str] = mapped_column(unique=True)
    google_id: Mapped[int | None]  # The calendar that holds the event, if Google does the inviting.
    sequence: Mapped[int] = mapped_column(default=0)  # Goes up with each booking or cancelling.
    published: Mapped[int] = mapped_column(default=0)  # The one that the calendars have,
    told: Mapped[int] = mapped_column(default=0)  # and the one that has been mailed.
    attempt: Mapped[int] = mapped_column(default=0)
    due_at: Mapped[datetime | None] = mapped_column(index=True)  # For the scheduling agent.
    worker: Mapped[str | None]

    application: Mapped[Application] = relationship()
    seats: Mapped[list["Seat"]] = relationship(back_populates="interview", order_by="Seat.id")

    @property
    def round(self) -> Round:
        return Round.model_validate(self.terms)

    @property
    def length(self) -> timedelta:
        return timedelta(minutes=self.round.minutes)

    @property
    def topic(self) -> str:
        return f"interview {self.id}"

    @property
    def booking_topic(self) -> str:
        return f"booking {self.id}"

    def record(self, db: Session, what: str, by: Actor, **data: object) -> None:
        application = self.application.carrier(db)
        application.record(
            db, f"interview_{what}", by, interview=self.id, round=self.number, **data
        )


class Seat(Base):
    """One interviewer at one interview, with their scorecard."""

    __tablename__ = "seats"

    interview_id: Mapped[int] = reference("interviews")
    user_id: Mapped[int] = reference("users")
    scorecard: Mapped[dict[str, Any] | None]
    submitted_at: Mapped[datetime | None]

    interview: Mapped[Interview] = relationship(back_populates="seats")
    user: Mapped[User] = relationship()

    @property
    def topic(self) -> str:
        return f"scorecard {self.id}"


class Hold(Base):
    """Five minutes of an interviewer's time. Its key is how either database forbids an overlap."""

    __tablename__ = "holds"
    __table_args__ = (UniqueConstraint("user_id", "at"), Base.__table_args__)

    interview_id: Mapped[int] = reference("interviews")
    user_id: Mapped[int] = reference("users")
    at: Mapped[datetime]


def interviews_of(db: Session, application_ids: Collection[int]) -> list[Interview]:
    theirs = Interview.application_id.in_(carried_by(application_ids))
    return list(db.scalars(select(Interview).where(theirs).order_by(Interview.id)))
