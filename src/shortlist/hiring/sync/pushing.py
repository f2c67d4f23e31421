"""Sending candidates, notes and moves. Each write follows a read that would have found it."""

from dataclasses import dataclass
from pathlib import PurePath

from rapidfuzz import fuzz, process, utils
from sqlalchemy import func, or_, select
from sqlalchemy.orm import Session

from shortlist.connectors import http
from shortlist.connectors.ats.base import CLOSE, Applicant, Ats, File, Person
from shortlist.connectors.errors import LostReplyError, ServiceError, SignInError, UnavailableError
from shortlist.hiring.candidates.names import compatible
from shortlist.hiring.candidates.tables import Candidate
from shortlist.hiring.mail.tables import Mail
from shortlist.hiring.pipeline.dossier import content
from shortlist.hiring.pipeline.stages import OPEN
from shortlist.hiring.pipeline.tables import Application, Attachment
from shortlist.hiring.sync import notes, stages
from shortlist.hiring.sync.systems import SYNC_AGENT, understood
from shortlist.hiring.sync.tables import Link, RemoteJob
from shortlist.store.database import Database

ALIKE = 90
TAKEN = (".pdf", ".docx", ".doc", ".txt", ".jpg", ".png")  # By all three.


@dataclass
class Owed:
    link: Link
    person: Person
    cv: File
    notes: list[tuple[str, str]]
    assessment_id: int | None
    mails: int
    stage: str
    target: str | None

    def steps(self) -> list[str]:
        """For a dry run."""
        titles, link = self.link.remote_job.stages, self.link
        return [
            *["find or create the candidate, with their CV"] * (link.remote_id is None),
            *["send the CV"] * bool(link.remote_id and link.needs_cv),
            *[f"add notes: {len(self.notes)}"] * bool(self.notes),
            *[f"move to {titles.get(self.target or '', self.target)}"] * bool(self.target),
        ]


def out_of_step(db: Session, job: RemoteJob) -> list[int]:
    """Links' ids. It makes one for each open, screened application that has none."""
    _follow_merges(db, job)
    linked = select(Link.application_id).filter_by(remote_job_id=job.id)
    new = select(Application.id).filter_by(job_id=job.job_id, merged_into_id=None)
    new = new.where(Application.stage.in_(OPEN[1:]), Application.id.not_in(linked))
    for id in db.scalars(new).all() if job.pushes else []:
        db.add(Link(remote_job_id=job.id, application_id=id, needs_cv=True))
    mails = select(func.count(Mail.id)).where(notes.sent_to(Link.application_id)).scalar_subquery()
    differs = [
        Link.stage != Application.stage,
        Link.agreed_stage.is_distinct_from(Link.remote_stage),
    ]
    if job.pushes:
        differs += [
            Link.needs_cv.is_(True),
            Link.assessment_id.is_distinct_from(Application.assessment_id),
            Link.mails != mails,
        ]
    query = select(Link.id).filter_by(remote_job_id=job.id, waits_for=None).join(Application)
    return list(db.scalars(query.where(or_(*differs)).order_by(Link.id)))


def _follow_merges(db: Session, job: RemoteJob) -> None:
    own = select(Link).filter_by(remote_job_id=job.id).join(Application)
    merged = Application.merged_into_id.is_not(None) | Link.merged_from.is_not(None)
    for link in db.scalars(own.where(merged, Link.remote_id.is_not(None))).all():
        first = db.get_one(Application, link.merged_from or link.application_id)
        if (carrier := first.carrier(db)) is not link.application:
            link.application, link.merged_from = carrier, None if carrier is first else first.id
            db.flush()
            stages.meet(db, link)
    there = select(Link.application_id).filter_by(remote_job_id=job.id)
    needless = merged | Link.application_id.in_(there.where(Link.remote_id.is_not(None)))
    for link in db.scalars(own.where(needless, Link.remote_id.is_(None))).all():
        db.delete(link)


def owed(db: Session, id: int) -> Owed | None:
    if not (link := db.get(Link, id)):
        return None
    application, job = link.application, link.remote_job
    if link.remote_id:
        stages.take_theirs(db, link)
    may_create = job.pushes and application.stage not in ("applied", "withdrawn")
    if stages.is_idle(db, link) or not (link.remote_id or may_create):
        return None
    mailed, who = notes.mail_notes(db, application), application.candidate
    is_new = job.pushes and link.assessment_id != application.assessment_id
    assessment = [notes.assessment_note(db, application)] * is_new
    found = Owed(
        link=link,
        person=Person(link.person_id, who.name or "", who.email, who.phone),
        cv=_file(db, application.cv) if link.needs_cv else File("", b""),
        notes=[*filter(None, assessment), *mailed * (job.pushes and link.mails != len(mailed))],
        assessment_id=application.assessment_id if job.pushes else link.assessment_id,
        mails=len(mailed) if job.pushes else link.mails,
        stage=application.stage,
        target=stages.outgoing(db, link),
    )
    return found if found.steps() else None


def _file(db: Session, cv: Attachment) -> File:
    """One of another type goes as its text."""
    name = PurePath(cv.file_name)
    if name.suffix.lower() in TAKEN:
        return File(name.name, content(db, cv))
    return File(f"{name.stem}.txt", cv.text.encode(errors="replace"))


def push(database: Database, ats: Ats, id: int) -> None:
    """After a lost reply it waits, and starts again from the reads."""
    for wait in (*http.WAITS, None):
        with database.write() as db:
            if not (work := owed(db, id)):
                return
        try:
            with understood(ats):
                _send(database, ats, work)
            return
        except LostReplyError as error:
            if wait is None:
                raise UnavailableError(str(error)) from error
            http.pause(wait)
        except (SignInError, UnavailableError):
            raise
        except ServiceError as error:
            _halt(database, id, "attention", str(error))
            return


def _halt(
    database: Database, id: int, waits_for: str, cause: str, person: str | None = None
) -> None:
    with database.write() as db:
        if link := db.get(Link, id):
            link.person_id, link.was_sent = person or link.person_id, False
            stages.halt(db, link, waits_for, cause)


def _send(database: Database, ats: Ats, work: Owed) -> None:
    link = work.link
    applicant = ats.applicant(link.remote_id) if link.remote_id else _place(database, ats, work)
    if applicant is None:
        return
    if link.needs_cv:
        ats.ensure_cv(applicant, work.cv)
    there = "\n".join(ats.notes(applicant)) if work.notes else ""
    for mark, text in work.notes:
        if mark not in there:
            ats.add_note(applicant, f"{text}\n\n{mark}")
    # If it has moved there meanwhile, the next look decides what that means.
    target = work.target if applicant.stage == link.agreed_stage else None
    if target and applicant.stage in ("rejected", "hired"):
        raise ServiceError(f"It is closed in {ats.service}. Change it there.")
    if target and target != applicant.stage:
        ats.move(applicant, target)
    with database.write() as db:
        if row := db.get(Link, link.id):
            row.needs_cv, row.assessment_id, row.mails = False, work.assessment_id, work.mails
            row.remote_stage = applicant.stage
            if target:
                stages.has_moved(row, work.stage, target)
            else:
                stages.take_theirs(db, row)
            what = "closed" if (target or "").startswith(CLOSE) else "moved" if target else "noted"
            row.application.record(db, "synced", SYNC_AGENT, service=row.service, what=what)


def _place(database: Database, ats: Ats, work: Owed) -> Applicant | None:
    """Finds or creates them. None if a person must first say whether it is someone who is there."""
    link, person, job_id = work.link, work.person, work.link.remote_job.remote_id
    if not (person.email and person.name):
        raise ServiceError(
            f"The field {'name' if person.email else 'email'} is empty. Add it to their details."
        )
    sure = [person] if person.id else []
    if not sure:
        same = ats.with_email(person.email)
        sure = [one for one in same if compatible(one.name, person.name) or one.name == person.name]
        if not (sure or link.is_checked) and (alike := same or _alike(database, ats, link, person)):
            cause = f"{ats.service} has {alike[0].name} ({alike[0].email or 'no email'})."
            _halt(database, link.id, "confirm", f"{cause} Is that the same person?", alike[0].id)
            return None
    applicant = next(filter(None, (ats.application_of(one, job_id) for one in sure)), None)
    if applicant is None:
        with database.write() as db:
            if not (row := db.get(Link, link.id)):
                return None  # They have just been erased.
            row.was_sent = True
        applicant = ats.apply(person._replace(id=sure[0].id if sure else None), job_id, work.cv)
    url = ats.person(applicant).url
    with database.write() as db:
        if twin := db.scalar(
            select(Link).filter_by(remote_job_id=link.remote_job_id, remote_id=applicant.id)
        ):
            raise ServiceError(
                f"Application {twin.application_id} is this one there. Merge the two."
            )
        if not (row := db.get(Link, link.id)):
            return None
        row.remote_id, row.person_id, row.url = applicant.id, applicant.person_id, url
        stages.begin(db, row, applicant.stage)
        link.agreed_stage = row.agreed_stage
        row.application.record(db, "synced", SYNC_AGENT, service=row.service, what="pushed")
    return applicant


def _alike(database: Database, ats: Ats, link: Link, person: Person) -> list[Person]:
    """Among those that the system finds by name, and those that were pulled from it."""
    pulled = (
        select(Link.person_id, Candidate.name, Candidate.email).select_from(Link).join(RemoteJob)
    )
    pulled = (
        pulled.join(Link.application).join(Application.candidate).where(Application.source == "ats")
    )
    with database.read() as db:
        rows = db.execute(pulled.where(RemoteJob.service == link.service)).all()
    known = [Person(id, name or "", email) for id, name, email in rows] + ats.with_name(person.name)
    names = [one.name for one in known]
    found = process.extract(
        person.name, names, scorer=fuzz.token_sort_ratio, processor=utils.default_process
    )
    return [known[place] for _, likeness, place in found if likeness > ALIKE]
