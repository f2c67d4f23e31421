"""A batch of rejections, from the decision to a real mail server on loopback."""

import os
import sys
import time
from collections.abc import Iterator
from unittest.mock import patch

from bench.measuring import FIRST_JOB, Figure, timed, weighed
from shortlist.hiring.actors import Actor
from shortlist.hiring.jobs.queries import get_job
from shortlist.hiring.mail import actions, queries
from shortlist.hiring.pipeline import decisions, intake
from shortlist.store.database import Database
from tests.mail_servers import Smtp

RECRUITER = Actor("bench")


def measure(env: dict[str, str], size: int) -> Iterator[Figure]:
    addresses = [f"person{number}@example.com" for number in range(size)]
    with Smtp() as server:
        env = env | server.env() | {"SHORTLIST_MAIL_PER_MINUTE": "0", "SHORTLIST_IMAP_URL": ""}
        timed(env, "job", "add", FIRST_JOB)
        with patch.dict(os.environ, env):
            queueing = queue_rejections(addresses)
        sending, megabytes = weighed(env, "work", "--until-idle")
    if server.recipients != [[address] for address in addresses]:
        sys.exit(f"The server got {len(server.messages)} mails, not one for each of {size} people.")
    yield Figure(f"{size:,} mails drafted, approved and sent", queueing + sending, "s", 120)
    yield Figure("  the worker's peak memory", megabytes, "MB", 700)


def queue_rejections(addresses: list[str]) -> float:
    """Returns the seconds for drafting and approving. Rejected first, no CV is screened."""
    with Database.open() as database, database.write() as db:
        job, applications = get_job(db, 1), []
        for address in addresses:
            one = intake.open_application(db, job, "cv.txt", address.encode(), by=RECRUITER)
            one.candidate.name, one.candidate.email = "Pat Example", address
            applications.append(one)
        start = time.perf_counter()
        decisions.move(db, applications, to="rejected", reason="Filled", by=RECRUITER)
        actions.approve(db, queries.find(db, to=RECRUITER), by=RECRUITER, at_once=True)
    return time.perf_counter() - start
