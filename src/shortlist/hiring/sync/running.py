"""One run: pull, push and, once a week, compare everything."""

from datetime import datetime, timedelta
from threading import Event
from typing import Any

from sqlalchemy import func, select, update
from sqlalchemy.orm import Session

from shortlist.connectors.ats.base import Ats
from shortlist.connectors.errors import UnavailableError
from shortlist.errors import StoreError, UserError
from shortlist.hiring import events
from shortlist.hiring.integrations import actions as integrations
from shortlist.hiring.integrations.tables import Integration
from shortlist.hiring.pipeline.presence import claim
from shortlist.hiring.sync import pulling, pushing, stages
from shortlist.hiring.sync.systems import SYSTEMS, connect, understood
from shortlist.hiring.sync.tables import Link, RemoteJob
from shortlist.store.database import Database, now

EVERY, AFTER_A_FAULT, WEEK = timedelta(minutes=5), timedelta(minutes=1), timedelta(days=7)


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
    except UnavailableError as error:
        wait = max(wait, timedelta(seconds=error.retry_after or 0))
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
        # A job that has just been linked or opened has applicants from before the cursor.
        scope = [[job.id, job.job_id, _last_moved(db, job)] for job in jobs]
        last = state.get("compared_at")
        compares = bool(jobs) and (not last or now(db) - datetime.fromisoformat(last) > WEEK)
    cursor = state.get("cursor", {}) if state.get("scope") == scope else {}
    with understood(ats):
        pulling.pull_jobs(database, service, ats)
        for _, following in pulling.pull(database, service, ats, cursor, stop) if jobs else ():
            with database.write() as db:
                _note(db, service, cursor=following, scope=scope)
    _push(database, service, ats, stop, after=state.get("stalled", 0))
    if compares and last and not stop.is_set():
        with understood(ats):
            _compare(database, service, ats, stop)
    with database.write() as db:
        if compares and not last:  # That was a full pass, so there is nothing to compare yet.
            _note(db, service, compared_at=now(db).isoformat())
        _note(db, service, incomplete=stop.is_set())


def _last_moved(db: Session, job: RemoteJob) -> int | None:
    return db.scalar(
        select(func.max(events.Event.id)).filter_by(job_id=job.job_id, type="job_moved")
    )


def _push(database: Database, service: str, ats: Ats, stop: Event, *, after: int) -> None:
    """The one at which the last run stalled goes last, so that it holds up no other."""
    with database.write() as db:
        jobs = pulling.linked_jobs(db, service)
        ids = [id for job in jobs for id in pushing.out_of_step(db, job)]
    for id in sorted(ids, key=lambda id: (id <= after, id)):
        if stop.is_set():
            return
        try:
            pushing.push(database, ats, id)
        except UnavailableError:
            with database.write() as db:
                _note(db, service, stalled=id)
            raise


def _note(db: Session, service: str, **news: object) -> dict[str, Any]:
    row = db.scalars(select(Integration).filter_by(name=service)).one()
    row.state = row.state | news
    return row.state


def _compare(database: Database, service: str, ats: Ats, stop: Event) -> None:
    """It brings in whoever was missed and notes their stages. Orphans are left to a person."""
    with database.write() as db:
        jobs = [job.id for job in pulling.linked_jobs(db, service)]
        ours = Link.remote_job_id.in_(jobs) & Link.remote_id.is_not(None)
        if not (found := _note(db, service).get("comparing")):
            db.execute(update(Link).where(ours).values(is_unseen=True))
            found = {"cursor": {}, "mended": [], "differences": []}
    for page, following in pulling.pull(database, service, ats, found["cursor"], stop):
        with database.write() as db:
            found = found | {"cursor": following}
            for link in pulling.links_to(db, service, page):
                if kind := _mend(db, link):
                    found[kind] = sorted({*found[kind], link.application_id})
            _note(db, service, comparing=found)
    if stop.is_set():
        return
    with database.write() as db:
        orphans = db.scalars(select(Link).where(ours, Link.is_unseen).order_by(Link.id)).all()
        for link in orphans:
            stages.halt(db, link, "attention", stages.ORPHAN)
        found = {kind: found[kind] for kind in ("mended", "differences")}
        found["orphans"] = [link.application_id for link in orphans]
        _note(db, service, compared_at=now(db).isoformat(), comparison=found, comparing=None)


def _mend(db: Session, link: Link) -> str | None:
    """The list that it belongs in, if any."""
    if link.is_unseen or (stages.is_idle(db, link) and not link.waits_for):
        return None
    was_missed = link.agreed_stage != link.remote_stage
    stages.take_theirs(db, link)
    if (stages.theirs(link) or stages.ours(link) != "screened") and not stages.agree(link):
        return "differences"
    return "mended" if was_missed else None
