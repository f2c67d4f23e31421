"""Starting a run, and adding to its trace."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from sqlalchemy.orm import Session

from shortlist import tracing
from shortlist.hiring.actors import Actor
from shortlist.hiring.events import add_event
from shortlist.hiring.runs.tables import Run
from shortlist.llm import telemetry
from shortlist.store.database import Database, now
from shortlist.tracing import Span


def open_run(db: Session, kind: str, job_id: int | None, *, by: Actor, parts: int = 1) -> Run:
    who = {"actor": by.name, "user_id": by.user_id}
    run = Run(kind=kind, job_id=job_id, parts=parts, created_at=now(db), touched_at=now(db), **who)
    db.add(run)
    db.flush()
    add_event(db, "run_started", by, job_id, None, run=run.id, kind=kind)
    return run


def root_of(run: Run) -> Span:
    if run.trace:
        return Span.model_validate(run.trace)
    return Span(name=run.kind, kind="run", started_at=run.created_at, attributes={"run": run.id})


def add_spans(db: Session, run: Run, spans: Sequence[Span], error: str | None = None) -> Span:
    """A span that was stored while it was open is replaced."""
    root = root_of(run)
    by_start = {(span.name, span.started_at): span for span in [*root.children, *spans]}
    root.children = list(by_start.values())
    root.seconds, root.error = (now(db) - run.created_at).total_seconds(), error
    run.trace, run.touched_at = root.model_dump(mode="json", exclude_defaults=True), now(db)
    return root


@contextmanager
def traced_run(database: Database, kind: str, job_id: int | None, *, by: Actor) -> Iterator[int]:
    """For a run that is done there and then. A failed one keeps its trace: it may have paid."""
    with database.write() as db:
        id = open_run(db, kind, job_id, by=by).id
    try:
        with tracing.span(kind, "run") as work:
            yield id
    finally:
        with database.write() as db:
            run = db.get_one(Run, id)
            root = add_spans(db, run, work.children, work.error)
            run.parts_stored = run.parts
        telemetry.export(root)
