"""Deciding, undoing, and steering groups of applications."""

import sys
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from shortlist.cli import options
from shortlist.cli.hiring.session import (
    MOST_NAMED,
    ApplicationId,
    ApplicationIds,
    JobId,
    answer,
    changing,
    named,
    parse_id,
    reading,
    writing,
)
from shortlist.errors import UserError
from shortlist.hiring.timeline import UNDONE

if TYPE_CHECKING:
    from sqlalchemy.orm import Session

app = typer.Typer()

Reason = Annotated[str | None, typer.Option("--reason", metavar="TEXT", help="Why.")]
SomeIds = Annotated[
    list[int] | None,
    typer.Argument(metavar="APPLICATION", parser=parse_id, help="The ids of applications."),
]


@app.command()
def advance(
    ids: ApplicationIds,
    to: Annotated[
        Literal["screened", "questions", "interview", "offer", "hired"],
        typer.Option("--to", case_sensitive=False, help="The stage to move to."),
    ] = "interview",
    reason: Reason = None,
    as_json: options.AsJson = False,
) -> None:
    """Move applications on to interview, or to another stage."""
    _move(ids, to, reason, as_json)


@app.command()
def reject(
    ids: ApplicationIds,
    reason: Annotated[str, typer.Option("--reason", metavar="TEXT", help="Why.")],
    as_json: options.AsJson = False,
) -> None:
    """Reject applications."""
    _move(ids, "rejected", reason, as_json)


@app.command()
def withdraw(ids: ApplicationIds, reason: Reason = None, as_json: options.AsJson = False) -> None:
    """Record that candidates have withdrawn."""
    _move(ids, "withdrawn", reason, as_json)


def _move(ids: list[int], to: str, reason: str | None, as_json: bool) -> None:
    with changing(ids) as (db, applications, me):
        from shortlist.hiring.mail.outbox import unsent
        from shortlist.hiring.pipeline.decisions import move

        move(db, applications, to=to, by=me, reason=reason)
        ids = [application.id for application in applications]
        who = _names(db, ids)
        kind = {"rejected": "rejection", "offer": "offer"}.get(to)
        mails = [m for a in applications for m in unsent(db, a) if m.kind == kind] if kind else []
    answer(as_json, f"Moved {named(ids)} to {to}{who}.", changed=ids, stage=to)
    if mails and not as_json:
        from shortlist.cli.hiring.print_mail import print_drafted

        print_drafted(mails)


def _names(db: "Session", ids: list[int]) -> str:
    """So that a mistyped id is noticed."""
    from shortlist.cli.hiring.print_lists import who
    from shortlist.hiring.pipeline.queries import rows
    from shortlist.hiring.pipeline.tables import Application

    if len(ids) > MOST_NAMED:
        return ""
    found = {row.id: who(row) for row in rows(db, Application.id.in_(ids))}
    return f": {', '.join(found[id] for id in ids)}"


@app.command()
def undo(
    application_id: ApplicationId,
    merge: Annotated[
        bool, typer.Option("--merge", help="Undo its latest merge, an automatic one too.")
    ] = False,
    as_json: options.AsJson = False,
) -> None:
    """Take back the latest decision, merge, hold or attachment."""
    with changing([application_id]) as (db, [application], me):
        from shortlist.hiring.pipeline import undoing

        event = undoing.undo(db, application, by=me, merge=merge)
    if event.type == "merged":
        sentence = f"Applications {application.id} and {event.data['other']} are two people again."
    elif "to" in event.data:
        sentence = f"Application {application.id} is back from {event.data['to']}, at"
        sentence += f" {application.stage}."
    else:
        sentence = f"Took back {UNDONE[event.type]} of application {application.id}."
    if application.merged_into_id:
        sentence += f" It goes on as the same person's application {application.merged_into_id}."
    answer(as_json, sentence, id=application.id, undone=event.type, stage=application.stage)


@app.command("merge")
def merge_people(
    one_id: ApplicationId,
    other_id: ApplicationId,
    apart: Annotated[
        bool, typer.Option("--apart", help="Turn the proposal down: they are two people.")
    ] = False,
    as_json: options.AsJson = False,
) -> None:
    """Say that two applications are from one person."""
    if one_id == other_id:
        raise UserError("Give two different applications.")
    with changing([one_id, other_id]) as (db, [one, other], me):
        from shortlist.hiring.candidates import merging

        who = _names(db, [one.id, other.id])
        (merging.keep_apart if apart else merging.merge)(db, one, other, by=me)
    sentence = f"Applications {one.id} and {other.id} "
    sentence += f"stay apart{who}." if apart else f"are now one person's{who}."
    if not apart and (kept := one.merged_into_id or other.merged_into_id):
        sentence += f" Application {kept} goes on, with the newer CV."
    answer(as_json, sentence, changed=[one.id, other.id], merged=not apart)


@app.command()
def sent(ids: ApplicationIds, as_json: options.AsJson = False) -> None:
    """Record that candidates have been told the decision."""
    from shortlist.hiring.pipeline.decisions import mark_sent

    with changing(ids) as (db, applications, me):
        mark_sent(db, applications, by=me)
    ids = [application.id for application in applications]
    answer(as_json, f"The decision is marked as sent for {named(ids)}.", changed=ids)


@app.command()
def process(job_id: JobId, as_json: options.AsJson = False) -> None:
    """Queue all new applicants of a job that works on request."""
    from shortlist.hiring.jobs.queries import get_job
    from shortlist.hiring.pipeline.intake import process_new

    with writing() as (db, me):
        ids = [application.id for application in process_new(db, get_job(db, job_id), by=me)]
    sentence = f"Queued {named(ids)} for a worker." if ids else "None waits for a request."
    answer(as_json, sentence, changed=ids)


@app.command("continue")
def continue_with_passed(
    job_id: JobId,
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask first.")] = False,
    as_json: options.AsJson = False,
) -> None:
    """Advance those who passed screening, and hold the others."""
    from shortlist.hiring.jobs.queries import get_job
    from shortlist.hiring.pipeline import flow

    with reading() as db:
        split = flow.split_at_gate(db, get_job(db, job_id))
    passed, others = named(split.advanced), named(split.held)
    if (split.advanced or split.held) and not yes:
        plan = f"This moves {passed} to interview, and holds {others}."
        if not sys.stdin.isatty():
            raise UserError(f"{plan} Add --yes to go ahead.")
        typer.confirm(f"{plan} Go ahead?", abort=True, err=True)
    with writing() as (db, me):
        flow.continue_with_passed(db, get_job(db, job_id), split, by=me)
    sentence = f"Moved {passed} to interview, and held {others}."
    sentence += f" Left {named(split.pending)} still without a final score." * bool(split.pending)
    answer(as_json, sentence, **split.model_dump())


@app.command()
def hold(ids: ApplicationIds, as_json: options.AsJson = False) -> None:
    """Put applications on hold."""
    from shortlist.hiring.pipeline import flow

    with changing(ids) as (db, applications, me):
        flow.hold(db, applications, by=me)
    ids = [application.id for application in applications]
    answer(as_json, f"Held {named(ids)}.", changed=ids)


@app.command()
def release(
    ids: SomeIds = None,
    job_id: Annotated[
        int | None,
        typer.Option("--job", metavar="JOB", parser=parse_id, help="All that this job holds."),
    ] = None,
    as_json: options.AsJson = False,
) -> None:
    """Take applications off hold."""
    from shortlist.hiring.jobs.queries import get_job
    from shortlist.hiring.pipeline import flow, tasks

    if bool(ids) == (job_id is not None):
        raise UserError("Give either the ids of applications, or --job.")
    with changing(ids or []) as (db, applications, me):
        if job_id is not None:
            applications = tasks.active_applications(db, get_job(db, job_id), on_hold=True)
        flow.release(db, applications, by=me)
    ids = [application.id for application in applications]
    answer(as_json, f"Released {named(ids)}.", changed=ids)


@app.command()
def retry(
    ids: SomeIds = None,
    everything: Annotated[bool, typer.Option("--all", help="All that need attention.")] = False,
    as_json: options.AsJson = False,
) -> None:
    """Queue failed steps again."""
    from shortlist.hiring.pipeline import flow
    from shortlist.hiring.pipeline.queries import get_applications, needing_attention

    if bool(ids) == everything:
        raise UserError("Give either the ids of applications, or --all.")
    with writing() as (db, me):
        applications = get_applications(db, ids or [row.id for row in needing_attention(db)])
        flow.retry(db, applications, by=me)
    ids = [application.id for application in applications]
    answer(as_json, f"Queued {named(ids)} again.", changed=ids)
