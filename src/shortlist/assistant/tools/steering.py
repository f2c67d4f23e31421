"""Changes to applications. Each is one call, however many people it is for."""

from collections.abc import Callable, Sequence
from typing import Any, Literal

from pydantic import Field
from sqlalchemy.orm import Session

from shortlist.assistant.results import Change, Item, Result, named, people, ref
from shortlist.assistant.tools.choosing import (
    OfJob,
    Who,
    in_group,
    job_meant,
    jobs_meant,
    to_change,
)
from shortlist.assistant.tools.tool import Context, Id, Tool
from shortlist.errors import UserError
from shortlist.hiring.actors import Actor
from shortlist.hiring.jobs.queries import get_job
from shortlist.hiring.mail.routine import is_automatic
from shortlist.hiring.pipeline import decisions, flow, intake
from shortlist.hiring.pipeline.model import Split
from shortlist.hiring.pipeline.queries import get_applications
from shortlist.hiring.pipeline.stages import forward_stages
from shortlist.hiring.pipeline.tables import Application
from shortlist.wording import count

Apply = Callable[[Session, Actor, Change], Result]
_REJECTED = (
    "Rejected {}. The rejection is drafted, to approve in the outbox. Undo is on each one's page."
)


def change_of(text: str, applications: Sequence[Application], **more: Any) -> Result:
    """`text` has a {} for how many people."""
    if not applications:
        return Result(text="That is for nobody just now, so there is nothing to change.")
    ids, jobs = [one.id for one in applications], {one.job_id for one in applications}
    return Change(
        text=text.replace("{}", people(len(ids)), 1),
        items=named(ids),
        job=jobs.pop() if len(jobs) == 1 else None,
        applications=ids,
        people=len(ids),
        **more,
    )


def _doing(action: Callable[..., object], done: str) -> Apply:
    def apply(db: Session, by: Actor, change: Change) -> Result:
        action(db, get_applications(db, change.applications, to=by), by=by, **change.terms)
        return Result(text=done.format(people(change.people), **change.terms))

    return apply


class New(OfJob):
    applications: list[Id] = Field(default=[], max_length=1000, description="By default, all.")


def process_new(context: Context, asked: New) -> Result:
    """Screens the new applicants. Those on hold stay so."""
    with context.database.read() as db:
        ids = asked.applications or [
            id for job in jobs_meant(db, context, asked.job) for id in in_group(db, job, "new")
        ]
        new = [a for a in get_applications(db, ids, to=context.actor) if a.stage == "applied"]
        ready = [a for a in new if not a.on_hold and a.task and a.task.status != "failed"]
    left = f" Left out, as on hold or needing attention: {len(new) - len(ready):,}."
    left *= len(ready) < len(new)
    if not ready:
        return Result(text=f"No new applicant is waiting to be screened.{left}")
    return change_of(f"Screen the CVs of {{}}.{left}", ready, queues_work=True)


def continue_with_passed(context: Context, asked: OfJob) -> Result:
    """Moves those who passed screening to interview, and holds the others. It rejects nobody."""
    with context.database.read() as db:
        split = flow.split_at_gate(db, job := job_meant(db, context, asked.job))
    later = f" {people(len(split.pending))} with no final score will be left as they are."
    later *= bool(split.pending)
    if not split.advanced:
        return Result(text=f"Nobody who passed screening is waiting for {job.title}.{later}")
    held = f", and put {people(len(split.held))} who did not pass on hold" * bool(split.held)
    return Change(
        text=f"Move {people(len(split.advanced))} who passed screening to interview{held}.{later}",
        items=[
            Item(text=f"{item.text}: {what}", application=item.application)
            for ids, what in ((split.advanced, "to interview"), (split.held, "on hold"))
            for item in named(ids)
        ],
        job=job.id,
        people=len(split.advanced) + len(split.held),
        terms=split.model_dump(),
    )


def _continue(db: Session, by: Actor, change: Change) -> Result:
    split = Split.model_validate(change.terms)
    flow.continue_with_passed(db, get_job(db, change.job or 0, to=by), split, by=by)
    moved = people(len(split.advanced))
    return Result(text=f"Moved {moved} to interview, and put {len(split.held):,} on hold.")


def hold(context: Context, asked: Who) -> Result:
    """Puts applications on hold."""
    with context.database.read() as db:
        meant = to_change(db, context, asked)
        if free := [one for one in meant if not one.on_hold]:
            return hold_change("Put {} on hold.", free)
    if meant:
        return Result(text=f"{ref(meant[0].id) if len(meant) == 1 else 'Each'} is on hold already.")
    return change_of("", [])


def hold_change(text: str, applications: Sequence[Application]) -> Result:
    """Where a hold sets off mail to a candidate, a program may only propose it."""
    told = sum(is_automatic(one, "on_hold") and not one.on_hold for one in applications)
    text += f" By the job's setting, mail about it goes to {people(told)} by itself." * bool(told)
    return change_of(text, applications, needs_person=bool(told))


def release(context: Context, asked: Who) -> Result:
    """Takes applications off hold."""
    with context.database.read() as db:
        held = [one for one in to_change(db, context, asked) if one.on_hold]
    return change_of("Take {} off hold.", held)


def retry(context: Context, asked: Who) -> Result:
    """Queues failed steps again, for applications that need attention."""
    with context.database.read() as db:
        failed = [a for a in to_change(db, context, asked) if a.task and a.task.status == "failed"]
    return change_of("Try again for {}.", failed, queues_work=True)


class Advance(Who):
    to: Literal["interview", "offer", "hired"] = "interview"


def advance(context: Context, asked: Advance) -> Result:
    """Moves applications to interview, offer or hired."""
    with context.database.read() as db:
        meant = to_change(db, context, asked)
    moving = [
        a
        for a in meant
        if not asked.group or (asked.to in forward_stages(a.stage) and not a.on_hold)
    ]
    text = f"Move {{}} to {asked.to}."
    if left := len(meant) - len(moving):
        text += f" Left out, as on hold or at another stage: {left:,}."
    return change_of(text, moving, terms={"to": asked.to}, needs_person=asked.to != "interview")


def _advance(db: Session, by: Actor, change: Change) -> Result:
    drafted = " The offer is drafted, to approve in the outbox." * (change.terms["to"] == "offer")
    return _doing(decisions.move, "Moved {} to {to}." + drafted)(db, by, change)


class Reject(Who):
    reason: str = Field(default="", max_length=1000, description="The person's own.")


def reject(context: Context, asked: Reject) -> Result:
    """Rejects applications, for a reason that goes into their history."""
    with context.database.read() as db:
        meant = to_change(db, context, asked)
    if not asked.reason.strip():
        raise UserError("A rejection needs a reason. Ask again, with “because” and your reason.")
    silent = sum(one.advice in ("ask", None) for one in meant)
    text = f"Reject {{}}, for the reason “{asked.reason}”."
    text += f" Unscreened, or advised to be asked first: {count(silent, 'CV')}." * bool(silent)
    terms = {"to": "rejected", "reason": asked.reason}
    return change_of(text, meant, terms=terms, needs_person=True)


TOOLS = [
    Tool.of(process_new, apply=_doing(intake.request, "Handed {} to the screening agent.")),
    Tool.of(continue_with_passed, apply=_continue),
    Tool.of(hold, apply=_doing(flow.hold, "Put {} on hold.")),
    Tool.of(release, apply=_doing(flow.release, "Took {} off hold.")),
    Tool.of(retry, apply=_doing(flow.retry, "Queued {} again.")),
    Tool.of(advance, apply=_advance),
    Tool.of(reject, apply=_doing(decisions.move, _REJECTED)),
]
