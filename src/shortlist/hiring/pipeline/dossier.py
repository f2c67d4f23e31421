"""Everything about one application."""

from datetime import date, datetime
from typing import Any

from pydantic import BaseModel
from sqlalchemy import select
from sqlalchemy.orm import Session

from shortlist.hiring.events import Event
from shortlist.hiring.jobs.queries import get_rubric
from shortlist.hiring.pipeline.blind import Veil, is_blind
from shortlist.hiring.pipeline.checklist import Item, checklist, items
from shortlist.hiring.pipeline.model import Row
from shortlist.hiring.pipeline.queries import add_ranks, rows
from shortlist.hiring.pipeline.tables import (
    Application,
    Attachment,
    File,
    Note,
    StoredAssessment,
    carried_by,
)
from shortlist.matching.model import Assessment
from shortlist.postings.model import Requirement


class EventView(BaseModel):
    type: str
    at: datetime
    actor: str
    data: dict[str, Any]
    reason: str | None


class NoteView(BaseModel):
    at: datetime
    actor: str
    text: str


class FileView(BaseModel):
    id: int
    kind: str
    file: str
    received_at: datetime


class AssessmentView(Assessment):
    id: int
    as_of: date
    rubric_version: int
    cv: int  # The id of one of the files.
    engine_version: str
    vocabulary_version: str
    requirements: list[Requirement]


class Dossier(Row):
    phone: str | None
    merged_into: int | None
    checklist: str
    steps: list[Item]  # The checklist's.
    events: list[EventView]
    notes: list[NoteView]
    files: list[FileView]
    assessments: list[AssessmentView]  # The last is in force.
    other_applications: list[Row]


def dossier(db: Session, application: Application) -> Dossier:
    persons = rows(db, Application.candidate_id == application.candidate_id)
    [row] = add_ranks(db, application.job, [row for row in persons if row.id == application.id])
    ids = _with_merged(db, application)
    events = list(db.scalars(select(Event).where(Event.application_id.in_(ids)).order_by(Event.id)))
    texts = {n.id: n.text for n in db.scalars(select(Note).where(Note.application_id.in_(ids)))}
    files = attachments(db, application)
    assessments = (
        select(StoredAssessment)
        .filter_by(application_id=application.id)
        .where(StoredAssessment.cv_id.in_([file.id for file in files]))
    )
    steps = items(row, events, application.merged_into_id)
    found = Dossier(
        **dict(row),
        phone=application.candidate.phone,
        merged_into=application.merged_into_id,
        checklist=checklist(row, steps, application.merged_into_id),
        steps=steps,
        events=[
            EventView(
                type=event.type,
                at=event.at,
                actor=event.actor,
                data=event.data,
                reason=None if event.type == "noted" else texts.get(event.data.get("note", 0)),
            )
            for event in events
            if event.application_id == application.id
        ],
        notes=[
            NoteView(at=event.at, actor=event.actor, text=texts[event.data["note"]])
            for event in events
            if event.type == "noted"
        ],
        files=[
            FileView(
                id=file.id,
                kind=file.kind if file.has_career or file is application.cv else "letter",
                file=file.file_name,
                received_at=file.received_at,
            )
            for file in files
        ],
        assessments=[
            assessment_view(db, application, stored)
            for stored in db.scalars(assessments.order_by(StoredAssessment.id)).all()
        ],
        other_applications=[other for other in persons if not (other.id in ids or other.blind)],
    )
    linked = [event.data["other"] for event in found.events if "other" in event.data]
    hidden = {r.id for r in rows(db, Application.id.in_(linked)) if r.blind or found.blind}
    for event in found.events:
        if event.data.get("other") in hidden:  # Or the one would name the other.
            event.data = {"grounds": event.data["grounds"]}
    if found.blind:
        _mask(found, Veil(db, application))
    return found


def _mask(found: Dossier, veil: Veil) -> None:
    found.phone, found.other_applications = None, []
    for event in found.events:
        event.reason = event.reason and veil.cover(event.reason)
    for note in found.notes:
        note.text = veil.cover(note.text)
    for file in found.files:
        file.file = f"File {file.id}"
    for assessment in found.assessments:
        veil.cover_assessment(assessment)


def latest_assessment(db: Session, application: Application) -> AssessmentView | None:
    if application.assessment_id is None:
        return None
    view = assessment_view(db, application, db.get_one(StoredAssessment, application.assessment_id))
    if is_blind(db, application):
        Veil(db, application).cover_assessment(view)
    return view


def attachments(db: Session, application: Application) -> list[Attachment]:
    query = select(Attachment).where(Attachment.application_id.in_(_with_merged(db, application)))
    return list(db.scalars(query.where(Attachment.kind != "detached").order_by(Attachment.id)))


def content(db: Session, attachment: Attachment) -> bytes:
    return db.get_one(File, attachment.file_id).content


def _with_merged(db: Session, application: Application) -> list[int]:
    return list(db.scalars(carried_by([application.id])))


def assessment_view(
    db: Session, application: Application, stored: StoredAssessment
) -> AssessmentView:
    return AssessmentView(
        **stored.result,
        id=stored.id,
        as_of=stored.as_of,
        rubric_version=stored.rubric_version,
        cv=stored.cv_id,
        engine_version=stored.engine_version,
        vocabulary_version=stored.vocabulary_version,
        requirements=get_rubric(db, application.job, stored.rubric_version).requirements,
    )
