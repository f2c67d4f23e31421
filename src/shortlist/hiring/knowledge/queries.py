from sqlalchemy import ColumnElement, select, true
from sqlalchemy.orm import Session

from shortlist.errors import NotFoundError
from shortlist.hiring.actors import Actor
from shortlist.hiring.knowledge.model import ArticleView, Listed, VersionView
from shortlist.hiring.knowledge.tables import Article, ArticleVersion
from shortlist.hiring.pipeline.tables import Application

IN_USE = (ArticleVersion.article_id == Article.id) & (ArticleVersion.number == Article.version)


def visible_to(actor: Actor) -> ColumnElement[bool]:
    """One job's article is for those who manage that job, or interview for it."""
    actor.require("see")
    if actor.may("recruit"):
        return true()
    managed = [id for id in actor.jobs if actor.may("manage", id)]
    interviewed = select(Application.job_id).where(Application.id.in_(actor.applications))
    return Article.job_id.is_(None) | Article.job_id.in_(managed) | Article.job_id.in_(interviewed)


def get_article(db: Session, id: int, *, to: Actor) -> Article:
    if article := db.scalar(select(Article).where(Article.id == id, visible_to(to))):
        return article
    raise NotFoundError(f"There is no article {id}. The knowledge base lists yours.")


def get_version(db: Session, article: Article, number: int) -> ArticleVersion:
    if found := db.scalar(select(ArticleVersion).filter_by(article_id=article.id, number=number)):
        return found
    raise NotFoundError(f"This article has versions 1 to {article.version}. Choose one.")


def articles(db: Session, *, to: Actor) -> list[Listed]:
    query = select(Article, ArticleVersion).join(ArticleVersion, IN_USE).where(visible_to(to))
    found = [_listed(article, version) for article, version in db.execute(query)]
    return sorted(found, key=lambda one: (one.retired, one.title.casefold(), one.id))


def article_view(db: Session, article: Article, number: int | None = None) -> ArticleView:
    shown = get_version(db, article, number or article.version)
    versions = select(ArticleVersion).filter_by(article_id=article.id)
    return ArticleView(
        **dict(_listed(article, shown)),
        html=shown.html,
        versions=list(map(_version, db.scalars(versions.order_by(ArticleVersion.number.desc())))),
    )


def _version(one: ArticleVersion) -> VersionView:
    return VersionView(
        version=one.number, title=one.title, author=one.author, saved_at=one.created_at
    )


def _listed(article: Article, version: ArticleVersion) -> Listed:
    own = {"id": article.id, "kind": article.kind, "job": article.job_id}
    return Listed.model_validate(dict(_version(version)) | own | {"retired": article.retired})
