"""Which workers are alive. A dead one's tasks are free for any other to take.

Mistaking a slow worker for a dead one only repeats some work: the first result wins.
"""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import timedelta
from pathlib import Path
from typing import Any, TypeVar

from filelock import FileLock, Timeout
from sqlalchemy import ColumnElement, delete, select, update
from sqlalchemy.orm import InstrumentedAttribute, Session

from shortlist.errors import StoreError
from shortlist.hiring.pipeline.tables import Worker
from shortlist.settings import Settings
from shortlist.store.database import Database, now
from shortlist.store.tables import Base

Row = TypeVar("Row", bound=Base)
BEAT_SECONDS = 4
SILENCE = timedelta(seconds=20)


@contextmanager
def present(database: Database) -> Iterator[str]:
    """Yields a new worker's name. Its lock file tells this machine's others at once if it dies."""
    name = secrets.token_hex(8)
    _lock_file(name).parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    try:
        with FileLock(_lock_file(name)):
            yield name
    finally:
        with suppress(StoreError), database.write() as db:
            db.execute(delete(Worker).filter_by(name=name))
            _lock_file(name).unlink(missing_ok=True)


def beat(db: Session, name: str) -> None:
    """Says that this worker is alive, and strikes off those that are not."""
    workers = {worker.name: worker for worker in db.scalars(select(Worker))}
    me = workers.pop(name, None) or Worker(name=name)
    me.seen_at = now(db)
    db.add(me)
    for worker in workers.values():
        if not _is_alive(db, worker):
            db.delete(worker)
            _lock_file(worker.name).unlink(missing_ok=True)


def is_free(taken_by: InstrumentedAttribute[str | None], worker: str) -> ColumnElement[bool]:
    return taken_by.is_(None) | taken_by.not_in(select(Worker.name).where(Worker.name != worker))


def claim(
    database: Database, table: type[Row], worker: str, *where: ColumnElement[bool]
) -> Row | None:
    """The row that has been due for longest, now marked as this worker's."""
    columns: Any = table
    due = select(table).where(is_free(columns.worker, worker), *where).order_by(columns.due_at)
    with database.read() as db:
        if not db.scalar(due.where(columns.due_at <= now(db)).limit(1)):
            return None
    with database.write() as db:
        if row := db.scalar(due.where(columns.due_at <= now(db)).limit(1)):
            db.execute(update(table).where(table.id == row.id).values(worker=worker))
        return row


def alive(db: Session) -> set[str]:
    return {worker.name for worker in db.scalars(select(Worker)).all() if _is_alive(db, worker)}


def count_alive(db: Session) -> int:
    return len(alive(db))


def _is_alive(db: Session, worker: Worker) -> bool:
    if now(db) - worker.seen_at > SILENCE:
        return False
    if not _lock_file(worker.name).exists():
        return True  # It runs on another machine.
    try:
        with FileLock(_lock_file(worker.name), timeout=0):
            return False
    except Timeout:
        return True


def _lock_file(name: str) -> Path:
    return Settings().home / "workers" / f"{name}.lock"
