"""Proposed duplicates, one pair at a time."""

from typing import Annotated

from fastapi import Form, Query, Response

from shortlist.hiring.candidates import merging
from shortlist.hiring.candidates.queries import count_proposals, proposals
from shortlist.hiring.paging import Paging
from shortlist.hiring.pipeline.queries import get_application
from shortlist.hiring.reviews.files import stored_text
from shortlist.web.access import allow, guarded_router
from shortlist.web.cv_view import as_text
from shortlist.web.visit import AnId, Now, Text

router = guarded_router(prefix="/duplicates")


@router.get("")
@allow("recruit")
def duplicates(visit: Now, offset: Annotated[int, Query(ge=0, le=10**9)] = 0) -> Response:
    sides = []
    with visit.read() as db:
        total = count_proposals(db)
        offset = max(0, min(offset, total - 1))
        proposal = next(iter(proposals(db, Paging(limit=1, offset=offset)).proposals), None)
        for row in proposal.applications if proposal else ():
            one = get_application(db, row.id)
            text = stored_text(db, one, one.cv.id, to=visit.me, blind=row.blind)
            phone = None if row.blind else one.candidate.phone
            sides.append((row, one.job.title, one, phone, as_text(text, []) if text else []))
    return visit.page("duplicates.html", proposal=proposal, sides=sides, total=total, offset=offset)


@router.post("")
@allow("recruit")
def answer(
    visit: Now,
    one: Annotated[AnId, Form()],
    other: Annotated[AnId, Form()],
    same: Annotated[bool, Form()],
    then: Text = "/duplicates",
) -> Response:
    with visit.write() as db:
        pair = (get_application(db, id, to=visit.me) for id in (one, other))
        (merging.merge if same else merging.keep_apart)(db, *pair, by=visit.me)
    return visit.go(then, did="merged" if same else "apart")
