"""A backup is a SQLite file with the same tables, whichever database it came from."""

import shutil
from collections import Counter
from collections.abc import Callable, Generator, Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from sqlalchemy import Connection, LargeBinary, MetaData, Table, func, select, text
from sqlalchemy.orm import Session

from shortlist.errors import StoreError, UserError
from shortlist.store import schema
from shortlist.store.database import Database
from shortlist.store.engines import sqlite_engine

LEFT_OUT = {schema.VERSION_TABLE, "workers"}  # They describe a database, and are not its data.
LINKS = "credentials"  # A server that was only started has a row here, and still holds no data.


def back_up(database: Database, file: Path) -> Counter[str]:
    """Returns the rows in each table. The file appears whole or not at all, for its owner alone."""
    with TemporaryDirectory(dir=file.parent, prefix=".shortlist-") as folder:
        draft = Path(folder, file.name)
        draft.touch(mode=0o600)
        with Database.open(sqlite_engine(draft)) as copy:
            counts = _copy(database, copy, _table_names(copy))
        if file.exists() and counts.keys() <= {LINKS}:
            raise UserError(
                f"The database {database.place} is empty, so {file} is kept. Check SHORTLIST_HOME "
                "and SHORTLIST_DATABASE_URL."
            )
        draft.replace(file)
    return counts


def restore(
    file: Path, database: Database, prepare: Callable[[Session], None] | None = None
) -> Counter[str]:
    """Returns the rows in each table. It loads all or none, after `prepare` has changed them."""
    with _migrated_copy(file) as copy:
        if prepare:
            with copy.write() as db:
                prepare(db)
        return _copy(copy, database, _table_names(copy))


@contextmanager
def _migrated_copy(file: Path) -> Iterator[Database]:
    """An older backup is brought up to date like any database, and the file stays as it is."""
    refusal = f"{file} is not a whole Shortlist backup. Give a file that `shortlist backup` wrote."
    if any(Path(f"{file}-{side}").exists() for side in ("wal", "journal")):
        raise UserError(
            f"{file} is a database in use, and part of it is in another file. Set SHORTLIST_HOME "
            "to its folder, and run `shortlist backup`."
        )
    with TemporaryDirectory(prefix="shortlist-") as folder, ExitStack() as stack:
        engine = sqlite_engine(shutil.copyfile(file, Path(folder, "backup")))
        stack.callback(engine.dispose)
        try:
            with Database(engine).read() as db:
                sound = db.scalar(text("PRAGMA quick_check")) == "ok"
                if not (sound and schema.stored_version(db.connection())):
                    raise UserError(refusal)
        except StoreError as error:
            raise UserError(refusal) from error
        yield stack.enter_context(Database.open(engine))


def _table_names(database: Database) -> list[str]:
    with database.read() as db:
        names = db.scalars(text("SELECT name FROM sqlite_master WHERE type = 'table'"))
        return [name for name in names if name not in LEFT_OUT and not name.startswith("sqlite_")]


def _copy(source: Database, target: Database, names: list[str]) -> Counter[str]:
    counts = Counter[str]()
    with target.write() as db, closing(_batches(source, names)) as batches:
        tables = _reflect(db.connection(), names)
        db.execute(tables[LINKS].delete())
        if any(db.scalar(select(table.c.id).limit(1)) for table in tables.values()):
            raise UserError(
                f"The database {target.place} already holds data, and is never overwritten. Set "
                "SHORTLIST_HOME or SHORTLIST_DATABASE_URL to an empty one."
            )
        for name, rows in batches:
            db.execute(tables[name].insert(), rows)
            counts[name] += len(rows)
        if not target.is_sqlite:
            for name, table in tables.items():
                sequence = func.pg_get_serial_sequence(name, "id")
                db.execute(select(func.setval(sequence, func.max(table.c.id))))
    return counts


def _batches(source: Database, names: list[str]) -> Generator[tuple[str, list[dict[str, Any]]]]:
    with source.read() as db:
        for name, table in _reflect(db.connection(), names).items():
            has_files = any(isinstance(column.type, LargeBinary) for column in table.c)
            query = select(table).execution_options(yield_per=4 if has_files else 200)
            for rows in db.execute(query).mappings().partitions():
                yield name, [dict(row) for row in rows]


def _reflect(connection: Connection, names: list[str]) -> dict[str, Table]:
    """From the database itself, so that no feature's table can be forgotten."""
    metadata = MetaData()
    metadata.reflect(connection, only=names)
    return {name: metadata.tables[name] for name in names}
