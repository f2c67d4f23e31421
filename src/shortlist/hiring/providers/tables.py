from sqlalchemy.orm import Mapped, mapped_column

from shortlist.store.tables import Base, reference


class ModelReply(Base):
    """As the model gave it. It is checked each time that it is used."""

    __tablename__ = "model_replies"

    application_id: Mapped[int | None] = reference("applications")  # Whom it is about.
    digest: Mapped[str] = mapped_column(index=True)  # Of the model's name and the whole prompt.
    reply: Mapped[str]
