from datetime import datetime

from sqlalchemy.orm import Mapped, mapped_column

from shortlist.store.tables import Base, reference


class Run(Base):
    __tablename__ = "runs"

    job_id: Mapped[int] = reference("jobs")
    actor: Mapped[str]
    created_at: Mapped[datetime]
    # A browser sends a large folder in parts. These show it if the last part never came.
    parts: Mapped[int]
    parts_stored: Mapped[int] = mapped_column(default=0)
    touched_at: Mapped[datetime]


class RunFile(Base):
    __tablename__ = "run_files"

    run_id: Mapped[int] = reference("runs")
    application_id: Mapped[int | None] = reference("applications")  # None if nothing was stored.
    file_name: Mapped[str]
    is_new: Mapped[bool]  # Otherwise the application had this file already.
    error: Mapped[str | None]  # Why it was not stored.
