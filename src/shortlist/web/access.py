"""Every route declares who may use it. That is checked before any of the body is read."""

import hmac
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any, Literal, TypeVar

from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.routing import APIRoute
from starlette.background import BackgroundTask
from starlette.formparsers import MultiPartParser
from starlette.types import Message, Receive

from shortlist.documents.limits import MEGABYTE
from shortlist.errors import ForbiddenError
from shortlist.hiring.accounts import credentials
from shortlist.hiring.accounts.model import UserView
from shortlist.hiring.actors import Permission
from shortlist.hiring.privacy.audit_log import note_look
from shortlist.web.frame import load_frame
from shortlist.web.visit import Visit

Endpoint = TypeVar("Endpoint", bound=Callable[..., Any])
ONE_FILE, ONE_SHEET, MANY_FILES = 30, 101, 500  # Megabytes in a request.
MOST_FILES, MOST_FIELDS = 500, 2500
MultiPartParser.spool_max_size = MEGABYTE // 8  # A larger file waits on disk.


@dataclass(frozen=True)
class Rule:
    who: Permission | Literal["public"]
    megabytes: int


def allow(
    who: Permission | Literal["public"], megabytes: int = 2
) -> Callable[[Endpoint], Endpoint]:
    """It sees to the role. Whether this job or application is theirs is for the query or action."""

    def declare(endpoint: Endpoint) -> Endpoint:
        vars(endpoint)["rule"] = Rule(who, megabytes)
        return endpoint

    return declare


def guarded_router(**options: Any) -> APIRouter:
    return APIRouter(route_class=_Guarded, **options)


class _Guarded(APIRoute):
    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        if not isinstance(rule := vars(self.endpoint).get("rule"), Rule):
            raise TypeError(f"{self.path} declares no access rule. Put @allow under its decorator.")
        handle = super().get_route_handler()

        async def guard(original: Request) -> Response:
            async with _closing(Request(original.scope, _limited(original, rule))) as request:
                request.state.visit = visit = Visit(request)
                if rule.who != "public":
                    await run_in_threadpool(identify, visit)
                    visit.me.require(rule.who)
                if request.method not in ("GET", "HEAD") and not visit.is_api:
                    await _check_form(visit)
                return _logged(visit, await handle(request), self.name)

        return guard


def _logged(visit: Visit, response: Response, route: str) -> Response:
    """A look at an application goes into the audit log, once it has been answered."""
    id, looks = visit.request.path_params.get("application_id", ""), visit.services.looks
    is_look = visit.request.method == "GET" and response.status_code in (200, 206)
    if visit.actor and is_look and id.isdecimal() and route != "page_image":
        with suppress(HTTPException):  # A page that refreshes itself is one look.
            looks.count((visit.me.user_id, id, route))
            response.background = BackgroundTask(
                note_look, visit.services.database, visit.me, int(id), route
            )
    return response


@asynccontextmanager
async def _closing(request: Request) -> AsyncIterator[Request]:
    try:
        yield request
    finally:
        await request.close()


def identify(visit: Visit) -> None:
    """The API takes no cookie, and the pages no token."""
    scheme, _, token = visit.request.headers.get("authorization", "").partition(" ")
    with visit.read() as db:
        if visit.is_api:
            found = credentials.find(db, token.strip() * (scheme.lower() == "bearer"), "api")
        else:
            found = credentials.find(db, visit.session, "session")
        if found is None or found.user is None:
            raise HTTPException(401)
        visit.actor = credentials.actor_of(db, found.user)
        visit.user = UserView.model_validate(found.user)
        if not visit.is_api:
            visit.frame = load_frame(db, visit.actor, visit.request.query_params)


async def _check_form(visit: Visit) -> None:
    headers = visit.request.headers
    origin = headers.get("origin", visit.origin)
    if origin != visit.origin or headers.get("sec-fetch-site") == "cross-site":
        raise ForbiddenError(
            f"This form was sent from {origin[:100]}, but Shortlist is at {visit.origin}. Use that "
            "address, or if the first is the right one, set SHORTLIST_PUBLIC_URL to it."
        )
    visit.form = form = await visit.request.form(max_files=MOST_FILES, max_fields=MOST_FIELDS)
    if visit.actor is None:
        return
    if not hmac.compare_digest(str(form.get("csrf")).encode(errors="replace"), visit.csrf.encode()):
        raise ForbiddenError("This page is out of date. Copy what you have typed, and reload it.")
    with suppress(ValueError, OverflowError):
        seen = datetime.fromisoformat(str(form.get("seen"))).astimezone()
        visit.actor = replace(visit.actor, looked_at=seen)


def _limited(request: Request, rule: Rule) -> Receive:
    """Starlette's own limit answers in bare text, which would not tell an applicant what to do."""
    declared, received = int(request.headers.get("content-length", 0)), 0

    async def receive() -> Message:
        nonlocal received
        if declared <= rule.megabytes * MEGABYTE:
            message = await request.receive()
            received += len(message.get("body", b""))
            if received <= rule.megabytes * MEGABYTE:
                return message
        raise HTTPException(413, _TOO_LARGE.get(rule.megabytes, "That is too long. Shorten it."))

    return receive


_TOO_LARGE = {
    ONE_FILE: "The file is larger than the limit of 25 MB. Go back, and choose a smaller one.",
    ONE_SHEET: "The file is larger than the limit of 100 MB. Split it.",
    MANY_FILES: f"One upload can have {MANY_FILES} MB. Split it, or use `shortlist add`.",
}
