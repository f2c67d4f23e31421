"""The stored format's version, and the migrations that bring a database up to it."""

from pathlib import Path

from sqlalchemy import Connection, inspect, text

from shortlist.errors import UserError

MIGRATIONS = Path(__file__).with_name("migrations")
VERSION_TABLE = "shortlist_version"
# A migration's file name starts with its revision, so that most start-ups need not load Alembic.
VERSIONS = sorted(file.name[:4] for file in MIGRATIONS.glob("versions/[0-9]*.py"))


def stored_version(connection: Connection) -> str | None:
    if not inspect(connection).has_table(VERSION_TABLE):
        return None
    version: str | None = connection.scalar(text(f"SELECT version_num FROM {VERSION_TABLE}"))
    return version


def is_current(connection: Connection) -> bool:
    """Refuses a format from a newer release, which this one could damage."""
    version = stored_version(connection)
    if version is not None and version not in VERSIONS:
        raise UserError(
            f"This data was stored by a newer release of Shortlist (format {version}; this one "
            f"reads up to {VERSIONS[-1]}). Upgrade Shortlist. Nothing was changed."
        )
    return version == VERSIONS[-1]


def upgrade(connection: Connection) -> None:
    """Call it in a write transaction: of two processes that start together, one then migrates."""
    from alembic import command
    from alembic.config import Config

    if not is_current(connection):
        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
        command.upgrade(config, "head")
