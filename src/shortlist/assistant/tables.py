from datetime import datetime
from typing import Any

from sqlalchemy.orm import Mapped, mapped_column

from shortlist.store.tables import Base, reference


class Turn(Base):
    """One request, and what came of it. A person's turns on one job are a conversation."""

    __tablename__ = "turns"

    user_id: Mapped[int | None] = reference("users")  # None on the command line.
    job_id: Mapped[int | None] = reference("jobs")
    run_id: Mapped[int] = reference("runs")
    request: Mapped[str]
    state: Mapped[str]  # working, waiting (for approval) or done
    progress: Mapped[dict[str, Any]]  # A `Progress`.
    seen_at: Mapped[datetime]  # When whoever works on it was last alive.


class Approval(Base):
    """A change that waits for a person."""

    __tablename__ = "approvals"

    turn_id: Mapped[int | None] = reference("turns")  # None if it came by MCP.
    job_id: Mapped[int | None] = reference("jobs")
    user_id: Mapped[int | None] = reference("users")
    asker: Mapped[str]
    tool: Mapped[str]
    change: Mapped[dict[str, Any]]  # A `Change`.
    state: Mapped[str] = mapped_column(index=True)  # waiting, declined, approved or done
    created_at: Mapped[datetime]
