"""What becomes of a received mail. Whatever is in doubt waits for a person."""

import re

from sqlalchemy import func, select
from sqlalchemy.orm import Session

from shortlist.connectors.mail.parsing import Parsed, Report
from shortlist.hiring.candidates.tables import Candidate
from shortlist.hiring.inbox import answering
from shortlist.hiring.inbox.actions import is_same_person, open_application
from shortlist.hiring.inbox.naming import job_named
from shortlist.hiring.inbox.questions import gist, only_question, own_words
from shortlist.hiring.inbox.tables import Incoming
from shortlist.hiring.jobs.tables import Job
from shortlist.hiring.mail import tracking
from shortlist.hiring.mail.outbox import MAIL_AGENT
from shortlist.hiring.mail.tables import Mail
from shortlist.hiring.pipeline.stages import OPEN
from shortlist.hiring.pipeline.tables import Application
from shortlist.hiring.scheduling.replies import note_reply
from shortlist.hiring.sourcing.actions import note_answer

_STOP = re.compile(r"(?i)\W*(?:please )?(?:unsubscribe|stop|remove me)(?: me| please)*\W*$")
_PLAIN_SUBJECT = "re quick question query enquiry inquiry regarding application job role hello"


def file(db: Session, mail: Incoming, parsed: Parsed) -> None:
    _file(db, mail, parsed)
    if parsed.author == "person" and not parsed.report and (parent := _ours(db, parsed.references)):
        note_answer(db, parent, mail.application)


def _file(db: Session, mail: Incoming, parsed: Parsed) -> None:
    if parsed.message_id and _ours(db, [parsed.message_id]):
        return _settle(mail, "automatic", "It is a copy of a mail that Shortlist sent.")
    parent = _ours(db, parsed.references)
    if parsed.report:
        return _report(db, mail, parsed.report, parent)
    if parsed.calendar and (noted := note_reply(db, parsed.calendar)):
        mail.join(noted[0])
        _settle(mail, "reply", f"They answered the invitation: {noted[1]}.")
        mail.waits = len(own_words(parsed.text).split()) > 3 and parsed.author == "person"
        return None
    if application := _thread_of(db, parsed, parent):
        mail.join(application)
    has_cv = any(one.role == "cv" for one in mail.files)
    if parsed.author == "machine" and not (has_cv or (mail.files and not application)):
        if parent:
            tracking.delivered(db, parent)
        return _settle(mail, "automatic", None)
    if parent and parsed.author == "person":
        _count_as_answer(db, mail, parent)
    jobs = db.scalars(select(Job).where(Job.state != "draft")).all()
    job = job_named(jobs, parsed.to, parsed.subject, own_words(parsed.text))
    if not job and parent and parent.is_outreach and parent.job_id:
        job = db.get(Job, parent.job_id)
    if has_cv and (application is None or (job and job.id != application.job_id)):
        return _apply(db, mail, job)
    if application is None and (application := _only_application(db, mail, job)):
        mail.join(application)
    mail.kind = "reply" if application else "message"
    mail.job_id = mail.job_id or (job.id if job else None)
    if has_cv:
        mail.cause = "It has a CV. Use it as this application's, or choose a job for it."
    elif mail.files and not application:
        mail.cause = "None of its files reads as a CV. If one is, choose the job for it."
    elif mail.answerable and not (mail.files or mail.cause):
        _answer(db, mail, parent)
    return mail.record(db, "mail_received", MAIL_AGENT)


def _settle(mail: Incoming, kind: str, cause: str | None) -> None:
    mail.kind, mail.waits, mail.cause = kind, False, cause


def _ours(db: Session, ids: list[str]) -> Mail | None:
    """The latest. A provider may change an id's domain, so the tag is what is looked for."""
    tags = [tag for id in ids for tag in re.findall(r"^<([0-9a-f]{32})@", id)]
    return db.scalar(select(Mail).where(Mail.tag.in_(tags)).order_by(Mail.id.desc()).limit(1))


def _thread_of(db: Session, parsed: Parsed, parent: Mail | None) -> Application | None:
    if parent:
        found = None if parent.user_id else parent.application
    else:
        earlier = select(Application).join(Incoming).order_by(Incoming.id.desc()).limit(1)
        found = db.scalar(earlier.where(Incoming.message_id.in_(parsed.references)))
    return db.get(Application, found.merged_into_id) if found and found.merged_into_id else found


def _only_application(db: Session, mail: Incoming, job: Job | None) -> Application | None:
    """For a new mail from a candidate, or a reply whose references were lost."""
    query = select(Application).filter_by(merged_into_id=None).join(Application.candidate)
    query = query.where(func.lower(Candidate.email) == func.lower(mail.address))
    theirs = [one for one in db.scalars(query) if job is None or one.job_id == job.id]
    theirs = [one for one in theirs if one.stage in OPEN] or theirs
    return theirs[0] if len(theirs) == 1 else None


def _report(db: Session, mail: Incoming, report: Report, parent: Mail | None) -> None:
    _settle(mail, "report", f"{report.action.capitalize()}: {report.cause}")
    if parent is None:
        if report.action == "failed":
            mail.waits, mail.cause = True, "A mail bounced, and the report does not say which."
            mail.record(db, "mail_received", MAIL_AGENT)
        return
    if parent.application and not parent.user_id:
        mail.join(parent.application)
    if report.action == "failed":
        tracking.bounced(db, parent, f"It bounced: {report.cause.rstrip('.')}.")
    elif report.action == "delivered":
        tracking.delivered(db, parent)


def _count_as_answer(db: Session, mail: Incoming, parent: Mail) -> None:
    tracking.answered(db, parent)
    first_line = own_words(mail.text).partition("\n")[0][:100]
    if parent.is_outreach and (_STOP.match(first_line) or _STOP.match(mail.subject[:100])):
        tracking.unsubscribe(db, parent)
        mail.cause = "They asked for no more outreach, and are unsubscribed."


def _apply(db: Session, mail: Incoming, job: Job | None) -> None:
    cvs = [one for one in mail.files if one.role == "cv"]
    mail.kind, mail.application, mail.application_id, mail.job_id = "application", None, None, None
    if not all(is_same_person(cvs[0], other) for other in cvs):
        mail.cause = "It has the CVs of several people. Choose the job for each."
    elif job is None:
        mail.cause = "It has a CV, and does not name exactly one job. Choose the job."
    elif job.state != "open":
        mail.cause = f"It has a CV for {job.title}, which is closed."
    else:
        open_application(db, mail, job, cvs[0], by=MAIL_AGENT)
        return
    mail.record(db, "mail_received", MAIL_AGENT)


def _answer(db: Session, mail: Incoming, parent: Mail | None) -> None:
    if not (question := only_question(mail.text)):
        return
    job = db.get(Job, mail.job_id) if mail.job_id else None
    expected = [
        _PLAIN_SUBJECT,
        question,
        job.title if job else "",
        parent.subject if parent else "",
    ]
    if gist(mail.subject).difference(*map(gist, expected)):
        return  # The subject says something more, such as that they withdraw.
    if match := answering.clear_match(question, answering.approved_questions(db), mail.job_id):
        answer = answering.draft_answer(db, mail, match)
        mail.waits = answer.status != "queued"
        done = "is drafted in the outbox" if mail.waits else "is on its way"
        mail.cause = f"The approved answer to “{match.question}” {done}, as mail {answer.id}."
        answer.topic = f"incoming {mail.id}"
