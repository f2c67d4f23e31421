import pytest
from alembic import command
from alembic.config import Config
from sqlalchemy import text

from shortlist.hiring.jobs.tables import Job
from shortlist.hiring.runs.actions import open_run
from shortlist.hiring.runs.tables import Run
from shortlist.store import schema
from shortlist.store.database import Database
from shortlist.store.engines import configured_engine
from tests.hiring.desk import ROBIN

pytestmark = pytest.mark.both_databases

WHEN = "'2026-01-01 00:00:00'"
OLD_ROWS = f"""
INSERT INTO jobs (title, state, published, blind, pay_period, openings, on_request, rubric_version,
    created_at) VALUES ('Buyer', 'open', false, false, 'year', 1, false, 1, {WHEN});
INSERT INTO runs (job_id, actor, created_at, parts, parts_stored, touched_at)
    VALUES (1, 'robin', {WHEN}, 2, 1, {WHEN});
INSERT INTO run_files (run_id, file_name, is_new, error) VALUES (1, 'a.pdf', false, 'Too large')"""


@pytest.fixture
def old(backend):
    database = Database(configured_engine())
    with database.write() as db:
        config = Config(attributes={"connection": db.connection()})
        config.set_main_option("script_location", str(schema.MIGRATIONS))
        command.upgrade(config, "0002")
        for statement in OLD_ROWS.split(";"):
            db.execute(text(statement))
    database.engine.dispose()


def test_uploads_and_jobs_from_before_deep_review_are_kept(old):
    with Database.open() as database, database.write() as db:
        run, job = db.get_one(Run, 1), db.get_one(Job, 1)

        assert (run.kind, run.job_id, run.actor, run.parts) == ("upload", 1, "robin", 2)
        assert (job.round_two, job.round_three) == (10, 5)
        assert (job.model_judge, job.judge_best) == ("off", 10)
        assert db.scalar(text("SELECT file_name FROM run_files WHERE run_id = 1")) == "a.pdf"
        assert open_run(db, "rubric", None, by=ROBIN).id == 2
