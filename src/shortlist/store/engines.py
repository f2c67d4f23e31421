"""How each kind of database is connected to."""

import sqlite3
from pathlib import Path

from sqlalchemy import URL, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError

from shortlist.errors import StoreError, UserError
from shortlist.settings import Settings

FILE = "shortlist.db"
PATIENCE = 120  # Seconds to wait for another writer, or for a backup.
# A silent server, or a cut cable, is noticed within half a minute.
_TIMEOUTS = {"connect_timeout": "10", "keepalives_idle": "10", "tcp_user_timeout": "20000"}


def is_set_up() -> bool:
    settings = Settings()
    return settings.database_url is not None or (settings.home / FILE).exists()


def configured_engine() -> Engine:
    settings = Settings()
    if settings.database_url is None:
        return sqlite_engine(_private_file(settings.home / FILE), shared=True)
    try:
        url = make_url(settings.database_url.get_secret_value().strip())
    except (ArgumentError, ValueError):
        url = None
    if url is None or url.get_backend_name() not in ("postgres", "postgresql"):
        raise UserError(
            "SHORTLIST_DATABASE_URL must look like postgresql://user:password@host/database. "
            "Unset it to use SQLite."
        )
    return create_engine(
        url.set(drivername="postgresql+psycopg", query=_TIMEOUTS | dict(url.query)),
        # A plan that was prepared while a table was empty would scan it when it is full.
        connect_args={"client_encoding": "utf8", "prepare_threshold": None},
        pool_pre_ping=True,
        hide_parameters=True,
    )


def sqlite_engine(file: Path, *, shared: bool = False) -> Engine:
    engine = create_engine(
        URL.create("sqlite", database=str(file)),
        connect_args={"timeout": PATIENCE, "isolation_level": None},  # We say BEGIN ourselves.
        hide_parameters=True,
    )

    @event.listens_for(engine, "connect")
    def set_up(connection: sqlite3.Connection, _: object) -> None:
        connection.execute("PRAGMA foreign_keys = ON")
        if shared and wal_is_safe(sqlite3.sqlite_version_info):
            connection.execute("PRAGMA journal_mode = WAL")

    return engine


def wal_is_safe(version: tuple[int, ...]) -> bool:
    """In other releases, several writing processes can corrupt a database in WAL mode."""
    fixed_in = {(3, 44): (3, 44, 6), (3, 50): (3, 50, 7)}
    return version >= fixed_in.get((version[0], version[1]), (3, 51, 3))


def _private_file(file: Path) -> Path:
    try:
        file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        if not file.exists():
            file.touch(mode=0o600)
    except OSError as error:
        raise StoreError(
            f"The database {file} cannot be made: {error.strerror}. Set SHORTLIST_HOME to a folder "
            "that you can write to."
        ) from error
    return file
