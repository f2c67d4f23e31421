"""Adding applications, and looking at them."""

from pathlib import Path, PurePath
from typing import Annotated, Literal

import typer

from shortlist.cli import options
from shortlist.cli.hiring.session import ApplicationId, JobId, answer, changing, reading, writing
from shortlist.errors import UnreadableError, UserError
from shortlist.hiring.actors import Actor, system_user
from shortlist.hiring.pipeline.stages import Stage
from shortlist.wording import count

app = typer.Typer()


@app.command()
def add(job_id: JobId, cvs: options.CVs, as_json: options.AsJson = False) -> None:
    """Store CVs as applications to a job, and queue them."""
    from shortlist.cli.hiring.print_lists import print_intake
    from shortlist.cli.terminal import print_json, progress_bar
    from shortlist.hiring.jobs.queries import get_job
    from shortlist.hiring.uploads.actions import add_files
    from shortlist.screening.api import list_files
    from shortlist.store.database import Database

    files = list_files(cvs)
    with Database.open() as database, progress_bar("Adding") as progress:
        with database.read() as db:
            on_request = get_job(db, job_id).on_request
        intake = add_files(database, job_id, files, by=Actor(system_user()), progress=progress)
    if as_json:
        print_json(intake)
    else:
        print_intake(intake, then=f"process {job_id}" if on_request else "work --until-idle")
    stored = intake.added or intake.duplicates or any(file.id for file in intake.unreadable)
    raise typer.Exit(0 if stored else 1)


@app.command()
def attach(
    application_id: ApplicationId,
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A newer CV, or a letter.")],
    letter: Annotated[bool, typer.Option("--letter", help="It is a cover letter.")] = False,
    as_json: options.AsJson = False,
) -> None:
    """Give an application a newer CV, or a cover letter."""
    from shortlist.documents.files import find_files
    from shortlist.hiring.pipeline import intake

    found = find_files([file])
    if len(found) != 1:
        raise UserError(f"{file} is not one file. Attach one file at a time.")
    try:
        content = found[0].read()
    except UnreadableError as error:
        raise UserError(f"{file} cannot be attached. {error}") from error
    kind: Literal["cv", "letter"] = "letter" if letter else "cv"
    with changing([application_id]) as (db, [application], me):
        is_new = intake.attach(db, application, kind, found[0].name, content, by=me)
    outcome = "already has this file" if not is_new else "has the letter"
    outcome = "has a newer CV, for a worker to screen" if is_new and not letter else outcome
    answer(as_json, f"Application {application_id} {outcome}.", id=application_id, attached=is_new)


@app.command("list")
def list_applications(
    job_id: JobId,
    stage: Annotated[
        Stage | None, typer.Option("--stage", case_sensitive=False, help="Only this stage.")
    ] = None,
    shortlist: Annotated[
        bool,
        typer.Option("--shortlist", help="Only the shortlist, and all who pass screening."),
    ] = False,
    unsure: Annotated[
        bool, typer.Option("--unsure", help="Only those with an unsure verdict.")
    ] = False,
    top: options.Top = None,
    as_json: options.AsJson = False,
) -> None:
    """List a job's applications, best first."""
    from shortlist.cli.hiring.print_lists import print_applications, print_judges
    from shortlist.cli.terminal import print_json
    from shortlist.hiring.jobs.queries import get_job
    from shortlist.hiring.judging.queries import JudgedListing, judges
    from shortlist.hiring.pipeline.queries import ranked

    with reading() as db:
        job = get_job(db, job_id)
        everyone, judged = ranked(db, job), judges(db, job)
    rows = [row for row in everyone if stage in (None, row.stage) and (row.unsure or not unsure)]
    rows = [row for row in rows if row.shortlisted or row.pointed_out or not shortlist][:top]
    if as_json:
        print_json(JudgedListing(applications=rows, judges=judged))
    else:
        print_applications(job, rows, total=len(everyone))
        print_judges(job, judged)


@app.command()
def show(
    application_id: ApplicationId,
    explain: options.Explain = False,
    save: Annotated[
        Path | None, typer.Option("--save", metavar="FOLDER", help="Copy its CVs and letters here.")
    ] = None,
    as_json: options.AsJson = False,
) -> None:
    """Show an application's checklist, evidence and history."""
    from shortlist.cli.hiring.print_dossier import print_dossier
    from shortlist.cli.outputs import write_output
    from shortlist.cli.terminal import notify, print_json
    from shortlist.hiring.events import add_event
    from shortlist.hiring.pipeline import dossier
    from shortlist.hiring.pipeline.blind import require_sighted
    from shortlist.hiring.pipeline.queries import get_application

    with reading() as db:
        application = get_application(db, application_id)
        found = dossier.dossier(db, application)
        if save:
            require_sighted(db, application)
        files = {
            _saved_name(file.id, file.file_name): dossier.content(db, file)
            for file in (dossier.attachments(db, application) if save else ())
        }
    if save:
        save.mkdir(parents=True, exist_ok=True)
        for name, content in files.items():
            write_output(save / name, content)
        notify(f"Wrote {count(len(files), 'file')} to {save}")
        with writing() as (db, me):
            add_event(db, "exported", me, None, None, what="original", application=application_id)
    if as_json:
        print_json(found)
    else:
        print_dossier(found, explain=explain)


def _saved_name(id: int, given: str) -> str:
    """A name from a ZIP or another system may hold anything."""
    name = "".join(c if c.isalnum() or c in ".-" else "_" for c in PurePath(given).name)
    return f"{id}-{name[-60:]}"


@app.command()
def note(
    application_id: ApplicationId,
    text: Annotated[str, typer.Argument(metavar="TEXT", help="The note.")],
    as_json: options.AsJson = False,
) -> None:
    """Add a note to an application."""
    from shortlist.hiring.pipeline.notes import add_note

    with changing([application_id]) as (db, [application], me):
        add_note(db, application, text, by=me)
    answer(as_json, f"Noted on application {application_id}.", id=application_id)


@app.command()
def attention(as_json: options.AsJson = False) -> None:
    """List the applications whose step has failed."""
    from shortlist.cli.hiring.print_lists import print_attention
    from shortlist.cli.terminal import print_json
    from shortlist.hiring.pipeline.model import Listing
    from shortlist.hiring.pipeline.queries import needing_attention

    with reading() as db:
        listing = Listing(applications=needing_attention(db))
    (print_json if as_json else print_attention)(listing)


@app.command()
def duplicates(as_json: options.AsJson = False) -> None:
    """List the proposed duplicates."""
    from shortlist.cli.hiring.print_lists import print_proposals
    from shortlist.cli.terminal import print_json
    from shortlist.hiring.candidates.queries import proposals

    with reading() as db:
        found = proposals(db)
    (print_json if as_json else print_proposals)(found)
