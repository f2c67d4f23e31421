from datetime import datetime
from typing import Any

from sqlalchemy import UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from shortlist.store.tables import Base, reference


class Prospect(Base):
    __tablename__ = "prospects"
    __table_args__ = (UniqueConstraint("job_id", "key"), Base.__table_args__)

    job_id: Mapped[int] = reference("jobs")
    key: Mapped[str]  # A digest of whatever best says who they are.
    source: Mapped[str]  # pool, linkedin or web
    by_agent: Mapped[bool] = mapped_column(default=False)
    state: Mapped[str] = mapped_column(default="new")  # Or answered, applied or dismissed.
    name: Mapped[str | None]
    email: Mapped[str | None]
    url: Mapped[str | None]
    headline: Mapped[str | None]
    colleague: Mapped[str | None]  # Whose connection they are.
    text: Mapped[str]  # All that is known of them, as a CV.
    past_id: Mapped[int | None] = reference("applications")  # Whose CV stands in for the text.
    application_id: Mapped[int | None] = reference("applications")  # What they have become.
    found_at: Mapped[datetime]
    rubric_version: Mapped[int | None] = mapped_column(index=True)  # None until it is scored.
    score: Mapped[float | None]
    completeness: Mapped[int | None]  # In percent.
    assessment: Mapped[dict[str, Any] | None]

    @property
    def topic(self) -> str:
        return f"prospect {self.id}"


class Lookup(Base):
    """Context on one applicant. It never reaches a score."""

    __tablename__ = "lookups"

    application_id: Mapped[int] = reference("applications")
    kind: Mapped[str]  # github or web
    at: Mapped[datetime]
    items: Mapped[dict[str, Any]]  # By address: a title and a text.
    error: Mapped[str | None]
