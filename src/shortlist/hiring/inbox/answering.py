"""Answering a question from the approved answers, if it is plainly one of theirs."""

from dataclasses import dataclass

from sqlalchemy import select
from sqlalchemy.orm import Session

from shortlist.hiring.inbox.questions import ask_the_same
from shortlist.hiring.inbox.tables import Incoming
from shortlist.hiring.jobs.tables import Job
from shortlist.hiring.knowledge.queries import IN_USE
from shortlist.hiring.knowledge.tables import Article, ArticlePassage, ArticleVersion
from shortlist.hiring.mail import fields, outbox, routine, templates
from shortlist.hiring.mail.outbox import MAIL_AGENT
from shortlist.hiring.mail.tables import Mail


@dataclass
class Approved:
    article: int
    job: int | None
    question: str


def approved_questions(db: Session) -> list[Approved]:
    query = select(Article.id, Article.job_id, ArticleVersion.title).join(ArticleVersion, IN_USE)
    return [
        Approved(*row)
        for row in db.execute(query.where(Article.kind == "answer", ~Article.retired))
    ]


def clear_match(question: str, approved: list[Approved], job: int | None) -> Approved | None:
    """A job's own answer stands in for the general one."""
    same = [one for one in approved if ask_the_same(question, one.question)]
    if job is None and any(one.job for one in same):
        return None  # The answer depends on the job.
    fitting = [one for one in same if one.job == job] or [one for one in same if not one.job]
    return fitting[0] if len(fitting) == 1 else None


def draft_answer(db: Session, incoming: Incoming, match: Approved) -> Mail:
    """It goes by itself only to an active candidate's own address, and if the job says so."""
    job, name = incoming.job_id and db.get(Job, incoming.job_id), fields.plain_name(incoming.name)
    passages = select(ArticlePassage.text).filter_by(article_id=match.article)
    values = fields.common(db, job or None, name) | {
        "earlier_subject": incoming.reply_subject,
        "question": match.question,
        "answer": "\n\n".join(db.scalars(passages.order_by(ArticlePassage.number))),
    }
    wording = templates.template(db, "answer", fields.tone_of(job) if job else "formal")
    to = {"address": incoming.address, "name": name, "references": incoming.thread}
    ids = {"job_id": incoming.job_id, "application_id": incoming.application_id}
    mail = Mail(kind="answer", **dict(templates.render(wording, values)), **to, **ids)
    outbox.add(db, mail, by=MAIL_AGENT)
    same = select(Mail.id).filter_by(kind="answer", address=mail.address, body=mail.body)
    application = incoming.application
    candidate = application and application.is_active and application.candidate
    is_theirs = candidate and (candidate.email or "").lower() == (mail.address or "").lower()
    if is_theirs and not db.scalar(same.where(Mail.id != mail.id).limit(1)):
        routine.let_go(db, mail)
    return mail
