from datetime import datetime
from typing import Any

from sqlalchemy import UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column, relationship

from shortlist.hiring.jobs.tables import Job
from shortlist.hiring.pipeline.tables import Application
from shortlist.store.tables import Base, reference


class Organisation(Base):
    """There is at most one."""

    __tablename__ = "organisations"

    name: Mapped[str]
    website: Mapped[str | None]
    contact_email: Mapped[str | None]


class User(Base):
    """Never deleted, since the history names them."""

    __tablename__ = "users"

    email: Mapped[str] = mapped_column(unique=True)  # In lower case.
    name: Mapped[str]
    role: Mapped[str]
    timezone: Mapped[str | None]
    password_hash: Mapped[str | None]
    active: Mapped[bool] = mapped_column(default=True)
    notices: Mapped[str] = mapped_column(default="daily")  # at_once, daily or off
    noticed_event: Mapped[int] = mapped_column(default=0)  # They have been told up to this one.
    noticed_at: Mapped[datetime | None]
    hours: Mapped[dict[str, Any] | None]  # As `scheduling.model.Hours`.

    @property
    def joined(self) -> bool:
        return self.password_hash is not None


class Credential(Base):
    """A session, an API token or a link. Only its digest is kept, so it cannot be shown again."""

    __tablename__ = "credentials"

    user_id: Mapped[int | None] = reference("users")
    kind: Mapped[str]
    digest: Mapped[str] = mapped_column(unique=True)
    label: Mapped[str]
    created_at: Mapped[datetime]
    expires_at: Mapped[datetime | None]

    user: Mapped[User | None] = relationship(lazy="joined")


class Member(Base):
    """One of a job's hiring team."""

    __tablename__ = "members"
    __table_args__ = (UniqueConstraint("job_id", "user_id"), Base.__table_args__)

    job_id: Mapped[int] = reference("jobs")
    user_id: Mapped[int] = reference("users")

    job: Mapped[Job] = relationship()


class Assignment(Base):
    """One of an application's interviewers."""

    __tablename__ = "assignments"
    __table_args__ = (UniqueConstraint("application_id", "user_id"), Base.__table_args__)

    application_id: Mapped[int] = reference("applications")
    user_id: Mapped[int] = reference("users")

    application: Mapped[Application] = relationship()
