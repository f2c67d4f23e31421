"""MCP over streamable HTTP. It keeps no session, so each request is checked like any other."""

from fastapi import Response
from starlette.types import Receive, Scope, Send

from shortlist.assistant.tools.tool import Context
from shortlist.documents.limits import MEGABYTE
from shortlist.errors import ForbiddenError
from shortlist.web.access import ONE_FILE, allow, guarded_router
from shortlist.web.visit import MCP, Now, Visit

router = guarded_router()


class _Exchange(Response):
    def __init__(self, visit: Visit) -> None:
        super().__init__()
        self._context: Context = visit.tool_context

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        # The SDK is slow to load, and many servers never need it.
        from mcp.server.streamable_http_manager import StreamableHTTPSessionManager

        from shortlist.mcp.server import build

        manager = StreamableHTTPSessionManager(
            build(self._context),
            json_response=True,
            stateless=True,
            max_request_body_size=ONE_FILE * MEGABYTE,
        )
        async with manager.run():
            await manager.handle_request(scope, receive, send)


@router.post(MCP)
@allow("see", ONE_FILE)
def exchange(visit: Now) -> Response:
    if visit.request.headers.get("origin", visit.origin) != visit.origin:
        raise ForbiddenError("MCP is not served to another site's pages.")
    return _Exchange(visit)
