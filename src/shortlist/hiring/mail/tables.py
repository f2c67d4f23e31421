from datetime import datetime

from sqlalchemy import JSON, Index, UniqueConstraint, exists
from sqlalchemy.orm import Mapped, Session, aliased, mapped_column, relationship

from shortlist.hiring.actors import Actor
from shortlist.hiring.events import add_event
from shortlist.hiring.mail.model import LINK
from shortlist.hiring.pipeline.tables import Application
from shortlist.store.tables import Base, reference


class Mail(Base):
    """One message to one person."""

    __tablename__ = "mails"
    __table_args__ = (Index(None, "status", "send_after"), Base.__table_args__)

    kind: Mapped[str]
    job_id: Mapped[int | None] = reference("jobs")
    application_id: Mapped[int | None] = reference("applications")
    user_id: Mapped[int | None] = reference("users")  # Set if it goes to one of the staff.
    parent_id: Mapped[int | None] = reference("mails")  # The one that it reminds of.
    # What it is about, such as "interview 7", by which its feature can answer or withdraw it.
    topic: Mapped[str | None] = mapped_column(index=True)
    mentions: Mapped[list[int]] = mapped_column(JSON, default=list)  # Other applications.

    address: Mapped[str | None] = mapped_column(index=True)
    name: Mapped[str | None]
    follows_candidate: Mapped[bool] = mapped_column(default=False)  # If their address is corrected.
    subject: Mapped[str]
    body: Mapped[str]
    unpolished: Mapped[str | None]  # The body before a model reworded it.
    version: Mapped[int] = mapped_column(default=1)  # Goes up with each edit.
    calendar: Mapped[str | None]  # An iCalendar object, with its METHOD.
    references: Mapped[list[str]] = mapped_column(default=list)  # Message ids, the parent's last.
    tag: Mapped[str] = mapped_column(unique=True)  # Random: for its id, pixel and unsubscribing.
    message_id: Mapped[str | None]  # Stored before it is sent.
    link_digest: Mapped[str | None] = mapped_column(index=True)
    sealed_link: Mapped[str | None]  # The link's secret, a space, and the path that it leads to.

    status: Mapped[str]
    cause: Mapped[str | None]
    automatic: Mapped[bool] = mapped_column(default=False)  # No person approved it.
    outdated: Mapped[bool] = mapped_column(default=False)  # Its cause has gone: no other attempt.
    attempt: Mapped[int] = mapped_column(default=0)
    worker: Mapped[str | None]  # Who is sending it.
    awaits_answer: Mapped[bool] = mapped_column(default=False)
    remind_at: Mapped[datetime | None] = mapped_column(index=True)

    created_at: Mapped[datetime]
    send_after: Mapped[datetime | None]
    expires_at: Mapped[datetime | None]  # After this, it is no use to send it.
    tried_at: Mapped[datetime | None] = mapped_column(index=True)
    sent_at: Mapped[datetime | None]  # When the server accepted it.
    delivered_at: Mapped[datetime | None]  # When a report, a reply or a link showed that it came.
    opened_at: Mapped[datetime | None]
    link_used_at: Mapped[datetime | None]
    answered_at: Mapped[datetime | None]

    application: Mapped[Application | None] = relationship()
    parent: Mapped["Mail | None"] = relationship(remote_side="Mail.id")

    @property
    def needs_public_url(self) -> bool:
        return LINK in self.body or self.is_outreach

    @property
    def is_outreach(self) -> bool:
        return (self.parent or self).kind == "outreach"

    def record(self, db: Session, type: str, by: Actor, **data: object) -> None:
        add_event(
            db, type, by, self.job_id, self.application_id, mail=self.id, about=self.kind, **data
        )


_first = aliased(Mail)
NEEDS_PUBLIC_URL = (
    (Mail.sealed_link.is_not(None) & Mail.body.contains(LINK))
    | (Mail.kind == "outreach")
    | exists().where(_first.id == Mail.parent_id, _first.kind == "outreach")
)


class Template(Base):
    """It stands in for the one in templates.yaml."""

    __tablename__ = "mail_templates"
    __table_args__ = (UniqueConstraint("kind", "tone"), Base.__table_args__)

    kind: Mapped[str]
    tone: Mapped[str]
    subject: Mapped[str]
    body: Mapped[str]


class Unsubscribed(Base):
    """An address that gets no more outreach."""

    __tablename__ = "unsubscribed"

    address: Mapped[str] = mapped_column(unique=True)  # In lower case.
