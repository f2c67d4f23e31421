from datetime import datetime
from typing import Any

from sqlalchemy import JSON
from sqlalchemy.orm import Mapped, mapped_column, relationship

from shortlist.hiring.pipeline.tables import Application
from shortlist.store.tables import Base, reference


class Submission(Base):
    """One sending of the form."""

    __tablename__ = "submissions"

    application_id: Mapped[int] = reference("applications")
    answers: Mapped[list[dict[str, Any]]] = mapped_column(JSON)
    link_digest: Mapped[str] = mapped_column(unique=True)
    # A form that is sent twice, as on a poor connection, gets the same link again.
    form_digest: Mapped[str] = mapped_column(unique=True)
    sealed_link: Mapped[str]
    withdrawn_at: Mapped[datetime | None]

    application: Mapped[Application] = relationship()
