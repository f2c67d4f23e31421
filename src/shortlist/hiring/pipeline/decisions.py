"""What people decide about applications. An action on several changes all of them, or none."""

from collections.abc import Sequence

from sqlalchemy.orm import Session

from shortlist.errors import UserError
from shortlist.hiring.actors import Actor
from shortlist.hiring.events import Event, history
from shortlist.hiring.mail import routine
from shortlist.hiring.pipeline import tasks
from shortlist.hiring.pipeline.notes import store_note
from shortlist.hiring.pipeline.queries import require_unmerged
from shortlist.hiring.pipeline.stages import OPEN, next_stages
from shortlist.hiring.pipeline.tables import Application
from shortlist.hiring.questions import lifecycle as questions
from shortlist.hiring.scheduling import lifecycle as scheduling

MOVES = ("advanced", "rejected", "withdrawn")  # The events of a change of stage by a person.
MOST_NAMED = 10


def move(
    db: Session,
    applications: Sequence[Application],
    *,
    to: str,
    by: Actor,
    reason: str | None = None,
) -> None:
    by.require_person()
    require_managed(applications, by)
    reason = reason and reason.strip()
    if to == "rejected" and not reason:
        raise UserError("A rejection needs a reason. Say why, in a few words.")
    refuse([_obstacle(db, application, to, by) for application in applications])
    for application in applications:
        change_stage(db, application, to=to, by=by, reason=reason)


def change_stage(
    db: Session,
    application: Application,
    *,
    to: str,
    by: Actor,
    reason: str | None = None,
    begins_round: bool = True,
) -> None:
    """Without `begins_round`, no questions or invitation are drafted."""
    application.record(
        db,
        to if to in MOVES else "advanced",
        by,
        **{"from": application.stage, "to": to},
        note=store_note(db, application, reason) if reason else None,
        cv=application.scored_cv_id,
        advice=application.advice,
        rubric_version=application.scored_rubric_version,
    )
    application.stage = to
    tasks.plan(db, application, by=by)
    routine.after_move(db, application, by=by)
    questions.after_move(db, application, by=by if begins_round else None)
    scheduling.after_move(db, application, by=by if begins_round else None)


def require_managed(applications: Sequence[Application], by: Actor) -> None:
    for application in applications:
        application.require("manage", by)


def _obstacle(db: Session, application: Application, to: str, by: Actor) -> str | None:
    require_unmerged(application)
    this, stage = f"Application {application.id}", application.stage
    last = last_change(history(db, application.id))
    if last and (to == stage or is_news(last, by)):
        return f"{this} is already at {stage}: {who_and_when(last)}."
    if stage not in OPEN:
        return f"{this} is closed as {stage}. Undo that first."
    if to not in next_stages(stage):
        waits = " It has not been screened yet." * (stage == "applied")
        allowed = ", ".join(next_stages(stage))
        return f"{this} cannot go from {stage} to {to}, only to: {allowed}.{waits}"
    if application.on_hold and to not in MOVES:
        return f"{this} is on hold. Release it first."
    return None


def mark_sent(db: Session, applications: Sequence[Application], *, by: Actor) -> None:
    """Records that the candidates have been told."""
    require_managed(applications, by)
    waiting = [a for a in applications if a.stage not in ("hired", "rejected")]
    refuse([f"Application {a.id} is at {a.stage}, with no decision to send." for a in waiting])
    for application in applications:
        application.record(db, "decision_sent", by, stage=application.stage)
        routine.told_otherwise(db, application)


def refuse(obstacles: Sequence[str | None]) -> None:
    if found := list(filter(None, obstacles)):
        more = [f"And {len(found) - MOST_NAMED:,} more."] * (len(found) > MOST_NAMED)
        raise UserError("\n".join([*found[:MOST_NAMED], *more, "Nothing was changed."]))


def last_change(events: list[Event], *also: str) -> Event | None:
    kinds = (*MOVES, "undone", *also)
    return next((e for e in reversed(events) if e.by_person and e.type in kinds), None)


def is_news(event: Event, to: Actor) -> bool:
    return to.looked_at is not None and event.at > to.looked_at


def who_and_when(event: Event) -> str:
    return f"{event.type} by {event.actor} on {event.at.astimezone():%Y-%m-%d at %H:%M:%S}"
