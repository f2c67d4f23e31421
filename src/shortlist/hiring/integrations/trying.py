"""Testing a connection, for an admin who is waiting."""

from shortlist.connectors.github import GitHub
from shortlist.connectors.google.drive import Drive
from shortlist.connectors.tavily import Tavily
from shortlist.errors import NotFoundError, UserError
from shortlist.hiring.actors import Actor
from shortlist.hiring.integrations.actions import access, running
from shortlist.hiring.integrations.catalogue import SERVICES
from shortlist.hiring.sync import pulling, webhooks
from shortlist.hiring.sync.systems import SYSTEMS, understood
from shortlist.store.database import Database


def try_out(database: Database, name: str, *, by: Actor) -> None:
    by.require("administer")
    if name not in SERVICES:
        raise NotFoundError("There is no such service.")
    with database.read() as db:
        given = access(db, name)
    if name == "google" and "refresh_token" not in given:
        raise UserError("Google can only be tested by connecting Drive or a calendar.")
    with running(database, name):
        if name in SYSTEMS:
            with understood(ats := SYSTEMS[name](given, patient=False)):
                pulling.pull_jobs(database, name, ats)
        elif name == "google":
            next(Drive(given, patient=False).files_in("root"), None)
        elif name == "tavily":
            Tavily(given, patient=False).search("test", 1)
        elif name == "github":
            GitHub(given).account("github")
        else:
            webhooks.post(given, "test", {"type": "test", "data": {}})
