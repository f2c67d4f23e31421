from datetime import datetime

from sqlalchemy import UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from shortlist.store.tables import Base, reference


class LegalHold(Base):
    __tablename__ = "legal_holds"

    application_id: Mapped[int] = reference("applications")
    reason: Mapped[str]


class DataRequest(Base):
    """For a copy of one's data, or its erasure."""

    __tablename__ = "data_requests"

    address: Mapped[str] = mapped_column(index=True)
    kind: Mapped[str]  # export or erase
    link_digest: Mapped[str] = mapped_column(unique=True)
    asked_at: Mapped[datetime]
    cause: Mapped[str | None]  # It is confirmed, and waits for an admin for this reason.


class SelfId(Base):
    """What an applicant chose to say of themselves. Only the fairness figures read it."""

    __tablename__ = "self_ids"
    __table_args__ = (UniqueConstraint("application_id"), Base.__table_args__)

    application_id: Mapped[int] = reference("applications")
    sex: Mapped[str | None]
    race: Mapped[str | None]
