from datetime import datetime
from typing import Any

from sqlalchemy import Index
from sqlalchemy.orm import Mapped, mapped_column

from shortlist.store.tables import Base, reference


class Run(Base):
    __tablename__ = "runs"
    __table_args__ = (Index(None, "kind", "parts_stored"), Base.__table_args__)

    kind: Mapped[str]  # upload, deep_review, judging, rubric, chat or mcp
    job_id: Mapped[int | None] = reference("jobs")
    actor: Mapped[str]
    user_id: Mapped[int | None]
    created_at: Mapped[datetime]
    # A browser sends a large folder in parts, and a deep review has one for each candidate.
    parts: Mapped[int]
    parts_stored: Mapped[int] = mapped_column(default=0)
    touched_at: Mapped[datetime]
    worker: Mapped[str | None]  # The name of the worker that took it, who may have died since.
    trace: Mapped[dict[str, Any] | None] = mapped_column(
        deferred=True
    )  # An upload's is its events.

    @property
    def is_complete(self) -> bool:
        return self.parts_stored >= self.parts
