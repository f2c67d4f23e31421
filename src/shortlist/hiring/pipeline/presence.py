"""Which workers are alive. A dead one's tasks are free for any other to take.

Mistaking a slow worker for a dead one only repeats some work: the first result wins.
"""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import timedelta
from pathlib import Path

from filelock import FileLock, Timeout
from sqlalchemy import delete, select
from sqlalchemy.orm import Session

from shortlist.errors import StoreError
from shortlist.hiring.pipeline.tables import Worker
from shortlist.settings import Settings
from shortlist.store.database import Database, now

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
