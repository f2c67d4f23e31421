from collections import defaultdict
from collections.abc import Collection
from datetime import datetime
from typing import Any

from pydantic import BaseModel
from sqlalchemy import Select, select
from sqlalchemy.orm import Mapped, Session, mapped_column

from shortlist.hiring.pipeline.tables import Application, carried_by
from shortlist.hiring.questions.tables import questionnaires
from shortlist.matching.corrections import Answer, DegreeCorrection, ModelVerdict, VerdictCorrection
from shortlist.screening.fixes import Fixes, JobFix
from shortlist.store.tables import Base, reference

BY_MODEL = "model"  # The kind of correction that holds a `ModelRound`.


class Correction(Base):
    __tablename__ = "corrections"

    application_id: Mapped[int] = reference("applications")
    kind: Mapped[str]  # verdict, job, degree, contact or model
    content: Mapped[dict[str, Any]]
    author: Mapped[str]
    created_at: Mapped[datetime]
    in_force: Mapped[bool] = mapped_column(default=True)  # Until it is replaced or taken back.


class ModelRound(BaseModel):
    """What a language model was asked about one CV, and what of its reply passed the checks."""

    cv: int
    asked: list[str]  # The requirements' keys.
    verdicts: list[ModelVerdict]
    lost: int  # How many of those asked got none.


def in_force(db: Session, application_ids: Collection[int]) -> list[Correction]:
    """Those that people have made."""
    return list(db.scalars(_standing(application_ids).where(Correction.kind != BY_MODEL)))


def model_rounds(db: Session, application_ids: Collection[int]) -> list[tuple[int, ModelRound]]:
    """Those on the CV that counts now, each with the id of the application that it counts for."""
    found = []
    for correction in db.scalars(_standing(application_ids).filter_by(kind=BY_MODEL)).all():
        carrier = db.get_one(Application, correction.application_id).carrier(db)
        if correction.content["cv"] == carrier.cv_id:
            found.append((carrier.id, ModelRound.model_validate(correction.content)))
    return found


def _standing(application_ids: Collection[int]) -> Select[Correction]:
    """With those of the applications that were merged into them."""
    query = select(Correction).filter_by(in_force=True).order_by(Correction.id)
    return query.where(Correction.application_id.in_(carried_by(application_ids)))


def fixes_for(db: Session, application_ids: Collection[int]) -> defaultdict[int, Fixes]:
    """The corrections and answers that bear on each one's score."""
    found = defaultdict[int, Fixes](Fixes)
    for correction in in_force(db, application_ids):
        owner = db.get_one(Application, correction.application_id)
        fixes = found[owner.carrier(db).id]
        if correction.kind == "verdict":
            fixes.verdicts.append(VerdictCorrection.model_validate(correction.content))
        elif correction.kind == "job":
            fixes.jobs.append(JobFix.model_validate(correction.content))
        elif correction.kind == "degree":
            fixes.degree = DegreeCorrection.model_validate(correction.content)
    for id, said in model_rounds(db, application_ids):
        found[id].model_verdicts += said.verdicts
    for round in questionnaires(db, application_ids):
        found[round.application.carrier(db).id].answers += [
            Answer(requirement=one.requirement, question=one.text, text=one.answer)
            for one in round.questions
            if one.requirement and one.answer and round.state != "open"
        ]
    return found
