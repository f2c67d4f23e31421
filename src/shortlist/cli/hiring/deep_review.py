"""`shortlist review`."""

from typing import TYPE_CHECKING

import typer

from shortlist.cli import options
from shortlist.cli.hiring.session import JobId, writing
from shortlist.wording import FINDINGS, count

if TYPE_CHECKING:
    from shortlist.cli.terminal import Page
    from shortlist.hiring.deep_review.model import Claim
    from shortlist.hiring.deep_review.queries import DeepReviewView

app = typer.Typer()


@app.command()
def review(job_id: JobId, as_json: options.AsJson = False) -> None:
    """Review a job's best candidates in depth."""
    from shortlist.cli.terminal import Page, print_json, progress_bar
    from shortlist.hiring.deep_review.actions import start_deep_review
    from shortlist.hiring.deep_review.queries import rounds
    from shortlist.hiring.jobs.queries import get_job
    from shortlist.hiring.pipeline import worker
    from shortlist.hiring.runs.tables import Run
    from shortlist.store.database import Database

    with writing() as (db, me):
        run_id = start_deep_review(db, get_job(db, job_id), by=me).id
    with Database.open() as database, progress_bar("Reviewing") as progress:

        def is_done() -> bool:
            with database.read() as db:
                run = db.get_one(Run, run_id)
            if progress:
                progress(run.parts_stored, run.parts)
            return run.is_complete

        worker.work_until(database, is_done)
        with database.read() as db:
            found = rounds(db, get_job(db, job_id), to=me)
    if as_json:
        print_json(found)
        return
    page = Page()
    for row in found.applications:
        page.heading(f"{row.rank}. {row.who} (application {row.id}), score {row.score:.1f}")
        if row.deep_review:
            _print_review(page, row.deep_review)


def _print_review(page: "Page", deep: "DeepReviewView") -> None:
    for notice in deep.notices:
        page.field("Notice", notice, style="yellow")
    for source, one in ("verdicts", deep.recommendation), ("model", deep.model_recommendation):
        if one:
            _print_claims(page, f"{one.side.capitalize()}, from the {source}", one.reasons)
    for part, heading in FINDINGS.items():
        _print_claims(page, heading, getattr(deep, part))
    for other in deep.disagreements:
        said = f"{other.text}: {other.status} (scored as {other.verdict}).".replace("_", " ")
        page.field("Disagrees", " ".join([said, *(f'"{quote}"' for quote in other.quotes)]))
    if deep.dropped:
        page.field("Dropped", f"{count(deep.dropped, 'claim')} of {deep.model}, unproven.")


def _print_claims(page: "Page", heading: str, claims: "list[Claim]") -> None:
    if claims:
        page.line(heading, lead="  ")
    for claim in claims:
        about = f"{claim.requirement}: " if claim.requirement else ""
        page.line(f"{'[model] ' * claim.by_model}{about}{claim.text}", lead="    - ")
        for quote in claim.quotes:
            page.line(f'"{quote}"', lead="      ")
        if cited := claim.citation:
            said = f": {cited.text}" * (cited.text != claim.text)
            page.line(f"{cited.title}, version {cited.version}{said}", lead="      ")
