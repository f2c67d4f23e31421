"""Conversations: starting a turn, answering or stopping it, and reading it back."""

import re
from datetime import timedelta

from sqlalchemy import select, update
from sqlalchemy.orm import Session

from shortlist.assistant import approvals
from shortlist.assistant.plans import Progress, Step
from shortlist.assistant.presenting import for_person
from shortlist.assistant.results import Result
from shortlist.assistant.tables import Approval, Turn
from shortlist.errors import NotFoundError, UserError
from shortlist.hiring.actors import Actor
from shortlist.hiring.jobs.queries import get_job
from shortlist.hiring.runs.actions import open_run
from shortlist.store.database import now

LONGEST_REQUEST = 2000
SILENCE = timedelta(seconds=20)
INTERRUPTED = "Shortlist was stopped while it worked on this."


class TurnView(Progress):
    id: int
    run: int
    request: str
    state: str
    proposed: approvals.Proposed | None

    def as_text(self) -> str:
        results = [step.result.as_text() for step in self.steps if step.result]
        return "\n\n".join(filter(None, [*self.notices, *results, self.answer]))


def start_turn(
    db: Session, request: str, job_id: int | None, *, by: Actor, steps: list[Step] | None = None
) -> Turn:
    """`steps` is a plan that the person has made themselves, with a form."""
    by.require("see")
    if not 0 < len(request := request.strip()) <= LONGEST_REQUEST:
        raise UserError(f"Type a request of up to {LONGEST_REQUEST:,} characters.")
    if re.fullmatch(r"(?i)\W*(?:yes|y|ok|okay|approved?|go ahead|do it|confirm)\W*", request):
        raise UserError("Only the Approve button approves a change, or --yes on the command line.")
    if job_id:
        get_job(db, job_id, to=by)
    for last in conversation(db, job_id, 1, to=by) if by.user_id else []:
        if is_working(db, last):
            raise UserError("I am still working on your last request. Wait for it, or stop it.")
        stop_turn(
            db, last, "You went on to something else." if last.state == "waiting" else INTERRUPTED
        )
    progress = Progress(steps=steps, planner="rules") if steps else Progress()
    turn = Turn(
        user_id=by.user_id,
        job_id=job_id,
        run_id=open_run(db, "chat", None, by=by).id,
        request=request,
        state="working",
        progress=progress.model_dump(mode="json"),
        seen_at=now(db),
    )
    db.add(turn)
    db.flush()
    return turn


def is_working(db: Session, turn: Turn) -> bool:
    return turn.state == "working" and now(db) - turn.seen_at < SILENCE


def conversation(db: Session, job_id: int | None, limit: int, *, to: Actor) -> list[Turn]:
    """The latest turns, oldest first."""
    query = select(Turn).filter_by(user_id=to.user_id, job_id=job_id).order_by(Turn.id.desc())
    return list(db.scalars(query.limit(limit)))[::-1]


def get_turn(db: Session, id: int, *, to: Actor) -> Turn:
    turn = db.get(Turn, id)
    if turn and turn.user_id == to.user_id and (not turn.job_id or to.may("manage", turn.job_id)):
        return turn
    raise NotFoundError(f"There is no request {id} of yours. Open the assistant again.")


def answer_turn(db: Session, turn: Turn, approval_id: int, approved: bool, *, by: Actor) -> None:
    """The supervisor can then go on."""
    if approvals.decide(db, approval_id, approved, by=by).turn_id != turn.id:
        raise UserError("That approval is not this request's. Look at the page again.")
    turn.state, turn.seen_at = "working", now(db)


def stop_turn(db: Session, turn: Turn, why: str = "You stopped this.") -> None:
    """The supervisor writes only to a turn that is working, so nothing more can happen."""
    if turn.state != "done":
        progress = Progress.model_validate(turn.progress)
        progress.end(why)
        turn.state, turn.progress = "done", progress.model_dump(mode="json")
        open = update(Approval).filter_by(turn_id=turn.id, state="waiting")
        db.execute(open.values(state="declined"))


def turn_view(db: Session, turn: Turn, *, to: Actor) -> TurnView:
    progress, state, proposed = Progress.model_validate(turn.progress), turn.state, None
    if state == "working" and not is_working(db, turn):
        progress.end(INTERRUPTED)
        state = "done"

    def named(text: str) -> str:
        return for_person(db, Result(text=text), to=to).text

    for step in progress.steps:
        step.text = named(step.text)
        step.result = step.result and for_person(db, step.result, to=to)
        if state == "waiting" and step.state == "waiting":
            proposed = approvals.shown(db, db.get_one(Approval, step.approval), to=to)
    progress.answer = named(progress.answer)
    own = {"id": turn.id, "run": turn.run_id, "request": turn.request}
    return TurnView(**dict(progress), **own, state=state, proposed=proposed)
