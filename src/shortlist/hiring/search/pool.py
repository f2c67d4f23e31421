"""The applications that one person may search, read afresh for each search."""

import numpy as np
from sqlalchemy import ColumnElement, Select, and_, func, or_, select
from sqlalchemy.orm import Session

from shortlist.hiring.actors import Actor
from shortlist.hiring.candidates.tables import Candidate
from shortlist.hiring.careers.tables import WITHDRAWING
from shortlist.hiring.jobs.tables import Job
from shortlist.hiring.pipeline.queries import NAMED
from shortlist.hiring.pipeline.tables import Application, Attachment, Task
from shortlist.hiring.search.memory import Array
from shortlist.hiring.search.tables import IN_FORCE, SEARCHED_CV, SearchEntry
from shortlist.screening.layout import search_words

MOST_NAMES = 8
BLIND = Job.blind & Application.stage.not_in(NAMED)
WITHDRAWN = (Application.stage == "withdrawn") | Application.id.in_(WITHDRAWING)


# Arrays, because an object for each of 10,000 makes the garbage collector pause the search.
Members = Array
_MEMBER = np.dtype(
    [
        ("id", int),
        ("candidate", int),
        ("blind", bool),
        ("cv", int),
        ("entry", int),
        ("failed", bool),
    ]
)


def managed(by: Actor) -> ColumnElement[bool]:
    by.require("manage")
    unmerged = Application.merged_into_id.is_(None) & ~Application.erased
    return unmerged if by.may("recruit") else unmerged & Application.job_id.in_(by.jobs)


def members(db: Session, by: Actor) -> Members:
    """The CV and the entry are 0 until there is one."""
    query = (
        select(Application.id, Application.candidate_id, BLIND, func.coalesce(SEARCHED_CV, 0))
        .add_columns(func.coalesce(SearchEntry.id, 0), SearchEntry.failed)
        .join(Application.job)
        .join(Application.cv)
        .outerjoin(SearchEntry, IN_FORCE)
        .where(managed(by))
    )
    parts = db.connection().execute(query).partitions(200)
    return np.fromiter((tuple(row) for part in parts for row in part), _MEMBER)


def past_applicants(db: Session, job: Job, by: Actor) -> Members:
    """Those who have not applied here, nor withdrawn or said no last time, by their newest CV."""
    applied = db.scalars(select(Application.candidate_id).filter_by(job_id=job.id)).all()
    withdrawn = db.scalars(select(Application.id).where(WITHDRAWN | ~Application.in_pool)).all()
    others = members(db, by)
    latest = _first_of_each(others, np.argsort(-others["id"]))
    gone = latest["candidate"][np.isin(latest["id"], withdrawn)]
    left_out = np.isin(others["candidate"], [*applied, *gone]) | np.isin(others["id"], withdrawn)
    others = others[~left_out]
    # A named one comes before a blind one, or the change of name to number would link the two.
    return _first_of_each(others, np.lexsort((-others["cv"], others["blind"], others["cv"] == 0)))


def _first_of_each(some: Members, order: Array) -> Members:
    return some.take(order[np.unique(some["candidate"][order], return_index=True)[1]])


def in_the_queue(db: Session) -> list[int]:
    return list(db.scalars(select(Task.application_id).filter_by(status="queued")))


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
