"""After a corrected verdict: the applications like it, and accepting its wording."""

from typing import Annotated

from fastapi import Query, Response

from shortlist.errors import UserError
from shortlist.hiring.checking import checked
from shortlist.hiring.jobs.preview import preview
from shortlist.hiring.jobs.queries import get_job
from shortlist.hiring.pipeline.queries import get_application, rows
from shortlist.hiring.pipeline.tables import Application
from shortlist.hiring.reviews.accepting import accept_wording, accepting_edit
from shortlist.hiring.reviews.bulk_corrections import correct_similar
from shortlist.hiring.reviews.model import NewWording, SameCorrection
from shortlist.hiring.reviews.similar import offer
from shortlist.web.access import allow, guarded_router
from shortlist.web.visit import Id, Ids, Now, Text, Visit

router = guarded_router(prefix="/applications/{application_id}/corrections/{correction_id}")
Words = Annotated[str, Query(max_length=200)]


@router.get("/similar")
@allow("manage")
def similar_page(visit: Now, application_id: Id, correction_id: Id, words: Words = "") -> Response:
    database, engine = visit.services.database, visit.services.engine
    found = offer(database, engine, application_id, correction_id, words, to=visit.me)
    with visit.read() as db:
        job, [row] = get_job(db, found.job), rows(db, Application.id == application_id)
    url = _url(application_id, correction_id)
    return visit.page("similar.html", job=job, corrected=row, offer=found, url=url)


@router.get("/offer")
@allow("manage")
def offer_in_brief(visit: Now, application_id: Id, correction_id: Id) -> Response:
    database, engine = visit.services.database, visit.services.engine
    found = offer(database, engine, application_id, correction_id, to=visit.me)
    return visit.page("similar_offer.html", offer=found, url=_url(application_id, correction_id))


@router.post("/similar")
@allow("manage")
def correct_ticked(
    visit: Now, application_id: Id, correction_id: Id, id: Ids, then: Text = "/"
) -> Response:
    typed = visit.typed()
    ticked = [
        {"id": one, "cv": typed.get(f"cv-{one}"), "quote": typed.get(f"quote-{one}")} for one in id
    ]
    with visit.write() as db:
        application = get_application(db, application_id, to=visit.me)
        if not ticked:
            raise UserError("Tick the applications to correct first. Nothing was changed.")
        new = checked(SameCorrection, {"applications": ticked, "reason": typed.get("reason", "")})
        correct_similar(db, application, correction_id, new, by=visit.me)
    return visit.go(then, did="corrected")


@router.post("/wording/preview")
@allow("manage")
def preview_wording(visit: Now, application_id: Id, correction_id: Id) -> Response:
    with visit.read() as db:
        application = get_application(db, application_id, to=visit.me)
        new, job_id = _typed_wording(visit), application.job_id
        edit = accepting_edit(db, application, correction_id, new, by=visit.me)
    found = preview(visit.services.database, visit.services.engine, job_id, edit, by=visit.me)
    url = _url(application_id, correction_id)
    return visit.page("similar_preview.html", preview=found, new=new, url=url)


@router.post("/wording")
@allow("manage")
def save_wording(visit: Now, application_id: Id, correction_id: Id) -> Response:
    with visit.write() as db:
        application = get_application(db, application_id, to=visit.me)
        accept_wording(db, application, correction_id, _typed_wording(visit), by=visit.me)
    return visit.go(f"/applications/{application_id}", did="rubric")


def _typed_wording(visit: Visit) -> NewWording:
    typed = {name: text for name, text in visit.typed().items() if name in NewWording.model_fields}
    return checked(NewWording, typed)


def _url(application_id: int, correction_id: int) -> str:
    return f"/applications/{application_id}/corrections/{correction_id}"
