"""Interviews."""

from datetime import date
from typing import Annotated, Literal

from fastapi import Body, Query
from pydantic import AwareDatetime, BaseModel

from shortlist.hiring.accounts.model import Zone
from shortlist.hiring.jobs.queries import get_job
from shortlist.hiring.pipeline.queries import get_application
from shortlist.hiring.scheduling import actions, availability, lifecycle, queries
from shortlist.hiring.scheduling.model import (
    InterviewView,
    Minutes,
    People,
    Round,
    Rounds,
    Scorecard,
    Search,
)
from shortlist.web.access import allow, guarded_router
from shortlist.web.visit import AnId, Id, Now

router = guarded_router(tags=["Interviews"])
ONE = "/applications/{application_id}/interviews"


class Plan(BaseModel):
    """With a start it books or moves the interview. Without, the candidate is invited to choose."""

    start: AwareDatetime | None = None
    users: People = []


@router.get("/jobs/{job_id}/interviews")
@allow("manage")
def get_rounds(visit: Now, job_id: Id) -> Rounds:
    with visit.read() as db:
        return Rounds(rounds=lifecycle.rounds_of(get_job(db, job_id, to=visit.me)))


@router.put("/jobs/{job_id}/interviews", status_code=204)
@allow("manage")
def set_rounds(visit: Now, job_id: Id, rounds: Rounds) -> None:
    with visit.write() as db:
        actions.set_rounds(db, get_job(db, job_id, to=visit.me), rounds, by=visit.me)


@router.get("/slots")
@allow("manage")
def find_slots(
    visit: Now,
    user: Annotated[list[AnId], Query(min_length=1, max_length=50)],
    first: date,
    last: date,
    timezone: Zone | None = None,
    minutes: Minutes = 60,
) -> Search:
    round = Round(panel=user, minutes=minutes)
    return availability.between(visit.services.database, round, first, last, timezone)


@router.get(ONE)
@allow("see")
def list_interviews(visit: Now, application_id: Id) -> list[InterviewView]:
    with visit.read() as db:
        return queries.interviews(db, get_application(db, application_id, to=visit.me), to=visit.me)


@router.post(ONE, status_code=201)
@allow("manage")
def plan_interview(visit: Now, application_id: Id, plan: Plan) -> list[InterviewView]:
    with visit.write() as db:
        application = get_application(db, application_id, to=visit.me)
        if plan.start:
            actions.book_by_hand(db, application, plan.start, plan.users, by=visit.me)
        else:
            actions.invite(db, [application], by=visit.me)
        return queries.interviews(db, application, to=visit.me)


@router.post(ONE + "/{interview_id}/end", status_code=204)
@allow("manage")
def end_interview(
    visit: Now,
    application_id: Id,
    interview_id: Id,
    state: Annotated[Literal["cancelled", "no_show"], Body(embed=True)] = "cancelled",
) -> None:
    with visit.write() as db:
        action = actions.cancel if state == "cancelled" else actions.record_no_show
        action(db, get_application(db, application_id, to=visit.me), interview_id, by=visit.me)


@router.put(ONE + "/{interview_id}", status_code=204)
@allow("see")
def submit_scorecard(visit: Now, application_id: Id, interview_id: Id, card: Scorecard) -> None:
    with visit.write() as db:
        application = get_application(db, application_id, to=visit.me)
        actions.score(db, application, interview_id, card, by=visit.me)
