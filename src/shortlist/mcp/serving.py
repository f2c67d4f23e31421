"""What both MCP servers share."""

import logging
from collections.abc import Callable
from typing import Any

from anyio import to_thread
from mcp import types
from mcp.server.lowlevel import Server
from mcp.server.stdio import stdio_server

from shortlist.errors import StoreError, UserError

log = logging.getLogger(__name__)


async def answer(work: Callable[[], tuple[str, dict[str, Any]]]) -> types.CallToolResult:
    """`work` gives the result as text and as data."""
    try:
        text, data = await to_thread.run_sync(work)
    except UserError as error:
        if is_outage := isinstance(error, StoreError):  # Its message names paths and hosts.
            log.error("%s", error)
        said = "The database cannot be used just now. Try again." if is_outage else str(error)
        return types.CallToolResult(content=[types.TextContent(text=said)], is_error=True)
    return types.CallToolResult(content=[types.TextContent(text=text)], structured_content=data)


async def serve_stdio(server: Server[Any]) -> None:
    async with stdio_server() as (reading, writing):
        await server.run(reading, writing, server.create_initialization_options())
