"""A run's trace, and its summary."""

from collections import defaultdict
from datetime import datetime, timedelta

from pydantic import BaseModel
from sqlalchemy import select
from sqlalchemy.orm import Session

from shortlist.errors import NotFoundError
from shortlist.hiring.actors import Actor
from shortlist.hiring.events import Event
from shortlist.hiring.jobs.queries import all_jobs
from shortlist.hiring.paging import Page, Paging
from shortlist.hiring.runs.actions import root_of
from shortlist.hiring.runs.tables import Run
from shortlist.hiring.uploads.tables import RunFile
from shortlist.tracing import Span, Totals

MOST_STEPS = 50  # Shown of one agent's in an upload.
_STEPS = ("cv_read", "duplicates_checked", "screened", "step_failed")


class RunHeading(BaseModel):
    id: int
    kind: str
    job: int | None
    actor: str
    created_at: datetime


class AgentSummary(Totals):
    name: str
    seconds: float


class Summary(RunHeading, Totals):
    seconds: float
    agents: list[AgentSummary]


def get_run(db: Session, id: int, *, to: Actor, kind: str | None = None) -> Run:
    run = db.get(Run, id)
    if run and kind in (None, run.kind) and _may_see(run, to):
        return run
    raise NotFoundError(f"There is no run {id}{' of this kind' * bool(kind)}. Runs lists yours.")


def _may_see(run: Run, to: Actor) -> bool:
    if run.job_id:
        return to.may("manage", run.job_id)
    return run.user_id == to.user_id or to.may("administer")


def all_runs(db: Session, paging: Paging, *, to: Actor) -> Page[RunHeading]:
    query = select(Run).order_by(Run.id.desc())
    if not to.may("administer"):
        own = Run.job_id.is_(None) & (Run.user_id == to.user_id)
        query = query.where(own | Run.job_id.in_([job.id for job in all_jobs(db, to=to)]))
    return paging.page(list(map(_heading, db.scalars(paging.cut(query)))), db, query)


def _heading(run: Run) -> RunHeading:
    return RunHeading(
        id=run.id, kind=run.kind, job=run.job_id, actor=run.actor, created_at=run.created_at
    )


def trace(db: Session, run: Run) -> Span:
    return _upload_trace(db, run) if run.kind == "upload" else root_of(run)


def summary(run: Run, root: Span) -> Summary:
    by_name = defaultdict[str, list[Span]](list)
    for span in root.walk():
        # Only the innermost agents, so that their figures add up.
        if span.kind == "agent" and all(child.kind != "agent" for child in span.children):
            by_name[span.name].append(span)
    agents = [
        AgentSummary(
            name=name,
            seconds=round(sum(span.seconds for span in spans), 4),
            **dict(Span(name=name, kind="agent", children=spans).totals),
        )
        for name, spans in by_name.items()
    ]
    return Summary(**dict(_heading(run)), **dict(root.totals), seconds=root.seconds, agents=agents)


def _upload_trace(db: Session, run: Run) -> Span:
    """Each agent has the sum of its steps, and shows the failed and the slowest."""
    added = select(RunFile.application_id).filter_by(run_id=run.id, is_new=True)
    events = (
        select(Event.application_id, Event.type, Event.actor, Event.at, Event.data)
        .where(Event.application_id.in_(added), Event.type.in_(_STEPS))
        .order_by(Event.id)
    )
    root, steps, screened = root_of(run), defaultdict[str, list[Span]](list), set()
    for id, type, actor, at, data in db.execute(events):
        if id is None or id in screened:  # What a newer CV or rubric brings is no part of the run.
            continue
        if type == "screened":
            screened.add(id)
        took = timedelta(milliseconds=data.get("ms", 0))
        root.seconds = (at - run.created_at).total_seconds()
        steps[actor.removesuffix(" agent")].append(
            Span(
                name="step",
                kind="tool",
                started_at=at - took,
                seconds=took.total_seconds(),
                error=data.get("code"),
                attributes={"application": id},
            )
        )
    for name, all_steps in steps.items():
        shown = sorted(all_steps, key=lambda step: (not step.error, -step.seconds))[:MOST_STEPS]
        root.children.append(
            Span(
                name=name,
                kind="agent",
                started_at=all_steps[0].started_at,
                seconds=round(sum(step.seconds for step in all_steps), 3),
                attributes={"steps": len(all_steps), "shown": len(shown)},
                children=shown,
            )
        )
    return root
