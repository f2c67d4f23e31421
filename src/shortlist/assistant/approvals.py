"""Changes that wait for a person. Only `decide` approves one, and no tool leads to it."""

from dataclasses import replace
from datetime import datetime

from pydantic import BaseModel
from sqlalchemy import select
from sqlalchemy.orm import Session

from shortlist.assistant.presenting import for_person
from shortlist.assistant.results import Change, Result
from shortlist.assistant.tables import Approval
from shortlist.assistant.tools.registry import TOOLS
from shortlist.errors import NotFoundError, UserError
from shortlist.hiring.actors import Actor
from shortlist.hiring.events import add_event
from shortlist.store.database import now


class Proposed(BaseModel):
    id: int
    asker: str
    created_at: datetime
    change: Change


def propose(
    db: Session, tool: str, change: Change, *, by: Actor, turn_id: int | None = None
) -> Approval:
    approval = Approval(
        turn_id=turn_id,
        job_id=change.job,
        user_id=by.user_id,
        asker=by.name,
        tool=tool,
        change=change.model_dump(mode="json"),
        state="waiting",
        created_at=now(db),
    )
    db.add(approval)
    db.flush()
    add_event(db, "change_proposed", by, change.job, None, approval=approval.id, tool=tool)
    return approval


def _may_decide(approval: Approval, actor: Actor) -> bool:
    """A conversation's are its owner's. One from MCP is for whoever manages its job."""
    if approval.turn_id or approval.user_id == actor.user_id:
        return approval.user_id == actor.user_id
    return actor.may("manage", approval.job_id) if approval.job_id else actor.may("recruit")


def waiting(db: Session, *, to: Actor) -> list[Approval]:
    """Those that came by MCP."""
    query = select(Approval).filter_by(state="waiting", turn_id=None).order_by(Approval.id)
    return [approval for approval in db.scalars(query) if _may_decide(approval, to)]


def shown(db: Session, approval: Approval, *, to: Actor) -> Proposed:
    change = for_person(db, Change.model_validate(approval.change), to=to)
    return Proposed(
        id=approval.id, asker=approval.asker, created_at=approval.created_at, change=change
    )


def decide(db: Session, id: int, approved: bool, *, by: Actor) -> Approval:
    by.require_person()
    approval = db.get(Approval, id)
    if approval is None or not _may_decide(approval, by):
        raise NotFoundError(f"There is no approval {id}. Look at the page again.")
    if approval.state != "waiting":
        raise UserError("That has been decided already. Look at the page again.")
    approval.state = "approved" if approved else "declined"
    add_event(db, f"change_{approval.state}", by, approval.job_id, None, approval=id)
    return approval


def settle(db: Session, id: int, approved: bool, *, by: Actor) -> None:
    """Decides on one that came by MCP, and carries it out."""
    if (approval := decide(db, id, approved, by=by)).turn_id:
        raise UserError("That change belongs to a conversation. Answer it there.")
    if approved:
        carry_out(db, approval, by=by)


def carry_out(db: Session, approval: Approval, *, by: Actor) -> Result:
    """With the approver's role, and refused if a colleague has decided since it was proposed."""
    apply = TOOLS[approval.tool].apply
    assert apply and approval.state == "approved"
    approval.state = "done"
    by = replace(by, looked_at=approval.created_at)
    return apply(db, by, Change.model_validate(approval.change))
