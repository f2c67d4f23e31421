"""Talking to an outside MCP server. Each call has a connection of its own."""

import json
import os
import re
import shlex
from collections.abc import AsyncIterator, Coroutine
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from threading import Event
from typing import TYPE_CHECKING, Any, TypeVar

import anyio
import httpx2
from pydantic import BaseModel, TypeAdapter, ValidationError

from shortlist.errors import UserError
from shortlist.network import PublicTransport
from shortlist.settings import Connections

if TYPE_CHECKING:
    from mcp import Client

T = TypeVar("T")
LIST_SECONDS, CALL_SECONDS = 20, 120
MOST_TOOLS, LONGEST_DESCRIPTION = 100, 500


class Offered(BaseModel):
    name: str
    description: str
    arguments: dict[str, Any]  # A JSON schema.


@dataclass(frozen=True)
class Server:
    name: str
    command: tuple[str, ...] = ()
    url: str | None = None
    token: str | None = field(default=None, repr=False)
    from_page: bool = False

    def tools(self) -> list[Offered]:
        return self._wait(self._list(), LIST_SECONDS, Event())

    def call(self, tool: str, arguments: dict[str, Any], stop: Event) -> str:
        """It is never tried again, since it may have been done."""
        failed, said = self._wait(self._call(tool, arguments), CALL_SECONDS, stop)
        if failed:
            raise UserError(f"{self.name} reported a failure: {said[:500]}")
        return said

    async def _list(self) -> list[Offered]:
        found, cursor = list[Offered](), None
        async with self._connected() as client:
            while len(found) < MOST_TOOLS:
                page = await client.list_tools(cursor=cursor)
                for tool in page.tools:
                    said = (tool.description or "")[:LONGEST_DESCRIPTION]
                    found.append(
                        Offered(name=tool.name, description=said, arguments=tool.input_schema)
                    )
                if not (cursor := page.next_cursor):
                    break
        return found[:MOST_TOOLS]

    async def _call(self, tool: str, arguments: dict[str, Any]) -> tuple[bool, str]:
        async with self._connected() as client:
            result = await client.call_tool(tool, arguments)
        said = "\n".join(part.text for part in result.content if part.type == "text")
        return result.is_error, said or json.dumps(result.structured_content)

    @asynccontextmanager
    async def _connected(self) -> AsyncIterator["Client"]:
        from mcp import Client, StdioServerParameters  # It is slow to load.
        from mcp.client.streamable_http import streamable_http_client

        if self.url is None:
            program, *arguments = self.command
            async with Client(StdioServerParameters(command=program, args=arguments)) as client:
                yield client
            return
        async with (
            httpx2.AsyncClient(
                transport=PublicTransport() if self.from_page else None,
                headers={"Authorization": f"Bearer {self.token}"} if self.token else {},
                timeout=CALL_SECONDS,
            ) as http,
            Client(streamable_http_client(self.url, http_client=http)) as client,
        ):
            yield client

    def _wait(self, work: Coroutine[Any, Any, T], seconds: float, stop: Event) -> T:
        async def watched() -> T:
            with anyio.fail_after(seconds) as scope:
                async with anyio.create_task_group() as group:

                    async def watch() -> None:
                        while not stop.is_set():
                            await anyio.sleep(0.2)
                        scope.deadline = 0

                    group.start_soon(watch)
                    result = await work
                    group.cancel_scope.cancel()
            return result

        try:
            return anyio.run(watched)
        except Exception as error:  # The SDK nests whatever went wrong in groups.
            cause: BaseException = error
            while isinstance(cause, BaseExceptionGroup):
                cause = cause.exceptions[0]
            if isinstance(cause, UserError):
                raise cause from None
            raise UserError(
                f"The MCP server {self.name} gave no answer ({type(cause).__name__}). Check its "
                f"{'URL and token' if self.url else 'command'}, and that it is running."
            ) from error


def from_environment() -> list[Server]:
    """The only way to name a command, so that no page and no restored backup can start one."""
    if not (given := Connections().mcp_servers):
        return []
    try:
        named = TypeAdapter(dict[str, str]).validate_json(given.get_secret_value())
        servers = [
            Server(name, url=where.strip())
            if re.match(r"\s*https?://", where)
            else Server(name, command=tuple(shlex.split(where, posix=os.name != "nt")))
            for name, where in named.items()
        ]
    except (ValidationError, ValueError):
        servers = None
    if servers is None or not all(server.url or server.command for server in servers):
        raise UserError(
            'SHORTLIST_MCP_SERVERS must be JSON such as {"notes": "notes-server --stdio"}, with a '
            "command or a URL for each name."
        )
    return servers
