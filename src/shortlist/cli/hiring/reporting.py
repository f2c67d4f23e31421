"""`shortlist report`, `erase` and `disclose`."""

import json
import sys
from pathlib import Path
from typing import Annotated

import typer

from shortlist.cli import options
from shortlist.cli.hiring.mailing import OfJob
from shortlist.cli.hiring.session import answer, reading, writing
from shortlist.errors import UserError
from shortlist.hiring.actors import Actor, system_user
from shortlist.wording import count

app = typer.Typer()
Who = Annotated[str, typer.Argument(metavar="EMAIL", help="Their email, or an application's id.")]


@app.command()
def report(
    job_id: OfJob = None,
    first: Annotated[
        str | None, typer.Option("--from", metavar="DATE", help="Of applying.")
    ] = None,
    last: Annotated[str | None, typer.Option("--to", metavar="DATE", help="It counts too.")] = None,
    pdf: Annotated[Path | None, typer.Option("--pdf", metavar="FILE", help="Write a PDF.")] = None,
    csv: Annotated[Path | None, typer.Option("--csv", metavar="FILE", help="Write a CSV.")] = None,
    as_json: options.AsJson = False,
) -> None:
    """Report on the funnel, the hires and the agents."""
    from shortlist.cli.outputs import check_outputs, write_output
    from shortlist.hiring.checking import checked
    from shortlist.hiring.events import add_event
    from shortlist.hiring.reports import documents, queries
    from shortlist.hiring.reports.model import Scope

    days = {"first": options.parse_day(first, "--from"), "last": options.parse_day(last, "--to")}
    scope = checked(Scope, {"job": job_id, **days}, "The report")
    check_outputs([file for file in (pdf, csv) if file], inputs=[])
    with reading() as db:
        found = queries.report(db, scope, to=Actor(system_user()))
    for file, write in ((pdf, documents.as_pdf), (csv, documents.as_csv)):
        if file:
            write_output(file, write(found))
            with writing() as (db, me):
                add_event(db, "exported", me, job_id, None, what="report")
    if as_json:
        typer.echo(json.dumps(found.as_json()))
    elif "-" not in (str(pdf), str(csv)):
        _say(documents.as_text(found))


def _say(text: str) -> None:
    from shortlist.wording import printable

    for line in text.split("\n"):
        typer.echo(" " * (len(line) - len(line.lstrip())) + printable(line))


@app.command()
def erase(
    who: Who,
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask.")] = False,
    as_json: options.AsJson = False,
) -> None:
    """Erase one person for good."""
    from shortlist.hiring.privacy import erasing
    from shortlist.hiring.privacy.subjects import find_subject
    from shortlist.store.database import Database

    with reading() as db:
        subject = find_subject(db, who)
    name = " or ".join(sorted(subject.names)) or who
    what = f"{name}, with {count(len(subject.applications), 'application')}"
    if not (yes or sys.stdin.isatty()):
        raise UserError(f"This would erase {what}, and cannot be undone. Add --yes.")
    if not yes:
        typer.confirm(f"Erase {what}? It cannot be undone.", abort=True, err=True)
    with Database.open() as database:
        with database.write() as db:
            done = erasing.erase(db, find_subject(db, who), by=Actor(system_user()))
        erasing.scrub(database)
    if as_json:
        typer.echo(done.model_dump_json())
    else:
        _say(
            "\n".join(
                ["Erased. Their data may remain in:", *(f"- {place}" for place in done.remaining)]
            )
        )


@app.command()
def disclose(
    who: Who,
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The ZIP to write.")],
    as_json: options.AsJson = False,
) -> None:
    """Write everything about one person to a ZIP."""
    from shortlist.cli.outputs import check_outputs, write_output
    from shortlist.hiring.privacy.exporting import export
    from shortlist.hiring.privacy.subjects import find_subject

    check_outputs([file], inputs=[])
    with writing() as (db, me):
        content = export(db, find_subject(db, who), by=me)
    write_output(file, content)
    answer(as_json, f"Saved {file}.", file=str(file))
