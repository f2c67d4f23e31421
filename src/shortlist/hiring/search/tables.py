from datetime import date

from sqlalchemy import Index, case
from sqlalchemy.orm import Mapped

from shortlist.hiring.pipeline.tables import Application, Attachment
from shortlist.store.tables import Base, reference


class SearchEntry(Base):
    """What is searched of one application. To erase a person, delete their applications' entries.

    An entry is replaced and never changed, so a process can tell by the ids what to load again.
    """

    __tablename__ = "search_entries"
    __table_args__ = (
        Index(None, "application_id", "cv_id", "revision", "failed"),
        Base.__table_args__,
    )

    application_id: Mapped[int] = reference("applications")
    cv_id: Mapped[int] = reference("attachments")
    revision: Mapped[int]  # Of the application's corrections.
    version: Mapped[str]
    good_until: Mapped[date]  # Then a licence expires, or a failure is tried again.
    failed: Mapped[bool]
    # As `stored.Extract` describes them.
    career: Mapped[str]
    tokens: Mapped[bytes]
    vectors: Mapped[bytes]
    passages: Mapped[bytes]


# A newer CV may be unreadable, or someone else's. Until it is checked, the scored one stands.
SEARCHED_CV = case(
    (Attachment.state == "checked", Application.cv_id), else_=Application.scored_cv_id
)
IN_FORCE = (
    (SearchEntry.application_id == Application.id)
    & (SearchEntry.cv_id == SEARCHED_CV)
    & (SearchEntry.revision == Application.revision)
)
