"""Taking back what a person did. Nothing is deleted: an event says which one no longer stands."""

from sqlalchemy.orm import Session

from shortlist.errors import UserError
from shortlist.hiring.actors import Actor
from shortlist.hiring.candidates import merging
from shortlist.hiring.events import Event, history, standing
from shortlist.hiring.mail import routine
from shortlist.hiring.pipeline.decisions import MOVES, is_news, last_change, who_and_when
from shortlist.hiring.pipeline.queries import require_unmerged
from shortlist.hiring.pipeline.tables import Application, Attachment
from shortlist.hiring.questions import lifecycle as questions
from shortlist.hiring.scheduling import lifecycle as scheduling

_UNDOABLE = (*MOVES, "merged", "kept_apart", "held", "released", "decision_sent")


def undo(db: Session, application: Application, *, by: Actor, merge: bool = False) -> Event:
    """Takes back a person's latest step; with `merge`, the latest merge by anyone."""
    by.require_person()
    application.require("manage", by)
    events = history(db, application.id)
    if (last := last_change(events, "merged")) and is_news(last, by):
        raise UserError(f"Application {application.id} has just changed: {who_and_when(last)}.")
    merges = [event for event in standing(events) if event.type == "merged"]
    event = next(reversed(merges), None) if merge else next_to_undo(events)
    if not (merge or (event and event.type == "merged")):
        require_unmerged(application)
    if event is None:
        what = "merge" if merge else "decision"
        raise UserError(f"Application {application.id} has no {what} to undo.")
    _take_back(db, application, event, by)
    return event


def next_to_undo(events: list[Event]) -> Event | None:
    steps = (e for e in reversed(standing(events)) if e.type in _UNDOABLE or e.data.get("later"))
    ends = (e.id for e in events if e.type.startswith("questions_") and "from" in e.data)
    returned = max(ends, default=0)  # A move to questions is over once they have come back.
    steps = (e for e in steps if e.id > returned or e.data.get("to") != "questions")
    return next((event for event in steps if event.by_person), None)


def _take_back(db: Session, application: Application, event: Event, by: Actor) -> None:
    if event.type in ("merged", "kept_apart"):
        by.require("recruit")
        action = merging.separate if event.type == "merged" else merging.propose_again
        action(db, event.data["match"], by=by)
        return
    change = {"from": application.stage, "to": event.data["from"]} if event.type in MOVES else {}
    application.record(db, "undone", by, event=event.id, what=event.type, **change)
    if change:
        application.stage = change["to"]
    elif event.type in ("held", "released"):
        application.on_hold = event.type == "released"
    elif "attachment" in event.data:
        attachment = db.get_one(Attachment, event.data["attachment"])
        attachment.kind = attachment.state = "detached"
    routine.withdraw_outdated(db, application)
    questions.after_move(db, application)
    scheduling.after_move(db, application)
    merging.settle(db, [application.candidate_id], by=by)  # They may have applied again since.
