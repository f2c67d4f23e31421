"""The dashboard and the PDF, over a made-up year of applications, each with its usual events."""

import os
import random
import time
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from unittest.mock import patch

from sqlalchemy import insert

from bench.measuring import FIRST_JOB, Figure, environment, timed, weighed
from shortlist.hiring.candidates.tables import Candidate
from shortlist.hiring.events import Event
from shortlist.hiring.pipeline.tables import Application
from shortlist.store.database import Database
from shortlist.web.app import create_app
from shortlist.web.services import Services
from tests.hiring.desk import Desk
from tests.web.site import Site

ROUTINE = ("cv_received", "handed_over", "cv_read", "duplicates_checked", "ranked", "mail_drafted")


def fill(database: Database, size: int) -> None:
    dice, start = random.Random(1), datetime.now(UTC) - timedelta(days=400)
    for first in range(1, size + 1, 5000):
        ids, applications, events = range(first, min(first + 5000, size + 1)), [], []
        for id in ids:
            created = at = start + timedelta(days=365 * id / size)
            path = [
                "screened",
                *["interview", "offer", "hired"][: dice.choices(range(4), [90, 7, 1, 2])[0]],
            ]
            path += ["rejected"] * (path[-1] != "hired" and dice.random() < 0.95)
            history = [(type, {}, at) for type in ROUTINE]
            for stage in path:
                at += timedelta(days=8 * dice.random())
                history.append(
                    (stage if stage in ("screened", "rejected") else "advanced", {"to": stage}, at)
                )
                history.append(
                    ("mail_sent", {"mail": 9 * id + len(history), "about": "rejection"}, at)
                )
                if stage == "interview":
                    terms = {"interview": id, "at": at.isoformat(), "minutes": 60, "users": [1]}
                    history.append(("interview_booked", terms, at))
            common = {"job_id": 1, "application_id": id, "actor": "bench", "by_person": True}
            events += [
                common | {"type": type, "data": data, "at": at} for type, data, at in history
            ]
            people = {"candidate_id": id, "first_candidate_id": id, "requested": True}
            applications.append(people | {"job_id": 1, "stage": path[-1], "created_at": created})
        with database.write() as db:
            db.execute(insert(Candidate), [{"words": ""} for _ in ids])
            db.execute(insert(Application), applications)
            db.execute(insert(Event), events)


def measure(home: str, size: int, url: str = "") -> Iterator[Figure]:
    timed(env := environment(home, url), "job", "add", FIRST_JOB)
    with patch.dict(os.environ, env), Database.open() as database:
        fill(database, size)
        admin = Site(create_app(Services(database, None, None, None)), Desk(database)).user("admin")
        for name, limit in (("first after a start", None), ("later", 2)):
            start = time.perf_counter()
            admin.page("/reports")
            yield Figure(f"Dashboard at {size:,}, {name}", time.perf_counter() - start, "s", limit)
    seconds, megabytes = weighed(env, "report", "--pdf", f"{home}/report.pdf")
    yield Figure("Its PDF", seconds, "s", 10)
    yield Figure("  peak memory", megabytes, "MB", 1000)
