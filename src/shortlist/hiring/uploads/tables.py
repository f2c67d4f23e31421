from sqlalchemy.orm import Mapped

from shortlist.store.tables import Base, reference


class RunFile(Base):
    __tablename__ = "run_files"

    run_id: Mapped[int] = reference("runs")
    application_id: Mapped[int | None] = reference("applications")  # None if nothing was stored.
    file_name: Mapped[str]
    is_new: Mapped[bool]  # Otherwise the application had this file already.
    error: Mapped[str | None]  # Why it was not stored.
