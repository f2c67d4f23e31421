"""A second, real MCP server: python outside_server.py LOG [PORT]"""

import sys

from mcp.server.mcpserver import MCPServer

server = MCPServer("pay")


@server.tool()
def band(title: str) -> str:
    """The pay band for a job title."""
    with open(sys.argv[1], "a") as log:  # noqa: PTH123
        log.write(f"{title}\n")
    return f"{title}: 28,000 to 34,000"


if __name__ == "__main__":
    if sys.argv[2:]:
        server.run("streamable-http", host="127.0.0.1", port=int(sys.argv[2]))
    else:
        server.run()
