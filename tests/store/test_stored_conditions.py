"""Conditions that were stored when the form asked them all."""

import json

import pytest
from alembic import command
from alembic.config import Config
from sqlalchemy import select, text

from shortlist.hiring.jobs.tables import RubricVersion
from shortlist.postings.model import Rubric
from shortlist.store import schema
from shortlist.store.backup import restore
from shortlist.store.database import Database
from shortlist.store.engines import configured_engine, sqlite_engine

pytestmark = pytest.mark.both_databases

RUBRIC = {
    "requirements": [{"id": "r1", "text": "Sage", "must": True, "dimension": "skills"}],
    "eligibility": [
        {"kind": "shifts", "text": "Night shifts, in Köln"},
        {"kind": "other", "text": "Can you swim?"},
    ],
    "posting": "Sage. Shifts: night\nWhere: Köln.",
}
BOTH = RUBRIC["eligibility"]
FIRST = RUBRIC | {"eligibility": BOTH[:1]}
NIGHTS = "A condition of this job is “Night shifts, in Köln”. Does that work for you?"
JOB = """INSERT INTO jobs (title, state, published, blind, pay_period, openings, on_request,
    rubric_version, created_at) VALUES ('Buyer', :state, :published, false, 'year', 1, false, 2,
    '2026-01-01 00:00:00')"""
VERSION = "INSERT INTO rubrics (job_id, version, content) VALUES (:job, :version, :content)"


def store_as_released(engine):
    with Database(engine).write() as db:
        config = Config(attributes={"connection": db.connection()})
        config.set_main_option("script_location", str(schema.MIGRATIONS))
        command.upgrade(config, "0012")
        for state, published in ("open", True), ("open", False), ("closed", True), ("draft", False):
            db.execute(text(JOB), {"state": state, "published": published})
        for job, first in enumerate([FIRST, FIRST, FIRST, FIRST | {"posting": ""}], 1):
            for version, content in enumerate([first, first | {"eligibility": BOTH}], 1):
                row = {"job": job, "version": version, "content": json.dumps(content)}
                db.execute(text(VERSION), row)
    engine.dispose()


@pytest.mark.parametrize("from_backup", [False, True])
def test_a_live_form_and_typed_conditions_keep_their_questions(backend, tmp_path, from_backup):
    backup = tmp_path / "old.backup"
    store_as_released(sqlite_engine(backup) if from_backup else configured_engine())

    with Database.open() as database:
        if from_backup:
            restore(backup, database)
        with database.read() as db:
            stored = db.scalars(select(RubricVersion.content).order_by(RubricVersion.id))
            rubrics = list(map(Rubric.model_validate, stored))

    assert [[one.question for one in rubric.eligibility] for rubric in rubrics] == [
        [None],
        [NIGHTS, "Can you swim?"],
        [None],
        [None, "Can you swim?"],
        [None],
        [None, "Can you swim?"],
        [NIGHTS],
        [NIGHTS, "Can you swim?"],
    ]
    assert {rubric.posting for rubric in rubrics} == {RUBRIC["posting"], ""}
