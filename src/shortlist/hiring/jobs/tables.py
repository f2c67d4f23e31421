from datetime import datetime
from typing import Any

from sqlalchemy import UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from shortlist.store.tables import Base, reference


class Job(Base):
    __tablename__ = "jobs"

    title: Mapped[str]
    state: Mapped[str]  # draft, open or closed
    description: Mapped[str | None]  # Markdown, for the careers page.
    published: Mapped[bool]  # On the careers page, while it is open.
    blind: Mapped[bool]
    location: Mapped[str | None]
    remote: Mapped[str | None]
    pay_min: Mapped[float | None]
    pay_max: Mapped[float | None]
    currency: Mapped[str | None]
    pay_period: Mapped[str]
    openings: Mapped[int]
    on_request: Mapped[bool]  # New applications wait until someone says to process them.
    shortlist_size: Mapped[int | None]
    round_two: Mapped[int]  # How many of the best get a deep review,
    round_three: Mapped[int]  # and how many of those a recommendation.
    # Which verdicts a language model gives: off, unsure or best. And how many the best are.
    model_judge: Mapped[str] = mapped_column(server_default="off")
    judge_best: Mapped[int] = mapped_column(server_default="10")
    mail: Mapped[dict[str, Any] | None]  # As `mail.model.JobMail`.
    questions: Mapped[dict[str, Any] | None]  # As `questions.model.OwnQuestions`.
    rounds: Mapped[dict[str, Any] | None]  # As `scheduling.model.Rounds`.
    rubric_version: Mapped[int]  # The one in use.
    created_at: Mapped[datetime]


class RubricVersion(Base):
    """Only its doubts are ever edited, so that an old assessment still explains itself."""

    __tablename__ = "rubrics"
    __table_args__ = (UniqueConstraint("job_id", "version"), Base.__table_args__)

    job_id: Mapped[int] = reference("jobs")
    version: Mapped[int]
    content: Mapped[dict[str, Any]]
