"""`shortlist outbox`: making and changing drafts. None of these sends anything."""

from typing import Annotated

import typer

from shortlist.cli import options
from shortlist.cli.hiring.mailing import MailId, Subject, Text, TextFile, given_text, worded
from shortlist.cli.hiring.session import ApplicationIds, JobId, changing, writing
from shortlist.errors import UserError
from shortlist.hiring.actors import Actor, system_user

app = typer.Typer()


@app.command()
def draft(
    ids: ApplicationIds,
    kind: Annotated[
        str,
        typer.Option(
            "--kind",
            metavar="KIND",
            help="acknowledgement, outreach, passed, on_hold, rejection, offer or hired.",
        ),
    ],
    as_json: options.AsJson = False,
) -> None:
    """Draft mail to candidates from a template."""
    from shortlist.cli.hiring.print_mail import print_drafts
    from shortlist.hiring.mail import actions, queries

    with changing(ids) as (db, applications, me):
        mails = actions.draft(db, applications, kind.lower().replace("-", "_"), by=me)
        views = queries.views(db, mails)
    print_drafts(views, as_json)


@app.command()
def write(
    ids: ApplicationIds,
    subject: Subject = None,
    text: Text = None,
    text_file: TextFile = None,
    as_json: options.AsJson = False,
) -> None:
    """Draft mail in your own words. [name] and [first name] are filled in."""
    from shortlist.cli.hiring.print_mail import print_drafts
    from shortlist.hiring.mail import actions, queries

    wording = worded(subject, given_text(text, text_file))
    with changing(ids) as (db, applications, me):
        views = queries.views(db, actions.write(db, applications, wording, by=me))
    print_drafts(views, as_json)


@app.command()
def edit(
    id: MailId,
    subject: Subject = None,
    text: Text = None,
    text_file: TextFile = None,
    as_json: options.AsJson = False,
) -> None:
    """Change a mail's subject or text. It then needs approval again."""
    from shortlist.cli.hiring.print_mail import print_mail
    from shortlist.hiring.mail import actions, queries

    text = given_text(text, text_file)
    with writing() as (db, me):
        [mail] = queries.get_mails(db, [id], to=me)
        actions.edit(db, mail, worded(subject, text, queries.wording(db, mail)), by=me)
        [view] = queries.views(db, [mail])
    print_mail(view, as_json)


@app.command()
def polish(
    id: MailId,
    undo: Annotated[bool, typer.Option("--undo", help="Go back to the earlier text.")] = False,
    as_json: options.AsJson = False,
) -> None:
    """Have the model reword a draft. One that gains a fact is held."""
    from shortlist.cli.hiring.print_mail import print_mail
    from shortlist.hiring.mail import actions, polishing, queries
    from shortlist.store.database import Database

    me = Actor(system_user())
    with Database.open() as database:
        if not undo:
            polishing.polish(database, id, by=me)
        with database.write() as db:
            [mail] = queries.get_mails(db, [id], to=me)
            if undo:
                actions.unpolish(db, mail, by=me)
            [view] = queries.views(db, [mail])
    print_mail(view, as_json)


@app.command()
def summary(
    job_id: JobId,
    top: Annotated[
        int | None,
        typer.Option("--top", metavar="N", min=1, help="The best N, in place of the shortlist."),
    ] = None,
    as_json: options.AsJson = False,
) -> None:
    """Draft the shortlist summary for a job's hiring managers."""
    from shortlist.cli.hiring.print_mail import print_drafts
    from shortlist.hiring.jobs.queries import get_job
    from shortlist.hiring.mail import drafting, queries

    if top and top > drafting.MOST_SUMMARISED:
        raise UserError(f"A summary holds up to {drafting.MOST_SUMMARISED} people. Ask for fewer.")
    with writing() as (db, me):
        views = queries.views(db, drafting.summarise(db, get_job(db, job_id), top=top, by=me))
    print_drafts(views, as_json)
