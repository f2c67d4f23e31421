from collections.abc import Collection
from datetime import date, datetime
from typing import Any

from sqlalchemy import Index, Select, false, select
from sqlalchemy.orm import Mapped, Session, mapped_column, relationship

from shortlist.hiring.actors import Actor, Permission
from shortlist.hiring.candidates.tables import Candidate
from shortlist.hiring.events import add_event
from shortlist.hiring.jobs.tables import Job
from shortlist.hiring.pipeline.stages import OPEN
from shortlist.store.tables import Base, reference


class Application(Base):
    __tablename__ = "applications"
    __table_args__ = (
        Index(None, "job_id", "merged_into_id", "score", "stage"),
        Base.__table_args__,
    )

    job_id: Mapped[int] = reference("jobs")
    candidate_id: Mapped[int] = reference("candidates")
    first_candidate_id: Mapped[int] = reference("candidates")  # Before any merge.
    # The same person's application to the same job, which carries on for both.
    merged_into_id: Mapped[int | None] = reference("applications")
    cv_id: Mapped[int | None] = reference("attachments", circular=True)
    stage: Mapped[str]
    on_hold: Mapped[bool] = mapped_column(default=False)
    requested: Mapped[bool]  # The agents may work on it.
    # These repeat the assessment that is in force, for the ranked list.
    assessment_id: Mapped[int | None]
    score: Mapped[float | None]
    advice: Mapped[str | None]
    scored_cv_id: Mapped[int | None]
    scored_rubric_version: Mapped[int | None]
    scored_revision: Mapped[int | None]
    must_haves: Mapped[int | None]
    must_haves_met: Mapped[int | None]
    flags: Mapped[str] = mapped_column(default="")  # With spaces between.
    statuses: Mapped[str] = mapped_column(default="")

    model_saw: Mapped[int | None]  # The last assessment that left a model nothing to be asked.
    # " KEY KEY": each requirement on which a model's verdict has ever been in force.
    model_judged: Mapped[str] = mapped_column(default="", server_default="")

    revision: Mapped[int] = mapped_column(default=0)  # Goes up with each change of its corrections.
    source: Mapped[str] = mapped_column(default="upload")  # As `reports.flow.SOURCES` lists them.
    unconfirmed: Mapped[bool] = mapped_column(default=False)  # Anyone could have sent it.
    eligible: Mapped[str | None]  # From the newest form.
    in_pool: Mapped[bool | None]  # Whether they agreed to be kept for other jobs, if asked.
    erased: Mapped[bool] = mapped_column(default=False, server_default=false())
    created_at: Mapped[datetime]

    job: Mapped[Job] = relationship()
    candidate: Mapped[Candidate] = relationship(foreign_keys=candidate_id)
    cv: Mapped["Attachment"] = relationship(foreign_keys=cv_id, post_update=True)
    task: Mapped["Task | None"] = relationship(
        back_populates="application", cascade="all, delete-orphan"
    )

    @property
    def is_active(self) -> bool:
        return self.stage in OPEN and self.merged_into_id is None

    def carrier(self, db: Session) -> "Application":
        """Itself, or the one that it was merged into."""
        return db.get_one(Application, self.merged_into_id) if self.merged_into_id else self

    def require(self, permission: Permission, by: Actor) -> None:
        by.require(permission, self.job_id, self.id)

    def record(self, db: Session, type: str, by: Actor, **data: object) -> None:
        add_event(db, type, by, self.job_id, self.id, **data)

    def rank_by(self, assessment: "StoredAssessment | None") -> None:
        result = assessment.result if assessment else {}
        self.score, self.advice = result.get("score"), result.get("advice")
        self.assessment_id = assessment.id if assessment else None
        self.scored_cv_id = assessment.cv_id if assessment else None
        self.scored_rubric_version = assessment.rubric_version if assessment else None
        self.scored_revision = assessment.revision if assessment else None
        self.statuses = assessment.statuses if assessment else ""
        self.must_haves, self.must_haves_met = map(result.get, ("must_haves", "must_haves_met"))
        flags = result.get("flags", []) + ["doubts"] * bool(result.get("warnings"))
        parts = [*result["verdicts"], result["relevant_roles"]] if result else []
        sources = {source["kind"] for part in parts for source in part["sources"]}
        self.flags = " ".join(flags + ["corrected"] * ("correction" in sources))
        if assessment and (keys := assessment.model_keys):
            self.flags = f"{self.flags} model".strip()
            ever = sorted(keys.union(self.model_judged.split()))
            self.model_judged = "".join(f" {key}" for key in ever)


def carried_by(ids: Collection[int]) -> Select[int]:
    """These applications, and those that were merged into them."""
    return select(Application.id).where(
        Application.id.in_(ids) | Application.merged_into_id.in_(ids)
    )


class File(Base):
    """The bytes, stored once however many applications they come with."""

    __tablename__ = "files"

    digest: Mapped[str] = mapped_column(unique=True)
    content: Mapped[bytes] = mapped_column(deferred=True)


class Attachment(Base):
    """A CV or a cover letter. It stays with the application that it came with."""

    __tablename__ = "attachments"

    application_id: Mapped[int] = reference("applications")
    file_id: Mapped[int] = reference("files")
    kind: Mapped[str]  # cv, letter, or detached once its attaching is undone
    file_name: Mapped[str]
    received_at: Mapped[datetime]
    state: Mapped[str] = mapped_column(default="new")  # new, unreadable, read or checked
    has_career: Mapped[bool] = mapped_column(default=True)  # A letter or a certificate has none.
    name: Mapped[str | None]
    email: Mapped[str | None]
    phone: Mapped[str | None]
    corrected: Mapped[int] = mapped_column(default=0)  # The id of those three's correction.
    employers: Mapped[list[str]] = mapped_column(default=list)
    layout_version: Mapped[str | None]
    words: Mapped[str] = mapped_column(default="", deferred=True)
    text: Mapped[str] = mapped_column(default="", deferred=True)
    layout: Mapped[bytes | None] = mapped_column(deferred=True)

    application: Mapped[Application] = relationship(foreign_keys=application_id)


class StoredAssessment(Base):
    __tablename__ = "assessments"

    application_id: Mapped[int] = reference("applications")
    cv_id: Mapped[int] = reference("attachments")
    rubric_version: Mapped[int]
    revision: Mapped[int]
    statuses: Mapped[str]
    as_of: Mapped[date]
    engine_version: Mapped[str]
    vocabulary_version: Mapped[str]
    result: Mapped[dict[str, Any]]

    @property
    def model_keys(self) -> set[str]:
        """Those of the requirements on which the verdict is a language model's."""
        pairs = zip(self.statuses.split(), self.result["verdicts"], strict=False)
        return {pair.partition("=")[0] for pair, verdict in pairs if verdict.get("model")}


class Note(Base):
    """What a person wrote about an application, a decision's reason too."""

    __tablename__ = "notes"

    application_id: Mapped[int] = reference("applications")
    text: Mapped[str]


class Task(Base):
    """The one step that an agent owes an application. It is deleted with the step's result."""

    __tablename__ = "tasks"
    __table_args__ = (
        Index(None, "status", "priority", "application_id"),
        Base.__table_args__,
    )

    application_id: Mapped[int] = reference("applications")
    cv_id: Mapped[int] = reference("attachments")
    agent: Mapped[str]
    status: Mapped[str]  # queued, paused or failed
    priority: Mapped[int]  # The lowest goes first.
    attempt: Mapped[int]
    due_at: Mapped[datetime]
    cause: Mapped[str | None]  # Why the last attempt failed.
    worker: Mapped[str | None]  # The name of the worker that took it, who may have died since.

    application: Mapped[Application] = relationship(back_populates="task")


class Worker(Base):
    __tablename__ = "workers"

    name: Mapped[str] = mapped_column(unique=True)
    seen_at: Mapped[datetime]
