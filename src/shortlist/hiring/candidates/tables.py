from sqlalchemy import BigInteger
from sqlalchemy.orm import Mapped, mapped_column

from shortlist.store.tables import Base, reference


class Candidate(Base):
    """A person. Each detail comes from the newest CV that gives it, unless it was corrected."""

    __tablename__ = "candidates"

    name: Mapped[str | None]
    email: Mapped[str | None]
    phone: Mapped[str | None]
    corrected: Mapped[int] = mapped_column(default=0)  # Of the CV that they come from.
    words: Mapped[str] = mapped_column(default="")  # To search and sort by: "NAME|EMAIL".


class Match(Base):
    """Two applications that are, or may be, from one person."""

    __tablename__ = "matches"

    application_id: Mapped[int] = reference("applications")
    other_id: Mapped[int] = reference("applications")
    status: Mapped[str]  # proposed, answered (by a merge), merged or apart
    grounds: Mapped[str]  # As `queries.GROUNDS` lists them, or "person" for a person's word.
    likeness: Mapped[float | None]  # From 0 to 100.


class Fingerprint(Base):
    """A hash that a CV shares with its likely duplicates, so that it need not meet every other."""

    __tablename__ = "fingerprints"

    cv_id: Mapped[int] = reference("attachments")
    hash: Mapped[int] = mapped_column(BigInteger, index=True)
