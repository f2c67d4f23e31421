"""Approving questions, and reading the answers."""

from typing import Annotated

from fastapi import Form, Query, Response

from shortlist.errors import NotFoundError
from shortlist.hiring.accounts.links import go_by_mail
from shortlist.hiring.checking import checked
from shortlist.hiring.jobs.queries import get_job, get_rubric
from shortlist.hiring.paging import Paging
from shortlist.hiring.pipeline.queries import get_application, get_applications, rows
from shortlist.hiring.pipeline.tables import Application
from shortlist.hiring.questions import actions, answering, drafting, queries
from shortlist.hiring.questions.model import OwnQuestions, Proposal
from shortlist.web.access import allow, guarded_router
from shortlist.web.transfers import playable
from shortlist.web.visit import Id, Ids, Now, Text, Visit

router = guarded_router()


def _typed(visit: Visit, suffix: str = "") -> list[dict[str, str | None]]:
    """An emptied field takes its question out."""
    pairs = zip(visit.all_typed(f"text{suffix}"), visit.all_typed(f"about{suffix}"), strict=False)
    return [{"text": text, "requirement": about or None} for text, about in pairs if text.strip()]


@router.get("/jobs/{job_id}/questions")
@allow("manage")
def proposals(visit: Now, job_id: Id, paging: Annotated[Paging, Query()]) -> Response:
    with visit.read() as db:
        job = get_job(db, job_id, to=visit.me)
        ids = db.scalars(paging.cut(waiting := drafting.waiting(job))).all()
        asked = {one.id: drafting.proposal(db, one).questions for one in get_applications(db, ids)}
        page = paging.page(rows(db, Application.id.in_(ids)), db, waiting)
        requirements = [one.text for one in get_rubric(db, job).requirements]
    context = {"asked": asked, "own": drafting.own_questions(job), "requirements": requirements}
    return visit.page("questions.html", job=job, page=page, can_mail=go_by_mail(), **context)


@router.post("/jobs/{job_id}/questions")
@allow("manage")
def set_own_questions(visit: Now, job_id: Id) -> Response:
    own = checked(OwnQuestions, {"questions": _typed(visit)})
    with visit.write() as db:
        actions.set_own_questions(db, get_job(db, job_id, to=visit.me), own, by=visit.me)
    return visit.go(f"/jobs/{job_id}/questions", did="saved")


@router.post("/questions")
@allow("manage")
def ask(visit: Now, id: Ids, then: Text = "/") -> Response:
    approved = [
        checked(Proposal, {"application": n, "questions": _typed(visit, f"-{n}")}) for n in id
    ]
    with visit.write() as db:
        mails = actions.ask(db, approved, by=visit.me)
    is_queued = all(mail.status == "queued" for mail in mails)
    return visit.go(then, did="asked" if go_by_mail() and is_queued else "asked_unsent")


@router.post("/applications/{application_id}/answers/{question_id}")
@allow("manage")
def rate(
    visit: Now,
    application_id: Id,
    question_id: Id,
    rating: Annotated[int | None, Form()] = None,
    then: Text = "/",
) -> Response:
    """With no rating, it asks for another try at the transcript."""
    with visit.write() as db:
        application = get_application(db, application_id, to=visit.me)
        if rating is None:
            application.require("manage", visit.me)
            answering.transcribe_again(actions.get_question(db, application, question_id))
        else:
            actions.rate(db, application, question_id, rating, by=visit.me)
    return visit.stay(then)


@router.get("/applications/{application_id}/answers/{question_id}/recording")
@allow("see")
def play(visit: Now, application_id: Id, question_id: Id) -> Response:
    with visit.read() as db:
        application = get_application(db, application_id, to=visit.me)
        recording = queries.sent_question(db, application, question_id, to=visit.me).recording
        if not recording:
            raise NotFoundError("This answer has no recording.")
        return playable(visit.request, recording.content, recording.media_type)
