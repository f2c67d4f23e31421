import stat
from concurrent.futures import ThreadPoolExecutor

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import text

import shortlist.web.app  # noqa: F401  (It imports every table.)
from shortlist.errors import StoreError, UserError
from shortlist.store import schema
from shortlist.store.database import Database
from shortlist.store.engines import wal_is_safe
from shortlist.store.tables import Base
from tests.hiring.desk import Desk, cv

pytestmark = pytest.mark.both_databases


def opening():
    with Database.open():
        pass


def test_the_migrations_build_the_tables_that_the_code_expects(database):
    with database.read() as db:
        context = MigrationContext.configure(
            db.connection(), opts={"version_table": schema.VERSION_TABLE}
        )

        assert compare_metadata(context, Base.metadata) == []


def test_a_database_from_a_newer_release_is_refused(database):
    with database.write() as db:
        db.execute(text(f"UPDATE {schema.VERSION_TABLE} SET version_num = '9999'"))

    with pytest.raises(UserError, match=r"newer release of Shortlist \(format 9999"):
        opening()


def test_writers_take_turns(desk):
    desk.job()

    def add_one(_):
        with desk.database.write() as db:
            openings = db.scalar(text("SELECT openings FROM jobs"))
            db.execute(text("UPDATE jobs SET openings = :n"), {"n": openings + 1})

    with ThreadPoolExecutor(4) as threads:
        list(threads.map(add_one, range(20)))

    assert desk.ask(lambda db: db.scalar(text("SELECT openings FROM jobs"))) == 21


def test_only_its_owner_can_read_the_sqlite_file(home):
    opening()

    assert stat.S_IMODE((home / "shortlist.db").stat().st_mode) == 0o600


def test_a_damaged_file_is_named_and_left_alone(home):
    home.mkdir()
    (home / "shortlist.db").write_text("Not a database. " * 100)

    with pytest.raises(StoreError, match=r"shortlist.db cannot be used.*restore a backup"):
        opening()

    assert (home / "shortlist.db").read_text() == "Not a database. " * 100


@pytest.mark.parametrize("url", ["mysql://a:hunter2@127.0.0.1/b", "hunter2", "postgres://h:x/d"])
def test_a_wrong_url_is_explained_and_not_repeated(monkeypatch, url):
    monkeypatch.setenv("SHORTLIST_DATABASE_URL", url)

    with pytest.raises(UserError, match="must look like") as caught:
        opening()

    assert "hunter2" not in str(caught.value)


def test_a_missing_database_is_named_without_its_password(postgres, monkeypatch):
    monkeypatch.setenv("SHORTLIST_DATABASE_URL", postgres.url("absent"))

    with pytest.raises(StoreError, match='"absent" does not exist') as caught:
        opening()

    assert "hunter2" not in str(caught.value)


def test_a_connection_lost_half_way_leaves_no_application(postgres, monkeypatch):
    monkeypatch.setenv("SHORTLIST_DATABASE_URL", postgres.new_database())
    monkeypatch.setattr(
        "shortlist.hiring.pipeline.tasks.plan",
        lambda db, *_, **__: db.execute(text("SELECT pg_terminate_backend(pg_backend_pid())")),
    )
    with Database.open() as database:
        desk = Desk(database)
        job = desk.job()

        with pytest.raises(StoreError, match="Check the server"):
            desk.add(job, cv())

        assert desk.list() == []


@pytest.mark.parametrize(
    ("version", "safe"),
    [
        ((3, 40, 1), False),
        ((3, 44, 6), True),
        ((3, 45, 9), False),
        ((3, 50, 6), False),
        ((3, 50, 7), True),
        ((3, 51, 2), False),
        ((3, 52, 0), True),
    ],
)
def test_wal_is_used_only_where_it_is_safe(version, safe):
    assert wal_is_safe(version) == safe
