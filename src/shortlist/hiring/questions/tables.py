from collections.abc import Collection
from datetime import datetime

from sqlalchemy import UniqueConstraint, select
from sqlalchemy.orm import Mapped, Session, mapped_column, relationship

from shortlist.hiring.pipeline.tables import Application, carried_by
from shortlist.store.tables import Base, reference


class Questionnaire(Base):
    """One round of questions to one candidate."""

    __tablename__ = "questionnaires"

    application_id: Mapped[int] = reference("applications")
    state: Mapped[str] = mapped_column(index=True)  # As `model.State`.
    link_digest: Mapped[str] = mapped_column(unique=True)
    assessment_id: Mapped[int | None]  # The one in force before the answers counted.
    asked_at: Mapped[datetime]
    expires_at: Mapped[datetime]
    consented_at: Mapped[datetime | None]  # To being recorded.

    application: Mapped[Application] = relationship()
    questions: Mapped[list["Question"]] = relationship(
        back_populates="questionnaire", order_by="Question.id"
    )

    @property
    def topic(self) -> str:
        return f"questions {self.id}"


class Question(Base):
    __tablename__ = "questions"

    questionnaire_id: Mapped[int] = reference("questionnaires")
    text: Mapped[str]
    requirement: Mapped[str | None]
    answer: Mapped[str] = mapped_column(default="")  # As typed, or as heard and then corrected.
    spoken: Mapped[bool] = mapped_column(default=False)  # So a retake replaces the answer.
    rating: Mapped[int | None]
    rated_by: Mapped[str | None]

    questionnaire: Mapped[Questionnaire] = relationship(back_populates="questions")
    recording: Mapped["Recording | None"] = relationship(
        back_populates="question", cascade="all, delete-orphan"
    )


class Recording(Base):
    __tablename__ = "recordings"
    __table_args__ = (UniqueConstraint("question_id"), Base.__table_args__)

    question_id: Mapped[int] = reference("questions")
    content: Mapped[bytes] = mapped_column(deferred=True)
    media_type: Mapped[str]
    seconds: Mapped[float]
    state: Mapped[str] = mapped_column(index=True)  # queued, done, silent or failed
    transcript: Mapped[str | None]  # As it was heard. It is never edited.
    cause: Mapped[str | None]
    worker: Mapped[str | None]

    question: Mapped[Question] = relationship(back_populates="recording")


def questionnaires(db: Session, application_ids: Collection[int]) -> list[Questionnaire]:
    """Oldest first, with those of the applications that were merged into these."""
    theirs = Questionnaire.application_id.in_(carried_by(application_ids))
    return list(db.scalars(select(Questionnaire).where(theirs).order_by(Questionnaire.id)))
