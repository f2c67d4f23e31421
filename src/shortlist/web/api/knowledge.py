"""The knowledge base."""

from typing import Annotated

from fastapi import Body, Form, Query, UploadFile

from shortlist.hiring.knowledge import actions
from shortlist.hiring.knowledge.library import LONGEST_QUERY, Library
from shortlist.hiring.knowledge.model import ArticleView, Citation, Draft, Kind, Listed
from shortlist.hiring.knowledge.queries import article_view, articles, get_article
from shortlist.hiring.paging import Page, Paging
from shortlist.web.access import ONE_FILE, allow, guarded_router
from shortlist.web.transfers import read_article
from shortlist.web.visit import AnId, Id, Now, Visit

router = guarded_router(prefix="/knowledge", tags=["Knowledge"])


@router.get("")
@allow("see")
def list_articles(visit: Now, paging: Annotated[Paging, Query()]) -> Page[Listed]:
    with visit.read() as db:
        return paging.of(articles(db, to=visit.me))


@router.get("/search")
@allow("see")
def find_passages(
    visit: Now, q: Annotated[str, Query(max_length=LONGEST_QUERY)] = ""
) -> list[Citation]:
    with visit.read() as db:
        library = Library.of(db, visit.me)
    return library.find(q)


@router.post("", status_code=201)
@allow("recruit")
def add_article(visit: Now, draft: Draft) -> ArticleView:
    return _save(visit, None, draft)


@router.post("/from-file", status_code=201)
@allow("recruit", ONE_FILE)
def add_article_from_file(
    visit: Now,
    file: UploadFile,
    kind: Annotated[Kind, Form()],
    job: Annotated[AnId | None, Form()] = None,
) -> ArticleView:
    title, html = read_article(visit.services.engine, file)
    return _save(visit, None, Draft(kind=kind, title=title, html=html, job=job))


@router.get("/{article_id}")
@allow("see")
def read_version(
    visit: Now, article_id: Id, version: Annotated[AnId | None, Query()] = None
) -> ArticleView:
    with visit.read() as db:
        return article_view(db, get_article(db, article_id, to=visit.me), version)


@router.put("/{article_id}")
@allow("recruit")
def edit_article(visit: Now, article_id: Id, draft: Draft) -> ArticleView:
    return _save(visit, article_id, draft)


@router.put("/{article_id}/retire", status_code=204)
@allow("recruit")
def retire_article(visit: Now, article_id: Id, retired: Annotated[bool, Body(embed=True)]) -> None:
    with visit.write() as db:
        actions.set_retired(db, get_article(db, article_id, to=visit.me), retired, by=visit.me)


def _save(visit: Visit, id: int | None, draft: Draft) -> ArticleView:
    new = actions.prepare(draft)
    with visit.write() as db:
        old = get_article(db, id, to=visit.me) if id else None
        return article_view(db, actions.save(db, old, new, by=visit.me))
