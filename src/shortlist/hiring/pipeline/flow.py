"""Steering groups of applications: hold, release, retry, and go on with those who passed."""

from collections.abc import Sequence

from sqlalchemy.orm import Session

from shortlist.hiring.actors import Actor
from shortlist.hiring.jobs.tables import Job
from shortlist.hiring.judging.queries import awaiting_model
from shortlist.hiring.mail import routine
from shortlist.hiring.pipeline import tasks
from shortlist.hiring.pipeline.decisions import move, refuse, require_managed
from shortlist.hiring.pipeline.model import Split
from shortlist.hiring.pipeline.queries import get_applications, require_unmerged
from shortlist.hiring.pipeline.tables import Application

PASSED = "Passed screening."


def hold(db: Session, applications: Sequence[Application], *, by: Actor) -> None:
    """Nobody can advance a held application, and one with no score yet gets none."""
    require_managed(applications, by)
    for application in applications:
        require_unmerged(application)
    closed = [application for application in applications if not application.is_active]
    refuse([f"Application {a.id} is closed as {a.stage}, and needs no hold." for a in closed])
    _set_hold(db, applications, True, by)


def release(db: Session, applications: Sequence[Application], *, by: Actor) -> None:
    require_managed(applications, by)
    refuse([f"Application {a.id} is not on hold." for a in applications if not a.on_hold])
    _set_hold(db, applications, False, by)


def _set_hold(db: Session, applications: Sequence[Application], held: bool, by: Actor) -> None:
    for application in applications:
        if application.on_hold != held:
            application.on_hold = held
            application.record(db, "held" if held else "released", by)
            tasks.plan(db, application, by=by)
            routine.after_hold(db, application)


def retry(db: Session, applications: Sequence[Application], *, by: Actor) -> None:
    require_managed(applications, by)
    well = [a for a in applications if a.task is None or a.task.status != "failed"]
    refuse([f"Application {a.id} has no failed step to retry." for a in well])
    for application in applications:
        application.task = None
        application.record(db, "retried", by)
        tasks.plan(db, application, by=by)


def split_at_gate(db: Session, job: Job) -> Split:
    """Sorts those who wait for review. A score that is about to change decides nothing."""
    split, awaited = Split(), set(awaiting_model(db, job))
    for application in tasks.active_applications(db, job, on_hold=False):
        will_change = application.task or application.id in awaited
        if will_change and application.stage in ("applied", "screened"):
            split.pending.append(application.id)
        elif application.stage == "screened":
            (split.advanced if application.advice == "advance" else split.held).append(
                application.id
            )
    return split


def continue_with_passed(db: Session, job: Job, shown: Split, *, by: Actor) -> None:
    """Advances those who passed screening, and holds the others. It rejects nobody.

    `shown` is what the person agreed to. Anyone who has been screened since is left to wait.
    """
    by.require("manage", job.id)
    now = split_at_gate(db, job)
    changed = (set(shown.advanced) - set(now.advanced)) | (set(shown.held) - set(now.held))
    refuse([f"Application {id} has just changed. Look again." for id in sorted(changed)])
    move(db, get_applications(db, shown.advanced), to="interview", by=by, reason=PASSED)
    hold(db, get_applications(db, shown.held), by=by)
