"""A large import, and a sync through faults and a SIGKILL."""

import os
import random
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from unittest.mock import patch

from bench.measuring import FIRST_JOB, Figure, environment, timed, weighed
from shortlist.store.database import Database
from tests.doubles.ats import Ashby, Greenhouse, Lever, Store
from tests.doubles.hosted import Hosted, reply
from tests.hiring.desk import Desk
from tests.hiring.sync.paired import Paired

# The waits between tries are left out, or 500 candidates would take most of an hour.
SYNC = """
from threading import Event
from shortlist.connectors import http
from shortlist.hiring.sync.running import sync
from shortlist.store.database import Database
import sys
http.pause = lambda seconds: None
with Database.open() as database:
    sync(database, sys.argv[1], Event())
"""


def sheet(home: str, rows: int) -> Path:
    dice, lines = random.Random(1), ["Name,Email,Title,Company,Skills"]
    for number in range(rows):
        name = " ".join("".join(dice.choices("aeioulmnrst", k=8)).title() for _ in "ab")
        lines.append(f'{name},p{number}@example.com,Payroll Clerk,Firm {number},"Sage, Excel"')
    (file := Path(home, "people.csv")).write_text("\n".join(lines))
    return file


def importing(home: str, rows: int) -> Iterator[Figure]:
    timed(env := environment(home), "job", "add", FIRST_JOB)
    seconds, megabytes = weighed(env, "import", 1, sheet(home, rows))
    assert timed(env, "status", "--json")[1]["jobs"][0]["stages"]["applied"] == rows
    yield Figure(f"{rows:,} rows imported", seconds, "s", 120)
    yield Figure("  peak memory", megabytes, "MB", 1000)


def syncing(home: str, size: int) -> Iterator[Figure]:
    timed(env := environment(home), "job", "add", FIRST_JOB)
    timed(env, "import", 1, sheet(home, size))
    timed(env, "work", "--until-idle")
    backup = Path(home, "backup")
    timed(env, "backup", backup)
    for kind in (Ashby, Lever, Greenhouse):
        timed(env := environment(f"{home}/{kind.name}"), "restore", backup)
        with Hosted() as hosted, patch.dict(os.environ, env, SHORTLIST_SERVICE_PROXY=hosted.origin):
            yield from _push(hosted, hosted.add(kind()), size)


def _push(hosted: Hosted, ats: Store, size: int) -> Iterator[Figure]:
    ats.page, dice = 100, random.Random(1)
    with Database.open() as database:
        Paired(Desk(database), ats).pair()
    faults = ["lost", reply(status=503), reply(status=429, retry_after=1)]
    hosted.chaos = lambda call: dice.random() < 0.2 and dice.choice(faults)
    command = [sys.executable, "-c", SYNC, ats.name]
    while len(ats.records) < size // 2:
        with subprocess.Popen(command, stderr=subprocess.DEVNULL) as run:
            while run.poll() is None and len(ats.records) < size // 2:
                time.sleep(0.005)
            run.kill()
    while subprocess.call(command, stderr=subprocess.DEVNULL):
        pass
    whole = {
        ats.people[one.person] for one in ats.records.values() if one.cv and len(one.notes) == 1
    }
    yield Figure(f"{ats.name}: of {size} pushed, not whole", size - len(whole), "", 0)
    yield Figure("  duplicates", len(ats.people) + len(ats.records) - 2 * size, "", 0)
    hosted.chaos = lambda call: None
    for one in ats.records.values():
        one.updated -= 9999
    subprocess.check_call(command)
    hosted.calls.clear()
    subprocess.check_call(command)
    yield Figure("  calls, with nothing changed", len(hosted.calls), "", 10)
