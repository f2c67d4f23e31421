"""The duplicate check. It joins what is certain, and proposes what is likely."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from sqlalchemy import bindparam, func, insert, select
from sqlalchemy.orm import Session, joinedload

from shortlist.hiring.actors import Actor
from shortlist.hiring.candidates import merging
from shortlist.hiring.candidates.likeness import Likeness, compare, may_match
from shortlist.hiring.candidates.names import compatible
from shortlist.hiring.candidates.tables import Fingerprint, Match
from shortlist.hiring.pipeline.tables import Application, Attachment

MOST_COMPARED = 20

# Built once: they run for every CV, while other writers wait.
_CHECKED = (
    select(Attachment)
    .filter_by(state="checked")
    .options(joinedload(Attachment.application))
    .order_by(Attachment.id)
)
_COPIES = _CHECKED.filter_by(file_id=bindparam("file"))
_NEAREST = select(Attachment.id, Attachment.name, Attachment.email).where(
    Attachment.id.in_(
        select(Fingerprint.cv_id)
        .where(Fingerprint.hash.in_(bindparam("hashes")))
        .group_by(Fingerprint.cv_id)
        .order_by(func.count().desc(), Fingerprint.cv_id.desc())
        .limit(MOST_COMPARED)
    )
)


def check(db: Session, cv: Attachment, hashes: set[int], *, by: Actor) -> None:
    """Compares a CV with those checked before it. It joins one person at most."""
    found = _matches(db, cv, hashes)
    db.connection().execute(
        insert(Fingerprint), [{"cv_id": cv.id, "hash": hash} for hash in hashes]
    )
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
    people = defaultdict(list)
    for other in _rivals(db, cv, hashes):
        people[other.application.candidate_id].append(other)
    people.pop(cv.application.candidate_id, None)
    found = filter(None, (_best(db, cv, theirs) for theirs in people.values()))
    return [pair for pair in found if _is_open_question(db, cv.application, *pair)]


def _rivals(db: Session, cv: Attachment, hashes: set[int]) -> Sequence[Attachment]:
    """Its copies, or else the CVs that share the most fingerprints with it."""
    if copies := db.scalars(_COPIES, {"file": cv.file_id}).all():
        return copies
    nearest = db.connection().execute(_NEAREST, {"hashes": list(hashes)}).all()
    ids = [id for id, name, email in nearest if may_match(cv, name, email)]
    return db.scalars(_CHECKED.where(Attachment.id.in_(ids))).all() if ids else []


def _best(
    db: Session, cv: Attachment, theirs: list[Attachment]
) -> tuple[Application, Likeness] | None:
    found = [(other.application, alike) for other in theirs if (alike := _compare(cv, other))]
    if not found:
        return None
    application, likeness = max(found, key=lambda pair: (pair[1].certain, pair[1].percent))
    certain = likeness.certain and _may_join(db, cv, application)
    return application, replace(likeness, certain=certain)


def _compare(cv: Attachment, other: Attachment) -> Likeness | None:
    return (
        Likeness("file", 100, certain=True) if cv.file_id == other.file_id else compare(cv, other)
    )


def _may_join(db: Session, cv: Attachment, other: Application) -> bool:
    if cv.application.unconfirmed or other.unconfirmed:  # Anyone can type anyone's email.
        return False
    # Jane fits the CV of J. Okoro, who has since turned out to be John.
    names = (
        select(Attachment.name)
        .join(Attachment.application)
        .where(Application.candidate_id.in_([cv.application.candidate_id, other.candidate_id]))
        .where(Attachment.kind == "cv", Attachment.name != cv.name)
    )
    return not cv.name or all(compatible(cv.name, name) for name in db.scalars(names))


def _is_open_question(db: Session, one: Application, other: Application, found: Likeness) -> bool:
    said = {match.status for match in merging.between(db, one, other)}
    return "apart" not in said and (found.certain or not said)
