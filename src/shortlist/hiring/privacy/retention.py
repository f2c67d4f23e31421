"""How long people are kept, and the holds that keep them longer."""

import logging
from collections import defaultdict
from collections.abc import Callable
from datetime import datetime, timedelta
from functools import partial
from typing import Annotated

from pydantic import BaseModel, Field
from sqlalchemy import delete, func, select
from sqlalchemy.orm import Session

from shortlist.errors import StoreError, UserError
from shortlist.hiring import preferences
from shortlist.hiring.actors import Actor, agent
from shortlist.hiring.events import Event
from shortlist.hiring.pipeline.stages import OPEN
from shortlist.hiring.pipeline.tables import Application
from shortlist.hiring.privacy import erasing, subjects
from shortlist.hiring.privacy.tables import DataRequest, LegalHold
from shortlist.hiring.sourcing.tables import Prospect
from shortlist.store.database import Database, now

Days = Annotated[int, Field(ge=1, le=36_500)] | None
AT_ONCE = 200

log = logging.getLogger(__name__)


class Retention(BaseModel):
    """Days from the decision. None keeps them."""

    rejected: Days = None
    withdrawn: Days = None
    hired: Days = None
    pool: Days = None  # In place of the first two, if it is longer, for those who agreed to it.
    prospects: Days = None  # From when they were found.
    automatic: bool = False


class Due(BaseModel):
    candidates: dict[int, list[int]]  # Each with their applications.
    prospects: list[int]

    @property
    def total(self) -> int:
        return len(self.candidates) + len(self.prospects)


def periods(db: Session) -> Retention:
    return preferences.load(db, "retention", Retention)


def due(db: Session) -> Due:
    """Someone is due once all of their applications are."""
    kept, moment = periods(db), now(db)

    def is_over(since: datetime | None, days: int | None) -> bool:
        return bool(since and days and moment - since > timedelta(days=days))

    closings = select(Event.application_id, func.max(Event.at)).group_by(Event.application_id)
    closed = dict(
        db.execute(closings.where(Event.type.in_(("advanced", "rejected", "withdrawn")))).all()
    )
    held = set(db.scalars(select(LegalHold.application_id)))
    people, staying = defaultdict[int, list[int]](list), set[int]()
    columns = Application.id, Application.candidate_id, Application.stage, Application.in_pool
    for id, person, stage, in_pool, into in db.execute(
        select(*columns, Application.merged_into_id).where(~Application.erased)
    ):
        days = None if stage in OPEN else getattr(kept, stage)
        if days and in_pool and stage != "hired":
            days = kept.pool and max(days, kept.pool)
        people[person].append(id)
        if id in held or not (into or is_over(closed.get(id), days)):
            staying.add(person)
    found = db.execute(select(Prospect.id, Prospect.found_at).where(Prospect.state != "applied"))
    over = [id for id, found_at in found if is_over(found_at, kept.prospects)]
    on_hold = [person for person, ids in people.items() if over and held.intersection(ids)]
    spared = {id for person in on_hold for id in subjects.of_candidate(db, person).prospects}
    return Due(
        candidates={person: ids for person, ids in people.items() if person not in staying},
        prospects=[id for id in over if id not in spared],
    )


def purge(database: Database, *, by: Actor) -> int:
    """Erases some who are due, and returns how many."""
    by.require("administer")
    with database.read() as db:
        found = due(db)
    ids = {id for some in found.candidates.values() for id in some}
    steps: list[Callable[[Session], subjects.Subject | None]] = [
        *(partial(_if_still_due, person, ids) for person in found.candidates),
        *(partial(_as_prospect, id) for id in found.prospects),
    ]
    done = 0
    for step in steps:
        try:
            with database.write() as db:
                if who := step(db):
                    erasing.erase(db, who, by=by)
            done += bool(who)
        except StoreError:
            raise
        except Exception:
            log.exception("Someone who is due could not be erased.")
        if done == AT_ONCE:
            break
    if done:
        erasing.scrub(database)
    return done


def _if_still_due(person: int, due_ids: set[int], db: Session) -> subjects.Subject | None:
    who = subjects.of_candidate(db, person)
    live = select(Application.stage).where(
        Application.id.in_(who.applications), ~Application.erased
    )
    stages = db.scalars(live.filter_by(merged_into_id=None)).all()
    is_due = stages and set(stages).isdisjoint(OPEN) and set(who.applications) <= due_ids
    return who if is_due and not erasing.hold_on(db, who) else None


def _as_prospect(id: int, db: Session) -> subjects.Subject | None:
    """They keep what is theirs as an applicant, or as another job's prospect."""
    if not (prospect := db.get(Prospect, id)):
        return None
    if erasing.hold_on(db, who := subjects.of_prospect(db, prospect)):
        return None
    return subjects.Subject(prospects=[id]) if who.applications or who.prospects != [id] else who


def purge_some(database: Database) -> bool:
    """A chore."""
    with database.read() as db:
        is_on = periods(db).automatic
        stale = DataRequest.cause.is_(None), DataRequest.asked_at < now(db) - timedelta(days=2)
        has_stale = db.scalar(select(DataRequest.id).where(*stale).limit(1))
    if has_stale:
        with database.write() as db:
            db.execute(delete(DataRequest).where(*stale))
    return is_on and purge(database, by=agent("retention")) == AT_ONCE


def hold_of(db: Session, application: Application) -> LegalHold | None:
    return db.scalar(select(LegalHold).filter_by(application_id=application.id))


def set_hold(db: Session, application: Application, reason: str | None, *, by: Actor) -> None:
    """None lifts it."""
    by.require("administer")
    if reason is not None and not 0 < len(reason := reason.strip().rstrip(".")) <= 500:
        raise UserError("A legal hold needs a reason, of up to 500 characters.")
    db.execute(delete(LegalHold).filter_by(application_id=application.id))
    if reason:
        db.add(LegalHold(application_id=application.id, reason=reason))
    application.record(db, "legal_hold_set" if reason else "legal_hold_lifted", by)
