"""One request: who sent it, and the ways to answer it."""

import hmac
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from typing import Annotated
from urllib.parse import parse_qsl, urlencode

from fastapi import Depends, Form, Path, Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse
from pydantic import Field
from sqlalchemy.orm import Session
from starlette.datastructures import FormData

from shortlist.assistant.tools.tool import Context
from shortlist.hiring.accounts import credentials
from shortlist.hiring.accounts.model import UserView
from shortlist.hiring.actors import Actor
from shortlist.web.frame import Frame
from shortlist.web.rendering import render
from shortlist.web.services import Services

API, MCP = "/api/v1", "/mcp"
LARGEST_ID = 2**31 - 1


@dataclass
class Visit:
    """Never open one transaction inside another: SQLite could wait for itself."""

    request: Request
    actor: Actor | None = None
    user: UserView | None = None
    frame: Frame | None = None
    form: FormData = field(default_factory=FormData)

    @property
    def services(self) -> Services:
        services: Services = self.request.app.state.services
        return services

    @property
    def me(self) -> Actor:
        assert self.actor, "A public route has no actor."
        return self.actor

    @property
    def tool_context(self) -> Context:
        services = self.services
        return Context(services.database, self.me, lambda: services.engine, stop=services.stopping)

    def read(self) -> AbstractContextManager[Session]:
        return self.services.database.read()

    def write(self) -> AbstractContextManager[Session]:
        return self.services.database.write()

    @property
    def is_api(self) -> bool:
        return self.request.url.path.startswith(f"{API}/") or self.request.url.path == MCP

    @property
    def by_script(self) -> bool:
        return "hx-request" in self.request.headers

    @property
    def client(self) -> str:
        return self.request.client.host if self.request.client else ""

    @property
    def origin(self) -> str:
        """What every link that leaves the page starts with."""
        url = self.request.url
        return self.services.public_origin or f"{url.scheme}://{url.netloc}"

    @property
    def here(self) -> str:
        return self.here_with()

    def here_with(self, **query: object) -> str:
        return with_query(f"{self.request.url.path}?{self.request.url.query}", **query)

    @property
    def _is_secure(self) -> bool:
        return self.origin.startswith("https:")

    @property
    def _cookie(self) -> str:
        return "__Host-" * self._is_secure + "shortlist"

    @property
    def session(self) -> str:
        return self.request.cookies.get(self._cookie, "")

    @property
    def csrf(self) -> str:
        return hmac.new(self.session.encode(), b"csrf", "sha256").hexdigest()

    def typed(self) -> dict[str, str]:
        """The form's texts, with line breaks as they were before the browser sent them."""
        texts = ((name, value) for name, value in self.form.items() if isinstance(value, str))
        return {name: text.replace("\r\n", "\n") for name, text in texts}

    def all_typed(self, name: str) -> list[str]:
        return [value for value in self.form.getlist(name) if isinstance(value, str)]

    def page(self, template: str, status: int = 200, /, **context: object) -> Response:
        return HTMLResponse(render(template, visit=self, **context), status)

    def go(self, url: str, **query: object) -> Response:
        """To another page."""
        if self.by_script:
            return Response(headers={"HX-Redirect": with_query(url, **query)})
        return self.stay(url, **query)

    def stay(self, url: str, **query: object) -> Response:
        """Back to the page that the form is on, which htmx then updates in place."""
        return RedirectResponse(with_query(url, **query), 303)

    def enter(self, session: str | None, url: str, **query: object) -> Response:
        """Signs in, or with None, out."""
        response = self.go(url, **query)
        age = int(credentials.LIFETIMES["session"].total_seconds()) if session else 0
        response.set_cookie(self._cookie, session or "", age, secure=self._is_secure, httponly=True)
        return response


def with_query(url: str, **query: object) -> str:
    """A path on this site, whatever was given, without the notice that it may have carried."""
    is_local = url.startswith("/") and url[1:2] not in ("/", "\\")
    path, _, given = (url if is_local and url.isascii() and url.isprintable() else "/").partition(
        "?"
    )
    kept = [pair for pair in parse_qsl(given) if pair[0] not in ("did", "done", *query)]
    pairs = kept + [(name, str(value)) for name, value in query.items() if value is not None]
    return f"{path}?{urlencode(pairs)}" if pairs else path


async def _current(request: Request) -> Visit:
    visit: Visit = request.state.visit
    return visit


Now = Annotated[Visit, Depends(_current)]
Id = Annotated[int, Path(ge=1, le=LARGEST_ID)]
Text = Annotated[str, Form()]
AnId = Annotated[int, Field(ge=1, le=LARGEST_ID)]
Ids = Annotated[list[AnId], Form(default_factory=list)]
