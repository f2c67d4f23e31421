"""What is kept of an erased person: keyed hashes, so that no sync or search brings them back."""

from collections.abc import Iterable

from sqlalchemy import select
from sqlalchemy.orm import Mapped, Session, mapped_column

from shortlist.store import vault
from shortlist.store.tables import Base


class Block(Base):
    __tablename__ = "blocks"

    digest: Mapped[str] = mapped_column(unique=True)


def blocked(db: Session, marks: Iterable[str | None]) -> set[str]:
    """Of these emails, profile addresses, files' digests and ATS ids."""
    if not db.scalar(select(Block.id).limit(1)):
        return set()
    keyed = _keyed(marks)
    found = set(db.scalars(select(Block.digest).where(Block.digest.in_(keyed.values()))))
    return {mark for mark, digest in keyed.items() if digest in found}


def block(db: Session, marks: Iterable[str | None]) -> None:
    keyed = _keyed(marks)
    known = {keyed[mark] for mark in blocked(db, keyed)}
    db.add_all(Block(digest=digest) for digest in set(keyed.values()) - known)


def _keyed(marks: Iterable[str | None]) -> dict[str, str]:
    given = list(filter(None, marks))
    return dict(zip(given, vault.keyed(mark.strip().lower() for mark in given), strict=True))
