"""The kinds of mail, what a job says about them, and what is shown of one."""

from datetime import datetime
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, StringConstraints

Tone = Literal["formal", "relaxed"]
Routine = Literal["acknowledgement", "passed", "on_hold", "reminder", "answer", "questions"]
Status = Literal[
    "draft", "held", "queued", "sending", "sent", "failed", "unknown", "bounced", "withdrawn"
]
TROUBLED = ("failed", "unknown", "bounced")  # These need attention.
UNSENT = ("draft", "held", "queued", "failed")
MAYBE_SENT = ("sending", "sent", "unknown")
KINDS = {
    "acknowledgement": "Acknowledgement",
    "outreach": "Outreach",
    "passed": "Passed screening",
    "questions": "Screening questions",
    "reminder": "Reminder",
    "on_hold": "On hold",
    "rejection": "Rejection",
    "offer": "Offer",
    "hired": "Welcome",
    "feedback": "Feedback",
    "privacy": "Link for a data request",
    "interview": "Invitation to book",
    "interview_booked": "Interview booked",
    "interview_reminder": "Interview tomorrow",
    "interview_cancelled": "Interview cancelled",
    "panel": "To an interviewer",
    "summary": "Shortlist summary",
    "answer": "Answer to a question",
    "free": "Written by hand",
    "notice": "Notice to staff",
    "account": "Invitation or password reset",
}
# A stored text has these marks, which are filled in when it is shown or sent. So neither a blind
# reviewer nor a model sees the name, and no page shows the private link.
NAME, FIRST_NAME, LINK = "[name]", "[first name]", "[link]"
MISSING = "[missing: "

_Text = Annotated[str, StringConstraints(strip_whitespace=True, max_length=500)]


class JobMail(BaseModel):
    """It is stored with the job, so a new field needs a default."""

    model_config = ConfigDict(extra="forbid")

    team: _Text = ""
    technologies: _Text = ""
    benefits: _Text = ""
    tone: Tone | None = None  # None leaves it to the title's seniority.
    synced: bool = False  # Those who came from an ATS are mailed like any who applied here.
    automatic: list[Routine] = ["acknowledgement"]


class Wording(BaseModel):
    model_config = ConfigDict(extra="forbid", from_attributes=True)

    subject: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=300)]
    body: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=20_000)]


class MailView(BaseModel):
    id: int
    kind: str
    job: int | None
    application: int | None
    to: str | None
    name: str | None
    subject: str
    body: str
    status: Status
    cause: str | None  # Why it is held, waits, failed or was withdrawn.
    version: int
    automatic: bool
    polished: bool
    blind: bool
    created_at: datetime
    send_after: datetime | None
    sent_at: datetime | None
    delivered_at: datetime | None
    opened_at: datetime | None
    link_used_at: datetime | None
    answered_at: datetime | None


class Messages(BaseModel):
    messages: list[MailView]
