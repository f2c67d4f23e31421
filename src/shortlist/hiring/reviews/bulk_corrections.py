"""One corrected verdict, repeated for others. Each gets a correction of its own."""

from sqlalchemy.orm import Session

from shortlist.hiring.actors import Actor
from shortlist.hiring.pipeline.decisions import refuse
from shortlist.hiring.pipeline.queries import get_applications
from shortlist.hiring.pipeline.tables import Application
from shortlist.hiring.reviews.corrected_verdicts import corrected_among, corrected_verdict
from shortlist.hiring.reviews.corrections import correct
from shortlist.hiring.reviews.model import NewVerdict, SameCorrection
from shortlist.matching.corrections import read_statuses, requirement_key


def correct_similar(
    db: Session, application: Application, correction_id: int, new: SameCorrection, *, by: Actor
) -> list[int]:
    """All or none. The first reason is about another person, so each gets their own quote."""
    by.require_person()
    fix = corrected_verdict(db, application, correction_id, to=by)
    shown, text = {one.id: one for one in new.applications}, fix.requirement.text
    others, corrected = get_applications(db, shown, to=by), corrected_among(db, list(shown), text)
    problems = []
    for other in others:
        status = read_statuses(other.statuses).get(requirement_key(text))
        if other.job_id != application.job_id:
            problems.append(f"Application {other.id} is for another job.")
        elif other.id in corrected:
            problems.append(f"The verdict of application {other.id} has been corrected already.")
        elif not other.is_active or (status, other.cv.id) != (fix.was.status, shown[other.id].cv):
            problems.append(f"Application {other.id} has changed since it was offered.")
    refuse(problems)
    for other in others:
        reason = f"{new.reason} The CV says: “{shown[other.id].quote}”"
        correct(db, other, NewVerdict(requirement=text, status=fix.status, reason=reason), by=by)
    return list(shown)
