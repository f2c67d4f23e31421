"""`shortlist template`, and `shortlist job mail`, which fills a template's fields."""

from typing import TYPE_CHECKING, Annotated, Literal

import typer

from shortlist.cli import options
from shortlist.cli.hiring.mailing import Subject, Text, TextFile, given_text, worded
from shortlist.cli.hiring.session import JobId, answer, reading, writing
from shortlist.hiring.actors import Actor, system_user

if TYPE_CHECKING:
    from shortlist.hiring.mail.templates import TemplateView

app = typer.Typer(help="Preview and edit the mail templates.", no_args_is_help=True)

Kind = Annotated[
    str,
    typer.Argument(
        metavar="KIND",
        help="Such as rejection.",
        callback=lambda kind: kind.lower().replace("-", "_"),
    ),
]
Tone = Annotated[
    Literal["formal", "relaxed"],
    typer.Option("--tone", case_sensitive=False, help="Each kind has one template a tone."),
]


@app.command("list")
def list_templates(as_json: options.AsJson = False) -> None:
    """List the templates."""
    from shortlist.cli.hiring.print_mail import print_table
    from shortlist.hiring.mail.templates import all_templates

    with reading() as db:
        found = all_templates(db, to=Actor(system_user()))
    if as_json:
        answer(True, "", templates=[one.model_dump() for one in found])
        return
    rows = [(one.kind, one.tone, "edited" if one.edited else "built in") for one in found]
    print_table(("Kind", "Tone", "Text"), rows, "")


@app.command()
def show(kind: Kind, tone: Tone = "formal", as_json: options.AsJson = False) -> None:
    """Print a template, and a preview for a fictional person."""
    from shortlist.hiring.mail.templates import template

    with reading() as db:
        found = template(db, kind, tone)
    _print(found, as_json)


@app.command("set")
def set_template(
    kind: Kind,
    tone: Tone,
    subject: Subject = None,
    text: Text = None,
    text_file: TextFile = None,
    as_json: options.AsJson = False,
) -> None:
    """Change a template. Drafts that were made already stay as they are."""
    from shortlist.hiring.mail.templates import save_template, template

    text = given_text(text, text_file)
    with writing() as (db, me):
        save_template(db, kind, tone, worded(subject, text, template(db, kind, tone)), by=me)
        found = template(db, kind, tone)
    _print(found, as_json)


@app.command()
def reset(kind: Kind, tone: Tone, as_json: options.AsJson = False) -> None:
    """Go back to the built-in template."""
    from shortlist.hiring.mail.templates import save_template, template

    with writing() as (db, me):
        save_template(db, kind, tone, None, by=me)
        found = template(db, kind, tone)
    _print(found, as_json)


def _print(found: "TemplateView", as_json: bool) -> None:
    from shortlist.cli.hiring.print_mail import print_letter
    from shortlist.hiring.mail.templates import preview

    shown = preview(found.kind, found)
    if as_json:
        answer(True, "", **found.model_dump(), preview=shown.model_dump())
        return
    name = f"{found.kind}, {found.tone}, {'edited' if found.edited else 'built in'}"
    about: dict[str, object] = {"Template": name, "Fields": ", ".join(found.fields)}
    print_letter(about | {"Subject": found.subject}, found.body)
    typer.echo()
    print_letter({"Preview": shown.subject}, shown.body)


def job_mail(
    job_id: JobId,
    team: Annotated[
        str | None, typer.Option("--team", metavar="TEXT", help='Such as "the finance team".')
    ] = None,
    technologies: Annotated[
        str | None, typer.Option("--technologies", metavar="TEXT", help="What they work with.")
    ] = None,
    benefits: Annotated[
        str | None, typer.Option("--benefits", metavar="TEXT", help="What the job offers.")
    ] = None,
    tone: Annotated[
        Literal["formal", "relaxed", "auto"] | None,
        typer.Option("--tone", case_sensitive=False, help="auto goes by the title's seniority."),
    ] = None,
    automatic: Annotated[
        str | None,
        typer.Option(
            "--automatic",
            metavar="KINDS",
            help="All that go without approval, with commas: acknowledgement, passed, on_hold, "
            "reminder, answer, questions. Or none.",
        ),
    ] = None,
    synced: Annotated[
        bool | None, typer.Option("--synced/--no-synced", help="Mail people from an ATS too.")
    ] = None,
    as_json: options.AsJson = False,
) -> None:
    """Show or change what a job's mail says, and which goes by itself."""
    from shortlist.cli.hiring.print_mail import print_letter
    from shortlist.hiring.jobs.queries import get_job
    from shortlist.hiring.mail import actions, fields

    texts = {"team": team, "technologies": technologies, "benefits": benefits}
    changes: dict[str, object] = {key: text for key, text in texts.items() if text is not None}
    if tone:
        changes["tone"] = None if tone == "auto" else tone
    if synced is not None:
        changes["synced"] = synced
    if automatic is not None:
        kinds = automatic.lower().replace("-", "_").replace(",", " ").split()
        changes["automatic"] = [] if kinds == ["none"] else list(dict.fromkeys(kinds))
    with writing() as (db, me):
        actions.set_job_mail(db, job := get_job(db, job_id), changes, by=me)
        found, used = fields.job_mail(job), fields.tone_of(job)
    if as_json:
        answer(True, "", id=job_id, **found.model_dump())
        return
    shown: dict[str, object] = {key.title(): getattr(found, key) or "not set" for key in texts}
    shown["Tone"] = found.tone or f"{used}, by the title"
    shown["People from an ATS"] = "mailed too" if found.synced else "not mailed"
    print_letter(shown | {"Automatic": ", ".join(found.automatic) or "none"})
