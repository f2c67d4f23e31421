"""Slots for a panel of 5 over 4 weeks, with 2,000 events in each calendar."""

import os
import random
import time
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from pathlib import Path
from unittest.mock import patch

from bench.measuring import Figure, environment, timed
from shortlist.hiring.scheduling import availability
from shortlist.hiring.scheduling.model import Round
from shortlist.store.database import Database
from tests.caldav_server import ics

START = datetime(2037, 3, 2, tzinfo=UTC)


def measure(home: str) -> Iterator[Figure]:
    env, dice = environment(home), random.Random(1)
    for number in range(5):
        # All within the four weeks, and most by night, so that some times are free.
        hours = (
            24 * dice.randrange(28) + dice.randrange(24 if n < 150 else 8) for n in range(2000)
        )
        events = (
            f"DTSTART:{START + timedelta(hours=h):%Y%m%dT%H%M%SZ} DURATION:PT30M" for h in hours
        )
        (file := Path(home, f"{number}.ics")).write_bytes(ics(*events))
        user = f"person{number}@example.com", "--role", "interviewer", "--timezone", "UTC"
        timed(env, "user", "add", *user, "--calendar", file)
    with patch.dict(os.environ, env), Database.open() as database:
        began, round = time.perf_counter(), Round(panel=[1, 2, 3, 4, 5])
        wanted = availability.fetch(database, round, START, START + timedelta(weeks=4), None)
        fetched = time.perf_counter()
        with database.read() as db:
            assert availability.search(db, wanted).slots
    yield Figure("Reading 5 calendars of 2,000 events", fetched - began, "s")
    yield Figure("  then their slots over 4 weeks", time.perf_counter() - fetched, "s", 1)
