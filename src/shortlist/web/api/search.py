"""Finding people across all jobs."""

from typing import Annotated

from fastapi import Body, Query
from pydantic import BaseModel

from shortlist.hiring.jobs.queries import get_job
from shortlist.hiring.pipeline.queries import get_application
from shortlist.hiring.search.actions import add_past_applicant
from shortlist.hiring.search.model import Narrowing, Results, Search
from shortlist.hiring.search.queries import search, suggest
from shortlist.web.access import allow, guarded_router
from shortlist.web.visit import AnId, Id, Now

router = guarded_router(tags=["Search"])


class Added(BaseModel):
    id: int  # Their application to this job.
    is_new: bool


@router.get("/search")
@allow("manage")
def search_candidates(visit: Now, asked: Annotated[Search, Query()]) -> Results:
    with visit.read() as db:
        return search(db, asked, to=visit.me)


@router.get("/jobs/{job_id}/suggestions")
@allow("manage")
def list_suggestions(visit: Now, job_id: Id, asked: Annotated[Narrowing, Query()]) -> Results:
    with visit.read() as db:
        return suggest(db, get_job(db, job_id, to=visit.me), asked, to=visit.me)


@router.post("/jobs/{job_id}/suggestions")
@allow("manage")
def add_suggested(visit: Now, job_id: Id, application: Annotated[AnId, Body(embed=True)]) -> Added:
    with visit.write() as db:
        job, past = get_job(db, job_id, to=visit.me), get_application(db, application, to=visit.me)
        added, is_new = add_past_applicant(db, job, past, by=visit.me)
    return Added(id=added.id, is_new=is_new)
