from datetime import datetime
from typing import Any

from sqlalchemy.orm import Mapped, mapped_column

from shortlist.store.tables import Base


class Integration(Base):
    __tablename__ = "integrations"

    name: Mapped[str] = mapped_column(unique=True)
    sealed: Mapped[str]  # Its fields, as encrypted JSON.
    state: Mapped[dict[str, Any]] = mapped_column(default=dict)  # How far its runs have got.
    paused: Mapped[bool] = mapped_column(default=False)  # Until its key is saved again.
    due_at: Mapped[datetime | None]
    worker: Mapped[str | None]
    ran_at: Mapped[datetime | None]
    error: Mapped[str | None]
