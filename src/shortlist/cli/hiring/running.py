"""Running the system: workers, status, backups and checks."""

import signal
from pathlib import Path
from threading import Event
from typing import Annotated

import typer

from shortlist.cli import options
from shortlist.cli.hiring.session import answer, reading
from shortlist.errors import UserError
from shortlist.wording import count

app = typer.Typer()

Backup = Annotated[Path, typer.Argument(metavar="FILE", help="The backup.")]


@app.command()
def work(
    until_idle: Annotated[
        bool, typer.Option("--until-idle", help="Stop when nothing is left to do.")
    ] = False,
    as_json: options.AsJson = False,
) -> None:
    """Read, check and screen the queued applications."""
    from shortlist.cli.terminal import notify, progress_bar
    from shortlist.hiring.pipeline import worker
    from shortlist.hiring.pipeline.processes import start_processes
    from shortlist.store.database import Database

    signal.signal(signal.SIGTERM, signal.default_int_handler)  # So that it hands its tasks back.
    if not until_idle:
        notify("Working, and waiting for more. Ctrl-C stops it, and loses nothing.")
        with start_processes() as processes, progress_bar("Working") as progress:
            worker.work_on(processes, Event(), progress)
        return
    with Database.open() as database, progress_bar("Working") as progress:
        worked = worker.work_until_idle(database, progress)
    sentence = f"Scored {count(worked.scored, 'application')}."
    sentence += f" {worked.failed:,} failed: see `shortlist attention`." * bool(worked.failed)
    answer(as_json, sentence, **worked.model_dump())


@app.command()
def status(as_json: options.AsJson = False) -> None:
    """Count each job's applications by stage."""
    from shortlist.cli.hiring.print_lists import print_status
    from shortlist.cli.terminal import print_json
    from shortlist.hiring.pipeline.status import status

    with reading() as db:
        found = status(db)
    (print_json if as_json else print_status)(found)


@app.command()
def backup(
    file: Backup,
    force: Annotated[bool, typer.Option("--force", help="Replace an existing file.")] = False,
    as_json: options.AsJson = False,
) -> None:
    """Write everything to one file, while the system runs."""
    from shortlist.cli.outputs import cannot_write, check_writable, is_stream, real
    from shortlist.store.backup import back_up
    from shortlist.store.database import Database

    try:
        check_writable(file)
    except OSError as error:
        raise cannot_write(file, error) from error
    with Database.open() as database:
        if is_stream(file) or str(file) == "-" or real(file) == real(Path(database.place)):
            raise UserError(f"A backup cannot go to {file}. Give the name of a new file.")
        if file.exists() and not force:
            raise UserError(f"{file} exists. Choose another name, or add --force to replace it.")
        rows = back_up(database, real(file))
    _report(as_json, "Backed up {} to", file, rows["jobs"], rows["applications"])


@app.command()
def restore(file: Backup, as_json: options.AsJson = False) -> None:
    """Load a backup into an empty database."""
    from shortlist.hiring.mail.sending import distrust_restored
    from shortlist.store import backup
    from shortlist.store.database import Database

    if not file.is_file():
        raise UserError(f"There is no file at {file}. Check the path.")
    with Database.open() as database:
        rows = backup.restore(file, database, distrust_restored)
    _report(as_json, "Restored {} from", file, rows["jobs"], rows["applications"])


def _report(as_json: bool, deed: str, file: Path, jobs: int, applications: int) -> None:
    what = f"{count(jobs, 'job')} and {count(applications, 'application')}"
    keys = {"file": str(file), "jobs": jobs, "applications": applications}
    answer(as_json, f"{deed.format(what)} {file}.", **keys)


@app.command()
def doctor(as_json: options.AsJson = False) -> None:
    """Check the set-up."""
    from shortlist.cli.hiring.print_lists import print_diagnosis
    from shortlist.cli.terminal import print_json
    from shortlist.hiring.doctor import diagnose

    diagnosis = diagnose()
    (print_json if as_json else print_diagnosis)(diagnosis)
    raise typer.Exit(0 if all(check.passed for check in diagnosis.checks) else 1)
