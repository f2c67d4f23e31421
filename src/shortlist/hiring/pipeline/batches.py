"""One action on ticked applications, and taking all of it back.

Writers take turns, so the events of one transaction have ids that follow one another.
"""

from collections.abc import Sequence
from typing import Literal

from sqlalchemy import select
from sqlalchemy.orm import Session

from shortlist.errors import UserError
from shortlist.hiring.actors import Actor
from shortlist.hiring.events import Event, history, last_event_id
from shortlist.hiring.pipeline import decisions, flow, undoing
from shortlist.hiring.pipeline.model import Batch
from shortlist.hiring.pipeline.queries import get_applications
from shortlist.hiring.pipeline.stages import forward_stages
from shortlist.hiring.pipeline.tables import Application

MOST = 1000
Deed = Literal[
    "advance",
    "screened",
    "questions",
    "interview",
    "offer",
    "hired",
    "rejected",
    "withdrawn",
    "hold",
    "release",
    "retry",
    "sent",
]
_OTHERS = {
    "hold": flow.hold,
    "release": flow.release,
    "retry": flow.retry,
    "sent": decisions.mark_sent,
}
_STEPS = (*decisions.MOVES, "held", "released", "decision_sent")


def act(
    db: Session, ids: Sequence[int], deed: Deed, *, by: Actor, reason: str | None = None
) -> Batch:
    """A stage's name moves them there. "advance" moves them on from the stage that they share."""
    if not 0 < len(ids) <= MOST:
        raise UserError(f"Tick from 1 to {MOST:,} applications first. Nothing was changed.")
    applications = get_applications(db, ids, to=by)
    before = last_event_id(db)
    if deed in _OTHERS:
        _OTHERS[deed](db, applications, by=by)
    else:
        to = _next_stage(applications) if deed == "advance" else deed
        decisions.move(db, applications, to=to, by=by, reason=reason)
    return Batch(first=before + 1, last=last_event_id(db))


def _next_stage(applications: Sequence[Application]) -> str:
    stages = {application.stage for application in applications}
    if len(stages) > 1:
        raise UserError("They are at different stages. Advance those of one stage at a time.")
    forward = forward_stages(stages.pop())
    return forward[0] if forward else "interview"  # The move then says what is in the way.


def steps_in(db: Session, batch: Batch, *, by: Actor) -> list[Event]:
    """What this person did in the batch."""
    query = select(Event).filter_by(user_id=by.user_id, by_person=True).order_by(Event.id)
    query = query.where(Event.id.between(batch.first, batch.last), Event.type.in_(_STEPS))
    return list(db.scalars(query.limit(MOST + 1)))


def undo_batch(db: Session, batch: Batch, *, by: Actor) -> list[int]:
    """All or none. Returns the applications' ids."""
    steps = steps_in(db, batch, by=by)
    if not steps or len({step.at for step in steps}) > 1:
        raise UserError("That is not one action of yours. Undo it on the application's page.")
    applications = get_applications(db, [step.application_id or 0 for step in steps], to=by)
    decisions.refuse(
        [
            f"Application {application.id} has changed since, or is undone already."
            for application, step in zip(applications, steps, strict=True)
            if undoing.next_to_undo(history(db, application.id)) is not step
        ]
    )
    for application in applications:
        undoing.undo(db, application, by=by)
    return [application.id for application in applications]
