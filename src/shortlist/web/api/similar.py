"""After a corrected verdict: the applications like it, and accepting its wording."""

from typing import Annotated

from fastapi import Query

from shortlist.hiring.jobs.preview import Preview, preview
from shortlist.hiring.pipeline.queries import get_application
from shortlist.hiring.reviews.accepting import accept_wording, accepting_edit
from shortlist.hiring.reviews.bulk_corrections import correct_similar
from shortlist.hiring.reviews.model import NewWording, SameCorrection
from shortlist.hiring.reviews.similar import Offer, offer
from shortlist.web.access import allow, guarded_router
from shortlist.web.api.decisions import Changed
from shortlist.web.api.jobs import Saved
from shortlist.web.visit import Id, Now

router = guarded_router(
    prefix="/applications/{application_id}/corrections/{correction_id}", tags=["Applications"]
)
Words = Annotated[str, Query(max_length=200, description="What to look for in the other CVs.")]


@router.get("/similar")
@allow("manage")
def read_similar(visit: Now, application_id: Id, correction_id: Id, words: Words = "") -> Offer:
    """The open applications with the same kind of evidence and verdict. It changes nothing."""
    database, engine = visit.services.database, visit.services.engine
    return offer(database, engine, application_id, correction_id, words, to=visit.me)


@router.post("/similar")
@allow("manage")
def correct_others(
    visit: Now, application_id: Id, correction_id: Id, new: SameCorrection
) -> Changed:
    """Gives each the same corrected verdict, under your name: all of them, or none."""
    with visit.write() as db:
        application = get_application(db, application_id, to=visit.me)
        return Changed(changed=correct_similar(db, application, correction_id, new, by=visit.me))


@router.post("/wording/preview")
@allow("manage")
def preview_wording(visit: Now, application_id: Id, correction_id: Id, new: NewWording) -> Preview:
    with visit.read() as db:
        application = get_application(db, application_id, to=visit.me)
        edit = accepting_edit(db, application, correction_id, new, by=visit.me)
        job_id = application.job_id
    return preview(visit.services.database, visit.services.engine, job_id, edit, by=visit.me)


@router.post("/wording")
@allow("manage")
def save_wording(visit: Now, application_id: Id, correction_id: Id, new: NewWording) -> Saved:
    """Adds the wording to the requirement's `accepted`, in a new version of the rubric."""
    with visit.write() as db:
        application = get_application(db, application_id, to=visit.me)
        queued = accept_wording(db, application, correction_id, new, by=visit.me)
        return Saved(rubric_version=application.job.rubric_version, rescoring=queued)
