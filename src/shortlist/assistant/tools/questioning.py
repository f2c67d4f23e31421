"""Screening questions."""

from sqlalchemy.orm import Session

from shortlist.assistant.results import MOST_NAMED, Change, Item, Result, people, ref
from shortlist.assistant.tools.choosing import Who, job_meant, to_change
from shortlist.assistant.tools.tool import Context, Tool
from shortlist.hiring.actors import Actor
from shortlist.hiring.mail.checks import bad_address
from shortlist.hiring.pipeline.queries import get_applications
from shortlist.hiring.pipeline.tables import Application
from shortlist.hiring.questions import actions, drafting
from shortlist.hiring.questions.model import Proposal


def askable(db: Session, applications: list[Application]) -> list[Proposal]:
    reachable = [
        one
        for one in applications
        if actions.may_be_asked(db, one) and not bad_address(one.candidate.email)
    ]
    return [draft for one in reachable if (draft := drafting.proposal(db, one)).questions]


def shown(drafts: list[Proposal]) -> list[Item]:
    return [
        Item(
            text=f"{ref(one.application)} is asked:",
            application=one.application,
            quotes=[asked.text for asked in one.questions],
        )
        for one in drafts[:MOST_NAMED]
    ]


def ask_questions(context: Context, asked: Who) -> Result:
    """Mails screening questions on unproven must-haves. By default, to the borderline ones."""
    with context.database.read() as db:
        if asked.applications or asked.group:
            meant = to_change(db, context, asked)
        else:
            waiting = drafting.waiting(job_meant(db, context, asked.job), borderline=True)
            meant = get_applications(db, db.scalars(waiting).all(), to=context.actor)
        drafts = askable(db, meant)
    left = f" Left out, with no address or nothing to ask now: {len(meant) - len(drafts):,}."
    left *= len(drafts) < len(meant)
    if not drafts:
        return Result(text=f"Nobody is waiting to be asked.{left}")
    return Change(
        text=f"Mail screening questions to {people(len(drafts))}.{left}",
        items=shown(drafts),
        job=meant[0].job_id,
        applications=[one.application for one in drafts],
        people=len(drafts),
        terms={"drafts": [one.model_dump() for one in drafts]},
        needs_person=True,
    )


def _ask(db: Session, by: Actor, change: Change) -> Result:
    actions.ask(db, [Proposal.model_validate(one) for one in change.terms["drafts"]], by=by)
    return Result(text=f"Asked {people(change.people)}. The invitations are in the outbox.")


TOOLS = [Tool.of(ask_questions, apply=_ask)]
