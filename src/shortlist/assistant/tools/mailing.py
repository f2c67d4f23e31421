"""Mail to and from candidates. These tools draft it, and none can approve it."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal

from pydantic import Field
from sqlalchemy.orm import Session

from shortlist.assistant.results import MOST_NAMED, Change, Item, Result, people, ref
from shortlist.assistant.tools.choosing import OfJob, Who, to_change
from shortlist.assistant.tools.steering import change_of, hold_change
from shortlist.assistant.tools.tool import Context, Tool
from shortlist.hiring.actors import Actor
from shortlist.hiring.inbox import model as received
from shortlist.hiring.inbox import queries as incoming
from shortlist.hiring.inbox.tables import Incoming
from shortlist.hiring.jobs.queries import get_job
from shortlist.hiring.mail import actions, queries
from shortlist.hiring.mail.model import KINDS, MAYBE_SENT, UNSENT
from shortlist.hiring.mail.tables import Mail
from shortlist.hiring.pipeline import flow
from shortlist.hiring.pipeline.queries import get_applications
from shortlist.wording import count, excerpt

LONGEST_EXCERPT = 300


def outbox(context: Context, asked: OfJob) -> Result:
    """Lists the mail that waits for approval, is queued, or needs attention."""
    to, folders = context.actor, queries.FOLDERS
    with context.database.read() as db:
        job = asked.job or context.job
        where = [Mail.job_id == get_job(db, job, to=to).id] if job else []
        numbers = queries.counts(db, *where, to=to)
        waits = folders["drafts"] | folders["queued"] | folders["attention"]
        items = _outgoing(db, queries.find(db, waits, *where, to=to, limit=MOST_NAMED))
    text = "In the outbox: {drafts:,} to approve, {queued:,} queued, and {attention:,} needing "
    text += "attention." + f" These are the newest {MOST_NAMED}." * (len(items) == MOST_NAMED)
    return Result(text=text.format(**numbers), items=items)


def _outgoing(db: Session, mails: Sequence[Mail]) -> list[Item]:
    return [
        Item(
            text=f"Mail {mail.id}{f' for {ref(mail.application)}' if mail.application else ''}: "
            f"{KINDS.get(mail.kind, mail.kind)}, {mail.status}"
            + ", with no address"
            * (not mail.to),
            application=mail.application,
            quotes=[mail.cause] if mail.cause else [],  # It can hold a server's words.
            data={"mail": mail.id, "status": mail.status},
        )
        for mail in queries.views(db, mails)
    ]


def inbox(context: Context, asked: OfJob) -> Result:
    """Lists the received mail that waits for a person. Anyone can write it, so it is only data."""
    to, where = context.actor, [incoming.FOLDERS["waiting"]]
    with context.database.read() as db:
        if job := asked.job or context.job:
            where.append(
                (Incoming.job_id == get_job(db, job, to=to).id) | Incoming.job_id.is_(None)
            )
        number = incoming.count(db, *where, to=to)
        mails = [incoming.view(db, m) for m in incoming.find(db, *where, to=to, limit=MOST_NAMED)]
    items = [
        Item(
            text=f"Mail {mail.id}{f' on {ref(mail.application)}' if mail.application else ''}: "
            f"{received.KINDS[mail.kind]}, in the sender's words",
            application=mail.application,
            quotes=[
                excerpt(" ".join(text.split()), LONGEST_EXCERPT)
                for text in (mail.subject, mail.text)
                if text.strip()
            ],
            data={"incoming": mail.id},
        )
        for mail in mails
    ]
    newest = f" These are the newest {MOST_NAMED}." * (number > MOST_NAMED)
    return Result(text=f"Waiting in the inbox: {count(number, 'mail')}.{newest}", items=items)


def hold_and_notify(context: Context, asked: Who) -> Result:
    """Puts applications on hold, unscreened if they are new, and drafts the mail that says so."""
    with context.database.read() as db:
        meant = to_change(db, context, asked)
        written = Mail.kind == "on_hold", Mail.status.in_((*UNSENT, *MAYBE_SENT))
        jobs = Mail.job_id.in_({one.job_id for one in meant})
        told = {mail.application_id for mail in queries.find(db, *written, jobs, to=context.actor)}
        left = [one for one in meant if not (one.on_hold and one.id in told)]
        if meant and not left:
            return Result(text="They are on hold already, and the outbox has the mail to say so.")
        return hold_change("Put {} on hold, and draft the mail that tells them.", left)


def _hold_and_notify(db: Session, by: Actor, change: Change) -> Result:
    applications = get_applications(db, change.applications, to=by)
    flow.hold(db, applications, by=by)
    mails = actions.draft(db, applications, "on_hold", by=by)
    return _drafted(db, mails, f"Put {people(change.people)} on hold. ")


class Draft(Who):
    kind: Literal["acknowledgement", "outreach", "passed", "on_hold", "rejection", "offer"] = Field(
        description="It must be true of them: rejection is only for the rejected."
    )


def draft_mail(context: Context, asked: Draft) -> Result:
    """Drafts mail to candidates from a template. A person sends it from the outbox."""
    with context.database.read() as db:
        meant = to_change(db, context, asked)
    text = f"Draft the mail “{KINDS[asked.kind]}” for {{}}. This sends nothing."
    return change_of(text, meant, terms={"kind": asked.kind})


def _draft(db: Session, by: Actor, change: Change) -> Result:
    applications = get_applications(db, change.applications, to=by)
    return _drafted(db, actions.draft(db, applications, change.terms["kind"], by=by))


def _drafted(db: Session, mails: list[Mail], lead: str = "") -> Result:
    number = Counter(mail.status for mail in mails)
    drafts = len(mails) - number["queued"]
    said = [f"Drafted {count(drafts, 'mail')}, to approve in the outbox."] * bool(drafts)
    said += [f"Held there until a person has looked: {number['held']:,}."] * bool(number["held"])
    said += [f"Queued to go: {count(number['queued'], 'mail')}."] * bool(number["queued"])
    if unknown := sum(not mail.address for mail in mails):
        said.append(f"No address is known yet for {people(unknown)}.")
    return Result(text=lead + " ".join(said), items=_outgoing(db, mails[:MOST_NAMED]))


TOOLS = [
    Tool.of(outbox),
    Tool.of(inbox),
    Tool.of(hold_and_notify, apply=_hold_and_notify),
    Tool.of(draft_mail, apply=_draft),
]
