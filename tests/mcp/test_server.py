"""The official client, against the real commands."""

import base64
import os
import socket
import subprocess
import sys
import time
from pathlib import Path

import anyio
import httpx2
import pytest
from mcp import Client, StdioServerParameters
from mcp.client.streamable_http import streamable_http_client

from shortlist.assistant.tools.tool import Context
from shortlist.errors import UserError
from shortlist.hiring.demo import EXAMPLES
from shortlist.hiring.pipeline.notes import add_note
from shortlist.mcp.server import call, offered
from tests.hiring.desk import FAIR, POSTING, ROBIN, InThisProcess, cv, person
from tests.web.conftest import admin, app, processes, site  # noqa: F401
from tests.web.server import COMMAND, running

pytestmark = pytest.mark.parametrize("backend", ["sqlite"], indirect=True)
PDF = EXAMPLES / "cvs" / "amara-oakhollow.pdf"
READS = {
    "status": ({}, "1 passed screening"),
    "jobs": ({}, "Payroll Officer (job 1)"),
    "ranked_list": ({"job": 1}, "1. Ada Oakhollow (#1): score"),
    "candidate": ({"application": 1}, "Called back"),
    "search_people": ({"q": "Sage"}, "Found"),
    "compare": ({"applications": [1, 2]}, "Bertil Oakhollow not stated"),
    "search_knowledge": ({"question": "visas"}, "We sponsor visas."),
    "parse_files": ({"cvs": [{"base64": base64.b64encode(PDF.read_bytes()).decode()}]}, "Amara"),
    "screen_files": ({"posting": {"text": POSTING}, "cvs": [{"text": cv()}]}, "1. Pat Example"),
}


@pytest.fixture(autouse=True)
def records(desk):
    desk.screened(cv(person(0)), cv(person(1), FAIR, employer="Birch Mills"))
    desk.on_one(add_note, 1, "Called back")
    desk.article("<p>We sponsor visas.</p>", "Permits", "policy")


async def use_every_read(client):
    """Returns what it says to a path, and to a change."""
    listed = (await client.list_tools()).tools
    assert {tool.name for tool in listed} >= READS.keys()
    assert all(tool.annotations.read_only_hint for tool in listed)
    for name, (arguments, words) in READS.items():
        result = await client.call_tool(name, arguments)
        assert words in result.content[0].text
        assert result.structured_content["text"]
    by_path = await client.call_tool("parse_files", {"cvs": [{"path": str(PDF)}]})
    change = await client.call_tool("hold", {"applications": [1]})
    assert (change.is_error, "read-only" in change.content[0].text) == (True, True)
    return by_path.content[0].text


def test_over_stdio():
    async def session():
        server = StdioServerParameters(command=str(COMMAND), args=["mcp"], env=dict(os.environ))
        async with Client(server) as client:
            return await use_every_read(client)

    assert "Amara Oakhollow" in anyio.run(session)


def test_over_http_with_a_token_and_no_paths(admin):  # noqa: F811
    async def session(url, mode):
        headers = {"Authorization": f"Bearer {admin.token}"}
        async with (
            httpx2.AsyncClient(headers=headers, timeout=60) as http,
            Client(streamable_http_client(url, http_client=http), mode=mode) as client,
        ):
            return await use_every_read(client)

    with running() as (said, _):
        url = f"{said['url']}/mcp"
        for mode in ("auto", "legacy"):
            assert "No path is read over HTTP" in anyio.run(session, url, mode)
        assert httpx2.post(url, json={}, cookies=dict(admin.cookies)).status_code == 401


def test_with_changes_allowed_a_rejection_is_still_only_proposed(admin, desk):  # noqa: F811
    context = Context(desk.database, ROBIN, InThisProcess)
    admin.submit("/settings/assistant", pacing=0, mcp_changes="on")

    call(context, "advance", {"applications": [1]})
    proposals = [
        call(context, "advance", {"applications": [1], "to": "offer"}),
        call(context, "reject", {"applications": [2], "reason": "No Sage"}),
    ]

    assert all(one.text.startswith("Nothing is changed yet") for one in proposals)
    assert desk.stages() == {1: "interview", 2: "screened"}
    assert "2 proposed changes" in admin.words("/")
    assert "Bertil Oakhollow" in admin.words("/approvals")
    admin.submit("/approvals/1", approved="false")
    admin.submit("/approvals/2", approved="true")
    assert desk.stages() == {1: "interview", 2: "rejected"}
    assert [desk.events(1, "advanced")[0].actor, desk.events(2, "rejected")[0].actor] == [
        "robin (by MCP)",
        "admin",
    ]


def test_an_admin_can_mask_what_clients_get(admin, desk):  # noqa: F811
    context = Context(desk.database, ROBIN, InThisProcess)

    admin.submit("/settings/assistant", pacing=0, mcp_masked="on")

    assert "Oakhollow" not in call(context, "ranked_list", {}).model_dump_json()
    assert "parse_files" not in offered(context)
    with pytest.raises(UserError, match="no tool"):
        call(context, "create_token", {})


def test_a_page_adds_a_server_by_url_behind_the_guard(admin, tmp_path, monkeypatch):  # noqa: F811
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    command = [
        sys.executable,
        Path(__file__).with_name("outside_server.py"),
        tmp_path / "log",
        str(port),
    ]
    assert (
        admin.submit("/settings/assistant/servers", name="pay", url="python x.py").status_code
        == 400
    )
    admin.submit("/settings/assistant/servers", name="pay", url=f"http://127.0.0.1:{port}/mcp")
    with subprocess.Popen(command) as server:
        try:
            assert "SHORTLIST_PRIVATE_HOSTS" in admin.words("/tools")
            monkeypatch.setenv("SHORTLIST_PRIVATE_HOSTS", "127.0.0.1")
            while "gave no answer" in (page := admin.words("/tools")) and server.poll() is None:
                time.sleep(0.2)
        finally:
            server.terminate()
    assert "pay.band The pay band for a job title. title Needs approval" in page
