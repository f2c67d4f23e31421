"""What waits for one person."""

from datetime import timedelta

from pydantic import BaseModel
from sqlalchemy import func, select
from sqlalchemy.orm import Session

from shortlist.hiring.actors import Actor
from shortlist.hiring.careers.tables import WITHDRAWING
from shortlist.hiring.inbox import queries as inbox
from shortlist.hiring.integrations.actions import standings
from shortlist.hiring.jobs.tables import Job
from shortlist.hiring.mail import queries as outbox
from shortlist.hiring.mail.model import TROUBLED, UNSENT
from shortlist.hiring.mail.tables import Mail
from shortlist.hiring.pipeline.model import Row, Status
from shortlist.hiring.pipeline.queries import OUT, rows
from shortlist.hiring.pipeline.stages import OPEN
from shortlist.hiring.pipeline.status import status
from shortlist.hiring.pipeline.tables import Application, Task
from shortlist.hiring.privacy import requests
from shortlist.hiring.questions.drafting import waiting as due_questions
from shortlist.hiring.reports.entries import unrated
from shortlist.hiring.scheduling.queries import Entry, agenda
from shortlist.hiring.sync.actions import halted
from shortlist.store.database import now

MOST_FAILURES = 5
LATE = timedelta(minutes=5)


class Home(BaseModel):
    status: Status
    reviews: dict[int, int]  # By job: how many are screened, and not on hold.
    to_ask: dict[int, int]  # By job: how many are due questions.
    failures: list[Row]  # The first few. `status` has the counts.
    withdrawals: list[Row]  # The applicant has asked to withdraw, and a person must confirm it.
    interviews: list[Row]
    agenda: list[Entry]  # The interviews that need attention, or this person's scorecard.
    unsynced: list[int]  # Applications whose sync waits for a person.
    failing: list[str]  # Integrations.
    unrated: int  # Hires.
    requests: int  # About personal data.
    outbox: dict[str, int]  # By folder, with "stuck" for those that should have gone.
    inbox: int
    mailbox_fault: str | None
    titles: dict[int, str]  # Of the jobs that those are for.


def home(db: Session, *, to: Actor) -> Home:
    found = status(db, to=to)
    theirs = Application.job_id.in_([job.id for job in found.jobs])
    active = Application.stage.in_(OPEN), Application.merged_into_id.is_(None)
    waiting = (
        select(Application.job_id, func.count())
        .filter_by(stage="screened", on_hold=False, merged_into_id=None)
        .where(theirs)
        .group_by(Application.job_id)
    )
    failed = select(Task.application_id).join(Task.application).where(Task.status == "failed")
    failed = failed.where(theirs).order_by(Task.id).limit(MOST_FAILURES)
    interviews = rows(db, Application.id.in_(to.applications), *active)
    shown = {job.id for job in found.jobs} | {row.job for row in interviews}
    return Home(
        status=found,
        reviews=dict(db.execute(waiting).all()),
        to_ask={job.id: _count_to_ask(db, job.id) for job in found.jobs if job.state == "open"},
        failures=rows(db, Application.id.in_(db.scalars(failed).all())),
        withdrawals=rows(
            db, Application.id.in_(WITHDRAWING), theirs, Application.stage.not_in(OUT)
        ),
        interviews=interviews,
        unrated=sum(to.may("manage", one.job_id) for one in unrated(db)),
        requests=len(requests.waiting(db, to=to)) if to.may("administer") else 0,
        unsynced=[link.application_id for link in halted(db, to=to)],
        failing=[one.name for one in standings(db, to=to) if one.error]
        if to.may("administer")
        else [],
        agenda=[
            one
            for one in agenda(db, to=to)
            if one.owes_scorecard or (one.interview.trouble and to.may("manage", one.row.job))
        ],
        outbox=_outbox(db, to) if to.may("manage") else {},
        inbox=inbox.count(db, inbox.FOLDERS["waiting"], to=to) if to.may("manage") else 0,
        mailbox_fault=inbox.mailbox(db).fault if to.may("recruit") else None,
        titles={id: title for id, title in db.execute(select(Job.id, Job.title)) if id in shown},
    )


def _outbox(db: Session, to: Actor) -> dict[str, int]:
    unsent = Mail.status.in_((*UNSENT, *TROUBLED))
    late = Mail.status == "queued", Mail.send_after < now(db) - LATE
    stuck = outbox.counts(db, *late, to=to)["all"]
    return outbox.counts(db, unsent, to=to) | {"stuck": stuck}


def _count_to_ask(db: Session, job_id: int) -> int:
    due = due_questions(db.get_one(Job, job_id)).order_by(None)
    return db.execute(select(func.count()).select_from(due.subquery())).scalar_one()
