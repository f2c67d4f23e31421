from datetime import datetime

from sqlalchemy import UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from shortlist.store.tables import Base, reference


class Article(Base):
    """Retired and never deleted, so that its citations still open."""

    __tablename__ = "articles"

    kind: Mapped[str]
    job_id: Mapped[int | None] = reference("jobs")  # None if it holds for every job.
    version: Mapped[int]  # The one in use.
    retired: Mapped[bool] = mapped_column(default=False)


class ArticleVersion(Base):
    """Never edited."""

    __tablename__ = "article_versions"
    __table_args__ = (UniqueConstraint("article_id", "number"), Base.__table_args__)

    article_id: Mapped[int] = reference("articles")
    number: Mapped[int]
    title: Mapped[str]
    html: Mapped[str] = mapped_column(deferred=True)  # Sanitised, with an id on each passage.
    author: Mapped[str]
    created_at: Mapped[datetime]


class ArticlePassage(Base):
    """The index. It holds each article's version in use, and no other."""

    __tablename__ = "article_passages"

    article_id: Mapped[int] = reference("articles")
    number: Mapped[int]
    heading: Mapped[str]
    text: Mapped[str]
    vector: Mapped[bytes]
