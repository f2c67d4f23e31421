"""What a reviewer adds: notes, corrections and deep reviews."""

from pydantic import Field
from sqlalchemy.orm import Session

from shortlist.assistant.results import Change, Item, Result, ref
from shortlist.assistant.tools.choosing import OfJob, OnePerson, job_meant
from shortlist.assistant.tools.steering import change_of
from shortlist.assistant.tools.tool import Context, Tool
from shortlist.hiring.actors import Actor
from shortlist.hiring.deep_review.actions import start_deep_review
from shortlist.hiring.deep_review.queries import best
from shortlist.hiring.jobs.queries import get_job
from shortlist.hiring.pipeline import notes
from shortlist.hiring.pipeline.queries import get_application
from shortlist.hiring.providers.setup import model_name
from shortlist.hiring.reviews import corrections
from shortlist.hiring.reviews.model import NewVerdict
from shortlist.wording import STATUSES


def _about(context: Context, asked: OnePerson, text: str, words: str, grave: bool) -> Change:
    with context.database.read() as db:
        application = get_application(db, asked.application, to=context.actor)
    return Change(
        text=text,
        items=[Item(text=ref(application.id), application=application.id, quotes=[words])],
        job=application.job_id,
        applications=[application.id],
        people=1,
        terms=asked.model_dump(exclude={"application"}),
        needs_person=grave,
    )


class Note(OnePerson):
    text: str = Field(min_length=1, max_length=notes.MAX_CHARACTERS)


def add_note(context: Context, asked: Note) -> Result:
    """Adds a note to an application."""
    return _about(context, asked, "Add this note for 1 person.", asked.text, False)


def _note(db: Session, by: Actor, change: Change) -> Result:
    application = get_application(db, change.applications[0], to=by)
    notes.add_note(db, application, change.terms["text"], by=by)
    return Result(text=f"Added the note for {ref(application.id)}.")


class Correction(OnePerson, NewVerdict):
    pass


def correct_verdict(context: Context, asked: Correction) -> Result:
    """Corrects one verdict, under the person's name. The score then changes."""
    text = f"Record “{asked.requirement}” as {STATUSES[asked.status]} for 1 person."
    return _about(context, asked, text, asked.reason, True).model_copy(update={"queues_work": True})


def _correct(db: Session, by: Actor, change: Change) -> Result:
    application = get_application(db, change.applications[0], to=by)
    corrections.correct(db, application, NewVerdict.model_validate(change.terms), by=by)
    return Result(text=f"Corrected the verdict for {ref(application.id)}.")


def deep_review(context: Context, asked: OfJob) -> Result:
    """Starts a deep review of a job's best candidates."""
    with context.database.read() as db:
        chosen, model = best(db, job_meant(db, context, asked.job)), model_name(db)
    how = f"sending their masked CVs to {model}" if model else "from their verdicts"
    return change_of(f"Review {{}} in depth, {how}.", chosen)


def _review(db: Session, by: Actor, change: Change) -> Result:
    start_deep_review(db, job := get_job(db, change.job or 0, to=by), by=by)
    link = Item(text="Its results", url=f"/jobs/{job.id}/deep-review")
    return Result(text="A worker will do the deep review.", items=[link])


TOOLS = [
    Tool.of(add_note, "see", _note),
    Tool.of(correct_verdict, apply=_correct),
    Tool.of(deep_review, apply=_review),
]
