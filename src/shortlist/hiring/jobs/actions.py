"""What a person can do to a job."""

from collections.abc import Mapping
from datetime import date

from sqlalchemy import select
from sqlalchemy.orm import Session

from shortlist.hiring.actors import Actor
from shortlist.hiring.events import add_event
from shortlist.hiring.jobs.model import Details, State
from shortlist.hiring.jobs.queries import get_rubric
from shortlist.hiring.jobs.rubric_edit import without_doubts
from shortlist.hiring.jobs.tables import Job, RubricVersion
from shortlist.hiring.judging.actions import start_afresh
from shortlist.hiring.pipeline import intake, tasks
from shortlist.matching.judge import Judge
from shortlist.matching.vocabulary.entries import load_vocabulary
from shortlist.postings.advert import as_markdown
from shortlist.postings.model import Rubric
from shortlist.store.database import now


def add_job(
    db: Session, rubric: Rubric, details: Mapping[str, object], *, by: Actor, draft: bool = False
) -> Job:
    by.require("recruit")
    terms = Details.checked({"title": (rubric.title or "Untitled job")[:200], **details})
    terms.description = terms.description or as_markdown(rubric.posting, terms.title)[:100_000]
    job = Job(
        **dict(terms),
        state="draft" if draft else "open",
        rubric_version=0,
        created_at=now(db),
    )
    db.add(job)
    db.flush()
    add_event(db, "job_added", by, job.id, None, state=job.state)
    _add_version(db, job, rubric, by)
    if job.model_judge != "off":
        start_afresh(db, job, by=by)
        add_event(db, "model_judge_set", by, job.id, None, to=job.model_judge, best=job.judge_best)
    return job


def edit_job(db: Session, job: Job, changes: Mapping[str, object], *, by: Actor) -> None:
    by.require("recruit")
    before = dict(Details.model_validate(job))
    after = dict(Details.checked(before | dict(changes)))
    changed = [field for field in after if after[field] != before[field]]
    if {"model_judge", "judge_best"} & set(changed):
        by.require("administer")
        terms = {"to": after["model_judge"], "best": after["judge_best"]}
        add_event(db, "model_judge_set", by, job.id, None, **terms)
    for field in changed:
        setattr(job, field, after[field])
    if changed:
        add_event(db, "job_edited", by, job.id, None, fields=changed)
    if "model_judge" in changed:
        start_afresh(db, job, by=by)
    if "on_request" in changed and not job.on_request:
        intake.process_new(db, job, by=by)


def edit_rubric(db: Session, job: Job, rubric: Rubric, *, by: Actor) -> int:
    """Returns how many applications are queued for a new score. Closed ones keep theirs."""
    by.require("manage", job.id)
    before = get_rubric(db, job)
    if rubric == before:
        return 0
    if without_doubts(rubric) == without_doubts(before):  # No score rests on a doubt.
        in_use = select(RubricVersion).filter_by(job_id=job.id, version=job.rubric_version)
        db.scalars(in_use).one().content = rubric.model_dump()
        return 0
    _add_version(db, job, rubric, by)
    return tasks.rescore(db, job, by=by)


def set_state(db: Session, job: Job, state: State, *, by: Actor) -> None:
    """Closing a job only stops new applications. Nobody is rejected by it."""
    by.require("recruit")
    if state != job.state:
        add_event(db, "job_moved", by, job.id, None, **{"from": job.state, "to": state})
        job.state = state


def _add_version(db: Session, job: Job, rubric: Rubric, by: Actor) -> None:
    Judge(rubric, load_vocabulary(), date.today())  # Refuses now what would fail in the background.
    job.rubric_version += 1
    db.add(RubricVersion(job_id=job.id, version=job.rubric_version, content=rubric.model_dump()))
    add_event(db, "rubric_saved", by, job.id, None, version=job.rubric_version)
