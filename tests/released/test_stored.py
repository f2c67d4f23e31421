"""What a release stored opens whole in every later one. Never make an archive again."""

import json
import sqlite3
import zipfile
from contextlib import closing
from pathlib import Path

import pytest
from sqlalchemy import select

import shortlist.web.app  # noqa: F401  (It loads every table.)
from shortlist.hiring.integrations.actions import access
from shortlist.store.database import Database
from shortlist.store.tables import Base
from tests.released.stored import FOLDER, ask


@pytest.fixture(params=sorted(FOLDER.glob("*.zip")), ids=lambda file: file.stem)
def unpacked(request, tmp_path, monkeypatch):
    with zipfile.ZipFile(request.param) as archive:
        archive.extractall(tmp_path)
    monkeypatch.chdir(tmp_path)


def within(new, old):
    """As much of `new` as there was then."""
    if isinstance(new, dict) and isinstance(old, dict):
        return {key: within(new.get(key), old[key]) for key in old}
    if isinstance(new, list) and isinstance(old, list) and len(new) == len(old):
        return list(map(within, new, old))
    return new


def counts(file):
    with closing(sqlite3.connect(file)) as db:
        names = {name for (name,) in db.execute("SELECT name FROM sqlite_master")}
        return {
            name: db.execute(f"SELECT count(*) FROM {name}").fetchone()[0]
            for name in names & Base.metadata.tables.keys() - {"workers"}
        }


@pytest.mark.both_databases
def test_a_database_and_its_backup_open_whole(unpacked, backend):
    before = counts("home/shortlist.db" if backend == "sqlite" else "all.backup")
    if backend == "postgresql":
        ask("restore all.backup")

    with Database.open() as database, database.read() as db:
        rows = {m.local_table.name: db.scalars(select(m)).all() for m in Base.registry.mappers}
        assert access(db, "tavily")["key"] == "a secret"

    assert {name: len(rows[name]) for name in before} == before
    for line, old in json.loads(Path("answers.json").read_text()).items():
        if (line, backend) != ("outbox list", "postgresql"):  # A restore puts a doubt on drafts.
            assert within(ask(line), old) == old, line


def test_a_seekers_workspace_opens_whole(unpacked):
    [position] = ask("seek status")["positions"]
    [again] = ask("seek refresh birch")["positions"]

    assert (position["status"], position["track"], again["blocked"]) == (
        "interviewing",
        "safety",
        [],
    )
    assert "sales dashboard in Tableau" in Path(again["folder"], "resume.md").read_text()
    assert "Two rounds" in Path(again["folder"], "interview.md").read_text()
