"""Where the links in a mail lead. Mail scanners open them, so opening one decides nothing."""

from base64 import b64decode

from fastapi import Response

from shortlist.hiring.accounts.queries import organisation
from shortlist.hiring.mail import checks, outbox, tracking
from shortlist.settings import Connections
from shortlist.web.access import allow, guarded_router
from shortlist.web.visit import Now

router = guarded_router()
_PIXEL = b64decode("R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7")


@router.get("/m/{secret}")
@allow("public")
def follow(visit: Now, secret: str) -> Response:
    with visit.read() as db:
        mail = tracking.by_link(db, secret)
    if not mail.link_used_at:
        with visit.write() as db:
            tracking.link_used(db, tracking.by_link(db, secret))
    link = outbox.link_of(mail)
    return visit.stay(link[1] if link else "/")


@router.get("/mail/{tag}/unsubscribe")
@allow("public")
def unsubscribe_form(visit: Now, tag: str) -> Response:
    with visit.read() as db:
        about, done = organisation(db), checks.is_unsubscribed(db, tracking.by_tag(db, tag).address)
    return visit.page("unsubscribe.html", about=about, done=done)


@router.post("/mail/{tag}/unsubscribe")
@allow("public")
def unsubscribe(visit: Now, tag: str) -> Response:
    """With no redirect, as a mail program's own button expects."""
    with visit.read() as db:  # So that a wrong link takes no writer's turn.
        about, _ = organisation(db), tracking.by_tag(db, tag)
    with visit.write() as db:
        tracking.unsubscribe(db, tracking.by_tag(db, tag))
    return visit.page("unsubscribe.html", about=about, done=True)


@router.get("/mail/{tag}/open.gif")
@allow("public")
def pixel(visit: Now, tag: str) -> Response:
    with visit.read() as db:
        is_first = not tracking.by_tag(db, tag).opened_at
    if is_first and Connections().tracks_opens:
        with visit.write() as db:
            tracking.opened(db, tracking.by_tag(db, tag))
    return Response(_PIXEL, 200, {"Cross-Origin-Resource-Policy": "cross-origin"}, "image/gif")
