"""Answering a question from the approved answers, if it is plainly one of theirs."""

import re
from dataclasses import dataclass

from sqlalchemy import select
from sqlalchemy.orm import Session

from shortlist.hiring.inbox.tables import Incoming
from shortlist.hiring.jobs.tables import Job
from shortlist.hiring.knowledge.queries import IN_USE
from shortlist.hiring.knowledge.tables import Article, ArticlePassage, ArticleVersion
from shortlist.hiring.mail import fields, outbox, routine, templates
from shortlist.hiring.mail.outbox import MAIL_AGENT
from shortlist.hiring.mail.tables import Mail
from shortlist.matching import vectors
from shortlist.matching.weights import zipf
from shortlist.matching.words import keys

ALIKE, LEAD = 0.75, 0.08  # The least likeness of two questions, and its lead over the next one.
COMMON = 5.6  # A word that is rarer than this, by Zipf's scale, carries a question's meaning.
_QUOTED = re.compile(
    r"(?im)^(?:>|on [^\n]{0,200}(?:\n[^\n]{0,200})?wrote:$|-+ ?original message|_{8,}|from: |-- ?$"
    r"|sent from my )"
)
_GREETING = re.compile(r"(?i)\A(?:hi|hello|hey|dear|good \w+)\b[^\n,.!?]{0,40}[,.!\n]")
_CLOSE = re.compile(
    r"(?im)^(?:(?:many |kind |best |warm )?(?:thanks|regards|wishes)|thank you|best|cheers"
    r"|(?:yours )?sincerely)[,.!]?(?:\n+| )?(?:[^\W\d_]+[ .'-]{0,2}){0,4}\Z"
)
_COURTESY = re.compile(
    r"(?i)(?:(?:many )?thanks?(?: you)?(?: (?:so much|very much|in advance))?"
    r"(?: for (?:your|the) (?:e?mail|message|reply|update|help|time))?"
    r"|(?:i have |just )?(?:a|one) (?:quick |short |more )?question)\W*"
)
_TELLING = re.compile(
    r"(?i)\b(?:not|never|no|only|without|if|unless|and|but|or|because)\b|n['’]t|\d+"
)


@dataclass
class Approved:
    article: int
    job: int | None
    question: str
    likeness: float


def own_words(text: str) -> str:
    """Without what it quotes. An answer below a quotation still counts."""
    if not (quoted := _QUOTED.search(text)):
        return text.strip()
    rest = text[quoted.end() :].splitlines()[1:]
    is_marked = quoted[0] == ">" or any(line.startswith(">") for line in rest[:3])
    between = [line for line in rest if is_marked and not line.startswith(">")]
    return "\n".join([text[: quoted.start()], *between]).strip()


def only_question(text: str) -> str | None:
    """None if it asks several, or says anything else that a person should read."""
    if len(text := own_words(text)) > 600:
        return None
    text = _CLOSE.sub("", _GREETING.sub("", text).strip())
    parts = [" ".join(part.split()) for part in re.split(r"(?<=[.!?:])\s+", text)]
    said = [part for part in parts if part and not _COURTESY.fullmatch(part)]
    return said[0] if len(said) == 1 and said[0].endswith("?") else None


def approved_questions(db: Session) -> list[Approved]:
    query = select(Article.id, Article.job_id, ArticleVersion.title).join(ArticleVersion, IN_USE)
    found = db.execute(query.where(Article.kind == "answer", ~Article.retired))
    return [Approved(id, job, title, 0) for id, job, title in found]


def compared(question: str, approved: list[Approved]) -> list[Approved]:
    """Slow, so it is for a worker process."""
    asked, *theirs = vectors.minilm([question, *(one.question for one in approved)])
    for one, meaning in zip(approved, theirs, strict=True):
        one.likeness = float(asked @ meaning)
    return approved


def clear_match(question: str, approved: list[Approved], job: int | None) -> Approved | None:
    """A job's own answer stands in for the general one."""
    fitting = sorted((a for a in approved if a.job in (None, job)), key=lambda a: -a.likeness)
    fitting = [one for one in fitting if one.job and one.likeness >= ALIKE] or fitting
    if not fitting or (best := fitting[0]).likeness < ALIKE:
        return None
    if fitting[1:] and best.likeness - fitting[1].likeness < LEAD:
        return None
    conditions = [set(_TELLING.findall(text.lower())) for text in (question, best.question)]
    return best if conditions[0] <= conditions[1] and not _swaps(question, best.question) else None


def _swaps(one: str, other: str) -> bool:
    """Whether each has a telling word of its own, as have "maternity pay" and "sick pay"."""

    def has_own(text: str, rest: str) -> bool:
        held = keys(rest) | keys(
            "job role position offer provide possible available company please"
        )
        own = (word for word in re.findall(r"\w+", text.lower()) if not keys(word) <= held)
        return any(zipf(word) < COMMON for word in own)

    return has_own(one, other) and has_own(other, one)


def draft_answer(db: Session, incoming: Incoming, match: Approved) -> Mail:
    """It goes by itself only to the candidate's own address, and if the job says so."""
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
    candidate = incoming.application and incoming.application.candidate
    is_theirs = candidate and (candidate.email or "").lower() == (mail.address or "").lower()
    if is_theirs and not db.scalar(same.where(Mail.id != mail.id).limit(1)):
        routine.let_go(db, mail)
    return mail
