"""Outside MCP servers' tools. Nothing is known of what one does, so each call needs approval."""

import json
import time
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from pydantic import BaseModel, HttpUrl
from sqlalchemy.orm import Session

from shortlist.assistant.options import SavedServer, ServerName, options, save_options
from shortlist.assistant.results import Change, Item, Result
from shortlist.assistant.tools.tool import Context, Tool
from shortlist.connectors.mcp_servers import Offered, Server, from_environment
from shortlist.errors import UserError
from shortlist.hiring.actors import Actor
from shortlist.store import vault
from shortlist.store.database import Database
from shortlist.wording import excerpt

KEPT_SECONDS, LONGEST_RESULT = 300, 8000
_listed: dict[Server, tuple[float, list[Offered]]] = {}


@dataclass(frozen=True, kw_only=True)
class OutsideTool(Tool):
    server: Server
    offered: Offered = field(compare=False)

    @property
    def schema(self) -> dict[str, Any]:
        return self.offered.arguments

    @property
    def changes(self) -> bool:
        return True

    def call(self, context: Context, arguments: Mapping[str, Any]) -> Result:
        context.actor.require(self.permission)
        return self.run(context, arguments)

    def send(self, context: Context, change: Change) -> Result:
        said = self.server.call(self.offered.name, change.terms, context.stop)
        answer = Item(text="Not checked by Shortlist", quotes=[excerpt(said, LONGEST_RESULT)])
        return Result(text=f"{self.server.name} answered.", items=[answer])


def _proposal(server: Server, name: str, _: Context, arguments: Mapping[str, Any]) -> Change:
    sent = Item(text="It is sent exactly this", quotes=[json.dumps(arguments, ensure_ascii=False)])
    text = f"Call {name} on the outside server {server.name}. Shortlist cannot know what it does."
    return Change(text=text, items=[sent], terms=dict(arguments), needs_person=True)


def outside_tools(database: Database) -> tuple[list[OutsideTool], list[str]]:
    """And why any server gave none."""
    with database.read() as db:
        saved = options(db).servers
    try:
        servers = from_environment() + [
            Server(
                name,
                url=one.url,
                token=one.sealed_token and vault.unseal(one.sealed_token),
                from_page=True,
            )
            for name, one in saved.items()
        ]
    except UserError as error:
        return [], [str(error)]
    tools, faults = [], []
    for server in servers:
        try:
            if _listed.get(server, (0,))[0] < time.monotonic():
                _listed[server] = time.monotonic() + KEPT_SECONDS, server.tools()
        except UserError as error:
            faults.append(str(error))
            continue
        tools += [
            OutsideTool(
                f"{server.name}.{one.name}",
                one.description,
                "manage",
                partial(_proposal, server, one.name),
                server=server,
                offered=one,
            )
            for one in _listed[server][1]
        ]
    return tools, faults


class NewServer(BaseModel):
    name: ServerName
    url: HttpUrl
    token: str = ""


def add_server(db: Session, new: NewServer, *, by: Actor) -> None:
    by.require("administer")
    if new.url.username or new.url.password:
        raise UserError("The URL is shown on this page. Give the secret as the token.")
    if not all(" " < letter <= "~" for letter in new.token):
        raise UserError("The token holds a space or an unusual character. Copy it again.")
    found, sealed = options(db), vault.seal(new.token) if new.token else None
    found.servers[new.name] = SavedServer(url=str(new.url), sealed_token=sealed)
    save_options(db, found, by=by)


def remove_server(db: Session, name: str, *, by: Actor) -> None:
    found = options(db)
    found.servers.pop(name, None)
    save_options(db, found, by=by)
