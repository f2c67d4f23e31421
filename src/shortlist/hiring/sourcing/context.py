"""Looking one applicant up, on request. No other address in a CV is ever fetched."""

import re
from functools import partial

from sqlalchemy import delete, select
from sqlalchemy.orm import Session

from shortlist.connectors.github import GitHub
from shortlist.errors import StoreError, UserError
from shortlist.hiring.actors import Actor
from shortlist.hiring.integrations import actions as integrations
from shortlist.hiring.pipeline.blind import is_blind, require_sighted
from shortlist.hiring.pipeline.queries import get_application
from shortlist.hiring.pipeline.tables import Application
from shortlist.hiring.sourcing.searches import search_web
from shortlist.hiring.sourcing.tables import Lookup
from shortlist.screening.layout import Layout
from shortlist.store.database import Database, now

_PROFILE = re.compile(r"(?i)(?<![\w.-])(?:www\.)?github\.com/([a-z\d][a-z\d-]{0,38})(/[\w.-])?")
Items = dict[str, list[str]]


def lookups(db: Session, application: Application) -> list[Lookup]:
    found = db.scalars(select(Lookup).filter_by(application_id=application.id)).all()
    return [] if not found or is_blind(db, application) else list(found)


def look_up(database: Database, id: int, *, by: Actor) -> None:
    with database.read() as db:
        application = get_application(db, id, to=by)
        application.require("manage", by)
        require_sighted(db, application)
        cv, name = application.cv, application.candidate.name
        links = Layout.unpack(cv.layout).document.links if cv.layout else []
        services = {
            "github": partial(_github, database, " ".join([cv.text, *links])),
            "tavily": partial(_web, database, name, next(iter(cv.employers), "")),
        }
        services = {name: ask for name, ask in services.items() if integrations.find(db, name)}
    if not services:
        raise UserError("An admin must first turn on GitHub or Tavily, under Integrations.")
    found = []
    for service, ask in services.items():
        found.append(
            one := Lookup(application_id=id, kind=service.replace("tavily", "web"), items={})
        )
        try:
            one.items = ask()
        except StoreError:
            raise
        except UserError as error:
            one.error = str(error)
    with database.write() as db:
        db.execute(delete(Lookup).filter_by(application_id=id))
        for one in found:
            one.at = now(db)
            db.add(one)
        get_application(db, id).record(db, "looked_up", by)


def _github(database: Database, text: str) -> Items:
    """A link to a repository may be to someone else's, so only a profile's own address counts."""
    logins = {login.lower() for login, deeper in _PROFILE.findall(text) if not deeper}
    if len(logins) != 1:
        raise UserError(
            f"The CV links {'several GitHub profiles' if logins else 'no GitHub profile'}."
        )
    with database.read() as db:
        github = GitHub(integrations.access(db, "github"))
    with integrations.running(database, "github"):
        account, own = github.account(login := logins.pop()), github.repositories(login)
    if account.type != "User":
        raise UserError("The CV links an organisation on GitHub, and not a person.")
    about = f"{account.bio or ''} Public repositories: {account.public_repos:,}.".strip()
    return {f"https://github.com/{login}": [account.name or login, about]} | {
        f"https://github.com/{login}/{one.name}": [
            one.name,
            " · ".join(
                filter(None, (one.description, one.language, f"stars: {one.stargazers_count:,}"))
            ),
        ]
        for one in sorted(own, key=lambda one: -one.stargazers_count)[:6]
    }


def _web(database: Database, name: str | None, employer: str) -> Items:
    if not name:
        raise UserError("Their name is not known.")
    found = search_web(database, f'"{name}" {employer}'.strip(), patient=False)
    return {one.url: [one.title[:200], one.content[:400]] for one in found[:5]}
