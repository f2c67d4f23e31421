"""`shortlist job`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer

from shortlist.cli import options
from shortlist.cli.hiring.session import JobId, answer, reading, writing
from shortlist.errors import UserError
from shortlist.wording import count

if TYPE_CHECKING:
    from shortlist.hiring.jobs.model import State

app = typer.Typer(help="Add, list, edit and close jobs.", no_args_is_help=True)


def _option(name: str, metavar: str | None, help: str, **more: Any) -> Any:
    return typer.Option(name, metavar=metavar, help=help, case_sensitive=False, **more)


Title = Annotated[str | None, _option("--title", "TEXT", "In place of the posting's title.")]
Location = Annotated[str | None, _option("--location", "TEXT", "Where the work is.")]
Remote = Annotated[
    Literal["onsite", "hybrid", "remote"] | None, _option("--remote", None, "The remote policy.")
]
PayMin = Annotated[float | None, _option("--pay-min", "AMOUNT", "The lowest pay.")]
PayMax = Annotated[float | None, _option("--pay-max", "AMOUNT", "The highest pay.")]
Currency = Annotated[str | None, _option("--currency", "CODE", "The pay's currency, such as EUR.")]
PayPeriod = Annotated[
    Literal["hour", "day", "week", "month", "year"] | None,
    _option("--pay-period", None, "What the pay is for; at first, a year."),
]
Openings = Annotated[int | None, _option("--openings", "N", "How many people to hire.")]
OnRequest = Annotated[
    bool | None,
    typer.Option("--on-request/--automatic", help="Whether new applications wait for `process`."),
]
Size = Annotated[
    int | None, _option("--shortlist-size", "N", "How many to propose; 0 for the top 20%.")
]
RoundTwo = Annotated[int | None, _option("--round-two", "N", "How many get a deep review.")]
RoundThree = Annotated[
    int | None, _option("--round-three", "N", "How many of those get a recommendation.")
]
ModelJudge = Annotated[
    Literal["off", "unsure", "best"] | None,
    _option("--model-judge", None, "Which verdicts a language model gives."),
]
JudgeBest = Annotated[int | None, _option("--judge-best", "N", "How many the best are.")]
Blind = Annotated[
    bool | None, typer.Option("--blind/--no-blind", help="Whether to mask who the candidates are.")
]
Published = Annotated[
    bool | None, typer.Option("--publish/--unpublish", help="Whether it is on the careers page.")
]
_CLEARABLE = ("location", "pay_min", "pay_max", "currency", "shortlist_size")


def _details(context: typer.Context) -> dict[str, object]:
    """The options that were given. An empty text or a zero clears an optional one."""
    from shortlist.hiring.jobs.model import Details

    given = {name: context.params.get(name) for name in Details.model_fields}
    return {
        name: (value or None) if name in _CLEARABLE else value
        for name, value in given.items()
        if value is not None
    }


@app.command()
def add(
    context: typer.Context,
    posting: options.Posting,
    title: Title = None,
    location: Location = None,
    remote: Remote = None,
    pay_min: PayMin = None,
    pay_max: PayMax = None,
    currency: Currency = None,
    pay_period: PayPeriod = None,
    openings: Openings = None,
    on_request: OnRequest = None,
    shortlist_size: Size = None,
    round_two: RoundTwo = None,
    round_three: RoundThree = None,
    model_judge: ModelJudge = None,
    judge_best: JudgeBest = None,
    blind: Blind = None,
    published: Published = None,
    weights: options.Weights = None,
    draft: Annotated[bool, typer.Option("--draft", help="Take no applications yet.")] = False,
    as_json: options.AsJson = False,
) -> None:
    """Open a job from a posting."""
    from shortlist.cli.print_ranking import print_job
    from shortlist.cli.terminal import Page, notify, print_json
    from shortlist.hiring.jobs.actions import add_job
    from shortlist.hiring.jobs.model import JobView
    from shortlist.screening.runs import read_rubric, reweighted

    rubric = reweighted(read_rubric(posting), options.parse_weights(weights or []))
    details = {"title": (rubric.title or posting.stem)[:200]} | _details(context)
    with writing() as (db, me):
        job = add_job(db, rubric, details, by=me, draft=draft)
    if as_json:
        print_json(JobView.model_validate(job))
        for warning in rubric.warnings:
            notify(f"Warning: {warning}", style="yellow")
        return
    print_job(page := Page(), rubric.model_copy(update={"title": job.title}))
    page.line()
    following = f"job open {job.id}" if draft else f"add {job.id} CV..."
    page.line(f"Job {job.id} is {'a draft' if draft else 'open'}. Next: shortlist {following}")


@app.command("list")
def list_jobs(as_json: options.AsJson = False) -> None:
    """List the jobs."""
    from shortlist.cli.hiring.print_lists import print_jobs
    from shortlist.cli.terminal import print_json
    from shortlist.hiring.jobs.model import Jobs
    from shortlist.hiring.jobs.queries import all_jobs

    with reading() as db:
        jobs = Jobs.model_validate({"jobs": all_jobs(db)})
    (print_json if as_json else print_jobs)(jobs)


@app.command()
def edit(
    context: typer.Context,
    job_id: JobId,
    rubric: Annotated[
        Path | None, _option("--rubric", "FILE", "A rubric file or posting to score by.")
    ] = None,
    weights: options.Weights = None,
    title: Title = None,
    location: Location = None,
    remote: Remote = None,
    pay_min: PayMin = None,
    pay_max: PayMax = None,
    currency: Currency = None,
    pay_period: PayPeriod = None,
    openings: Openings = None,
    on_request: OnRequest = None,
    shortlist_size: Size = None,
    round_two: RoundTwo = None,
    round_three: RoundThree = None,
    model_judge: ModelJudge = None,
    judge_best: JudgeBest = None,
    blind: Blind = None,
    published: Published = None,
    as_json: options.AsJson = False,
) -> None:
    """Change a job's details, rubric or weights."""
    from shortlist.cli.print_ranking import print_job
    from shortlist.cli.terminal import Page, notify
    from shortlist.hiring.jobs import actions
    from shortlist.hiring.jobs.model import JobView
    from shortlist.hiring.jobs.queries import get_job, get_rubric
    from shortlist.screening.runs import read_rubric, reweighted

    changes, shares = _details(context), options.parse_weights(weights or [])
    if not (changes or shares or rubric):
        raise UserError("Say what to change. `shortlist job edit --help` lists the options.")
    given = read_rubric(rubric) if rubric else None
    with writing() as (db, me):
        job = get_job(db, job_id)
        version = job.rubric_version
        actions.edit_job(db, job, changes, by=me)
        queued = actions.edit_rubric(
            db, job, reweighted(given or get_rubric(db, job), shares), by=me
        )
    sentence = f"Job {job.id} is saved."
    if job.rubric_version != version:
        sentence += f" Its rubric is now version {job.rubric_version}."
        sentence += f" A worker will re-score {count(queued, 'application')}." * bool(queued)
    elif given or shares:
        sentence += " Its rubric is as it was."
    if given and not as_json:
        print_job(page := Page(), reweighted(given, shares))
        page.line()
    for warning in given.warnings if given and as_json else ():
        notify(f"Warning: {warning}", style="yellow")
    view = JobView.model_validate(job).model_dump(mode="json")
    answer(as_json, sentence, **view, rescoring=queued)


@app.command()
def rubric(
    job_id: JobId,
    version: Annotated[
        int | None, _option("--version", "N", "An earlier version.", min=1, max=10**6)
    ] = None,
    as_json: options.AsJson = False,
) -> None:
    """Print a job's rubric, to edit and give to `job edit --rubric`."""
    from shortlist.cli.terminal import print_json
    from shortlist.hiring.jobs.queries import get_job, get_rubric
    from shortlist.postings.rubric_file import dump_rubric

    with reading() as db:
        found = get_rubric(db, get_job(db, job_id), version)
    if as_json:
        print_json(found)
    else:
        typer.echo(dump_rubric(found).encode(), nl=False)


@app.command()
def close(
    job_id: JobId,
    reject: Annotated[
        bool, typer.Option("--reject-the-rest", help="And draft their mail. Offers stand.")
    ] = False,
    as_json: options.AsJson = False,
) -> None:
    """Stop taking applications."""
    from shortlist.cli.terminal import notify
    from shortlist.hiring.jobs.queries import get_job
    from shortlist.hiring.scheduling.actions import still_waiting, turn_down_the_rest

    _set_state(job_id, "closed", as_json)
    with writing() as (db, me):
        waiting = len(still_waiting(db, job := get_job(db, job_id)))
        if reject:
            turn_down_the_rest(db, job, waiting, by=me)
    if waiting and reject:
        notify(f"Rejected {waiting:,}. To send their mail: shortlist outbox approve --all")
    elif waiting:
        notify(f"Still waiting to hear: {waiting:,}. To write to them, add --reject-the-rest.")


@app.command("open")
def open_job(job_id: JobId, as_json: options.AsJson = False) -> None:
    """Open a draft or a closed job."""
    _set_state(job_id, "open", as_json)


def _set_state(job_id: int, state: "State", as_json: bool) -> None:
    from shortlist.hiring.jobs.actions import set_state
    from shortlist.hiring.jobs.queries import get_job

    with writing() as (db, me):
        set_state(db, get_job(db, job_id), state, by=me)
    answer(as_json, f"Job {job_id} is {state}.", id=job_id, state=state)
