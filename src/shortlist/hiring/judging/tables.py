from datetime import datetime

from sqlalchemy import UniqueConstraint
from sqlalchemy.orm import Mapped

from shortlist.store.tables import Base, reference


class Judging(Base):
    """How the model's work on one job stands. The row exists while a model is to judge it."""

    __tablename__ = "judgings"
    __table_args__ = (UniqueConstraint("job_id"), Base.__table_args__)

    job_id: Mapped[int] = reference("jobs")
    run_id: Mapped[int | None] = reference("runs")  # The latest.
    due_at: Mapped[datetime]
    fault: Mapped[str | None]  # Why the last try failed.
    worker: Mapped[str | None]  # The name of the worker that took it, who may have died since.
