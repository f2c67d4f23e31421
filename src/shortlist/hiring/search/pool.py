"""The applications that one person may search, read afresh for each search."""

from typing import NamedTuple

from sqlalchemy import ColumnElement, Select, and_, func, or_, select
from sqlalchemy.orm import Session

from shortlist.hiring.actors import Actor
from shortlist.hiring.candidates.tables import Candidate
from shortlist.hiring.careers.tables import WITHDRAWING
from shortlist.hiring.jobs.tables import Job
from shortlist.hiring.pipeline.queries import NAMED
from shortlist.hiring.pipeline.tables import Application, Attachment, Task
from shortlist.hiring.search.tables import IN_FORCE, SEARCHED_CV, SearchEntry
from shortlist.screening.layout import search_words

MOST_NAMES = 8
BLIND = Job.blind & Application.stage.not_in(NAMED)
WITHDRAWN = (Application.stage == "withdrawn") | Application.id.in_(WITHDRAWING)


class Member(NamedTuple):
    id: int
    candidate: int
    blind: bool
    cv: int | None  # None until one has been read.
    entry: int | None
    failed: bool | None


def managed(by: Actor) -> ColumnElement[bool]:
    by.require("manage")
    unmerged = Application.merged_into_id.is_(None)
    return unmerged if by.may("recruit") else unmerged & Application.job_id.in_(by.jobs)


def members(db: Session, by: Actor) -> list[Member]:
    query = (
        select(Application.id, Application.candidate_id, BLIND, SEARCHED_CV)
        .add_columns(SearchEntry.id, SearchEntry.failed)
        .join(Application.job)
        .join(Application.cv)
        .outerjoin(SearchEntry, IN_FORCE)
        .where(managed(by))
    )
    return list(map(Member._make, db.connection().execute(query).all()))


def past_applicants(db: Session, job: Job, by: Actor) -> list[Member]:
    """Those who have not applied to this job, nor withdrawn last time, each by their newest CV."""
    applied = set(db.scalars(select(Application.candidate_id).filter_by(job_id=job.id)))
    withdrawn = set(db.scalars(select(Application.id).where(WITHDRAWN)))
    others = [one for one in members(db, by) if one.candidate not in applied]
    latest = {one.candidate: one.id for one in sorted(others, key=lambda one: one.id)}
    others = [one for one in others if withdrawn.isdisjoint((one.id, latest[one.candidate]))]
    others.sort(key=lambda one: (one.cv is not None, not one.blind, one.cv))
    return list({one.candidate: one for one in others}.values())


def in_the_queue(db: Session) -> set[int]:
    return set(db.scalars(select(Task.application_id).filter_by(status="queued")))


def called(db: Session, text: str) -> set[int]:
    """The applications of those with this email, or with each of these words in their name."""
    words = search_words(text).split()
    query: Select[int] = select(Application.id).join(Application.candidate)
    if is_email(text):
        same = (func.lower(email) == text.lower() for email in (Candidate.email, Attachment.email))
        return set(db.scalars(query.join(Application.cv).where(or_(*same))))
    if not 0 < len(words) <= MOST_NAMES:
        return set()
    has_all = and_(*(Candidate.words.like(f"% {word} %|%") for word in words))
    return set(db.scalars(query.where(has_all)))


def is_email(text: str) -> bool:
    return "@" in text[1:-1] and " " not in text
