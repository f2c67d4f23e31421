"""The duplicate check. It joins what is certain, and proposes what is likely."""

from sqlalchemy import func, insert, select
from sqlalchemy.orm import Session

from shortlist.hiring.actors import Actor
from shortlist.hiring.candidates import merging
from shortlist.hiring.candidates.likeness import Likeness, compare, fingerprints
from shortlist.hiring.candidates.tables import Fingerprint, Match
from shortlist.hiring.pipeline.tables import Application, Attachment

MOST_COMPARED = 20


def check(db: Session, cv: Attachment, *, by: Actor) -> None:
    """Compares a CV with those checked before it. It joins one person at most."""
    hashes = fingerprints(cv)
    found = _matches(db, cv, hashes)
    db.execute(insert(Fingerprint), [{"cv_id": cv.id, "hash": hash} for hash in hashes])
    cv.state = "checked"
    certain = [likeness for _, likeness in found if likeness.certain]
    for other, likeness in found:
        match = Match(
            application_id=cv.application_id,
            other_id=other.id,
            status="proposed",
            grounds=likeness.grounds,
            likeness=round(likeness.percent, 1),
        )
        if likeness.certain and len(certain) == 1:
            merging.join(db, match, by=by)
        else:
            merging.record_on_both(db, match, "duplicate_proposed", by)


def _matches(db: Session, cv: Attachment, hashes: set[int]) -> list[tuple[Application, Likeness]]:
    """The best match with each other person, unless someone has already said that they differ."""
    same_file = select(Attachment).filter_by(file_id=cv.file_id, kind="cv", state="checked")
    nearest = (
        select(Fingerprint.cv_id)
        .where(Fingerprint.hash.in_(hashes))
        .group_by(Fingerprint.cv_id)
        .order_by(func.count().desc(), Fingerprint.cv_id.desc())
        .limit(MOST_COMPARED)
    )
    pairs: list[tuple[Attachment, Likeness | None]] = [
        (other, Likeness("file", 100, certain=True)) for other in db.scalars(same_file)
    ] or [
        (other, compare(cv, other))
        for other in db.scalars(select(Attachment).where(Attachment.id.in_(nearest)))
    ]
    found = [(other.application, likeness) for other, likeness in pairs if likeness]
    found.sort(key=lambda pair: (pair[1].certain, pair[1].percent, -pair[0].id))
    best = {other.candidate_id: (other, likeness) for other, likeness in found}
    best.pop(cv.application.candidate_id, None)
    return [pair for pair in best.values() if _is_open_question(db, cv.application, *pair)]


def _is_open_question(db: Session, one: Application, other: Application, found: Likeness) -> bool:
    said = {match.status for match in merging.between(db, one, other)}
    return "apart" not in said and (found.certain or not said)
