"""A reviewer puts a verdict or a parsed field right. Every later score takes it into account."""

from collections.abc import Callable
from typing import Any

from sqlalchemy import select
from sqlalchemy.orm import Session

from shortlist.errors import NotFoundError, UserError
from shortlist.hiring.actors import Actor
from shortlist.hiring.candidates import merging
from shortlist.hiring.jobs.queries import get_rubric
from shortlist.hiring.pipeline import tasks
from shortlist.hiring.pipeline.blind import MASK, require_sighted
from shortlist.hiring.pipeline.queries import require_unmerged
from shortlist.hiring.pipeline.tables import Application, Attachment, StoredAssessment
from shortlist.hiring.reviews.model import NewContact, NewDegree, NewJob, NewVerdict
from shortlist.hiring.reviews.tables import Correction, in_force
from shortlist.matching.corrections import read_statuses, requirement_key, same_requirement
from shortlist.matching.months import read_month
from shortlist.profiles.profile import Job
from shortlist.screening.fixes import JobFix
from shortlist.screening.layout import Layout
from shortlist.store.database import now

Content = dict[str, Any]
New = NewVerdict | NewJob | NewDegree | NewContact
KINDS: dict[str, type[New]] = {
    "verdict": NewVerdict,
    "job": NewJob,
    "degree": NewDegree,
    "contact": NewContact,
}


def correct(db: Session, application: Application, new: New, *, by: Actor) -> None:
    match new:
        case NewVerdict():
            _correct_verdict(db, application, new, by)
        case NewJob():
            _correct_job(db, application, new, by)
        case NewDegree():
            _correct_degree(db, application, new, by)
        case NewContact():
            _correct_contact(db, application, new, by)


def _correct_verdict(db: Session, application: Application, new: NewVerdict, by: Actor) -> None:
    _require_scored(application, by)
    asked = get_rubric(db, application.job).requirements
    if not any(same_requirement(new.requirement, requirement.text) for requirement in asked):
        raise UserError("The rubric has no such requirement now. Look at the application again.")

    def replaces(old: Content) -> bool:
        return same_requirement(old["requirement"], new.requirement)

    content = new.model_dump() | _overruled(db, application, new.requirement)
    _add(db, application, "verdict", content, replaces, by)


def _overruled(db: Session, application: Application, requirement: str) -> Content:
    """Which judge gave the verdict, and what it was. A second correction keeps the first's."""
    for old in in_force(db, [application.id]):
        if old.kind == "verdict" and same_requirement(old.content["requirement"], requirement):
            return {key: old.content[key] for key in ("judge", "was") if key in old.content}
    key = requirement_key(requirement)
    stored = db.get_one(StoredAssessment, application.assessment_id)
    judge = "model" if key in stored.model_keys else "engine"
    return {"judge": judge, "was": read_statuses(stored.statuses).get(key)}


def _correct_job(db: Session, application: Application, new: NewJob, by: Actor) -> None:
    _require_scored(application, by)
    jobs = Layout.unpack(application.cv.layout).jobs if application.cv.layout else []
    if (new.number is None and new.removed) or (new.number is not None and new.number >= len(jobs)):
        raise UserError("The CV has no such job. Look at the application again.")
    was = None if new.number is None else jobs[new.number]
    fix = JobFix(was=was, now=None if new.removed else _job(new, was))

    def replaces(content: Content) -> bool:
        old = JobFix.model_validate(content)
        return old == fix or (was is not None and old.place(jobs) == fix.place(jobs))

    _add(db, application, "job", fix.model_dump(), replaces, by)


def _job(new: NewJob, was: Job | None) -> Job:
    start, end = read_month(new.start or ""), read_month(new.end or "", end=True)
    if not (new.title or new.employer):
        raise UserError("Give the job's title or its employer.")
    if bool(start) != bool(end):
        raise UserError('Give both dates, or neither. A job that has not ended ends at "present".')
    if start and end and start[: len(end)] > end:
        raise UserError("The job ends before it starts. Check the dates.")
    # In blind mode the form showed part of it masked.
    title, employer = (
        getattr(was, name) if was and MASK in (value or "") else value
        for name, value in (("title", new.title), ("employer", new.employer))
    )
    return Job(title=title, employer=employer, start=start, end=end)


def _correct_degree(db: Session, application: Application, new: NewDegree, by: Actor) -> None:
    _require_scored(application, by)
    if MASK in (new.field or ""):  # In blind mode the form showed it masked.
        layout = application.cv.layout
        new = NewDegree(
            level=new.level, field=Layout.unpack(layout).degree.field if layout else None
        )
    _add(db, application, "degree", new.model_dump(), lambda _: True, by)


def _correct_contact(db: Session, application: Application, new: NewContact, by: Actor) -> None:
    """It goes on the CV, which is where a person's details come from. No score depends on it."""
    _require_whole_person(db, application, by)
    require_unmerged(application)
    for old in in_force(db, [application.id]):
        if old.kind == "contact":
            _set_contact(db, old, old.content["was"], 0, by)
    content = {"cv": application.cv.id, "was": {f: getattr(application.cv, f) for f, _ in new}}
    correction = _add(db, application, "contact", content, lambda _: True, by)
    _set_contact(db, correction, new.model_dump(), correction.id, by)


def _require_whole_person(db: Session, application: Application, by: Actor) -> None:
    """Their details show in every job that they have applied for."""
    for one in db.scalars(select(Application).filter_by(candidate_id=application.candidate_id)):
        one.require("manage", by)
    require_sighted(db, application)


def take_back(db: Session, application: Application, id: int, *, by: Actor) -> None:
    application.require("manage", by)
    found = [correction for correction in in_force(db, [application.id]) if correction.id == id]
    if not found:
        raise NotFoundError("That correction is no longer in force. Look again.")
    [correction] = found
    if correction.kind == "contact":
        _require_whole_person(db, application, by)
        _set_contact(db, correction, correction.content["was"], 0, by)
    else:
        _require_scored(application, by)
    correction.in_force = False
    _record(db, application, "correction_removed", correction, by)


def _set_contact(db: Session, fix: Correction, details: Content, corrected: int, by: Actor) -> None:
    cv = db.get_one(Attachment, fix.content["cv"])
    for field, value in (details | {"corrected": corrected}).items():
        setattr(cv, field, value)
    merging.settle(db, [cv.application.candidate_id], by=by)


def _require_scored(application: Application, by: Actor) -> None:
    application.require("manage", by)
    require_unmerged(application)
    if not application.is_active:
        raise UserError(
            f"This application is closed as {application.stage}, and keeps the score that it was "
            "decided on. Undo the decision first."
        )
    if application.score is None:
        raise UserError("This application has no score to correct yet. Wait for its screening.")


def _add(
    db: Session,
    application: Application,
    kind: str,
    content: Content,
    replaces: Callable[[Content], bool],
    by: Actor,
) -> Correction:
    for old in in_force(db, [application.id]):
        if old.kind == kind and replaces(old.content):
            old.in_force = False
    terms = {"kind": kind, "content": content, "author": by.name, "created_at": now(db)}
    db.add(correction := Correction(application_id=application.id, **terms))
    db.flush()
    _record(db, application, "corrected", correction, by)
    return correction


def _record(db: Session, application: Application, type: str, fix: Correction, by: Actor) -> None:
    application.record(db, type, by, correction=fix.id, kind=fix.kind)
    if fix.kind != "contact":
        application.revision += 1
        tasks.plan(db, application, by=by)
