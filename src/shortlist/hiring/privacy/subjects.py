"""Who is meant by an id or an email, with everything that is theirs."""

from dataclasses import dataclass, field
from itertools import combinations

from sqlalchemy import func, or_, select
from sqlalchemy.orm import Session

from shortlist.errors import NotFoundError, UserError
from shortlist.hiring.candidates.names import compatible
from shortlist.hiring.candidates.tables import Candidate
from shortlist.hiring.inbox.tables import Incoming
from shortlist.hiring.pipeline.queries import get_application
from shortlist.hiring.pipeline.tables import Application, Attachment
from shortlist.hiring.sourcing.tables import Prospect


@dataclass
class Subject:
    applications: list[int] = field(default_factory=list)
    candidates: list[int] = field(default_factory=list)
    attachments: list[int] = field(default_factory=list)
    files: list[int] = field(default_factory=list)
    prospects: list[int] = field(default_factory=list)
    names: set[str] = field(default_factory=set)
    emails: set[str] = field(default_factory=set)  # In lower case, and without any that is shared.


def find_subject(db: Session, who: str) -> Subject:
    """`who` is an email, an application's id, or "prospect 7"."""
    who = who.strip().lower()
    kind, _, digits = who.removeprefix("#").rpartition(" ")
    if digits.isdecimal() and len(digits) < 10 and kind == "prospect":
        if not (prospect := db.get(Prospect, int(digits))):
            raise NotFoundError(f"There is no prospect {digits}.")
        return of_prospect(prospect)
    if digits.isdecimal() and len(digits) < 10 and not kind:
        return of_candidate(db, get_application(db, int(digits)).candidate_id)
    people = with_email(db, {who})
    if any(_differ(one, other) for one, other in combinations(people, 2)):
        theirs = select(func.min(Application.id)).where(
            Application.candidate_id.in_([p.id for p in people])
        )
        ids = ", ".join(map(str, sorted(db.scalars(theirs.group_by(Application.candidate_id)))))
        raise UserError(f"Several people have that address. Give an application's id: {ids}.")
    subject = of_candidate(db, people[0].id, *people[1:]) if people else Subject(emails={who})
    subject.emails.add(who)
    _add_prospects(db, subject)
    wrote = select(Incoming.id).where(func.lower(Incoming.address) == who).limit(1)
    if not (subject.applications or subject.prospects or db.scalar(wrote)):
        raise NotFoundError("Nobody has that address. Give an email, or an application's id.")
    return subject


def of_prospect(prospect: Prospect) -> Subject:
    names, emails = ({text} if text else set() for text in (prospect.name, prospect.email))
    return Subject(prospects=[prospect.id], names=names, emails=emails)


def of_candidate(db: Session, id: int, *also: Candidate) -> Subject:
    """With those who were never merged, but sent the same CV or have the same name and address."""
    ids, me = {id, *(one.id for one in also)}, db.get_one(Candidate, id)
    own = _attachments(db, ids)
    emails = {one.email.lower() for one in own if one.email}
    others = with_email(db, emails)
    ids |= {one.id for one in others if not _differ(me, one)}
    copies = select(Application.candidate_id).join(
        Attachment, Attachment.application_id == Application.id
    )
    cvs = [
        one.file_id for one in own if one.kind == "cv" and one.state in ("read", "checked", "new")
    ]
    ids |= set(db.scalars(copies.where(Attachment.file_id.in_(cvs))))
    own = _attachments(db, ids)
    applications = db.scalars(select(Application).where(Application.candidate_id.in_(ids))).all()
    shared = {(one.email or "").lower() for one in others if one.id not in ids}
    subject = Subject(
        applications=[one.id for one in applications],
        candidates=sorted(ids | {one.first_candidate_id for one in applications}),
        attachments=[one.id for one in own],
        files=[one.file_id for one in own],
        names={one.name for one in own if one.name},
        emails={one.email.lower() for one in own if one.email} - shared,
    )
    _add_prospects(db, subject)
    return subject


def _attachments(db: Session, candidate_ids: set[int]) -> list[Attachment]:
    theirs = select(Attachment).join(Attachment.application)
    return list(db.scalars(theirs.where(Application.candidate_id.in_(candidate_ids))))


def with_email(db: Session, emails: set[str]) -> list[Candidate]:
    ids = select(Application.candidate_id).join(
        Attachment, Attachment.application_id == Application.id
    )
    ids = ids.where(func.lower(Attachment.email).in_(emails))
    return list(db.scalars(select(Candidate).where(Candidate.id.in_(ids)).order_by(Candidate.id)))


def _differ(one: Candidate, other: Candidate) -> bool:
    return bool(one.name and other.name) and not (
        one.name == other.name or compatible(one.name, other.name)
    )


def _add_prospects(db: Session, subject: Subject) -> None:
    ids = subject.applications
    theirs = or_(
        Prospect.email.in_(subject.emails),
        Prospect.past_id.in_(ids),
        Prospect.application_id.in_(ids),
    )
    found = db.scalars(select(Prospect).where(theirs)).all()
    subject.prospects = [one.id for one in found]
    subject.names |= {one.name for one in found if one.name}
