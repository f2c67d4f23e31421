"""What surrounds every page of the team's: the navigation, and word of what was just done."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy.orm import Session

from shortlist.hiring.accounts.queries import organisation
from shortlist.hiring.actors import Actor
from shortlist.hiring.jobs.queries import all_jobs
from shortlist.hiring.pipeline.batches import steps_in
from shortlist.hiring.pipeline.model import Batch
from shortlist.hiring.pipeline.queries import rows
from shortlist.hiring.pipeline.tables import Application
from shortlist.store.database import now
from shortlist.wording import count

# A link carries only the key, so nobody can make a page say something of their own.
NOTICES = {
    "saved": "Saved.",
    "rubric": "Saved. Open applications are being scored again.",
    "corrected": "Corrected. They are being scored again, and each can be taken back on its page.",
    "undone": "Undone.",
    "queued": "Queued for the agents.",
    "merged": "Joined as one person. Undo is on the application's page.",
    "apart": "Kept as two people.",
    "continued": "Those who passed are at interview, and the others on hold.",
    "password": "Your password is changed, and your other sessions have ended.",
    "retired": "Retired. It is no longer searched or cited, and old citations still open.",
    "approved": "Approved, and done.",
    "declined": "Declined. Nothing was changed.",
    "drafted": "Drafted. Read it, and approve it to send it.",
    "mail_approved": "Approved. A rejection goes in 10 minutes, and other mail now.",
    "mail_queued": "It is queued again.",
    "mail_kept": "Approved, but not sent: no mail server is set.",
    "mail_failed": "Some of it cannot go. See Needs attention in the outbox.",
    "asked": "Asked. The invitations are on their way.",
    "asked_unsent": "The questions are ready, but the invitations wait in the outbox. It says why.",
    "invited": "Invited. They get the best times by mail, and book one themselves.",
    "invited_unsent": "The invitation will wait in the outbox, which says why.",
    "booked": "Booked. Everyone is being told.",
    "answers": "Saved. The service answers.",
    "no_answer": "Saved, but the test failed. The cause is under the service's name.",
    "erased": "Erased.",
    "discarded": "Discarded.",
    "revoked": "The token is revoked.",
}
_DEEDS = {
    "advanced": "Moved {who} to {to}.",
    "rejected": "Rejected {who}. The mail waits in the outbox.",
    "withdrawn": "Withdrew {who}.",
    "held": "Put {who} on hold.",
    "released": "Took {who} off hold.",
    "decision_sent": "Marked {who} as told.",
}


@dataclass
class Frame:
    organisation: str
    jobs: list[tuple[int, str]]
    seen: datetime  # Each form sends it back, so that a decision on a stale page is refused.
    notice: str | None
    batch: Batch | None = None  # What the notice's Undo takes back.


def load_frame(db: Session, me: Actor, query: Mapping[str, str]) -> Frame:
    frame = Frame(
        organisation=organisation(db).name,
        jobs=[(job.id, job.title) for job in all_jobs(db, to=me) if job.state != "closed"],
        seen=now(db),
        notice=NOTICES.get(query.get("did", "")),
    )
    if done := re.fullmatch(r"([1-9][0-9]{0,8})-([0-9]{1,9})", query.get("done", "")):
        batch = Batch(first=int(done[1]), last=int(done[2]))
        steps = steps_in(db, batch, by=me)
        if steps and me.may("manage", steps[0].job_id):
            [row] = rows(db, Application.id == steps[0].application_id)
            who = row.who if len(steps) == 1 else count(len(steps), "application")
            frame.notice = _DEEDS[steps[0].type].format(who=who, to=steps[0].data.get("to"))
            if steps[0].data.get("to") == "offer":
                frame.notice += " The mail waits in the outbox."
            frame.batch = batch
    return frame
