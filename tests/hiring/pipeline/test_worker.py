"""Real worker processes, which are killed, frozen and cut off."""

import json
import os
import random
import resource
import signal
import subprocess
import sys
import time
from contextlib import suppress

import pytest
from sqlalchemy import func, select

import shortlist
from bench.cvs import write_cvs
from shortlist.documents.files import find_files
from shortlist.errors import StoreError
from shortlist.hiring.pipeline.status import status
from shortlist.hiring.pipeline.tables import StoredAssessment, Task
from shortlist.hiring.uploads.actions import add_files
from shortlist.store.backup import back_up, restore
from shortlist.store.database import Database
from shortlist.store.engines import sqlite_engine
from tests.hiring.desk import POSTING, ROBIN, Desk, cv, person

COMMAND = [sys.executable, "-c", "from shortlist.cli import app; app()"]
only_postgresql = pytest.mark.parametrize("backend", ["postgresql"], indirect=True)


@pytest.fixture(scope="module")
def pool(tmp_path_factory):
    """A folder of CVs, and the score that `screen` gives each."""
    folder = tmp_path_factory.mktemp("pool")
    (folder / "posting.txt").write_text(POSTING)
    cvs = write_cvs(folder / "cvs", range(36))
    screening = shortlist.screen(folder / "posting.txt", cvs, cache=False)
    return cvs, {candidate.file: candidate.score for candidate in screening.candidates}


@pytest.fixture
def queued(desk, pool):
    add_files(desk.database, desk.job(), find_files([pool[0]]), by=ROBIN)
    return desk


@pytest.fixture
def start():
    started = []

    def start(*arguments, home=None, **options):
        env = os.environ | ({"SHORTLIST_HOME": str(home)} if home else {})
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
        command = [*COMMAND, *map(str, arguments)]
        started.append(subprocess.Popen(command, env=env, process_group=0, **pipes, **options))
        return started[-1]

    yield start
    for process in started:
        if process.poll() is None:
            kill(process)


def kill(process):
    os.killpg(process.pid, signal.SIGKILL)
    process.communicate()


def succeeds(process):
    output, errors = process.communicate(timeout=120)
    assert (process.returncode, errors) == (0, "")
    return output


def wait_for(condition):
    deadline = time.monotonic() + 120
    while time.monotonic() < deadline:
        with suppress(StoreError):
            if condition():
                return
        time.sleep(0.02)
    pytest.fail("It did not happen.")


def count(desk, column):
    return desk.ask(lambda db: db.scalar(select(func.count(column))))


def assert_screened_once(desk, pool):
    rows = desk.list()
    assert {row.file: row.score for row in rows} == pool[1]
    assert {row.stage for row in rows} == {"screened"}
    assert [len(desk.events(row.id, "screened")) for row in rows] == [1] * len(rows)
    assert (count(desk, StoredAssessment.id), count(desk, Task.id)) == (len(rows), 0)


@pytest.mark.both_databases
def test_workers_killed_at_random_moments_lose_and_repeat_nothing(queued, pool, start):
    chance, interrupted = random.Random(4), 0
    for _ in range(4):
        goal = min(count(queued, StoredAssessment.id) + chance.randint(1, 4), len(pool[1]))
        workers = [start("work") for _ in range(chance.randint(1, 2))]
        wait_for(lambda goal=goal: count(queued, StoredAssessment.id) >= goal)
        for worker in workers:
            time.sleep(chance.random() / 20)
            kill(worker)
        interrupted += count(queued, Task.worker)

    succeeds(start("work", "--until-idle"))

    assert interrupted
    assert_screened_once(queued, pool)


@only_postgresql
def test_another_machine_finishes_the_work_of_one_that_froze(queued, pool, start, tmp_path):
    frozen = start("work", home=tmp_path / "far")
    wait_for(lambda: count(queued, Task.worker))
    os.killpg(frozen.pid, signal.SIGSTOP)

    for worker in [start("work", "--until-idle") for _ in range(2)]:
        succeeds(worker)
    assert_screened_once(queued, pool)

    os.killpg(frozen.pid, signal.SIGCONT)
    wait_for(lambda: queued.ask(status).workers == 1)
    assert_screened_once(queued, pool)


@only_postgresql
def test_a_worker_outlives_a_crash_of_the_database(queued, pool, start, postgres):
    worker = start("work")
    wait_for(lambda: count(queued, StoredAssessment.id))

    postgres.stop()
    try:
        warning = [worker.stderr.readline() for _ in range(2)][1]
    finally:
        postgres.start()
    wait_for(lambda: not count(queued, Task.id))

    assert "cannot be used" in warning
    assert_screened_once(queued, pool)


def test_a_backup_during_work_is_consistent(queued, pool, start, tmp_path):
    worker = start("work")
    wait_for(lambda: count(queued, StoredAssessment.id))
    back_up(queued.database, tmp_path / "backup")
    worker.terminate()
    worker.communicate()

    with Database.open(sqlite_engine(tmp_path / "other.db")) as other:
        restore(tmp_path / "backup", other)
        Desk(other).work()
        assert_screened_once(Desk(other), pool)
    assert queued.ask(status).workers == 0


def test_until_idle_waits_for_a_retry(desk, start):
    id = desk.add(desk.job(), cv())
    for _ in range(2):
        wait_for(desk.take)
        desk.finish(desk.take()[0], lambda: 1 / 0)

    assert json.loads(succeeds(start("work", "--until-idle", "--json"))) == {
        "scored": 1,
        "failed": 0,
    }
    assert desk.stages() == {id: "screened"}


def test_processes_that_start_together_migrate_once(backend, start):
    outputs = [succeeds(process) for process in [start("status", "--json") for _ in range(4)]]

    assert [json.loads(output)["jobs"] for output in outputs] == [[]] * 4


@pytest.mark.parametrize("backend", ["sqlite"], indirect=True)
def test_a_full_disk_is_a_message_and_leaves_whole_applications(desk, start, home, tmp_path):
    job = desk.job()
    for number in range(60):
        (tmp_path / "cvs").mkdir(exist_ok=True)
        (tmp_path / f"cvs/{number:02}.txt").write_text(cv(person(number)) + " " * 20_000)
    room = (home / "shortlist.db").stat().st_size + 800_000

    def fill_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (room, room))

    full = start("add", job, tmp_path / "cvs", preexec_fn=fill_disk)
    _, errors = full.communicate()

    stored = len(desk.list())
    assert (full.returncode, "Traceback" in errors) == (1, False)
    assert f"Free some disk space, then try again. The first {stored} of 60 files" in errors
    assert 0 < count(desk, Task.id) == stored < 60
    again = json.loads(succeeds(start("add", job, tmp_path / "cvs", "--json")))
    assert (len(again["duplicates"]), len(again["added"])) == (stored, 60 - stored)
