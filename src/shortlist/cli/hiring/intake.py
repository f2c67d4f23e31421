"""`shortlist import`, `export`, `watch` and `source`."""

from pathlib import Path
from typing import Annotated

import typer

from shortlist.cli import options
from shortlist.cli.hiring.session import JobId, answer, reading, writing
from shortlist.errors import UserError
from shortlist.hiring.actors import Actor, system_user
from shortlist.wording import printable

app = typer.Typer()
MOST_LISTED = 50


@app.command("import")
def import_file(
    job_id: JobId,
    file: Annotated[
        Path, typer.Argument(metavar="FILE", help="CSV, XLSX, JSON Resume or a LinkedIn export.")
    ],
    colleague: Annotated[
        str | None, typer.Option("--colleague", metavar="NAME", help="Whose connections they are.")
    ] = None,
    as_json: options.AsJson = False,
) -> None:
    """Add the people in a file to a job."""
    from shortlist.cli.terminal import print_json, progress_bar
    from shortlist.hiring.imports import actions, model
    from shortlist.store.database import Database
    from shortlist.workers import Workers

    if not file.is_file():
        raise UserError(f"There is no file at {file}. Check the path.")
    if file.stat().st_size > model.MAX_BYTES:
        raise UserError(model.TOO_LARGE)
    with Workers(1, seconds=120) as process:
        found = actions.read_file(process, content := file.read_bytes())
    with Database.open() as database, progress_bar("Importing") as progress:
        done = actions.store(
            database,
            job_id,
            file.name,
            content,
            found,
            by=Actor(system_user()),
            folder=file.parent,
            colleague=colleague,
            progress=progress,
        )
    if as_json:
        print_json(done)
    else:
        what = "prospects" if found.kind == "connections" else "applications"
        lines = [
            f"Added {len(done.added):,} {what}. Already there: {len(done.duplicates):,}. "
            f"Refused: {len(done.refused):,}.",
            *(f"Row {bad.row}: {bad.error}" for bad in done.refused[:MOST_LISTED]),
            *["--json lists the rest."] * (len(done.refused) > MOST_LISTED),
            *done.warnings,
        ]
        if unused := [one.title for one in done.columns if one.title and not one.field]:
            lines.append(f"Columns left out: {', '.join(unused)}.")
        lines += ["To score them: shortlist work --until-idle"] * bool(done.added)
        typer.echo("\n".join(map(printable, lines)))
    raise typer.Exit(int(bool(done.refused) and not (done.added or done.duplicates)))


@app.command()
def export(
    job_id: JobId,
    file: Annotated[Path, typer.Argument(metavar="FILE", help="Ends in .csv, .xlsx or .json.")],
    as_json: options.AsJson = False,
) -> None:
    """Write a job's candidates and assessments to a file."""
    from shortlist.cli.outputs import check_outputs, write_output
    from shortlist.hiring.jobs.queries import get_job
    from shortlist.hiring.pipeline import export
    from shortlist.hiring.pipeline.listing import Filters
    from shortlist.store.database import Database

    if (format := file.suffix[1:].lower()) not in export.TYPES:
        raise UserError("Name a file that ends in .csv, .xlsx or .json.")
    check_outputs([file], inputs=[])
    with Database.open() as database:
        with database.read() as db:
            job = get_job(db, job_id)
        content = export.export(database, job, Filters(), format, by=Actor(system_user()))
    write_output(file, content)
    answer(as_json, f"Saved {file}.", file=str(file))


@app.command()
def watch(
    job_id: JobId,
    folder: Annotated[Path | None, typer.Argument(metavar="FOLDER")] = None,
    stop: Annotated[bool, typer.Option("--stop", help="Stop watching.")] = False,
    as_json: options.AsJson = False,
) -> None:
    """Have the workers add each CV that appears in a folder. With no folder, show how it fares."""
    from shortlist.hiring.feeds.actions import watch_folder
    from shortlist.hiring.feeds.tables import feeds_of
    from shortlist.hiring.jobs.queries import get_job

    with writing() as (db, me):
        job = get_job(db, job_id)
        if folder or stop:
            watch_folder(db, job, None if stop else folder, by=me)
        feed = feeds_of(db, job.id).get("folder")
    path, error = (feed.terms["path"], feed.error) if feed else (None, None)
    said = f"Watching {path}, while `shortlist serve` or `shortlist work` runs. {error or ''}"
    ran_at = feed and feed.ran_at and feed.ran_at.isoformat()
    answer(
        as_json, said if feed else "No folder is watched.", folder=path, ran_at=ran_at, error=error
    )


@app.command()
def source(
    job_id: JobId,
    web: Annotated[
        bool | None, typer.Option("--web/--no-web", help="Turn the job's web search on or off.")
    ] = None,
    as_json: options.AsJson = False,
) -> None:
    """Look for prospects now, and list the job's."""
    from shortlist.hiring.jobs.queries import get_job
    from shortlist.hiring.paging import Paging
    from shortlist.hiring.pipeline.worker import work_until
    from shortlist.hiring.sourcing import actions, queries
    from shortlist.hiring.sourcing.model import SOURCES, Source
    from shortlist.store.database import Database

    with writing() as (db, me):
        terms = queries.sourcing(db, job := get_job(db, job_id)).terms
        if web is not None:
            others: list[Source] = [name for name in terms.sources if name != "web"]
            terms.sources = [*others, "web"] if web else others or ["pool"]
        actions.start(db, job, terms, by=me)
    with Database.open() as database:

        def is_done() -> bool:
            with database.read() as db:
                return not queries.sourcing(db, get_job(db, job_id)).running

        work_until(database, is_done)
    with reading() as db:
        run, found = queries.sourcing(db, job), queries.prospects(db, job, Paging(limit=200), to=me)
    lines = [f"{t.attempt}. {SOURCES[t.source]}: {t.query}. Found {t.found}." for t in run.tried]
    lines += [
        f"{one.id:>5} {one.score or 0:5.1f}  {one.name}, by {one.source}" for one in found.items
    ]
    keys = run.model_dump(mode="json", include={"tried", "error"})
    said = "\n".join([*lines, run.error or ""]).strip()
    answer(as_json, said, **keys, prospects=[one.model_dump(mode="json") for one in found.items])
    raise typer.Exit(int(bool(run.error)))
