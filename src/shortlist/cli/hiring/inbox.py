"""`shortlist inbox`."""

from typing import Annotated

import typer

from shortlist.cli import options
from shortlist.cli.hiring.mailing import (
    MailId,
    MailIds,
    OfJob,
    Subject,
    Text,
    TextFile,
    given_text,
    warn,
    worded,
)
from shortlist.cli.hiring.session import (
    ApplicationId,
    JobId,
    answer,
    changing,
    parse_id,
    reading,
    writing,
)
from shortlist.errors import UserError
from shortlist.hiring.actors import Actor, system_user
from shortlist.wording import count

app = typer.Typer(help="Read and answer received mail.", no_args_is_help=True)


@app.command("list")
def list_mails(
    job_id: OfJob = None,
    waiting: Annotated[
        bool, typer.Option("--waiting", help="Only those that wait for a person.")
    ] = False,
    as_json: options.AsJson = False,
) -> None:
    """List the mail that a worker has fetched, oldest first."""
    from shortlist.cli.hiring.print_mail import print_table
    from shortlist.cli.terminal import print_json
    from shortlist.hiring.inbox import queries
    from shortlist.hiring.inbox.model import Inbox
    from shortlist.hiring.inbox.tables import Incoming
    from shortlist.hiring.jobs.queries import get_job

    with reading() as db:
        where = [queries.FOLDERS["waiting" if waiting else "all"]]
        where += [] if job_id is None else [Incoming.job_id == get_job(db, job_id).id]
        found = queries.find(db, *where, to=Actor(system_user()))
        mails, mailbox = [queries.view(db, mail) for mail in found[::-1]], queries.mailbox(db)
    if mailbox.fault:
        warn(f"The mailbox could not be read. {mailbox.fault}")
    if as_json:
        print_json(Inbox(messages=mails))
        return
    rows = [(m.id, m.kind, "yes" * m.waits, m.application, m.sender, m.subject) for m in mails]
    empty = "No mail." + " To receive some, set SHORTLIST_IMAP_URL." * (not mailbox.is_set)
    print_table(("Mail", "Kind", "Waits", "Application", "From", "Subject"), rows, empty)


@app.command()
def show(id: MailId, as_json: options.AsJson = False) -> None:
    """Print a received mail."""
    from shortlist.cli.hiring.print_mail import print_incoming
    from shortlist.cli.terminal import print_json
    from shortlist.hiring.inbox import queries

    with reading() as db:
        mail = queries.view(db, queries.get_incoming(db, id, to=Actor(system_user())))
    (print_json if as_json else print_incoming)(mail)


@app.command()
def apply(
    id: MailId,
    job_id: JobId,
    file_id: Annotated[
        int | None,
        typer.Option("--file", metavar="ID", parser=parse_id, help="Which file is the CV."),
    ] = None,
    as_json: options.AsJson = False,
) -> None:
    """Make an application to a job of a mail's CV."""
    from shortlist.hiring.inbox import actions, queries
    from shortlist.hiring.jobs.queries import get_job

    with writing() as (db, me):
        mail = queries.get_incoming(db, id, to=me)
        made = actions.choose_job(db, mail, get_job(db, job_id), file_id, by=me)
    sentence = f"Mail {id} is now application {made.id}, to job {job_id}."
    answer(as_json, sentence, id=id, application=made.id)


@app.command()
def join(id: MailId, application_id: ApplicationId, as_json: options.AsJson = False) -> None:
    """Put a mail into an application's thread."""
    from shortlist.hiring.inbox import actions, queries

    with changing([application_id]) as (db, [application], me):
        actions.join_thread(db, queries.get_incoming(db, id, to=me), application, by=me)
    sentence = f"Mail {id} is in the thread of application {application_id}."
    answer(as_json, sentence, id=id, application=application_id)


@app.command()
def reply(
    id: MailId,
    subject: Subject = None,
    text: Text = None,
    text_file: TextFile = None,
    as_json: options.AsJson = False,
) -> None:
    """Draft a reply, which waits in the outbox for approval."""
    from shortlist.cli.hiring.print_mail import print_drafts
    from shortlist.hiring.inbox import actions, queries
    from shortlist.hiring.mail.queries import views

    if (text := given_text(text, text_file)) is None:
        raise UserError("Give the reply a --text or a --text-file.")
    with writing() as (db, me):
        mail = queries.get_incoming(db, id, to=me)
        wording = worded(subject or mail.reply_subject, text)
        drafts = views(db, [actions.reply(db, mail, wording, by=me)])
    print_drafts(drafts, as_json)


@app.command()
def done(ids: MailIds, as_json: options.AsJson = False) -> None:
    """Record that mail needs nothing more."""
    from shortlist.hiring.inbox import actions, queries

    ids = list(dict.fromkeys(ids))
    with writing() as (db, me):
        actions.mark_done(db, [queries.get_incoming(db, id, to=me) for id in ids], by=me)
    answer(as_json, f"Marked {count(len(ids), 'mail')} as done.", changed=ids)
