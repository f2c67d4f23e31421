"""The applications that a report is about, each person once for each job, and how far they got."""

from collections.abc import Iterator
from datetime import date, datetime, time, timedelta

import numpy as np
from sqlalchemy import ColumnElement, extract, func, select
from sqlalchemy.orm import Session

from shortlist.hiring.actors import Actor
from shortlist.hiring.events import Event
from shortlist.hiring.jobs.queries import all_jobs, get_job
from shortlist.hiring.pipeline.stages import STAGES
from shortlist.hiring.pipeline.tables import Application
from shortlist.hiring.reports.ledger import MOVES, Rows, ledger
from shortlist.hiring.reports.model import Scope
from shortlist.store.database import now

DAY = 86_400
INTERVIEW, HIRED = STAGES.index("interview"), STAGES.index("hired")
_NUMBERS = ("id", "job", "candidate", "at", "source", "stage")
_APPLICATION = np.dtype([(name, np.int64) for name in _NUMBERS])


def moment(day: date) -> datetime:
    """Its start, in the server's zone."""
    return datetime.combine(day, time()).astimezone()


class Cohort:
    def __init__(self, db: Session, scope: Scope, *, to: Actor) -> None:
        to.require("manage")
        self.db, self.scope, self.ledger = db, scope, ledger(db)
        self.now = now(db).timestamp()
        jobs = [get_job(db, scope.job, to=to)] if scope.job else all_jobs(db, to=to)
        self.jobs, self.is_whole = (
            {job.id: job.title for job in jobs},
            to.may("recruit") and not scope.job,
        )
        moves = self.ledger.standing(*MOVES)
        self._all_moves = moves = moves[moves["word"] < len(STAGES)]
        self.everyone = people = self._load()
        self._size = max(people["id"].max(initial=0), moves["application"].max(initial=0)) + 1
        self.furthest = np.zeros(self._size, int)
        onward = moves[moves["word"] <= HIRED]
        np.maximum.at(self.furthest, onward["application"], onward["word"])
        # Of one person's several applications to a job, the furthest counts, and then the newest.
        order = np.lexsort((-people["id"], -self.furthest[people["id"]]))
        pairs = people["job"][order] << 32 | people["candidate"][order]
        people = people[np.sort(order[np.unique(pairs, return_index=True)[1]])]
        start, end = (at.timestamp() for at in self.span())
        self.people = people[(people["at"] >= start) & (people["at"] < end)]
        self.ids = self.people["id"]
        self.moves = self.own(moves)

    def _load(self) -> Rows:
        columns = Application.id, Application.job_id, Application.candidate_id
        query = select(
            *columns,
            extract("epoch", Application.created_at),
            Application.source,
            Application.stage,
        )
        query = query.where(Application.merged_into_id.is_(None), *self.of_jobs(Application.job_id))
        code, found = self.ledger.code, self.db.connection().execute(query)
        rows = np.fromiter(
            ((a, b, c, at, code(s), code(t)) for a, b, c, at, s, t in found), _APPLICATION
        )
        return rows[np.argsort(rows["id"])]

    def span(self) -> tuple[datetime, datetime]:
        first, last = self.scope.first or date(1970, 1, 2), self.scope.last or date(9000, 1, 1)
        return moment(first), moment(last + timedelta(days=1))

    def of_jobs(self, job_id: ColumnElement[int] | object) -> list[ColumnElement[bool]]:
        return [] if self.is_whole else [func.coalesce(job_id, 0).in_(self.jobs)]

    def own(self, rows: Rows) -> Rows:
        return rows[np.isin(rows["application"], self.ids, kind="table" if len(self.ids) else None)]

    def events(self, *types: str) -> Iterator[Event]:
        """Theirs, of kinds that are too few to be worth a place in the ledger."""
        ids = set(self.ids.tolist())
        columns = Event.id, Event.application_id, Event.type, Event.data, Event.user_id
        query = select(*columns).where(Event.type.in_(types), *self.of_jobs(Event.job_id))
        found = self.db.connection().execute(query.order_by(Event.id))
        return (event for event in found if event.application_id in ids)  # type: ignore[misc]

    def reached(self, stage: str) -> Rows:
        """Whoever was hired has reached the interview and the offer, even by a jump in an ATS."""
        code = STAGES.index(stage)
        if stage == "applied":
            return np.asarray(self.ids)
        if INTERVIEW <= code <= HIRED:
            return np.asarray(self.ids[self.furthest[self.ids] >= code])
        return np.unique(self.moves["application"][self.moves["word"] == code])

    def stays(self) -> tuple[Rows, Rows, Rows]:
        """Each finished stay in a stage: whose, which stage, and its days."""
        who = np.concatenate([self.ids, self.moves["application"]])
        stage = np.concatenate([np.zeros(len(self.ids), int), self.moves["word"]])
        at = np.concatenate([self.people["at"], self.moves["at"]])
        order = np.argsort(who, kind="stable")
        who, stage, at = who[order], stage[order], at[order]
        goes_on = who[:-1] == who[1:]
        return who[:-1][goes_on], stage[:-1][goes_on], np.diff(at)[goes_on] / DAY

    def first_at(self, stage: str) -> tuple[Rows, Rows]:
        """Who moved there, and when they first did."""
        moves = self.moves[self.moves["word"] == STAGES.index(stage)]
        ids, places = np.unique(moves["application"], return_index=True)
        return ids, moves["at"][places]

    def waiting(self, stage: str, days: float) -> Rows:
        """Those who are there now and have been for so long, whenever they applied."""
        since = np.zeros(self._size, np.int64)
        since[self.everyone["id"]] = self.everyone["at"]
        np.maximum.at(since, self._all_moves["application"], self._all_moves["at"])
        ids = self.everyone["id"][self.everyone["stage"] == STAGES.index(stage)]
        return np.asarray(ids[self.now - since[ids] > days * DAY])
