"""Saving an article. Indexing is slow, so `prepare` does it before the transaction."""

from dataclasses import dataclass

import numpy as np
from sqlalchemy import delete
from sqlalchemy.orm import Session

from shortlist.errors import UserError
from shortlist.hiring.actors import Actor
from shortlist.hiring.events import add_event
from shortlist.hiring.jobs.queries import get_job
from shortlist.hiring.knowledge.content import Passage, sanitised
from shortlist.hiring.knowledge.model import Draft
from shortlist.hiring.knowledge.queries import get_version
from shortlist.hiring.knowledge.tables import Article, ArticlePassage, ArticleVersion
from shortlist.store.database import now
from shortlist.text import vectors


@dataclass(frozen=True)
class Prepared:
    draft: Draft
    html: str
    passages: list[tuple[Passage, bytes]]


def prepare(draft: Draft) -> Prepared:
    html, passages = sanitised(draft.html)
    # An approved answer's title is its question.
    said = (f"{p.heading or draft.title}: {p.text}" for p in passages)
    meanings = (vectors.minilm([text])[0].astype(np.float16).tobytes() for text in said)
    return Prepared(draft, html, list(zip(passages, meanings, strict=True)))


def save(db: Session, article: Article | None, new: Prepared, *, by: Actor) -> Article:
    """None adds an article. A changed title or text makes a new version under the same id."""
    by.require("recruit")
    draft = new.draft
    if article and draft.version not in (None, article.version):
        raise UserError(
            "Someone has saved this article since you opened it. Open it in a new tab, and make "
            "your changes there."
        )
    job_id = get_job(db, draft.job).id if draft.job else None
    old = get_version(db, article, article.version) if article else None
    article = article or Article(version=0)
    article.kind, article.job_id = draft.kind, job_id
    db.add(article)
    db.flush()
    if old is None or (old.title, old.html) != (draft.title, new.html):
        _add_version(db, article, new, by)
    add_event(db, "article_saved", by, job_id, None, article=article.id, version=article.version)
    return article


def _add_version(db: Session, article: Article, new: Prepared, by: Actor) -> None:
    article.version += 1
    terms = {"title": new.draft.title, "html": new.html, "author": by.name, "created_at": now(db)}
    db.add(ArticleVersion(article_id=article.id, number=article.version, **terms))
    db.execute(delete(ArticlePassage).filter_by(article_id=article.id))
    for number, (passage, vector) in enumerate(new.passages, 1):
        db.add(ArticlePassage(article_id=article.id, number=number, vector=vector, **vars(passage)))


def set_retired(db: Session, article: Article, retired: bool, *, by: Actor) -> None:
    by.require("recruit")
    if article.retired != retired:
        article.retired = retired
        type = "article_retired" if retired else "article_restored"
        add_event(db, type, by, article.job_id, None, article=article.id)
