"""`shortlist outbox`: reading, approving and following up."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from shortlist.cli import options
from shortlist.cli.hiring import drafts
from shortlist.cli.hiring.mailing import (
    MailId,
    MailIds,
    OfJob,
    by_cause,
    deliver,
    parse_mail_id,
    warn,
)
from shortlist.cli.hiring.session import reading, writing
from shortlist.errors import UserError
from shortlist.hiring.actors import Actor, system_user

if TYPE_CHECKING:
    from sqlalchemy.orm import Session

    from shortlist.hiring.mail.tables import Mail

app = typer.Typer(help="Read, draft, approve and send mail.", no_args_is_help=True)
app.add_typer(drafts.app)


def _in_folders(db: "Session", job_id: int | None, *folders: str, to: Actor) -> list["Mail"]:
    """Oldest first."""
    from sqlalchemy import or_

    from shortlist.hiring.jobs.queries import get_job
    from shortlist.hiring.mail import queries
    from shortlist.hiring.mail.tables import Mail

    of_job = [] if job_id is None else [Mail.job_id == get_job(db, job_id).id]
    return queries.find(db, or_(*(queries.FOLDERS[f] for f in folders)), *of_job, to=to)[::-1]


@app.command("list")
def list_mails(
    job_id: OfJob = None,
    folder: Annotated[
        Literal["drafts", "queued", "attention", "sent", "all"],
        typer.Option("--folder", case_sensitive=False, help="Only these."),
    ] = "all",
    as_json: options.AsJson = False,
) -> None:
    """List the mail, oldest first."""
    from shortlist.cli.hiring.print_mail import print_mails
    from shortlist.hiring.mail import queries, sending
    from shortlist.store.database import Database

    with Database.open() as database:
        sending.settle_interrupted(database)
        with database.read() as db:
            mails = queries.views(db, _in_folders(db, job_id, folder, to=Actor(system_user())))
    print_mails(mails, as_json)


@app.command()
def show(
    id: MailId,
    save: Annotated[
        Path | None, typer.Option("--save", metavar="FILE", help="Write it as an .eml file.")
    ] = None,
    as_json: options.AsJson = False,
) -> None:
    """Preview a mail, or save it to send yourself."""
    from shortlist.cli.hiring.print_mail import print_mail
    from shortlist.cli.outputs import STANDARD_OUTPUT, check_outputs, write_output
    from shortlist.cli.terminal import notify
    from shortlist.hiring.mail import envelopes, queries

    me = Actor(system_user())
    with reading() as db:
        [mail] = queries.get_mails(db, [id], to=me)
        [view] = queries.views(db, [mail])
        content = envelopes.as_eml(db, mail, to=me) if save else b""
    if save:
        check_outputs([save], inputs=[])
        write_output(save, content)
        if save == STANDARD_OUTPUT:
            return
        notify(f"Saved {save}. If you send it yourself, say so: shortlist outbox sent {id}")
    print_mail(view, as_json)


@app.command()
def approve(
    ids: Annotated[
        list[int] | None,
        typer.Argument(metavar="ID", parser=parse_mail_id, help="The ids of mails."),
    ] = None,
    everything: Annotated[bool, typer.Option("--all", help="All that can go.")] = False,
    job_id: OfJob = None,
    as_json: options.AsJson = False,
) -> None:
    """Approve mail, and send it at once."""
    from shortlist.cli.hiring.print_mail import print_mails
    from shortlist.hiring.mail import actions, checks, queries

    if bool(ids) == everything:
        raise UserError("Give either the ids of mails, or --all.")
    if ids and job_id is not None:
        raise UserError("--job goes with --all. Leave it out when you give ids.")
    with writing() as (db, me):
        if ids:
            chosen, left = queries.get_mails(db, ids, to=me), []
        else:
            waiting = _in_folders(db, job_id, "drafts", "queued", to=me)
            chosen = actions.approvable(db, waiting)
            taken = set(chosen)
            left = [mail for mail in waiting if mail not in taken and mail.status != "sending"]
        left_out = queries.views(db, left)
        for mail, view in zip(left, left_out, strict=True):
            view.cause = view.cause or checks.outdated(db, mail) or checks.unfit(mail)
        gone = queries.views(db, [mail for mail in chosen if mail.status == "sent"])
        actions.approve(db, chosen, by=me, at_once=True)
    for mail_ids, status, cause in by_cause(left_out):
        warn(f"Left out: mail {mail_ids} ({status}). {cause}")
    for mail_ids, _, _ in by_cause(gone):
        warn(f"Sent before, and not again: mail {mail_ids}.")
    print_mails(deliver([mail.id for mail in chosen]), as_json, "Nothing waits for approval.")


@app.command()
def retry(ids: MailIds, as_json: options.AsJson = False) -> None:
    """Send failed, bounced or unknown mail again. An unknown one may then arrive twice."""
    from shortlist.cli.hiring.print_mail import print_mails
    from shortlist.hiring.mail import actions, queries

    with writing() as (db, me):
        actions.retry(db, queries.get_mails(db, ids, to=me), by=me)
    print_mails(deliver(ids), as_json)


@app.command()
def discard(ids: MailIds, as_json: options.AsJson = False) -> None:
    """Withdraw mail that has not gone."""
    from shortlist.cli.hiring.print_mail import print_mails
    from shortlist.hiring.mail import actions, queries

    with writing() as (db, me):
        actions.discard(db, mails := queries.get_mails(db, ids, to=me), by=me)
        views = queries.views(db, mails)
    print_mails(views, as_json)


@app.command()
def sent(ids: MailIds, as_json: options.AsJson = False) -> None:
    """Record that you sent mail yourself, or that an unknown one arrived."""
    from shortlist.cli.hiring.print_mail import print_mails
    from shortlist.hiring.mail import actions, queries

    with writing() as (db, me):
        actions.mark_sent(db, mails := queries.get_mails(db, ids, to=me), by=me)
        views = queries.views(db, mails)
    print_mails(views, as_json)
