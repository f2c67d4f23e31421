"""Joining people, and parting them again.

A merge deletes and copies nothing. It is a link between two applications, and `settle` works out
the rest from the links that stand. So undoing one, in any order, loses nothing.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from sqlalchemy import or_, select
from sqlalchemy.orm import Session

from shortlist.errors import UserError
from shortlist.hiring.actors import Actor, agent
from shortlist.hiring.candidates.tables import Candidate, Match
from shortlist.hiring.careers.tables import submissions
from shortlist.hiring.events import history, standing
from shortlist.hiring.pipeline import tasks
from shortlist.hiring.pipeline.stages import OPEN
from shortlist.hiring.pipeline.tables import Application, Attachment, StoredAssessment
from shortlist.screening.layout import search_words


def merge(db: Session, one: Application, other: Application, *, by: Actor) -> None:
    """A person says that two applications are from the same candidate."""
    by.require_person()
    by.require("recruit")
    if one.candidate_id == other.candidate_id:
        raise UserError(f"Applications {one.id} and {other.id} are already one person's.")
    for match in between(db, one, other):
        if match.status == "proposed":
            match.status = "answered"
    join(db, Match(application_id=other.id, other_id=one.id, grounds="person"), by=by)


def keep_apart(db: Session, one: Application, other: Application, *, by: Actor) -> None:
    """A person says that a proposed duplicate is someone else."""
    by.require_person()
    by.require("recruit")
    proposed = [match for match in between(db, one, other) if match.status == "proposed"]
    if not proposed or one.candidate_id == other.candidate_id:
        raise UserError(f"Applications {one.id} and {other.id} are not proposed as duplicates.")
    for match in proposed:
        match.status = "apart"
        record_on_both(db, match, "kept_apart", by)


def join(db: Session, match: Match, *, by: Actor) -> None:
    match.status = "merged"
    ends = record_on_both(db, match, "merged", by)
    settle(db, [application.candidate_id for application in ends], by=by)


def propose_again(db: Session, match_id: int, *, by: Actor) -> None:
    match = db.get_one(Match, match_id)
    match.status = "proposed"
    _undo_on_both(db, match, "kept_apart", by)


def separate(db: Session, match_id: int, *, by: Actor) -> None:
    match = db.get_one(Match, match_id)
    match.status = "apart"
    _undo_on_both(db, match, "merged", by)
    settle(db, [_ends(db, match)[0].candidate_id], by=by)


def _undo_on_both(db: Session, match: Match, type: str, by: Actor) -> None:
    for application in _ends(db, match):
        events = standing(history(db, application.id))
        done = next(e for e in events if e.type == type and e.data["match"] == match.id)
        application.record(db, "undone", by, event=done.id, what=type)


def between(db: Session, one: Application, other: Application) -> list[Match]:
    """Every match that links these two people."""
    ones, others = (
        select(Application.id).filter_by(candidate_id=end.candidate_id) for end in (one, other)
    )
    links = or_(
        Match.application_id.in_(ones) & Match.other_id.in_(others),
        Match.application_id.in_(others) & Match.other_id.in_(ones),
    )
    return list(db.scalars(select(Match).where(links)))


def record_on_both(db: Session, match: Match, type: str, by: Actor) -> list[Application]:
    db.add(match)
    db.flush()
    ends = _ends(db, match)
    for application, other in zip(ends, reversed(ends), strict=True):
        application.record(db, type, by, match=match.id, other=other.id, grounds=match.grounds)
    return ends


def _ends(db: Session, match: Match) -> list[Application]:
    return [db.get_one(Application, id) for id in (match.application_id, match.other_id)]


def settle(db: Session, candidate_ids: Iterable[int], *, by: Actor) -> None:
    """Works out who these people are now, and which application and CV counts for each job."""
    query = select(Application).where(Application.candidate_id.in_(set(candidate_ids)))
    for applications in _people(db, list(db.scalars(query.order_by(Application.id)))):
        candidate = db.get_one(Candidate, applications[0].first_candidate_id)
        for application in applications:
            application.candidate = candidate
        cvs = db.scalars(
            select(Attachment)
            .filter_by(kind="cv")
            .where(Attachment.application_id.in_([a.id for a in applications]))
            .order_by(Attachment.id.desc())
        ).all()
        describe(candidate, cvs)
        _fold(db, applications, by)
        for application in applications:
            _choose_cv(db, application, [cv for cv in cvs if _counts_for(cv, application)])
            forms = submissions(db, application)
            application.eligible = forms[-1].eligible if forms else None
            tasks.plan(db, application, by=by)


def describe(candidate: Candidate, newest_first: Sequence[Attachment | Candidate]) -> None:
    sources = sorted(newest_first, key=lambda source: -source.corrected)
    candidate.corrected = sources[0].corrected
    for detail in ("name", "email", "phone"):
        given = (getattr(source, detail) for source in sources)
        setattr(candidate, detail, next(filter(None, given), None))
    candidate.words = "|".join(search_words(t or "") for t in (candidate.name, candidate.email))


def _people(db: Session, applications: list[Application]) -> list[list[Application]]:
    """Groups them by the merges that stand."""
    person = {application.id: application.id for application in applications}
    links = select(Match).filter_by(status="merged").where(Match.application_id.in_(person))
    for match in db.scalars(links) if len(person) > 1 else ():
        old, new = person[match.application_id], person[match.other_id]
        person = {id: new if label == old else label for id, label in person.items()}
    groups = defaultdict(list)
    for application in applications:
        groups[person[application.id]].append(application)
    return list(groups.values())


def _fold(db: Session, applications: list[Application], by: Actor) -> None:
    """Of one person's open applications to a job, the furthest on carries on for all."""
    ids = {application.id for application in applications}
    into = {a.id: a.merged_into_id for a in applications if a.merged_into_id in ids}
    for job_id in {application.job_id for application in applications}:
        active = [
            a for a in applications if a.job_id == job_id and a.stage in OPEN and a.id not in into
        ]
        if len(active) > 1:
            kept = max(active, key=lambda a: (OPEN.index(a.stage), -a.id))
            kept.requested = any(application.requested for application in active)
            if not kept.on_hold and any(application.on_hold for application in active):
                kept.on_hold = True
                kept.record(db, "held", agent(tasks.DUPLICATES))
            into |= {application.id: kept.id for application in active if application is not kept}
    for application in applications:
        target = into.get(application.id)
        while target in into:
            target = into[target]
        if target != application.merged_into_id:
            for carrier in applications:  # Its corrections go with it.
                if carrier.id in (target, application.merged_into_id) and application.revision:
                    carrier.revision += 1
            application.merged_into_id = target
            application.record(db, "folded" if target else "unfolded", by, into=target)


def _choose_cv(db: Session, application: Application, newest_first: list[Attachment]) -> None:
    """A cover letter that lay in the same folder must not take the place of the CV."""
    first_own = [cv for cv in newest_first if cv.application is application][-1]
    chosen = (
        cv
        for cv in newest_first
        if cv.has_career or (cv.application is application and cv is not first_own)
    )
    application.cv = next(chosen, newest_first[0])
    ids = [cv.id for cv in newest_first]
    if application.scored_cv_id not in (None, *ids):  # The score came from someone else's CV.
        own = (
            select(StoredAssessment)
            .filter_by(application_id=application.id)
            .where(StoredAssessment.cv_id.in_(ids))
            .order_by(StoredAssessment.id.desc())
        )
        application.rank_by(db.scalar(own.limit(1)))


def _counts_for(cv: Attachment, application: Application) -> bool:
    folded_in = cv.application.merged_into_id == application.id
    return cv.application is application or (folded_in and cv.state != "unreadable")
