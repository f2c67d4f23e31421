"""One run: pull, push and, once a week, compare everything."""

from datetime import datetime, timedelta
from threading import Event
from typing import Any

from sqlalchemy import select
from sqlalchemy.orm import Session

from shortlist.connectors.ats.base import Ats
from shortlist.errors import StoreError, UserError
from shortlist.hiring.integrations import actions as integrations
from shortlist.hiring.integrations.tables import Integration
from shortlist.hiring.pipeline.presence import claim
from shortlist.hiring.sync import pulling, pushing, stages
from shortlist.hiring.sync.systems import SYSTEMS, connect, understood
from shortlist.hiring.sync.tables import Link, RemoteJob
from shortlist.store.database import Database, now

EVERY, AFTER_A_FAULT, WEEK = timedelta(minutes=5), timedelta(minutes=1), timedelta(days=7)
ORPHAN = "The ATS no longer has it. Send it again to create it there, or leave it."


def sync_next(database: Database, worker: str, stop: Event) -> bool:
    """A chore."""
    is_on = Integration.name.in_(SYSTEMS), Integration.sealed != "", ~Integration.paused
    if not (taken := claim(database, Integration, worker, *is_on)):
        return False
    wait = AFTER_A_FAULT
    try:
        with integrations.running(database, taken.name):
            sync(database, taken.name, stop)
        wait = timedelta() if stop.is_set() else EVERY
    except StoreError:
        raise
    except UserError:
        pass  # It is recorded, and the run shows as incomplete.
    finally:
        with database.write() as db:
            row = db.get_one(Integration, taken.id)
            row.worker, row.due_at = (
                None,
                now(db) + wait if row.due_at == taken.due_at else row.due_at,
            )
    return True


def sync(database: Database, service: str, stop: Event) -> None:
    with database.write() as db:
        ats, state = connect(db, service), _note(db, service, incomplete=True)
        jobs = pulling.linked_jobs(db, service)
        last = state.get("compared_at")
        compares = bool(jobs) and (not last or now(db) - datetime.fromisoformat(last) > WEEK)
    # A job that has just been linked or opened has applicants from before the cursor.
    scope = [[job.id, job.job_id] for job in jobs]
    cursor = state.get("cursor", {}) if state.get("scope") == scope else {}
    with understood(ats):
        pulling.pull_jobs(database, service, ats)
        for _, following in pulling.pull(database, service, ats, cursor, stop) if jobs else ():
            with database.write() as db:
                _note(db, service, cursor=following, scope=scope)
        if compares and not last:  # That was a full pass, so there is nothing to compare yet.
            with database.write() as db:
                _note(db, service, compared_at=now(db).isoformat())
        elif compares:
            _compare(database, service, ats, stop)
    for job in jobs:
        with database.write() as db:
            ids = pushing.out_of_step(db, db.get_one(RemoteJob, job.id))
        for id in ids:
            if stop.is_set():
                return
            pushing.push(database, ats, id)
    with database.write() as db:
        _note(db, service, incomplete=stop.is_set())


def _note(db: Session, service: str, **news: object) -> dict[str, Any]:
    row = db.scalars(select(Integration).filter_by(name=service)).one()
    row.state = row.state | news
    return row.state


def _compare(database: Database, service: str, ats: Ats, stop: Event) -> None:
    """It brings in whoever was missed and notes their stages. Orphans are left to a person."""
    ours = (
        select(Link)
        .join(RemoteJob)
        .where(RemoteJob.service == service, Link.remote_id.is_not(None))
    )
    with database.read() as db:
        before = {link.id: link.remote_stage for link in db.scalars(ours)}
    there = {one.id for page, _ in pulling.pull(database, service, ats, {}, stop) for one in page}
    if stop.is_set():
        return
    found = dict[str, list[int]](orphans=[], mended=[], differences=[])
    with database.write() as db:
        for link in db.scalars(ours).all():
            if link.remote_id not in there:
                stages.halt(db, link, "attention", ORPHAN)
                found["orphans"].append(link.application_id)
                continue
            if not link.waits_for:
                stages.take_theirs(db, link)
            is_open_question = stages.theirs(link) or link.application.stage not in (
                "applied",
                "screened",
            )
            if is_open_question and not stages.agree(link):
                found["differences"].append(link.application_id)
            elif before.get(link.id) != link.remote_stage:
                found["mended"].append(link.application_id)
        _note(db, service, compared_at=now(db).isoformat(), comparison=found)
