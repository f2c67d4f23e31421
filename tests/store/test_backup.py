import sqlite3
import stat
from contextlib import closing

import pytest
from sqlalchemy import select

from shortlist.errors import UserError
from shortlist.hiring.accounts.entering import setup_link
from shortlist.hiring.pipeline.decisions import move
from shortlist.store.backup import back_up, restore
from shortlist.store.database import Database
from shortlist.store.tables import Base
from tests.hiring.desk import FAIR, Desk, cv

pytestmark = pytest.mark.both_databases


@pytest.fixture
def backup(desk, tmp_path):
    first, *_ = desk.screened(cv(), cv(work=FAIR), cv("Zoë Sample"), b"%PDF-1.4\0\xff")
    desk.on_all(move, [first], to="rejected", reason="Post filled")
    desk.add(1, cv("Ada Fernwick"))
    back_up(desk.database, tmp_path / "backup")
    return tmp_path / "backup"


@pytest.fixture(params=["to sqlite", "to postgresql"])
def elsewhere(request, backup, tmp_path, monkeypatch):
    monkeypatch.setenv("SHORTLIST_HOME", str(tmp_path / "elsewhere"))
    url = request.getfixturevalue("postgres").new_database() if "post" in request.param else ""
    monkeypatch.setenv("SHORTLIST_DATABASE_URL", url)
    with Database.open() as database:
        yield Desk(database)


def everything(desk):
    tables = Base.metadata.tables.items()
    return desk.ask(lambda db: {n: db.execute(select(t).order_by(t.c.id)).all() for n, t in tables})


def test_every_row_comes_back_and_the_work_goes_on(desk, backup, elsewhere):
    restore(backup, elsewhere.database)

    assert everything(elsewhere) == everything(desk)
    elsewhere.screened(cv("Ben Okoro"), job=1)
    assert elsewhere.stages() == {
        1: "rejected",
        3: "screened",
        4: "applied",
        5: "screened",
        6: "screened",
    }


def test_data_is_never_overwritten(desk, backup):
    before = everything(desk)

    with pytest.raises(UserError, match="already holds data"):
        restore(backup, desk.database)

    assert everything(desk) == before


def test_only_its_owner_can_read_a_backup(backup):
    assert stat.S_IMODE(backup.stat().st_mode) == 0o600


@pytest.fixture
def empty(tmp_path):
    with Database.open() as database:
        back_up(database, tmp_path / "backup")
        yield database


@pytest.mark.parametrize(
    "damage", [lambda b: b[: len(b) // 2], lambda _: b"", lambda _: b"x" * 999]
)
def test_a_damaged_backup_is_refused(empty, tmp_path, damage):
    (tmp_path / "backup").write_bytes(damage((tmp_path / "backup").read_bytes()))

    with pytest.raises(UserError, match="not a whole Shortlist backup"):
        restore(tmp_path / "backup", empty)


def test_a_backup_from_a_newer_release_is_refused(empty, tmp_path):
    with closing(sqlite3.connect(tmp_path / "backup")) as connection, connection:
        connection.execute("UPDATE shortlist_version SET version_num = '9999'")

    with pytest.raises(UserError, match="newer release"):
        restore(tmp_path / "backup", empty)


def test_a_server_that_was_only_started_counts_as_empty(backup, elsewhere):
    with elsewhere.database.write() as db:
        setup_link(db)

    with pytest.raises(UserError, match=r"is empty, so .* is kept"):
        back_up(elsewhere.database, backup)
    assert restore(backup, elsewhere.database)["jobs"] == 1


def test_a_database_in_use_is_no_backup(database, tmp_path):
    (tmp_path / "live.db-wal").touch()

    with pytest.raises(UserError, match="is a database in use"):
        restore(tmp_path / "live.db", database)
