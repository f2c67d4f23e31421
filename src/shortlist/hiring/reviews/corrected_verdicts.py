"""A corrected verdict, beside what the engine had said."""

from dataclasses import dataclass

from sqlalchemy import select
from sqlalchemy.orm import Session

from shortlist.errors import NotFoundError, UserError
from shortlist.hiring.actors import Actor
from shortlist.hiring.jobs.queries import get_rubric
from shortlist.hiring.pipeline.tables import Application, StoredAssessment
from shortlist.hiring.reviews.tables import in_force
from shortlist.matching.corrected import CORRECTED
from shortlist.matching.corrections import VerdictCorrection, requirement_key, same_requirement
from shortlist.matching.model import Status, Verdict
from shortlist.postings.model import Requirement

_WORST_FIRST = ("not_met", "not_stated", "partial", "met")


@dataclass(frozen=True)
class CorrectedVerdict:
    requirement: Requirement  # As the rubric has it now.
    status: Status
    reason: str
    was: Verdict
    cv_id: int  # The CV that `was` is about.

    @property
    def lowered(self) -> bool:
        """Whether it takes away what a quote had earned."""
        is_lower = _WORST_FIRST.index(self.status) < _WORST_FIRST.index(self.was.status)
        return is_lower and self.was.status in ("met", "partial")


def corrected_verdict(
    db: Session, application: Application, correction_id: int, *, to: Actor
) -> CorrectedVerdict:
    application.require("manage", to)
    verdicts = {one.id: one for one in in_force(db, [application.id]) if one.kind == "verdict"}
    if correction_id not in verdicts:
        raise NotFoundError("That is no corrected verdict in force. Look at the application again.")
    fix = VerdictCorrection.model_validate(verdicts[correction_id].content)
    asked = get_rubric(db, application.job).requirements
    requirement = next((r for r in asked if same_requirement(r.text, fix.requirement)), None)
    if requirement is None:
        raise UserError("The rubric has no such requirement now. Look at the application again.")
    owner = verdicts[correction_id].application_id
    newest_first = select(StoredAssessment).order_by(StoredAssessment.id.desc())
    for stored in db.scalars(newest_first.filter_by(application_id=owner)).all():
        was = stored_verdict(stored, requirement.text)
        if was and was.reason != CORRECTED:
            return CorrectedVerdict(requirement, fix.status, fix.reason, was, stored.cv_id)
    raise UserError("This verdict was corrected before it was judged, so there is nothing like it.")


def stored_verdict(stored: StoredAssessment, requirement: str) -> Verdict | None:
    key = f"{requirement_key(requirement)}="
    pairs = zip(stored.statuses.split(), stored.result["verdicts"], strict=True)
    return next((Verdict.model_validate(one) for pair, one in pairs if pair.startswith(key)), None)


def corrected_among(db: Session, ids: list[int], requirement: str) -> set[int]:
    """Those whose verdict on it a person has given."""
    return {
        db.get_one(Application, one.application_id).carrier(db).id
        for one in in_force(db, ids)
        if one.kind == "verdict" and same_requirement(one.content["requirement"], requirement)
    }
