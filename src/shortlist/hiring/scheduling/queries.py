"""Interviews, kits and scorecards, as one person may see them."""

from datetime import timedelta

from pydantic import BaseModel
from sqlalchemy import ColumnElement, or_, select
from sqlalchemy.orm import Session

from shortlist.hiring.actors import Actor
from shortlist.hiring.deep_review.from_verdicts import judged_items, questions
from shortlist.hiring.deep_review.model import Claim
from shortlist.hiring.knowledge.library import Library
from shortlist.hiring.knowledge.queries import IN_USE
from shortlist.hiring.knowledge.tables import Article, ArticleVersion
from shortlist.hiring.mail.queries import views
from shortlist.hiring.pipeline.blind import veil_of
from shortlist.hiring.pipeline.dossier import AssessmentView
from shortlist.hiring.pipeline.model import Row
from shortlist.hiring.pipeline.queries import rows
from shortlist.hiring.pipeline.tables import Application
from shortlist.hiring.scheduling import lifecycle
from shortlist.hiring.scheduling.model import InterviewView, Scorecard, SeatView
from shortlist.hiring.scheduling.tables import PENDING, Interview, Seat, interviews_of
from shortlist.store.database import now


class Kit(BaseModel):
    unproven: list[Claim] = []
    notes: list[str] = []
    questions: list[Claim] = []


class Entry(BaseModel):
    row: Row
    interview: InterviewView
    owes_scorecard: bool


def interviews(db: Session, application: Application, *, to: Actor) -> list[InterviewView]:
    application.require("see", to)
    found = interviews_of(db, [application.id])
    is_sighted = not any(_owes(one, to) for one in found)
    shown = [_view(db, one, to, is_sighted) for one in found]
    if veil := veil_of(db, application):
        for card in (seat.scorecard for one in shown for seat in one.seats if seat.scorecard):
            card.notes = veil.cover(card.notes)
    return shown


def _owes(interview: Interview, who: Actor) -> bool:
    own = (seat for seat in interview.seats if seat.user_id == who.user_id)
    return interview.state in ("booked", "held") and any(not seat.submitted_at for seat in own)


def _view(db: Session, interview: Interview, to: Actor, is_sighted: bool) -> InterviewView:
    mail = lifecycle.invitation(db, interview)
    seats = [
        SeatView(
            user=seat.user_id,
            name=seat.user.name,
            submitted=bool(seat.submitted_at),
            scorecard=Scorecard.model_validate(seat.scorecard)
            if seat.submitted_at and (is_sighted or seat.user_id == to.user_id)
            else None,
        )
        for seat in interview.seats
    ]
    return InterviewView.model_validate(
        {
            name: getattr(interview, name)
            for name in ("id", "state", "starts_at", "place", "trouble")
        }
        | {"application": interview.application.carrier(db).id, "round": interview.number}
        | {"name": interview.round.name, "minutes": interview.round.minutes, "seats": seats}
        | {
            "invitation": mail and mail.id,
            "invitation_status": mail and views(db, [mail])[0].status,
        }
    )


def agenda(db: Session, *, to: Actor, job_id: int | None = None) -> list[Entry]:
    """What is to come, needs attention or awaits a scorecard. It shows no scorecard."""
    seated = Interview.seats.any(Seat.user_id == to.user_id)
    whose: list[ColumnElement[bool]] = [Application.job_id == job_id] if job_id else []
    if not to.may("recruit"):
        managed = [id for id in to.jobs if to.may("manage", id)]
        whose.append(seated | Application.job_id.in_(managed))
    unscored = (Interview.state == "held") & Interview.seats.any(Seat.submitted_at.is_(None))
    is_live = or_(Interview.state.in_(PENDING), unscored, Interview.trouble.is_not(None))
    query = select(Interview).join(Application).where(is_live, *whose)
    query = query.where(Application.stage.in_(lifecycle.UNDER_WAY))
    found = db.scalars(query.order_by(Interview.starts_at.nulls_first(), Interview.id).limit(200))
    shown = [(one, _view(db, one, Actor(""), False)) for one in found.all()]
    people = {
        r.id: r for r in rows(db, Application.id.in_([view.application for _, view in shown]))
    }
    moment = now(db)
    return [
        Entry(
            row=people[view.application],
            interview=view,
            owes_scorecard=_owes(one, to) and (one.starts_at or moment + timedelta(1)) <= moment,
        )
        for one, view in shown
    ]


def guides(db: Session, job_id: int) -> list[tuple[int, str]]:
    query = select(Article.id, ArticleVersion.title).join(ArticleVersion, IN_USE)
    theirs = Article.job_id.is_(None) | (Article.job_id == job_id)
    query = query.where(Article.kind == "guide", ~Article.retired, theirs)
    return [(id, title) for id, title in db.execute(query.order_by(Article.id))]


def kit(assessment: AssessmentView, library: Library) -> Kit:
    """It needs the text model, so a page has it made in the engine's process."""
    items = judged_items(assessment, library)
    unproven = [item.claim(item.verdict.reason) for item in items if item.verdict.status != "met"]
    return Kit(unproven=unproven, notes=assessment.notes, questions=questions(items))


def idle(db: Session, jobs: list[int], entries: list[Entry]) -> list[Row]:
    """Those at the interview stage for whom nothing is under way."""
    planned = select(Interview.application_id).where(Interview.state.in_(PENDING))
    return rows(
        db,
        Application.job_id.in_(jobs),
        Application.stage == "interview",
        Application.merged_into_id.is_(None),
        Application.id.not_in(planned),
        Application.id.not_in([entry.row.id for entry in entries]),
    )
