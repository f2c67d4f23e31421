"""Accepting the wording behind a corrected verdict, for everyone. It is an edit of the rubric."""

from sqlalchemy.orm import Session

from shortlist.errors import UserError
from shortlist.hiring.actors import Actor
from shortlist.hiring.checking import checked
from shortlist.hiring.jobs.actions import edit_rubric
from shortlist.hiring.jobs.queries import get_rubric
from shortlist.hiring.jobs.rubric_edit import RubricEdit
from shortlist.hiring.pipeline.blind import BLOCK, Veil
from shortlist.hiring.pipeline.tables import Application
from shortlist.hiring.reviews.corrected_verdicts import CorrectedVerdict, corrected_verdict
from shortlist.hiring.reviews.model import NewWording
from shortlist.matching.corrections import same_requirement
from shortlist.postings.accepted import LONGEST_ACCEPTED, names_protected_trait
from shortlist.postings.years import years_asked
from shortlist.text.words import plain_words

SHORT_REASON = 6  # Words. A longer one is a remark, and no wording.


def wording_to_offer(
    db: Session, application: Application, fix: CorrectedVerdict, from_cv: str
) -> str | None:
    """Empty if there is nothing fit to propose. It keeps the years that the requirement asks."""
    if fix.status != "met":
        return None
    wording = from_cv or (fix.reason if len(plain_words(fix.reason)) <= SHORT_REASON else "")
    if _is_personal(db, application, wording) or names_protected_trait(wording):
        return ""
    if wording and (years := fix.requirement.years) and not years_asked(wording):
        wording = f"{years:g} {'year' if years == 1 else 'years'} of {wording}"
    return "" if _has(fix, wording) else wording[:LONGEST_ACCEPTED]


def accepting_edit(
    db: Session, application: Application, correction_id: int, new: NewWording, *, by: Actor
) -> RubricEdit:
    fix = corrected_verdict(db, application, correction_id, to=by)
    if fix.status != "met":
        raise UserError("Only a verdict that was corrected to met has a wording to accept.")
    if _has(fix, new.wording):
        raise UserError(f"The requirement has the wording “{new.wording}” already.")
    if _is_personal(db, application, new.wording):
        raise UserError(
            "That wording seems to name the candidate, and a rubric outlasts their data. Reword "
            "it. If it is a skill of the same name, add it on the rubric's page."
        )
    requirements = [
        one.model_dump(include={"id", "text", "must", "dimension"})
        | {
            "accepted": [*one.accepted, new.wording]
            if one.id == fix.requirement.id
            else one.accepted
        }
        for one in get_rubric(db, application.job).requirements
    ]
    values = {"requirements": requirements, "version": new.version}
    return checked(RubricEdit, values, "The wording")


def accept_wording(
    db: Session, application: Application, correction_id: int, new: NewWording, *, by: Actor
) -> int:
    """Returns how many applications are queued for a new score."""
    edit, job = accepting_edit(db, application, correction_id, new, by=by), application.job
    return edit_rubric(db, job, edit.applied_to(get_rubric(db, job), job.rubric_version), by=by)


def _has(fix: CorrectedVerdict, wording: str) -> bool:
    known = [fix.requirement.text, *fix.requirement.accepted]
    return any(same_requirement(wording, one) for one in known)


def _is_personal(db: Session, application: Application, wording: str) -> bool:
    return BLOCK in wording or bool(Veil(db, application).spans(wording))
