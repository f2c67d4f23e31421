from typing import Any

from sqlalchemy import JSON
from sqlalchemy.orm import Mapped, mapped_column

from shortlist.store.tables import Base, reference


class DeepReview(Base):
    __tablename__ = "deep_reviews"

    run_id: Mapped[int] = reference("runs")
    application_id: Mapped[int] = reference("applications")
    assessment_id: Mapped[int] = reference("assessments")
    round: Mapped[int]  # The last that it reaches: 2 or 3.
    result: Mapped[dict[str, Any] | None] = mapped_column(JSON(none_as_null=True))  # `Findings`
