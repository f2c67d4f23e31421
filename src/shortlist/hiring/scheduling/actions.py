"""What the team does about interviews."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from sqlalchemy.orm import Session

from shortlist.errors import NotFoundError, UserError
from shortlist.hiring.accounts.queries import get_user
from shortlist.hiring.actors import Actor
from shortlist.hiring.events import add_event
from shortlist.hiring.jobs.queries import get_rubric
from shortlist.hiring.jobs.tables import Job
from shortlist.hiring.mail import outbox
from shortlist.hiring.mail.checks import bad_address
from shortlist.hiring.pipeline import decisions, tasks
from shortlist.hiring.pipeline.queries import require_unmerged
from shortlist.hiring.pipeline.tables import Application
from shortlist.hiring.scheduling import lifecycle
from shortlist.hiring.scheduling.availability import NOTICE
from shortlist.hiring.scheduling.model import GRAIN, Rounds, Scorecard
from shortlist.hiring.scheduling.tables import PENDING, Interview, interviews_of
from shortlist.store.database import now

FILLED = "The job is closed"


def set_rounds(db: Session, job: Job, given: Rounds, *, by: Actor) -> None:
    by.require("manage", job.id)
    for round in given.rounds:
        round.pool = [get_user(db, id).id for id in round.pool if id not in round.panel]
        round.panel = [get_user(db, id).id for id in round.panel]
        if 0 < len(round.pool) < round.from_pool:
            raise UserError(
                f"{round.name} takes {round.from_pool} from a smaller pool. Add people."
            )
    job.rounds = given.model_dump()
    add_event(db, "job_edited", by, job.id, None, fields=["rounds"])


def invite(
    db: Session, applications: Sequence[Application], *, by: Actor, wait: timedelta = timedelta()
) -> None:
    """To their next round. Those in review are advanced, and an invitation in waiting is sent."""
    by.require_person()
    decisions.require_managed(applications, by)
    decisions.refuse([obstacle(db, one) for one in applications])
    decisions.move(db, [a for a in applications if a.stage == "screened"], to="interview", by=by)
    for application in applications:
        interview = lifecycle.pending(db, application)
        interview = interview or lifecycle.begin(
            db, application, *lifecycle.next_round(db, application), by
        )
        interview.approver, interview.invite_at = by.name, now(db) + wait
        mail = lifecycle.invitation(db, interview)
        is_unedited = mail and mail.status in ("draft", "failed") and mail.version == 1
        if mail and is_unedited and mail.created_at < now(db) - NOTICE:
            outbox.withdraw(db, mail, "Its times may have passed.", by=by)
        if mail and mail.status in ("draft", "queued", "failed"):
            outbox.queue(db, mail, by=by, wait=wait)
        elif not mail or mail.status in ("withdrawn", "bounced"):
            if not interview.seats:  # The job's round may have been mended since.
                interview.terms = lifecycle.next_round(db, application)[1].model_dump()
            interview.state, interview.due_at = "new", now(db)
        for earlier in interviews_of(db, [application.id]):
            earlier.trouble = None


def obstacle(db: Session, application: Application) -> str | None:
    require_unmerged(application)
    this, interview = f"Application {application.id}", lifecycle.pending(db, application)
    round = lifecycle.next_round(db, application)[1]
    if application.stage not in ("screened", "interview"):
        return f"{this} is at {application.stage}, so it cannot be invited."
    if application.on_hold:
        return f"{this} is on hold. Release it first."
    if interview and interview.state == "booked":
        return f"{this} has an interview booked. Move or cancel that one."
    if not (round.panel or round.pool):
        return f"{this} has no interviewer. Set up the job's rounds, on its Interviews tab."
    return (cause := bad_address(application.candidate.email)) and f"{this}: {cause}"


def book_by_hand(
    db: Session, application: Application, start: datetime, people: Sequence[int], *, by: Actor
) -> Interview:
    """It heeds no calendar and no working hours, but never overlaps another interview."""
    by.require_person()
    application.require("manage", by)
    require_unmerged(application)
    if application.stage not in lifecycle.UNDER_WAY:
        raise UserError(
            f"Application {application.id} is at {application.stage}. Advance it first."
        )
    is_ahead = start.tzinfo and now(db) < start < now(db) + timedelta(days=366)
    if not is_ahead or start.timestamp() % (60 * GRAIN):
        raise UserError("Choose a time within the coming year, on a multiple of five minutes.")
    interview = lifecycle.pending(db, application)
    interview = interview or lifecycle.begin(
        db, application, *lifecycle.next_round(db, application), by
    )
    people = [get_user(db, id).id for id in people] or interview.round.panel
    if not (people or interview.seats):
        raise UserError("Choose who is to interview them.")
    if (interview.state, interview.starts_at) != ("booked", start):
        lifecycle.book(db, interview, start, people, by)
    return interview


def get_interview(db: Session, application: Application, id: int) -> Interview:
    if found := [one for one in interviews_of(db, [application.id]) if one.id == id]:
        return found[0]
    raise NotFoundError(f"Application {application.id} has no interview {id}.")


def cancel(db: Session, application: Application, id: int, *, by: Actor) -> None:
    application.require("manage", by)
    if (interview := get_interview(db, application, id)).state in PENDING:
        lifecycle.cancel(db, interview, by=by)
    elif interview.state != "cancelled":
        raise UserError("This interview is over, so it cannot be called off.")


def dismiss(db: Session, application: Application, id: int, *, by: Actor) -> None:
    application.require("manage", by)
    get_interview(db, application, id).trouble = None


def record_no_show(db: Session, application: Application, id: int, *, by: Actor) -> None:
    interview = get_interview(db, application, id)
    is_seated = any(seat.user_id == by.user_id for seat in interview.seats)
    application.require("see" if is_seated else "manage", by)
    if interview.state != "booked" or not interview.starts_at or interview.starts_at > now(db):
        raise UserError("Only a booked interview whose time has come can be missed.")
    lifecycle.withdraw_mail(db, interview, "The candidate did not come.")
    interview.state = "no_show"
    interview.trouble = "The candidate did not come. Invite them again, or decide."
    interview.record(db, "missed", by)


def score(db: Session, application: Application, id: int, card: Scorecard, *, by: Actor) -> None:
    """It is final, since it then shows them their colleagues'."""
    application.require("see", by)
    interview = get_interview(db, application, id)
    seat = next((one for one in interview.seats if one.user_id == by.user_id), None)
    if seat is None or interview.state not in ("booked", "held"):
        raise UserError("Only someone who held this interview can score it.")
    if seat.scorecard == card.model_dump():
        return
    if seat.submitted_at:
        raise UserError("Your scorecard is in, and cannot be changed. Add a note instead.")
    asked = {one.text for one in get_rubric(db, application.job).requirements}
    if unknown := card.ratings.keys() - asked:
        raise UserError(f"The rubric does not ask for “{min(unknown)[:100]}”. Reload the page.")
    seat.scorecard, seat.submitted_at, interview.state = card.model_dump(), now(db), "held"
    for topic in (seat.topic, interview.booking_topic):
        outbox.withdraw_topic(db, topic, "The interview has been held.")
    interview.record(db, "scored", by)


def still_waiting(db: Session, job: Job) -> list[Application]:
    """Without those who have an offer."""
    return [one for one in tasks.active_applications(db, job) if one.stage != "offer"]


def turn_down_the_rest(db: Session, job: Job, shown: int, *, by: Actor) -> None:
    """For a closed job. The rejections are drafted. `shown` is how many the person agreed to."""
    by.require("manage", job.id)
    if job.state != "closed" or len(waiting := still_waiting(db, job)) != shown:
        raise UserError("The job, or who is waiting for it, has changed. Look again.")
    decisions.move(db, waiting, to="rejected", reason=FILLED, by=by)
