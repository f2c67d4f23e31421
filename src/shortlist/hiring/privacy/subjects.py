"""Who is meant by an id or an email, with everything that is theirs."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from itertools import combinations

from sqlalchemy import func, or_, select
from sqlalchemy.orm import Session, aliased

from shortlist.errors import NotFoundError, UserError
from shortlist.hiring.candidates.names import compatible
from shortlist.hiring.candidates.tables import Candidate, Match
from shortlist.hiring.inbox.tables import Incoming, IncomingFile
from shortlist.hiring.pipeline.queries import get_application
from shortlist.hiring.pipeline.tables import Application, Attachment
from shortlist.hiring.sourcing.tables import Prospect

_SENDERS = select(Application.candidate_id).join(
    Attachment, (Attachment.application_id == Application.id) & (Attachment.kind == "cv")
)


@dataclass
class Subject:
    applications: list[int] = field(default_factory=list)
    candidates: list[int] = field(default_factory=list)
    attachments: list[int] = field(default_factory=list)
    misfiled: list[int] = field(default_factory=list)  # Those of them that are another's CV.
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
        return of_prospect(db, prospect)
    if digits.isdecimal() and len(digits) < 10 and not kind:
        return of_candidate(db, get_application(db, int(digits)).candidate_id)
    return _of_address(db, who)


def _of_address(db: Session, address: str) -> Subject:
    people = with_email(db, {address})
    differ = _telling_apart(db, people)
    if any(differ(one, other) for one, other in combinations(people, 2)):
        theirs = select(func.min(Application.id)).where(
            Application.candidate_id.in_([p.id for p in people])
        )
        ids = ", ".join(map(str, sorted(db.scalars(theirs.group_by(Application.candidate_id)))))
        raise UserError(f"Several people have that address. Give an application's id: {ids}.")
    if people:
        return of_candidate(db, *(one.id for one in people))
    if prospect := db.scalar(select(Prospect).filter_by(email=address).order_by(Prospect.id)):
        return of_prospect(db, prospect)
    subject = _completed(db, Subject(emails={address}))
    wrote = select(Incoming.id).where(func.lower(Incoming.address) == address)
    enclosed = select(IncomingFile.owner).where(func.lower(IncomingFile.email) == address)
    owners = db.scalars(enclosed).all()
    if not (subject.attachments or owners or db.scalar(wrote.limit(1))):
        raise NotFoundError("Nobody has that address. Give an email, or an application's id.")
    subject.names |= set(filter(None, owners))
    return subject


def of_prospect(db: Session, prospect: Prospect) -> Subject:
    """With the same prospect in other jobs, and whatever they have applied for."""
    copies = db.scalars(select(Prospect).filter_by(key=prospect.key)).all()
    linked = [id for one in copies for id in (one.past_id, one.application_id) if id]
    ids = [db.get_one(Application, id).candidate_id for id in linked]
    people = with_email(db, {one.email for one in copies if one.email})
    alike = [one for one in people if not _differ(one.name, prospect.name)]
    differ = _telling_apart(db, people)
    if not any(differ(one, other) for one, other in combinations(alike, 2)):
        ids += [one.id for one in alike if one.name or alike == people]
    subject = of_candidate(db, *ids) if ids else Subject()
    subject.prospects.append(prospect.id)
    return _completed(db, subject)


def of_candidate(db: Session, *known: int) -> Subject:
    """With those who were never merged, but sent the same CV or have the same name and address."""
    ids, me = set(known), db.get_one(Candidate, known[0])
    cvs = [one for one in _attachments(db, ids) if one.kind == "cv"]
    sharing = with_email(db, {one.email.lower() for one in cvs if one.email})
    files = [one.file_id for one in cvs if one.has_career and one.state != "unreadable"]
    senders = _SENDERS.where(Attachment.file_id.in_(files), Attachment.state != "erased")
    twins = set(db.scalars(senders))
    differ = _telling_apart(db, [me, *sharing])
    # "A. Oakhollow" is neither Ada nor Arno, if both of them have the address.
    ids |= {
        one.id
        for one in sharing
        if all(differ(me, third) == differ(one, third) for third in (me, *sharing))
    }
    ids |= twins - {other for one, other in _kept_apart(db, ids | twins) if one in ids}
    applications = db.scalars(select(Application).where(Application.candidate_id.in_(ids))).all()
    own = _attachments(db, ids)
    cvs = [one for one in own if one.kind == "cv"]
    emails = {one.email.lower() for one in cvs if one.email}
    detached = (one for one in own if one.kind == "detached" and one.email)
    subject = Subject(
        applications=[one.id for one in applications],
        candidates=sorted(ids | {one.first_candidate_id for one in applications}),
        attachments=[one.id for one in own],
        misfiled=[one.id for one in detached if (one.email or "").lower() not in emails],
        names={one.name for one in cvs if one.name},
        emails=_unshared(db, emails, ids),
    )
    return _completed(db, subject)


def with_email(db: Session, emails: set[str]) -> list[Candidate]:
    ids = _SENDERS.where(func.lower(Attachment.email).in_(emails))
    return list(db.scalars(select(Candidate).where(Candidate.id.in_(ids)).order_by(Candidate.id)))


def _attachments(db: Session, candidate_ids: set[int]) -> list[Attachment]:
    theirs = select(Attachment).join(Attachment.application)
    return list(db.scalars(theirs.where(Application.candidate_id.in_(candidate_ids))))


def _unshared(db: Session, emails: set[str], candidate_ids: Collection[int]) -> set[str]:
    others = _SENDERS.with_only_columns(func.lower(Attachment.email)).where(
        func.lower(Attachment.email).in_(emails), Application.candidate_id.not_in(candidate_ids)
    )
    return emails - set(db.scalars(others)) if emails else set()


def _differ(name: str | None, other: str | None) -> bool:
    return bool(name and other) and not (name == other or compatible(name, other))


def _kept_apart(db: Session, candidate_ids: Collection[int]) -> set[tuple[int, int]]:
    """Each pair whom a person has said to be two people, both ways round."""
    one, other = aliased(Application), aliased(Application)
    query = select(one.candidate_id, other.candidate_id).select_from(Match)
    query = query.join(one, one.id == Match.application_id).join(other, other.id == Match.other_id)
    pairs = db.execute(query.where(Match.status == "apart", one.candidate_id.in_(candidate_ids)))
    return {pair for a, b in pairs if a != b for pair in ((a, b), (b, a))}


def _telling_apart(db: Session, people: list[Candidate]) -> Callable[[Candidate, Candidate], bool]:
    apart = _kept_apart(db, [one.id for one in people])
    return lambda one, other: (one.id, other.id) in apart or _differ(one.name, other.name)


def _completed(db: Session, subject: Subject) -> Subject:
    """With their prospects, and any CV of theirs that was attached to someone else by mistake."""
    theirs = or_(
        Prospect.id.in_(subject.prospects),
        Prospect.email.in_(subject.emails),
        Prospect.past_id.in_(subject.applications),
        Prospect.application_id.in_(subject.applications),
    )
    keys = db.scalars(select(Prospect.key).where(theirs)).all()
    found = db.scalars(select(Prospect).where(Prospect.key.in_(keys)).order_by(Prospect.id)).all()
    subject.prospects = [one.id for one in found]
    subject.names |= {one.name for one in found if one.name}
    emails = {one.email for one in found if one.email} - subject.emails
    subject.emails |= _unshared(db, emails, subject.candidates)
    astray = select(Attachment).filter_by(kind="detached")
    for one in db.scalars(astray.where(func.lower(Attachment.email).in_(subject.emails))):
        subject.attachments += [one.id] * (one.id not in subject.attachments)
        subject.names |= set(filter(None, [one.name]))
    return subject
