"""Reports and erasure."""

from typing import Annotated, Any

from fastapi import Body, Query

from shortlist.hiring.paging import Page
from shortlist.hiring.privacy import audit_log, erasing
from shortlist.hiring.privacy.subjects import find_subject
from shortlist.hiring.reports.model import Scope
from shortlist.hiring.reports.queries import report
from shortlist.web.access import allow, guarded_router
from shortlist.web.visit import Now

router = guarded_router(tags=["Reports"])


@router.get("/reports")
@allow("manage")
def get_report(visit: Now, scope: Annotated[Scope, Query()]) -> dict[str, Any]:
    with visit.read() as db:
        return report(db, scope, to=visit.me).as_json()


@router.get("/audit")
@allow("administer")
def list_audit_log(visit: Now, asked: Annotated[audit_log.Asked, Query()]) -> Page[audit_log.Entry]:
    with visit.read() as db:
        return audit_log.entries(db, asked, to=visit.me)


@router.post("/erasures")
@allow("administer")
def erase_person(
    visit: Now, who: Annotated[str, Body(embed=True, max_length=300)]
) -> erasing.Erasure:
    """`who` is an email or an application's id. It cannot be undone."""
    with visit.write() as db:
        done = erasing.erase(db, find_subject(db, who), by=visit.me)
    erasing.scrub(visit.services.database)
    return done
