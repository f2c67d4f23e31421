"""The registry of tools, what programs have proposed with them, and their settings."""

from typing import Annotated

from fastapi import Form, Response

from shortlist.assistant import approvals
from shortlist.assistant.options import Options, options, save_options
from shortlist.assistant.tools import outside
from shortlist.assistant.tools.registry import FILE_TOOLS, TOOLS
from shortlist.hiring.checking import checked
from shortlist.web.access import allow, guarded_router
from shortlist.web.visit import Id, Now, Text

router = guarded_router()
SETTINGS = "/settings/assistant"


@router.get("/tools")
@allow("see")
def tools_page(visit: Now) -> Response:
    others, faults = (
        outside.outside_tools(visit.services.database) if visit.me.may("manage") else ([], [])
    )
    groups = {
        "In the chat and by MCP": TOOLS.values(),
        "By MCP only": FILE_TOOLS.values(),
        "From outside servers, in the chat with a model": others,
    }
    return visit.page("tools.html", groups=groups, faults=faults)


@router.get("/approvals")
@allow("manage")
def approvals_page(visit: Now) -> Response:
    with visit.read() as db:
        waiting = [
            approvals.shown(db, one, to=visit.me) for one in approvals.waiting(db, to=visit.me)[:50]
        ]
    return visit.page("approvals.html", waiting=waiting)


@router.post("/approvals/{approval_id}")
@allow("manage")
def decide_on(visit: Now, approval_id: Id, approved: Annotated[bool, Form()] = False) -> Response:
    with visit.write() as db:
        approvals.settle(db, approval_id, approved, by=visit.me)
    return visit.go("/approvals", did="approved" if approved else "declined")


@router.get(SETTINGS)
@allow("administer")
def assistant_settings(visit: Now) -> Response:
    with visit.read() as db:
        found = options(db)
    return visit.page("settings_assistant.html", options=found)


@router.post(SETTINGS)
@allow("administer")
def set_options(visit: Now, pacing: Text = "0") -> Response:
    switches = {name: name in visit.typed() for name in ("mcp_changes", "mcp_masked")}
    with visit.write() as db:
        new = checked(Options, dict(options(db)) | switches | {"pacing": pacing})
        save_options(db, new, by=visit.me)
    return visit.go(SETTINGS, did="saved")


@router.post(f"{SETTINGS}/servers")
@allow("administer")
def add_server(visit: Now, name: Text = "", url: Text = "", token: Text = "") -> Response:
    typed = {"name": name.strip().lower(), "url": url.strip(), "token": token.strip()}
    new = checked(outside.NewServer, typed)
    with visit.write() as db:
        outside.add_server(db, new, by=visit.me)
    return visit.go("/tools", did="saved")


@router.post(f"{SETTINGS}/servers/remove")
@allow("administer")
def remove_server(visit: Now, name: Text = "") -> Response:
    with visit.write() as db:
        outside.remove_server(db, name, by=visit.me)
    return visit.go(SETTINGS, did="saved")
