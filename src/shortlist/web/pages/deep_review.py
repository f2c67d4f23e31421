"""A job's best candidates, reviewed in depth."""

from fastapi import Response

from shortlist.hiring.deep_review.actions import start_deep_review
from shortlist.hiring.deep_review.queries import rounds
from shortlist.hiring.jobs.queries import get_job
from shortlist.hiring.providers.setup import model_name
from shortlist.web.access import allow, guarded_router
from shortlist.web.visit import Id, Now

router = guarded_router(prefix="/jobs/{job_id}/deep-review")


@router.get("")
@allow("manage")
def deep_review_page(visit: Now, job_id: Id) -> Response:
    with visit.read() as db:
        job = get_job(db, job_id, to=visit.me)
        found, model = rounds(db, job, to=visit.me), model_name(db)
    return visit.page("deep_review.html", job=job, rounds=found, model=model)


@router.post("")
@allow("manage")
def review_the_best(visit: Now, job_id: Id) -> Response:
    with visit.write() as db:
        start_deep_review(db, get_job(db, job_id, to=visit.me), by=visit.me)
    return visit.stay(f"/jobs/{job_id}/deep-review")
