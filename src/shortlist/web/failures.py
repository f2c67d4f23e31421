"""The one place where the web app shows a mistake: as a page, as text for a script, or as JSON."""

import logging
from collections.abc import Mapping

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse, PlainTextResponse
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from shortlist.errors import ForbiddenError, NotFoundError, StoreError, UserError
from shortlist.hiring.checking import faults
from shortlist.web.visit import Visit

NOT_STORED = "Shortlist cannot use its storage just now, so nothing was saved. Try again shortly."
NO_PAGE = "There is no such page. Check the address."
NO_TOKEN = "Send an API token as `Authorization: Bearer TOKEN`. Settings makes one."
_TITLES = {403: "Not allowed", 404: "Not found", 413: "Too large", 503: "Not available"}

log = logging.getLogger(__name__)


def show_failures(app: FastAPI) -> None:
    for kind in (UserError, OSError, HTTPException, RequestValidationError, ClientDisconnect):
        app.add_exception_handler(kind, _answer)
    app.add_exception_handler(Exception, _answer)  # Starlette logs this one's traceback too.


def explain(error: Exception) -> tuple[int, str]:
    match error:
        case StoreError() | OSError():  # The cause names paths and hosts.
            log.error("%s", error)
            return 503, NOT_STORED
        case UserError():
            return {NotFoundError: 404, ForbiddenError: 403}.get(type(error), 400), str(error)
        case RequestValidationError() if any(e["loc"][0] == "path" for e in error.errors()):
            return 404, NO_PAGE
        case RequestValidationError():
            return 422, f"This cannot be used: {faults(error.errors())}."
        case HTTPException():
            return error.status_code, NO_PAGE if error.status_code == 404 else error.detail
        case ClientDisconnect():
            return 400, "The request was cut short. Send it again."
        case _:
            return 500, "Shortlist met a fault of its own. The server's log has the details."


def _answer(request: Request, error: Exception) -> Response:
    visit: Visit = getattr(request.state, "visit", None) or Visit(request)
    status, message = explain(error)
    headers: Mapping[str, str] = getattr(error, "headers", None) or {}
    if visit.is_api:
        if status == 401 or "authorization" not in request.headers:
            status, message, headers = 401, NO_TOKEN, {"WWW-Authenticate": "Bearer"}
        return JSONResponse({"error": message}, status, headers)
    if status == 401:
        if request.method == "GET":
            return visit.go("/sign-in", then=None if visit.here == "/" else visit.here)
        message = "You are signed out. Copy what you have typed, and sign in again."
    if visit.by_script:
        return PlainTextResponse(message, status, headers)
    title = _TITLES.get(status, "That did not work")
    page = visit.page("failure.html", status, title=title, message=message)
    page.headers.update(headers)
    return page
