"""What waits for me."""

from typing import Annotated

from fastapi import Query, Response

from shortlist.assistant import approvals
from shortlist.hiring.home import home
from shortlist.hiring.paging import Paging
from shortlist.hiring.pipeline.queries import needing_attention
from shortlist.web.access import allow, guarded_router
from shortlist.web.visit import Now

router = guarded_router()


@router.get("/")
@allow("see")
def home_page(visit: Now) -> Response:
    with visit.read() as db:
        found = home(db, to=visit.me)
        proposed = len(approvals.waiting(db, to=visit.me))
    return visit.page("home.html", home=found, proposed=proposed)


@router.get("/attention")
@allow("manage")
def attention(visit: Now, paging: Annotated[Paging, Query()]) -> Response:
    with visit.read() as db:
        failed = needing_attention(db, to=visit.me)
    return visit.page("attention.html", page=paging.of(failed))
