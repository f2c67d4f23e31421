"""Interviews, and moving everyone on at once."""

from sqlalchemy.orm import Session

from shortlist.assistant.results import Change, Item, Result, named, people, ref
from shortlist.assistant.tools.choosing import OfJob, Who, jobs_meant, to_change
from shortlist.assistant.tools.steering import change_of
from shortlist.assistant.tools.tool import Context, Tool
from shortlist.hiring.actors import Actor
from shortlist.hiring.mail import actions as mail
from shortlist.hiring.mail.tables import Mail
from shortlist.hiring.pipeline import intake, tasks
from shortlist.hiring.pipeline.queries import get_applications
from shortlist.hiring.pipeline.tables import Application
from shortlist.hiring.questions import lifecycle as questions
from shortlist.hiring.scheduling import actions, lifecycle, queries
from shortlist.hiring.scheduling.tables import interviews_of

_STEPS = {
    "screen": "to screening",
    "ask": "is sent their questions",
    "invite": "is invited to book",
}


def invite_to_interview(context: Context, asked: Who) -> Result:
    """Mails candidates the times for their next interview, which they then book themselves."""
    with context.database.read() as db:
        meant = to_change(db, context, asked)
    return change_of("Invite {} to book an interview.", meant, needs_person=True)


def _invite(db: Session, by: Actor, change: Change) -> Result:
    actions.invite(db, get_applications(db, change.applications, to=by), by=by)
    return Result(text=f"Invited {people(change.people)}. They choose their own times.")


def interviews(context: Context, asked: OfJob) -> Result:
    """Lists the interviews that are to come or need attention."""
    with context.database.read() as db:
        found = queries.agenda(db, to=context.actor, job_id=asked.job or context.job)
    items = [
        Item(
            text=f"{ref(one.application)}: round {one.round}, {one.state}"
            + (f" for {one.starts_at:%Y-%m-%d %H:%M} UTC" if one.starts_at else ""),
            application=one.application,
            quotes=[one.trouble] if one.trouble else [],
        )
        for one in (entry.interview for entry in found[:50])
    ]
    return Result(text=f"Interviews under way: {len(found):,}.", items=items)


def process_all(context: Context, asked: OfJob) -> Result:
    """Takes everyone as far as no decision is needed: to screening, questions or scheduling."""
    with context.database.read() as db:
        jobs = jobs_meant(db, context, asked.job)
        free = [one for job in jobs for one in tasks.active_applications(db, job, on_hold=False)]
        steps = {one.id: _next_step(db, one) for one in free}
    groups = {step: [id for id in steps if steps[id] == step] for step in _STEPS}
    waiting = sum(one.stage == "screened" for one in free)
    rest = f" Waiting for a person's review: {waiting:,}." * bool(waiting)
    if not (ids := [id for id in steps if steps[id]]):
        return Result(text=f"Nobody can go further without a person.{rest}")
    counts = "Screen {screen}, send questions to {ask}, and invite {invite} to book an interview."
    return Change(
        text=counts.format(**{step: len(some) for step, some in groups.items()}) + rest,
        items=[
            Item(text=f"{item.text} {_STEPS[step]}", application=item.application)
            for step, some in groups.items()
            for item in named(some)
        ],
        job=jobs[0].id if len(jobs) == 1 else None,
        applications=ids,
        people=len(ids),
        terms=groups,
        needs_person=bool(groups["ask"] or groups["invite"]),
        queues_work=bool(groups["screen"]),
    )


def _next_step(db: Session, application: Application) -> str | None:
    if application.stage == "applied":
        return "screen" if application.task and application.task.status != "failed" else None
    if application.stage == "questions":
        return "ask" if _drafted_questions(db, application) else None
    if application.stage != "interview" or actions.obstacle(db, application):
        return None
    if coming := lifecycle.pending(db, application):
        invitation = lifecycle.invitation(db, coming)
        return (
            None if coming.approver or (invitation and invitation.status != "draft") else "invite"
        )
    return None if interviews_of(db, [application.id]) else "invite"


def _drafted_questions(db: Session, application: Application) -> list[Mail]:
    found = (round := questions.open_one(db, application)) and questions.invitation(db, round)
    return mail.approvable(db, [found]) if found and found.status == "draft" else []


def _process_all(db: Session, by: Actor, change: Change) -> Result:
    new, asked, invited = (get_applications(db, change.terms[step], to=by) for step in _STEPS)
    intake.request(db, new, by=by)
    if drafts := [draft for one in asked for draft in _drafted_questions(db, one)]:
        mail.approve(db, drafts, by=by)
    if invited:
        actions.invite(db, invited, by=by)
    done = f"Handed {people(len(new))} to the screening agent, sent questions to {len(drafts):,}"
    return Result(text=f"{done}, and invited {len(invited):,} to interview.")


TOOLS = [
    Tool.of(process_all, apply=_process_all),
    Tool.of(invite_to_interview, apply=_invite),
    Tool.of(interviews, "see"),
]
