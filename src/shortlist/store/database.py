"""Transactions. Writers take turns on either database, so no action needs a lock of its own."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from threading import Lock
from typing import Self

from sqlalchemy import Engine, func, select, text
from sqlalchemy.exc import DataError, DBAPIError, IntegrityError
from sqlalchemy.orm import Session

from shortlist.errors import StoreError
from shortlist.store import schema
from shortlist.store.engines import PATIENCE, configured_engine

# The first setting ends the turn of a process that has frozen, or whose machine has lost power.
_TAKE_TURN = text(
    "SELECT set_config('idle_in_transaction_session_timeout', '20s', true),"
    f" set_config('lock_timeout', '{PATIENCE}s', true);"
    " SELECT pg_advisory_xact_lock(hashtext('shortlist'))"
)
_ADVICE = {
    ("disk is full", "no space left", "disk i/o", "file too large"): "Free some disk space",
    ("is locked", "lock timeout"): "Wait for the program that is using it",
    ("malformed", "not a database"): "It is damaged. Move it aside, and restore a backup",
    ("readonly", "unable to open", "permission denied"): "Check your permission to write to it",
    ("already exists",): "Give Shortlist a database of its own",
}
# SQLite's waiting writers poll, so a busy thread could keep this process's others out for long.
_TURNS: "defaultdict[str, Lock]" = defaultdict(Lock)


class Database:
    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self.is_sqlite = engine.name == "sqlite"
        url = engine.url.set(drivername="postgresql", query={})  # Printing it hides the password.
        self.place = str(url.database if self.is_sqlite else url)
        self._turn = _TURNS[self.place]

    @classmethod
    @contextmanager
    def open(cls, engine: Engine | None = None) -> Iterator[Self]:
        """The configured database, or this one, migrated to this release."""
        database = cls(engine or configured_engine())
        try:
            with database.read() as db:
                current = schema.is_current(db.connection())
            if not current:
                with database.write() as db:
                    schema.upgrade(db.connection())
            yield database
        finally:
            database.engine.dispose()

    @contextmanager
    def read(self) -> Iterator[Session]:
        """Every query in it sees the same moment."""
        begin = "BEGIN" if self.is_sqlite else "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ"
        with self._session() as db:
            db.execute(text(begin))
            yield db

    @contextmanager
    def write(self) -> Iterator[Session]:
        """Commits at the end, or changes nothing. Keep it short: other writers wait for it."""
        with self._turn, self._session() as db:
            db.execute(text("BEGIN IMMEDIATE") if self.is_sqlite else _TAKE_TURN)
            yield db
            db.commit()

    def vacuum(self) -> None:
        """SQLite keeps deleted rows' bytes in its file until then. PostgreSQL sees to its own."""
        if self.is_sqlite:
            with self._turn, self._session() as db:
                db.execute(text("VACUUM"))
                db.execute(text("PRAGMA wal_checkpoint(TRUNCATE)"))

    @contextmanager
    def _session(self) -> Iterator[Session]:
        try:
            with Session(self.engine, expire_on_commit=False) as db:
                yield db
        except DBAPIError as error:
            if not is_outage(error):
                raise
            raise StoreError(self._explain(error)) from error

    def _explain(self, error: DBAPIError) -> str:
        cause = str(error.orig).strip().partition("\n")[0].rstrip(".")
        advice = next(
            (advice for signs, advice in _ADVICE.items() if any(s in cause.lower() for s in signs)),
            "Check the file" if self.is_sqlite else "Check the server and SHORTLIST_DATABASE_URL",
        )
        return f"The database {self.place} cannot be used: {cause}. {advice}, then try again."


def is_outage(error: BaseException) -> bool:
    """Whether the database is at fault, and not what was put into it."""
    refused = isinstance(error, IntegrityError | DataError)
    return isinstance(error, StoreError | DBAPIError) and not refused


def now(db: Session) -> datetime:
    """This transaction's time, by the database's clock, so that several machines agree on it."""
    if "now" not in db.info:
        local = db.get_bind().dialect.name == "sqlite"
        db.info["now"] = datetime.now() if local else db.scalar(select(func.clock_timestamp()))
    moment: datetime = db.info["now"]
    return moment.astimezone(UTC)


def set_time(db: Session, moment: datetime) -> None:
    """For a made-up history."""
    db.info["now"] = moment
