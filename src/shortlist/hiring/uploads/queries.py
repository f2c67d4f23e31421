"""How far each agent is with a run, and its trail."""

from collections import Counter, defaultdict
from datetime import datetime, timedelta
from typing import Any, Literal, cast

from pydantic import BaseModel
from sqlalchemy import ColumnElement, case, func, select
from sqlalchemy.orm import Session

from shortlist.hiring.actors import Actor
from shortlist.hiring.candidates.tables import Match
from shortlist.hiring.events import Event
from shortlist.hiring.jobs.tables import Job
from shortlist.hiring.paging import Page, Paging
from shortlist.hiring.pipeline.listing import Entry, entries
from shortlist.hiring.pipeline.tables import Application, Task
from shortlist.hiring.pipeline.tasks import DUPLICATES, FIRST_SCORE, RANKING, READING, SCREENING
from shortlist.hiring.runs.queries import get_run
from shortlist.hiring.runs.tables import Run
from shortlist.hiring.uploads.tables import RunFile
from shortlist.store.database import now

SILENCE = timedelta(minutes=10)  # After this, the rest of an upload is no longer awaited.
STEPS = {
    "cv_read": READING,
    "duplicates_checked": DUPLICATES,
    "screened": SCREENING,
    "ranked": RANKING,
}
Outcome = Literal["refused", "failed", "copy", "merged", "closed", "proposed", "added"]
_PROPOSED = select(Match.application_id).filter_by(status="proposed")
_OUTCOMES: dict[Outcome, ColumnElement[bool]] = {
    "refused": RunFile.application_id.is_(None),
    "copy": ~RunFile.is_new,
    "failed": Task.status == "failed",
    "merged": Application.merged_into_id.is_not(None),
    "closed": Application.score.is_(None) & Task.id.is_(None),  # Before it was screened.
    "proposed": Application.id.in_(_PROPOSED),
}
_OUTCOME = case(*((test, name) for name, test in _OUTCOMES.items()), else_="added")
_FILES = (
    select(RunFile)
    .outerjoin(Application, Application.id == RunFile.application_id)
    .outerjoin(Application.task)
)


class Step(BaseModel):
    agent: str
    state: Literal["waiting", "working", "done"]
    done: int
    total: int


class RunView(BaseModel):
    id: int
    job: int
    actor: str
    created_at: datetime
    upload: Literal["arriving", "complete", "cut_short"]
    files: int
    outcomes: dict[Outcome, int]
    steps: list[Step]
    paused: int  # They wait for a request, or are on hold.
    busy: bool


class Trace(BaseModel):
    """What became of one file."""

    file: str
    outcome: Outcome
    error: str | None
    application: Entry | None
    steps: dict[str, datetime]  # When each agent was done with it.


def get_upload(db: Session, id: int, *, to: Actor) -> Run:
    return get_run(db, id, to=to, kind="upload")


def runs(db: Session, job: Job, paging: Paging) -> Page[RunView]:
    query = select(Run).filter_by(kind="upload", job_id=job.id).order_by(Run.id.desc())
    return paging.page([progress(db, run) for run in db.scalars(paging.cut(query))], db, query)


def progress(db: Session, run: Run) -> RunView:
    files = _FILES.with_only_columns(
        _OUTCOME.label("outcome"), Task.agent, Task.status, Task.priority
    ).where(RunFile.run_id == run.id)
    groups = files.subquery().c
    outcomes, queued, paused, failed = Counter[Outcome](), *(Counter[str]() for _ in range(3))
    for group in db.execute(select(*groups, func.count()).group_by(*groups)):
        outcome, agent, status, priority, count = cast(Any, group)
        outcomes[outcome] += count
        if outcome != "copy" and status and (status == "failed" or priority == FIRST_SCORE):
            {"queued": queued, "paused": paused, "failed": failed}[status][agent] += count
    arriving = not run.is_complete and now(db) - run.touched_at < SILENCE
    total = outcomes.total() - outcomes["refused"] - outcomes["copy"] - outcomes["closed"]
    steps, behind = [], 0
    for agent in STEPS.values():
        behind += queued[agent] + paused[agent]
        # Ranking is done in the same moment as screening.
        working = queued[SCREENING if agent == RANKING else agent]
        state = "working" if working else "waiting" if behind or arriving else "done"
        steps.append(Step(agent=agent, state=state, done=total - behind, total=total))
        total -= failed[agent]
    return RunView(
        id=run.id,
        job=run.job_id,
        actor=run.actor,
        created_at=run.created_at,
        upload="arriving" if arriving else "complete" if run.is_complete else "cut_short",
        files=outcomes.total(),
        outcomes=dict(outcomes),
        steps=steps,
        paused=paused.total(),
        busy=arriving or bool(queued),
    )


def trail(db: Session, run: Run, paging: Paging, *, to: Actor) -> Page[Trace]:
    """Whatever needs a look comes first."""
    query = _FILES.add_columns(_OUTCOME).where(RunFile.run_id == run.id)
    found = db.execute(paging.cut(query.order_by(_OUTCOME == "added", RunFile.id))).all()
    job, ids = db.get_one(Job, run.job_id), [id for file, _ in found if (id := file.application_id)]
    applications: dict[int | None, Entry] = {row.id: row for row in entries(db, job, ids)}
    times: dict[int | None, dict[str, datetime]] = defaultdict(dict)
    events = select(Event.application_id, Event.type, Event.at).order_by(Event.id)
    for id, type, at in db.execute(
        events.where(Event.application_id.in_(ids), Event.type.in_(STEPS))
    ):
        times[id].setdefault(STEPS[type], at)
    traces = []
    for file, outcome in found:
        row = applications.get(file.application_id)
        name = file.file_name
        # Whoever sent a file that gave no text has seen its name, and needs it to ask for another.
        needed = to.name == run.actor and (row is None or (row.attention and row.score is None))
        if (row.blind if row else job.blind) and not needed:
            name = row.file if row else "A file"
        traces.append(
            Trace(
                file=name,
                outcome=outcome,
                error=row.attention if row and file.is_new else file.error,
                application=row,
                steps=times[row.id] if row and file.is_new else {},
            )
        )
    return paging.page(traces, db, query)
