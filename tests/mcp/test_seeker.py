import os

import anyio
from mcp import Client, StdioServerParameters

from tests.seeker.people import PROFILE, SAFETY
from tests.web.server import COMMAND


def test_the_three_tools_answer_and_write_nothing(tmp_path):
    (tmp_path / "cv.md").write_text(PROFILE)
    arguments = ["seek", "mcp", "--profile", "cv.md"]
    server = StdioServerParameters(
        command=str(COMMAND), args=arguments, env=dict(os.environ), cwd=tmp_path
    )

    async def use():
        async with Client(server) as client:
            tools = [tool.name for tool in (await client.list_tools()).tools]
            assert (await client.call_tool("tailor", {"posting": ""})).is_error
            return {name: await client.call_tool(name, {"posting": SAFETY}) for name in tools}

    results = {name: one.structured_content for name, one in anyio.run(use).items()}

    assert list(results) == ["triage", "tailor", "prepare"]
    assert results["triage"]["track"] == "safety"
    assert "### Office Coordinator, Larch Foods" in results["tailor"]["resume"]
    assert "Tableau" in results["prepare"]["interview"]
    assert [file.name for file in tmp_path.rglob("*") if file.is_file()] == ["cv.md"]
