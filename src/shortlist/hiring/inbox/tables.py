from datetime import datetime

from sqlalchemy.orm import Mapped, Session, mapped_column, relationship

from shortlist.hiring.actors import Actor
from shortlist.hiring.events import add_event
from shortlist.hiring.pipeline.tables import Application
from shortlist.store.tables import Base, reference


class Mailbox(Base):
    """How far one folder has been read."""

    __tablename__ = "mailboxes"

    name: Mapped[str] = mapped_column(unique=True)
    validity: Mapped[str]  # The server's UIDVALIDITY. With another one, `last_uid` means nothing.
    last_uid: Mapped[str]  # It can be too large for an integer column.
    polled_at: Mapped[datetime | None]
    fault: Mapped[str | None]


class Incoming(Base):
    __tablename__ = "incoming_mails"

    fingerprint: Mapped[str] = mapped_column(unique=True)
    kind: Mapped[str]  # As `model.Kind`.
    waits: Mapped[bool] = mapped_column(index=True)  # For a person.
    cause: Mapped[str | None]  # Why it waits, or what was done with it.
    job_id: Mapped[int | None] = reference("jobs")
    application_id: Mapped[int | None] = reference("applications")

    address: Mapped[str | None] = mapped_column(index=True)
    name: Mapped[str | None]
    subject: Mapped[str]
    text: Mapped[str]
    message_id: Mapped[str | None] = mapped_column(index=True)
    references: Mapped[list[str]]
    answerable: Mapped[bool]  # A person wrote it lately, so it may get an automatic reply.
    received_at: Mapped[datetime]

    application: Mapped[Application | None] = relationship()
    files: Mapped[list["IncomingFile"]] = relationship(
        cascade="all, delete-orphan", order_by="IncomingFile.id"
    )

    @property
    def thread(self) -> list[str]:
        """The references of a reply to it."""
        return [*self.references, *filter(None, [self.message_id])]

    @property
    def reply_subject(self) -> str:
        subject = self.subject[:200] or "Your message"
        return subject if subject.lower().startswith("re:") else f"Re: {subject}"

    def join(self, application: Application) -> None:
        self.application, self.job_id = application, application.job_id
        self.application_id = application.id

    def record(self, db: Session, type: str, by: Actor) -> None:
        add_event(db, type, by, self.job_id, self.application_id, incoming=self.id)


class IncomingFile(Base):
    __tablename__ = "incoming_files"

    incoming_id: Mapped[int] = reference("incoming_mails")
    name: Mapped[str]
    content: Mapped[bytes] = mapped_column(deferred=True)
    role: Mapped[str]  # cv, letter, other, or taken once it is an application's CV
    owner: Mapped[str | None]  # The name in a CV,
    email: Mapped[str | None]  # and its address.
