"""Screening questions."""

from typing import Annotated

from fastapi import Body

from shortlist.hiring.jobs.queries import get_job
from shortlist.hiring.mail.model import Messages
from shortlist.hiring.mail.queries import views
from shortlist.hiring.paging import Page
from shortlist.hiring.pipeline.queries import get_application, get_applications
from shortlist.hiring.questions import actions, drafting, queries
from shortlist.hiring.questions.model import OwnQuestions, Proposal, QuestionnaireView
from shortlist.web.access import allow, guarded_router
from shortlist.web.api.jobs import Paged
from shortlist.web.visit import Id, Now

router = guarded_router(tags=["Questions"])


@router.get("/jobs/{job_id}/questions")
@allow("manage")
def propose_questions(visit: Now, job_id: Id, paging: Paged) -> Page[Proposal]:
    """Send the items, edited or not, to /questions to approve them."""
    with visit.read() as db:
        waiting = drafting.waiting(get_job(db, job_id, to=visit.me))
        some = get_applications(db, db.scalars(paging.cut(waiting)).all())
        return paging.page([drafting.proposal(db, one) for one in some], db, waiting)


@router.put("/jobs/{job_id}/questions", status_code=204)
@allow("manage")
def set_own_questions(visit: Now, job_id: Id, own: OwnQuestions) -> None:
    with visit.write() as db:
        actions.set_own_questions(db, get_job(db, job_id, to=visit.me), own, by=visit.me)


@router.post("/questions", status_code=201)
@allow("manage")
def ask_questions(
    visit: Now, approved: Annotated[list[Proposal], Body(max_length=1000)]
) -> Messages:
    with visit.write() as db:
        return Messages(messages=views(db, actions.ask(db, approved, by=visit.me)))


@router.get("/applications/{application_id}/answers")
@allow("see")
def list_answers(visit: Now, application_id: Id) -> list[QuestionnaireView]:
    with visit.read() as db:
        return queries.asked_of(db, get_application(db, application_id, to=visit.me), to=visit.me)


@router.post("/applications/{application_id}/answers/{question_id}", status_code=204)
@allow("manage")
def rate_answer(
    visit: Now, application_id: Id, question_id: Id, rating: Annotated[int, Body(embed=True)]
) -> None:
    with visit.write() as db:
        application = get_application(db, application_id, to=visit.me)
        actions.rate(db, application, question_id, rating, by=visit.me)
