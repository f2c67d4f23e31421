"""Every table, and which of its rows are about one person. A test fails for one that is missing."""

from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, func, or_, select

from shortlist.hiring.accounts.tables import Assignment
from shortlist.hiring.candidates.tables import Candidate, Fingerprint
from shortlist.hiring.careers.tables import Submission
from shortlist.hiring.deep_review.tables import DeepReview
from shortlist.hiring.events import Event
from shortlist.hiring.inbox.tables import Incoming, IncomingFile
from shortlist.hiring.mail.tables import Mail, Unsubscribed
from shortlist.hiring.pipeline.tables import Application, Attachment, Note, StoredAssessment, Task
from shortlist.hiring.privacy.subjects import Subject
from shortlist.hiring.privacy.tables import DataRequest, LegalHold, SelfId
from shortlist.hiring.providers.tables import ModelReply
from shortlist.hiring.questions.tables import Question, Questionnaire, Recording
from shortlist.hiring.reviews.tables import Correction
from shortlist.hiring.scheduling.tables import Interview, Seat
from shortlist.hiring.search.tables import SearchEntry
from shortlist.hiring.sourcing.tables import Lookup, Prospect
from shortlist.hiring.sync.tables import Link
from shortlist.hiring.uploads.tables import RunFile
from shortlist.store.tables import Base

ERASED = "Erased"
# They hold ids, codes, keyed hashes, or only what is about the staff and the jobs.
IMPERSONAL = """articles article_versions article_passages blocks credentials deliveries
    holds integrations jobs judgings mail_templates mailboxes matches members organisations
    preferences remote_jobs rubrics runs users workers""".split()
BY_CONTENT = ["files", "turns", "approvals", "feeds", "calendars"]  # Erasure looks into these.


class Part(NamedTuple):
    table: type[Base]
    rows: ColumnElement[bool]
    blank: dict[str, Any] | None = None  # What erasure sets. With None, it deletes the rows.
    exported: bool = True


def parts_of(who: Subject) -> list[Part]:
    """A row comes before the one by which it is found."""
    ids = who.applications
    rounds = select(Questionnaire.id).where(Questionnaire.application_id.in_(ids))
    questions = select(Question.id).where(Question.questionnaire_id.in_(rounds))
    interviews = select(Interview.id).where(Interview.application_id.in_(ids))
    received = Incoming.application_id.in_(ids) | func.lower(Incoming.address).in_(who.emails)
    enclosed = IncomingFile.incoming_id.in_(select(Incoming.id).where(received))
    mailed = or_(
        Mail.application_id.in_(ids),
        Mail.topic.in_([f"prospect {id}" for id in who.prospects]),
        func.lower(Mail.address).in_(who.emails) & Mail.user_id.is_(None),
    )
    contact = dict.fromkeys(("name", "email", "phone")) | {"words": ""}
    cv: dict[str, Any] = contact | {
        "file_name": ERASED,
        "state": "erased",
        "text": "",
        "layout": None,
        "employers": [],
    }
    judged = dict.fromkeys(("assessment_id", "scored_cv_id", "eligible")) | {
        "statuses": "",
        "model_judged": "",
        "flags": "",
    }
    return [
        Part(Recording, Recording.question_id.in_(questions)),
        Part(Question, Question.questionnaire_id.in_(rounds)),
        Part(Questionnaire, Questionnaire.application_id.in_(ids)),
        Part(Seat, Seat.interview_id.in_(interviews), {"scorecard": None, "submitted_at": None}),
        Part(Interview, Interview.application_id.in_(ids), {"trouble": None, "timezone": None}),
        Part(IncomingFile, enclosed | func.lower(IncomingFile.email).in_(who.emails)),
        # Its fingerprint stays, or a rebuilt mailbox would bring it back.
        Part(Incoming, received, _NO_MAIL),
        Part(Mail, mailed),
        Part(Unsubscribed, Unsubscribed.address.in_(who.emails)),
        Part(DataRequest, DataRequest.address.in_(who.emails)),
        Part(Prospect, Prospect.id.in_(who.prospects)),
        Part(Lookup, Lookup.application_id.in_(ids)),
        Part(Submission, Submission.application_id.in_(ids)),
        Part(SelfId, SelfId.application_id.in_(ids)),
        Part(Correction, Correction.application_id.in_(ids)),
        Part(DeepReview, DeepReview.application_id.in_(ids)),
        Part(StoredAssessment, StoredAssessment.application_id.in_(ids)),
        Part(Note, Note.application_id.in_(ids), {"text": ERASED}),
        Part(Link, Link.application_id.in_(ids)),
        Part(Attachment, Attachment.id.in_(who.attachments), cv),
        Part(Candidate, Candidate.id.in_(who.candidates), contact),
        Part(Application, Application.id.in_(ids), judged | {"erased": True, "on_hold": False}),
        Part(Event, Event.application_id.in_(ids), {}),
        Part(RunFile, RunFile.application_id.in_(ids), {"file_name": ERASED}, exported=False),
        Part(
            ModelReply,
            ModelReply.application_id.in_(ids) | ModelReply.application_id.is_(None),
            exported=False,
        ),
        Part(SearchEntry, SearchEntry.application_id.in_(ids), exported=False),
        Part(Fingerprint, Fingerprint.cv_id.in_(who.attachments), exported=False),
        Part(Task, Task.application_id.in_(ids), exported=False),
        Part(Assignment, Assignment.application_id.in_(ids), exported=False),
        Part(LegalHold, LegalHold.application_id.in_(ids), exported=False),
    ]


_NO_MAIL: dict[str, Any] = dict.fromkeys(("address", "name", "cause", "message_id"))
_NO_MAIL |= {"subject": ERASED, "text": "", "references": [], "waits": False, "kind": "automatic"}
