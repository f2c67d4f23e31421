"""`shortlist search`."""

from typing import Annotated, Literal

import typer

from shortlist.cli import options
from shortlist.cli.hiring.session import answer, changing, parse_id
from shortlist.hiring.actors import Actor, system_user

app = typer.Typer()


def _id_option(name: str, metavar: str, help: str) -> typer.models.OptionInfo:
    option: typer.models.OptionInfo = typer.Option(
        name, metavar=metavar, parser=parse_id, help=help
    )
    return option


@app.command()
def search(
    words: Annotated[
        list[str] | None, typer.Argument(metavar="TEXT", help="Any words, a name or an email.")
    ] = None,
    skills: Annotated[
        list[str] | None,
        typer.Option("--skill", "--skills", metavar="SKILL", help="Needed. Repeat it for more."),
    ] = None,
    years: Annotated[
        float, typer.Option("--years", metavar="N", help="At least so many years of work.")
    ] = 0,
    degree: Annotated[
        Literal["associate", "bachelor", "master", "doctorate"] | None,
        typer.Option("--degree", case_sensitive=False, help="This degree, or a higher one."),
    ] = None,
    semantic: Annotated[
        int,
        typer.Option(
            "--semantic", metavar="PERCENT", min=0, max=100, help="Keywords have the rest."
        ),
    ] = 60,
    top: Annotated[
        int, typer.Option("--top", metavar="N", min=1, max=200, help="Show the best N.")
    ] = 20,
    offset: Annotated[int, typer.Option("--offset", metavar="N", min=0, help="Skip N.")] = 0,
    job_id: Annotated[
        int | None, _id_option("--for-job", "JOB", "Suggest past applicants for this job.")
    ] = None,
    add: Annotated[
        int | None, _id_option("--add", "APPLICATION", "With --for-job: add this one's CV to it.")
    ] = None,
    as_json: options.AsJson = False,
) -> None:
    """Find people across all jobs, or past applicants for one."""
    text = " ".join(words or []).strip()
    if job_id is None and add is not None:
        raise typer.BadParameter("Say which job to add it to, with --for-job JOB.")
    if job_id is not None and text:
        raise typer.BadParameter("--for-job searches by the posting. Leave the text out.")
    if job_id is not None and add is not None:
        _add(job_id, add, as_json)
        return

    from pydantic import ValidationError

    from shortlist.cli.hiring.print_search import print_results
    from shortlist.cli.terminal import print_json, progress_bar
    from shortlist.hiring.checking import faults
    from shortlist.hiring.jobs.queries import get_job
    from shortlist.hiring.search import queries
    from shortlist.hiring.search.indexing import catch_up
    from shortlist.hiring.search.model import LONGEST, Search
    from shortlist.store.database import Database

    narrowing = {"skills": skills, "years": years, "degree": degree, "semantic": semantic}
    if len(text) > LONGEST:
        raise typer.BadParameter(
            f"Give at most {LONGEST} characters. For a posting, use --for-job."
        )
    try:
        asked = Search.model_validate(narrowing | {"q": text, "limit": top, "offset": offset})
    except ValidationError as error:
        raise typer.BadParameter(f"{faults(error.errors())}.") from error
    if not (text or asked.narrows or job_id is not None):
        raise typer.BadParameter("Give some words, a filter such as --skill, or --for-job JOB.")
    me = Actor(system_user())
    with Database.open() as database:
        with progress_bar("Indexing") as progress:
            catch_up(database, progress)
        with database.read() as db:
            if job_id is None:
                results = queries.search(db, asked, to=me)
            else:
                results = queries.suggest(db, get_job(db, job_id), asked, to=me)
    if as_json:
        print_json(results)
    else:
        print_results(results, job_id)


def _add(job_id: int, application_id: int, as_json: bool) -> None:
    from shortlist.hiring.jobs.queries import get_job
    from shortlist.hiring.search.actions import add_past_applicant

    with changing([application_id]) as (db, [past], me):
        added, is_new = add_past_applicant(db, get_job(db, job_id), past, by=me)
    outcome = "Added to job {} as application {}." if is_new else "Job {} has them already, as {}."
    answer(as_json, outcome.format(job_id, added.id), id=added.id, is_new=is_new)
