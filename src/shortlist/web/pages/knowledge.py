"""The knowledge base: searching it, reading any version, and writing."""

from typing import Annotated

from fastapi import Form, Query, Response, UploadFile

from shortlist.hiring.checking import checked
from shortlist.hiring.jobs.queries import all_jobs
from shortlist.hiring.knowledge import actions
from shortlist.hiring.knowledge.library import LONGEST_QUERY, Library
from shortlist.hiring.knowledge.model import KINDS, Draft
from shortlist.hiring.knowledge.queries import article_view, articles, get_article
from shortlist.web.access import ONE_FILE, allow, guarded_router
from shortlist.web.transfers import read_article
from shortlist.web.visit import AnId, Id, Now, Visit

router = guarded_router(prefix="/knowledge")
Version = Annotated[AnId | None, Query()]


@router.get("")
@allow("see")
def knowledge_page(visit: Now, q: Annotated[str, Query(max_length=LONGEST_QUERY)] = "") -> Response:
    with visit.read() as db:
        listed = articles(db, to=visit.me)
        library = Library.of(db, visit.me) if q.strip() else None
    return _page(visit, "knowledge.html", articles=listed, q=q, found=library and library.find(q))


@router.get("/new")
@allow("recruit")
def new_article(visit: Now) -> Response:
    return _page(visit, "article_edit.html", article=None)


@router.post("/new")
@allow("recruit", ONE_FILE)
def add_article(visit: Now, file: UploadFile | None = None) -> Response:
    return _save(visit, None, file)


@router.get("/{article_id}")
@allow("see")
def article_page(visit: Now, article_id: Id, version: Version = None) -> Response:
    with visit.read() as db:
        view = article_view(db, get_article(db, article_id, to=visit.me), version)
    return _page(visit, "article.html", article=view)


@router.get("/{article_id}/edit")
@allow("recruit")
def editor(visit: Now, article_id: Id, version: Version = None) -> Response:
    with visit.read() as db:
        view = article_view(db, get_article(db, article_id, to=visit.me), version)
    return _page(visit, "article_edit.html", article=view)


@router.post("/{article_id}/edit")
@allow("recruit", ONE_FILE)
def edit_article(visit: Now, article_id: Id, file: UploadFile | None = None) -> Response:
    return _save(visit, article_id, file)


@router.post("/{article_id}/retire")
@allow("recruit")
def retire(visit: Now, article_id: Id, retired: Annotated[bool, Form()] = True) -> Response:
    with visit.write() as db:
        actions.set_retired(db, get_article(db, article_id, to=visit.me), retired, by=visit.me)
    return visit.go(f"/knowledge/{article_id}", did="retired" if retired else "saved")


def _save(visit: Visit, id: int | None, file: UploadFile | None) -> Response:
    typed = {name: text for name, text in visit.typed().items() if text.strip()}
    values = {"html": ""} | {name: typed[name] for name in Draft.model_fields if name in typed}
    if file and file.filename:
        title, values["html"] = read_article(visit.services.engine, file)
        values.setdefault("title", title)
    new = actions.prepare(checked(Draft, values, "The article"))
    with visit.write() as db:
        old = get_article(db, id, to=visit.me) if id else None
        article = actions.save(db, old, new, by=visit.me)
    return visit.go(f"/knowledge/{article.id}", did="saved")


def _page(visit: Visit, template: str, **context: object) -> Response:
    with visit.read() as db:
        titles = {job.id: job.title for job in all_jobs(db)}
    return visit.page(template, 200, kinds=KINDS, titles=titles, **context)
