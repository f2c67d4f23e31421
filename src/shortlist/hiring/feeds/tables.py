from datetime import datetime
from typing import Any

from sqlalchemy import UniqueConstraint, select
from sqlalchemy.orm import Mapped, Session, mapped_column

from shortlist.store.tables import Base, reference


class Feed(Base):
    __tablename__ = "feeds"
    __table_args__ = (UniqueConstraint("job_id", "kind"), Base.__table_args__)

    job_id: Mapped[int] = reference("jobs")
    kind: Mapped[str]  # folder, drive or sourcing
    terms: Mapped[dict[str, Any]]
    state: Mapped[dict[str, Any]] = mapped_column(default=dict)  # It names nobody.
    due_at: Mapped[datetime | None]
    worker: Mapped[str | None]
    ran_at: Mapped[datetime | None]
    error: Mapped[str | None]


def feeds_of(db: Session, job_id: int) -> dict[str, Feed]:
    return {feed.kind: feed for feed in db.scalars(select(Feed).filter_by(job_id=job_id))}
