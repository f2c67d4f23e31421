"""What the pipeline's lists print for a person."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

import typer
from rich.cells import cell_len

from shortlist.cli.terminal import Page
from shortlist.hiring.jobs.model import Jobs, JobView
from shortlist.hiring.jobs.tables import Job
from shortlist.hiring.pipeline.model import Intake, Listing, Row, Status
from shortlist.wording import count, pay_range, printable

if TYPE_CHECKING:
    from shortlist.hiring.candidates.queries import Proposals
    from shortlist.hiring.doctor import Diagnosis
    from shortlist.hiring.judging.queries import Judges

WIDEST_COLUMN = 40  # A longer cell pushes its own row aside, and is never cut.


def table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> list[str]:
    """Plain lines, because Rich takes seconds over 10,000 rows."""
    lines = [header, *rows]
    columns = []
    for cells in zip(*lines, strict=True):
        sizes = [len(cell) if cell.isascii() else cell_len(cell) for cell in cells]
        width = min(max(sizes), WIDEST_COLUMN)
        columns.append([c + " " * (width - size) for c, size in zip(cells, sizes, strict=True)])
    return ["  ".join(cells).rstrip() for cells in zip(*columns, strict=True)]


def who(row: Row) -> str:
    return printable(row.who)


def remarks(row: Row) -> str:
    said = ["passes screening"] * row.pointed_out + ["on hold"] * row.on_hold
    if row.unsure:
        said.append(count(row.unsure, "unsure verdict"))
    if row.attention:
        said.append("needs attention")
    elif row.waiting_for and not (row.on_hold and row.score is None):
        queued = "queued" if row.score is None else "score will change"
        said.append("waits for `process`" if row.waiting_for == "request" else queued)
    return ", ".join(said)


def print_applications(job: Job, rows: list[Row], *, total: int) -> None:
    heading = f"Job {job.id}: {printable(job.title)}"
    if not rows:
        why = "None matches." if total else f"No applications yet: shortlist add {job.id} CV..."
        typer.echo(f"{heading}\n{why}")
        return
    cells = (
        (
            f"{row.rank or '-'}{'*' * row.shortlisted}",
            str(row.id),
            who(row),
            "    -" if row.score is None else f"{row.score:5.1f}",
            row.advice or "-",
            row.stage,
            remarks(row),
        )
        for row in rows
    )
    lines = table(("Rank", "Id", "Candidate", "Score", "Advice", "Stage", ""), cells)
    shown = f"{len(rows):,} of " * (len(rows) < total) + count(total, "application")
    key = " * marks the proposed shortlist." * any(row.shortlisted for row in rows)
    typer.echo("\n".join([heading, "", *lines, "", f"{shown}.{key}"]))


def print_judges(job: Job, judges: "Judges") -> None:
    engine, model = judges.by_engine, judges.by_model
    if job.model_judge == "off" and not model.verdicts:
        return
    typer.echo(
        f"Reviewers have overturned {engine.overturned:,} of the engine's "
        f"{count(engine.verdicts, 'verdict')}, and {model.overturned:,} of the model's "
        f"{count(model.verdicts, 'verdict')}."
    )
    if judges.waiting:
        typer.echo(f"The model has {count(judges.waiting, 'application')} to go.")
    for notice in judges.notices:
        typer.echo(f"Warning: {printable(notice)}")


def print_jobs(jobs: Jobs) -> None:
    cells = [
        (str(job.id), printable(job.title), job.state, str(job.openings), _terms(job))
        for job in jobs.jobs
    ]
    lines = table(("Id", "Title", "State", "Openings", ""), cells)
    typer.echo("\n".join(lines) if cells else "No jobs yet: shortlist job add POSTING")


def _terms(job: JobView) -> str:
    terms = [
        job.location,
        job.remote,
        pay_range(job.pay_min, job.pay_max, job.currency, job.pay_period),
        job.published and "published",
        job.blind and "blind",
        job.on_request and "on request",
        job.shortlist_size and f"shortlist of {job.shortlist_size}",
        f"rubric {job.rubric_version}",
    ]
    return printable("; ".join(str(term) for term in terms if term))


def print_status(status: Status) -> None:
    page = Page()
    if not status.jobs:
        page.line("No jobs yet: shortlist job add POSTING")
        return
    for job in status.jobs:
        page.line(f"Job {job.id}: {job.title} ({job.state}, {count(job.openings, 'opening')})")
        flags = {
            "queued": job.queued,
            f"waiting for `shortlist process {job.id}`": job.on_request,
            "on hold": job.on_hold,
            "needing `shortlist attention`": job.attention,
        }
        page.line(_counts(job.stages) or "No applications yet.", lead="  ")
        if said := _counts(flags):
            page.line(f"Of these: {said}", lead="  ")
    page.line()
    idle = not status.workers and any(job.queued for job in status.jobs)
    page.line(f"{count(status.workers, 'worker')} running.{' Start one: shortlist work' * idle}")
    if status.overdue:
        page.line(f"{count(status.overdue, 'step')} overdue by more than a day.")
    if status.proposed_duplicates:
        proposed = count(status.proposed_duplicates, "proposed duplicate")
        page.line(f"{proposed}: shortlist duplicates")


def _counts(counts: dict[str, int]) -> str:
    return ", ".join(f"{number:,} {label}" for label, number in counts.items() if number)


def print_intake(intake: Intake, *, then: str) -> None:
    lines = [f"Already application {file.id}: {file.file}" for file in intake.duplicates]
    for file in intake.unreadable:
        fate = f"Kept as application {file.id}, to attend to" if file.id else "Not stored"
        lines.append(f"{fate}: {file.file}: {file.error}")
    others = {"already there": len(intake.duplicates), "unreadable": len(intake.unreadable)}
    summary = [f"Added {count(len(intake.added), 'application')}", _counts(others)]
    if len(intake.added) == 1:
        summary[0] = f"Added application {intake.added[0].id}"
    lines.append(f"{'; '.join(filter(None, summary))}.")
    lines += [f"Next: shortlist {then}"] * bool(intake.added)
    typer.echo("\n".join(map(printable, lines)))


def print_attention(listing: Listing) -> None:
    page = Page()
    for row in listing.applications:
        page.line(f"Application {row.id} (job {row.job}), {row.file}")
        page.line(row.attention or "", lead="  ")
    if listing.applications:
        page.line()
        page.line("Try again with `shortlist retry`, or give a new CV with `shortlist attach`.")
    else:
        page.line("Nothing needs attention.")


def print_proposals(found: "Proposals") -> None:
    page = Page()
    for proposal in found.proposals:
        page.line(f"{proposal.why}:")
        for row in proposal.applications:
            details = ", ".join(filter(None, [row.name, row.email, row.file]))
            page.line(f"Application {row.id} (job {row.job}): {details}", lead="  ")
    if found.proposals:
        page.line()
        page.line("Join two with `shortlist merge ID ID`. Add --apart if they are two people.")
    else:
        page.line("No duplicates are proposed.")


def print_diagnosis(diagnosis: "Diagnosis") -> None:
    page = Page()
    for check in diagnosis.checks:
        outcome, style = ("ok", "green") if check.passed else ("FAILED", "bold red")
        page.field(outcome, f"{check.name}: {check.detail}", indent=0, style=style)
