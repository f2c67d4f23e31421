from collections import defaultdict
from collections.abc import Collection
from datetime import datetime
from typing import Any

from sqlalchemy import select
from sqlalchemy.orm import Mapped, Session, mapped_column

from shortlist.hiring.pipeline.tables import Application, carried_by
from shortlist.hiring.questions.tables import questionnaires
from shortlist.matching.corrections import Answer, DegreeCorrection, VerdictCorrection
from shortlist.screening.fixes import Fixes, JobFix
from shortlist.store.tables import Base, reference


class Correction(Base):
    __tablename__ = "corrections"

    application_id: Mapped[int] = reference("applications")
    kind: Mapped[str]  # verdict, job, degree or contact
    content: Mapped[dict[str, Any]]
    author: Mapped[str]
    created_at: Mapped[datetime]
    in_force: Mapped[bool] = mapped_column(default=True)  # Until it is replaced or taken back.


def in_force(db: Session, application_ids: Collection[int]) -> list[Correction]:
    """With those of the applications that were merged into them."""
    query = select(Correction).filter_by(in_force=True).order_by(Correction.id)
    return list(db.scalars(query.where(Correction.application_id.in_(carried_by(application_ids)))))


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
    for round in questionnaires(db, application_ids):
        found[round.application.carrier(db).id].answers += [
            Answer(requirement=one.requirement, question=one.text, text=one.answer)
            for one in round.questions
            if one.requirement and one.answer and round.state != "open"
        ]
    return found
