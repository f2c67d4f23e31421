"""What an applicant can do. Anyone can type anyone's email, so nothing here looks one up."""

import hashlib
import secrets
from typing import Annotated, Literal

from pydantic import BaseModel, Field, StringConstraints
from sqlalchemy import select
from sqlalchemy.orm import Session

from shortlist.documents.limits import check_size
from shortlist.errors import UserError
from shortlist.hiring.accounts.credentials import digest
from shortlist.hiring.actors import APPLICANT, Actor
from shortlist.hiring.candidates.merging import describe
from shortlist.hiring.careers.queries import published_job, questions, standing_of
from shortlist.hiring.careers.tables import Submission, submissions
from shortlist.hiring.checking import Email, Line
from shortlist.hiring.mail import routine
from shortlist.hiring.pipeline import decisions, intake
from shortlist.hiring.pipeline.tables import Application
from shortlist.hiring.privacy.choices import choose_pool
from shortlist.store import vault
from shortlist.store.database import now


class Form(BaseModel):
    name: Line
    email: Email
    phone: Line | None = None
    letter: Annotated[str, StringConstraints(strip_whitespace=True, max_length=20_000)] = ""
    answers: dict[str, Literal["yes", "no", "discuss"]] = {}
    pool: bool = False  # They agree to be kept for other jobs.
    nonce: str = Field(default="", max_length=100)  # New each time the empty form is shown.


def apply(db: Session, job_id: int, form: Form, file_name: str, content: bytes) -> str:
    """Returns the secret of the applicant's private link."""
    sent = f"{job_id} {form.model_dump_json()} {hashlib.sha256(content).hexdigest()}"
    # Without a nonce, whoever had someone's CV could ask for their link.
    form_digest = digest(sent if len(form.nonce) >= 20 else secrets.token_urlsafe())
    if before := db.scalar(select(Submission).filter_by(form_digest=form_digest)):
        return vault.unseal(before.sealed_link)
    job = published_job(db, job_id)
    if not content:
        raise UserError("Choose your CV: a PDF, a Word file or plain text. The file was empty.")
    check_size(len(content))
    asked = questions(db, job)
    if unanswered := [item.question for key, item in asked.items() if key not in form.answers]:
        raise UserError(f"Answer this question: {unanswered[0]}")

    application = intake.open_application(db, job, file_name, content, by=APPLICANT)
    application.source, application.unconfirmed = "form", True
    cv = application.cv
    cv.name, cv.email, cv.phone = form.name, form.email, form.phone
    describe(application.candidate, [cv])
    if form.letter:
        letter = form.letter.encode(errors="replace")
        intake.add_attachment(db, application, "letter", "letter.txt", letter, by=APPLICANT)
    link = secrets.token_urlsafe(32)
    db.add(
        submission := Submission(
            application=application,
            answers=[
                {"question": item.text, "asked": item.question, "answer": form.answers[key]}
                for key, item in asked.items()
            ],
            link_digest=digest(link),
            form_digest=form_digest,
            sealed_link=vault.seal(link),
        )
    )
    application.eligible = submission.eligible
    application.record(db, "notice_given", APPLICANT)
    choose_pool(db, application, form.pool)
    routine.acknowledge(db, application, link=f"/status/{link}")
    return link


def withdraw(db: Session, submission: Submission) -> None:
    """The link stands for one sending. If others were merged with it, a person decides."""
    if standing_of(db, submission).state not in ("received", "interview"):
        return
    application = submission.application
    carries_others = db.scalar(select(Application.id).filter_by(merged_into_id=application.id))
    if application.is_active and not carries_others:
        decisions.change_stage(db, application, to="withdrawn", by=APPLICANT)
    else:
        submission.withdrawn_at = now(db)
        application.record(db, "withdrawal_asked", APPLICANT)


def keep_open(db: Session, application: Application, *, by: Actor) -> None:
    """The request to withdraw was a mistake, or not the candidate's."""
    application.require("manage", by)
    for submission in submissions(db, application):
        if submission.withdrawn_at:
            submission.withdrawn_at = None
            application.record(db, "withdrawal_declined", by)
