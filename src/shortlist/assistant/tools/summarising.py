"""The shortlist summary for the hiring manager: the one mail that approving a change sends."""

import re
from hashlib import sha256

from pydantic import Field
from sqlalchemy.orm import Session

from shortlist.assistant.results import Change, Item, Result, people, ref
from shortlist.assistant.tools.choosing import OfJob, job_meant
from shortlist.assistant.tools.tool import Context, Tool
from shortlist.errors import UserError
from shortlist.hiring.actors import Actor
from shortlist.hiring.jobs.queries import get_job
from shortlist.hiring.mail import actions, drafting, queries
from shortlist.hiring.mail.fields import filled
from shortlist.hiring.mail.tables import Mail

_ENTRY = re.compile(r"(?<=\d\. ).+?(?=: score \d+, with )")


class Best(OfJob):
    count: int | None = Field(
        default=None, ge=1, le=drafting.MOST_SUMMARISED, description="By default, the shortlist."
    )


def send_shortlist(context: Context, asked: Best) -> Result:
    """Mails the job's hiring manager a summary of its best candidates, with scores and quotes."""
    with context.database.write() as db:  # Only a real draft shows exactly what would go.
        job = job_meant(db, context, asked.job)
        mails = drafting.summarise(db, job, top=asked.count, by=context.actor)
        best, readers = mails[0].mentions, ", ".join(str(mail.address) for mail in mails)
        change = Change(
            text=f"Send a summary of {people(len(best))} for {job.title} to {readers}.",
            items=_preview(mails[0]),
            job=job.id,
            people=len(best),
            terms={"top": asked.count, "digest": _digest(mails)},
            needs_person=True,
        )
        db.rollback()
    return change


def _preview(mail: Mail) -> list[Item]:
    """Each person's lines are an item of theirs, so that masking and blind mode hold."""
    items, ids = [Item(text=f"Subject: {filled(mail.subject, mail.name)}")], list(mail.mentions)
    for line in filter(str.strip, filled(mail.body, mail.name).splitlines()):
        if ids and _ENTRY.search(line):
            id = ids.pop(0)
            items.append(Item(text=_ENTRY.sub(ref(id), line, count=1), application=id))
        elif items[-1].application and not line.startswith(" "):
            items.append(Item(text="It ends", quotes=[line]))
        else:
            items[-1].quotes.append(line.strip())
    return items


def _digest(mails: list[Mail]) -> str:
    parts = [(mail.address, mail.subject, mail.body, mail.mentions) for mail in mails]
    return sha256(ascii(parts).encode()).hexdigest()


def _send(db: Session, by: Actor, change: Change) -> Result:
    job = get_job(db, change.job or 0, to=by)
    mails = drafting.summarise(db, job, top=change.terms["top"], by=by)
    if _digest(mails) != change.terms["digest"]:
        raise UserError("The summary or its readers have changed since you saw it. Ask again.")
    if by.is_person:
        actions.approve(db, [mail for mail in mails if mail.status == "draft"], by=by)
    items = [
        Item(
            text=f"Mail {mail.id} to {mail.to}: {mail.status}. {mail.cause or ''}".strip(),
            data={"mail": mail.id, "status": mail.status},
        )
        for mail in queries.views(db, mails)
    ]
    return Result(text=f"The summary of {people(change.people)} is in the outbox.", items=items)


TOOLS = [Tool.of(send_shortlist, apply=_send)]
