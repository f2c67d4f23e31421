from datetime import datetime
from typing import Any

from sqlalchemy import JSON, func, select
from sqlalchemy.orm import Mapped, Session, aliased, mapped_column, relationship

from shortlist.hiring.pipeline.tables import Application, carried_by
from shortlist.store.tables import Base, reference


class Submission(Base):
    """One sending of the form."""

    __tablename__ = "submissions"

    application_id: Mapped[int] = reference("applications")
    # `question` is the condition's text. `asked` is the form's wording, which early rows lack.
    answers: Mapped[list[dict[str, Any]]] = mapped_column(JSON)
    link_digest: Mapped[str] = mapped_column(unique=True)
    # A form that is sent twice, as on a poor connection, gets the same link again.
    form_digest: Mapped[str] = mapped_column(unique=True)
    sealed_link: Mapped[str]
    # Set if a person has to confirm the withdrawal.
    withdrawn_at: Mapped[datetime | None] = mapped_column(index=True)

    application: Mapped[Application] = relationship()

    @property
    def eligible(self) -> str | None:
        """The least favourable answer, or None if nothing was asked."""
        given = {item["answer"] for item in self.answers}
        return next((answer for answer in ("no", "discuss", "yes") if answer in given), None)


_sent = aliased(Application)
# The applications whose candidate has asked to withdraw.
WITHDRAWING = (
    select(func.coalesce(_sent.merged_into_id, _sent.id))
    .join(Submission, Submission.application_id == _sent.id)
    .where(Submission.withdrawn_at.is_not(None))
)


def submissions(db: Session, application: Application) -> list[Submission]:
    query = select(Submission).where(Submission.application_id.in_(carried_by([application.id])))
    return list(db.scalars(query.order_by(Submission.id)))
