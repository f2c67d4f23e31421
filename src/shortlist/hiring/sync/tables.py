from datetime import datetime
from typing import Any

from sqlalchemy import UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column, relationship

from shortlist.hiring.pipeline.tables import Application
from shortlist.store.tables import Base, reference


class RemoteJob(Base):
    __tablename__ = "remote_jobs"
    __table_args__ = (UniqueConstraint("service", "remote_id"), Base.__table_args__)

    service: Mapped[str]
    remote_id: Mapped[str]
    title: Mapped[str]
    is_open: Mapped[bool]
    job_id: Mapped[int | None] = reference("jobs")
    pushes: Mapped[bool] = mapped_column(default=False)  # Candidates and notes,
    moves: Mapped[bool] = mapped_column(default=False)  # and changes of stage.
    stages: Mapped[dict[str, Any]] = mapped_column(default=dict)  # Its own, with their titles.
    stage_map: Mapped[dict[str, Any]] = mapped_column(default=dict)  # From ours to its own.


class Link(Base):
    """One application, here and there. What is owed follows from how it differs from each side."""

    __tablename__ = "ats_links"
    __table_args__ = (UniqueConstraint("remote_job_id", "remote_id"), Base.__table_args__)

    remote_job_id: Mapped[int] = reference("remote_jobs")
    application_id: Mapped[int] = reference("applications")
    merged_from: Mapped[int | None]  # The application that it goes back to, if they are parted.
    remote_id: Mapped[str | None]
    person_id: Mapped[str | None]
    url: Mapped[str | None]
    was_sent: Mapped[bool] = mapped_column(default=False)  # Noted before it is created there.
    needs_cv: Mapped[bool] = mapped_column(default=False)  # Ours is still to be sent.
    awaits_cv: Mapped[bool] = mapped_column(default=False)  # It was pulled without one.
    is_unseen: Mapped[bool] = mapped_column(default=False)  # So far, in this comparison.
    stage: Mapped[str] = mapped_column(default="screened")  # Ours, when the two last agreed,
    agreed_stage: Mapped[str | None]  # theirs then,
    remote_stage: Mapped[str | None]  # and theirs now.
    assessment_id: Mapped[int | None]  # The one that has been noted there.
    mails: Mapped[int] = mapped_column(default=0)  # How many have been.
    waits_for: Mapped[str | None] = mapped_column(index=True)  # attention, confirm or conflict
    cause: Mapped[str | None]
    is_checked: Mapped[bool] = mapped_column(default=False)  # A person has said who they are.

    application: Mapped[Application] = relationship()
    remote_job: Mapped[RemoteJob] = relationship(lazy="joined")

    @property
    def service(self) -> str:
        return self.remote_job.service


class Delivery(Base):
    """One event, on its way to the webhook."""

    __tablename__ = "deliveries"

    event_id: Mapped[int] = reference("events")
    attempt: Mapped[int] = mapped_column(default=0)
    due_at: Mapped[datetime | None] = mapped_column(index=True)
    worker: Mapped[str | None]
    tried_at: Mapped[datetime | None]
    error: Mapped[str | None]
