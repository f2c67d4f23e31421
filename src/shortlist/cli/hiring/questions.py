"""`shortlist questions`: asking before rejecting."""

from typing import Annotated

import typer

from shortlist.cli import options
from shortlist.cli.hiring.mailing import OfJob, deliver
from shortlist.cli.hiring.session import ApplicationId, JobId, answer, parse_id, reading, writing
from shortlist.errors import UserError
from shortlist.hiring.actors import Actor, system_user

app = typer.Typer(help="Ask candidates about what their CVs leave unsaid.", no_args_is_help=True)


@app.command("list")
def list_drafts(job_id: JobId, as_json: options.AsJson = False) -> None:
    """Show the questions that wait for approval."""
    from shortlist.hiring.jobs.queries import get_job
    from shortlist.hiring.pipeline.queries import get_applications
    from shortlist.hiring.questions import drafting

    with reading() as db:
        ids = db.scalars(drafting.waiting(get_job(db, job_id))).all()
        drafts = [drafting.proposal(db, one) for one in get_applications(db, ids)]
    lines = [
        "\n  ".join([f"Application {one.application}", *(asked.text for asked in one.questions)])
        for one in drafts
    ]
    keys = [one.model_dump() for one in drafts]
    answer(as_json, "\n".join(lines) or "Nobody is waiting to be asked.", proposals=keys)


@app.command()
def ask(
    ids: Annotated[
        list[int] | None,
        typer.Argument(metavar="APPLICATION", parser=parse_id, help="The ids of applications."),
    ] = None,
    job_id: OfJob = None,
    as_json: options.AsJson = False,
) -> None:
    """Approve the drafted questions, and send the invitations at once."""
    from shortlist.cli.hiring.print_mail import print_mails
    from shortlist.hiring.jobs.queries import get_job
    from shortlist.hiring.pipeline.queries import get_applications
    from shortlist.hiring.questions import actions, drafting

    if bool(ids) == (job_id is not None):
        raise UserError("Give either the ids of applications, or --job for all who wait.")
    with writing() as (db, me):
        chosen = ids or db.scalars(drafting.waiting(get_job(db, job_id or 0))).all()
        drafts = [drafting.proposal(db, one) for one in get_applications(db, chosen)]
        mails = actions.ask(db, drafts, by=me) if drafts else []
    print_mails(deliver([mail.id for mail in mails]), as_json, "Nobody is waiting to be asked.")


@app.command()
def answers(id: ApplicationId, as_json: options.AsJson = False) -> None:
    """Show what was asked and answered, and what it changed."""
    from shortlist.hiring.pipeline.queries import get_application
    from shortlist.hiring.questions.queries import asked_of

    with reading() as db:
        rounds = asked_of(db, get_application(db, id), to=Actor(system_user()))
    lines = []
    for round in rounds:
        lines.append(f"Asked on {round.asked_at.astimezone():%Y-%m-%d}: {round.state}")
        for one in round.questions:
            lines += [f"  {one.text}", f"    {one.answer or 'No answer.'}"]
            lines += [f"    {one.before} -> {one.after}. {one.reason}"] * bool(one.after)
    keys = [round.model_dump(mode="json") for round in rounds]
    answer(as_json, "\n".join(lines) or "They have not been asked anything.", questionnaires=keys)
