"""Deep reviews, and every run's trace."""

from typing import Annotated

from fastapi import Query

from shortlist.hiring.deep_review.actions import start_deep_review
from shortlist.hiring.deep_review.queries import Rounds, rounds
from shortlist.hiring.jobs.queries import get_job
from shortlist.hiring.paging import Page, Paging
from shortlist.hiring.runs.queries import RunHeading, Summary, all_runs, get_run, summary, trace
from shortlist.tracing import Span
from shortlist.web.access import allow, guarded_router
from shortlist.web.visit import Id, Now

router = guarded_router(tags=["Runs"])


@router.get("/jobs/{job_id}/deep-review")
@allow("manage")
def read_deep_review(visit: Now, job_id: Id) -> Rounds:
    with visit.read() as db:
        return rounds(db, get_job(db, job_id, to=visit.me), to=visit.me)


@router.post("/jobs/{job_id}/deep-review", status_code=202)
@allow("manage")
def review_the_best(visit: Now, job_id: Id) -> Rounds:
    """A worker does it. Read it again until `left` is 0."""
    with visit.write() as db:
        start_deep_review(db, job := get_job(db, job_id, to=visit.me), by=visit.me)
        return rounds(db, job, to=visit.me)


@router.get("/runs")
@allow("see")
def list_every_run(visit: Now, paging: Annotated[Paging, Query()]) -> Page[RunHeading]:
    with visit.read() as db:
        return all_runs(db, paging, to=visit.me)


@router.get("/runs/{run_id}/trace")
@allow("see")
def read_trace(visit: Now, run_id: Id) -> Span:
    with visit.read() as db:
        return trace(db, get_run(db, run_id, to=visit.me))


@router.get("/runs/{run_id}/summary")
@allow("see")
def read_summary(visit: Now, run_id: Id) -> Summary:
    with visit.read() as db:
        run = get_run(db, run_id, to=visit.me)
        return summary(run, trace(db, run))
