"""Finding people across all jobs, and past applicants for one."""

from typing import Annotated

from fastapi import Form, Query, Response

from shortlist.errors import UserError
from shortlist.hiring.jobs.queries import get_job
from shortlist.hiring.pipeline.queries import get_application
from shortlist.hiring.search.actions import add_past_applicant
from shortlist.hiring.search.model import Narrowing, Results, Search
from shortlist.hiring.search.queries import search, suggest
from shortlist.web.access import allow, guarded_router
from shortlist.web.visit import AnId, Id, Now, Text

router = guarded_router()


@router.get("/search")
@allow("manage")
def search_page(visit: Now, asked: Annotated[Search, Query()]) -> Response:
    with visit.read() as db:
        try:
            results = search(db, asked, to=visit.me)
        except UserError as error:
            return _refuse(visit, "search.html", error, asked=asked)
    return _show(visit, "search.html", results, asked=asked)


@router.get("/jobs/{job_id}/suggestions")
@allow("manage")
def suggestions(visit: Now, job_id: Id, asked: Annotated[Narrowing, Query()]) -> Response:
    with visit.read() as db:
        job = get_job(db, job_id, to=visit.me)
        try:
            results = suggest(db, job, asked, to=visit.me)
        except UserError as error:
            return _refuse(visit, "suggestions.html", error, asked=asked, job=job)
    return _show(visit, "suggestions.html", results, asked=asked, job=job)


@router.post("/jobs/{job_id}/suggestions")
@allow("manage")
def add_to_job(
    visit: Now, job_id: Id, application: Annotated[AnId, Form()], then: Text = ""
) -> Response:
    with visit.write() as db:
        job, past = get_job(db, job_id, to=visit.me), get_application(db, application, to=visit.me)
        _, is_new = add_past_applicant(db, job, past, by=visit.me)
    return visit.stay(then or f"/jobs/{job_id}/suggestions", did="queued" if is_new else None)


def _show(visit: Now, template: str, results: Results, **context: object) -> Response:
    if results.offset and not results.candidates:
        last = max(0, results.total - 1) // results.limit * results.limit
        return visit.stay(visit.here, offset=last, did=visit.request.query_params.get("did"))
    return visit.page(template, 200, results=results, refusal=None, **context)


def _refuse(visit: Now, template: str, error: UserError, **context: object) -> Response:
    """In place of the results, or those of the search before would seem to answer this one."""
    return visit.page(template, 200, results=None, refusal=str(error), **context)
