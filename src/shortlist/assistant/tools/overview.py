"""Reading jobs: where they stand, what they ask for, and who leads."""

from collections import Counter
from datetime import timedelta

from pydantic import Field
from sqlalchemy import func, select
from sqlalchemy.orm import Session

from shortlist.assistant.results import Item, Result, ref
from shortlist.assistant.tools.choosing import Group, OfJob, in_group, job_meant, jobs_meant
from shortlist.assistant.tools.tool import Arguments, Context, Tool
from shortlist.hiring.jobs.queries import all_jobs, get_rubric
from shortlist.hiring.jobs.tables import Job
from shortlist.hiring.knowledge.library import LONGEST_QUERY, Library
from shortlist.hiring.pipeline.listing import Entry, entries
from shortlist.hiring.pipeline.model import JobStatus
from shortlist.hiring.pipeline.status import status as pipeline_status
from shortlist.hiring.pipeline.tables import Application
from shortlist.postings.model import Weights
from shortlist.store.database import now
from shortlist.wording import DIMENSIONS, MARKS, count, excerpt

MOST_LISTED = 100
_HEADINGS: dict[Group, str] = {
    "top": "The best",
    "bottom": "The lowest scores",
    "shortlist": "The proposed shortlist",
    "new": "New, and not screened yet",
    "passed": "Passed screening, and waiting for review",
    "not_passed": "Screened, and short of a must-have",
    "on_hold": "On hold",
    "all": "Open applications",
}


def status(context: Context, asked: OfJob) -> Result:
    """How many applicants are new, screened, passed, on hold and at each stage."""
    with context.database.read() as db:
        ids = [job.id for job in jobs_meant(db, context, asked.job)]
        found = pipeline_status(db, to=context.actor)
        jobs = [job for job in found.jobs if job.id in ids]
        items = [_job_status(db, job) for job in jobs]
    new, passed = (sum(item.data[key] for item in items) for key in ("new", "passed"))
    text = f"{count(new, 'new applicant')} to screen. {passed:,} passed screening."
    if any(job.queued for job in jobs) and not found.workers:
        text += " Work is queued, but no worker is running: `shortlist work` starts one."
    return Result(text=text, items=items)


def _job_status(db: Session, job: JobStatus) -> Item:
    recent = Application.created_at > now(db) - timedelta(days=1)
    query = select(Application.advice, func.count(), func.count().filter(recent))
    query = query.filter_by(job_id=job.id, merged_into_id=None).group_by(Application.advice)
    groups = db.execute(query).all()
    advised = Counter({advice: number for advice, number, _ in groups})
    figures = {
        "new": job.stages["applied"],
        "screened": advised.total() - advised[None],
        "passed": advised["advance"],
        "last_day": sum(group[2] for group in groups),
    }
    others = {
        "waiting for review" if stage == "screened" else f"at {stage}": number
        for stage, number in job.stages.items()
        if stage != "applied"
    }
    others |= {"on hold": job.on_hold, "needing attention": job.attention}
    rest = ", ".join(f"{number:,} {what}" for what, number in others.items() if number)
    text = (
        f"{job.title}: {count(advised.total(), 'application')}, {figures['last_day']:,} from the "
        f"last 24 hours. {figures['new']:,} not screened yet. Of {figures['screened']:,} screened, "
        f"{figures['passed']:,} passed screening.{f' {rest}.' * bool(rest)}"
    )
    return Item(text=text, url=f"/jobs/{job.id}", data=job.model_dump() | figures)


def jobs(context: Context, asked: Arguments) -> Result:
    """Every job, with its id."""
    with context.database.read() as db:
        items = [
            Item(
                text=f"{job.title} (job {job.id}), {job.state}",
                url=f"/jobs/{job.id}",
                data={"id": job.id, "title": job.title, "state": job.state},
            )
            for job in all_jobs(db, to=context.actor)
        ]
    return Result(text=f"{count(len(items), 'job')}.", items=items)


def weights_in_words(weights: Weights) -> str:
    return ", ".join(f"{DIMENSIONS[name].lower()} {weight:g}" for name, weight in weights)


def requirements(context: Context, asked: OfJob) -> Result:
    """A job's must-haves, nice-to-haves and weights."""
    with context.database.read() as db:
        rubric = get_rubric(db, job := job_meant(db, context, asked.job))
    return Result(
        text=f"{job.title} has these requirements. Weights: {weights_in_words(rubric.weights)}.",
        items=[
            Item(text=f"{'Must' if one.must else 'Nice-to'}-have: {one.text}", data=dict(one))
            for one in sorted(rubric.requirements, key=lambda one: not one.must)
        ],
    )


class Listed(OfJob):
    group: Group = "top"
    count: int = Field(default=10, ge=1, le=MOST_LISTED)


def ranked_list(context: Context, asked: Listed) -> Result:
    """A job's open applications, best first, or one group of them."""
    with context.database.read() as db:
        lists = [_ranked(db, job, asked) for job in jobs_meant(db, context, asked.job)]
    if len(lists) == 1:
        return lists[0]
    items = [item for one in lists for item in [Item(text=one.text), *one.items]]
    return Result(text=f"For each of {count(len(lists), 'job')}:", items=items)


def _ranked(db: Session, job: Job, asked: Listed) -> Result:
    ids = in_group(db, job, asked.group)
    shown = entries(db, job, ids[: asked.count])
    size = f"{len(shown):,} of {len(ids):,}" if len(shown) < len(ids) else f"{len(ids):,}"
    text = f"{_HEADINGS[asked.group]}, for {job.title}: {size if ids else 'nobody'}."
    if any(row.waiting_for and row.score is not None for row in shown):
        text += " Some of these scores are about to change."
    return Result(text=text, items=list(map(standing, shown)))


def standing(row: Entry) -> Item:
    facts = ["not screened yet"]
    if row.score is not None:
        facts = [f"score {row.score:.1f}", f"advice {row.advice}"]
        facts += [f"{row.must_haves_met} of {row.must_haves} must-haves"] * bool(row.must_haves)
    facts += [f"at {row.stage}"] * (row.stage not in ("applied", "screened"))
    facts += ["on hold"] * row.on_hold + ["needs attention"] * bool(row.attention)
    facts += [MARKS[flag] for flag in row.flags]
    return Item(
        text=f"{f'{row.rank}. ' * bool(row.rank)}{ref(row.id)} (#{row.id}): {', '.join(facts)}",
        application=row.id,
        data=row.model_dump(include={"job", "rank", "score", "advice", "stage", "on_hold"}),
    )


class Question(Arguments):
    question: str = Field(min_length=1, max_length=LONGEST_QUERY)


def search_knowledge(context: Context, asked: Question) -> Result:
    """Passages of the team's policies, guides and approved answers, each with its citation."""
    with context.database.read() as db:
        library = Library.of(db, context.actor)
    items = [
        Item(
            text=f"{one.title}, version {one.version}{f' · {one.heading}' * bool(one.heading)}",
            quotes=[excerpt(one.text, 1500)],
            url=one.url,
            data=one.model_dump(include={"article", "version", "passage"}),
        )
        for one in library.find(asked.question, limit=3)
    ]
    found = "The nearest passages of the knowledge base:"
    return Result(text=found if items else "The knowledge base has nothing on that.", items=items)


TOOLS = [*map(Tool.of, (status, jobs, requirements, ranked_list)), Tool.of(search_knowledge, "see")]
