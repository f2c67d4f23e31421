"""Calling the chosen model. None of this may be done inside a transaction."""

from dataclasses import dataclass
from threading import Event

from sqlalchemy import select

from shortlist.hiring.actors import Actor
from shortlist.hiring.providers import setup
from shortlist.hiring.providers.tables import ModelReply
from shortlist.llm.client import Client
from shortlist.store.database import Database

NO_MODEL = "No language model is chosen. An admin can set one up in Settings, under Models."


@dataclass(frozen=True)
class StoredReplies:
    database: Database
    application_id: int | None = None

    def get(self, digest: str) -> str | None:
        query = select(ModelReply.reply).filter_by(application_id=self.application_id)
        with self.database.read() as db:
            return db.scalar(query.filter_by(digest=digest).order_by(ModelReply.id).limit(1))

    def put(self, digest: str, reply: str) -> None:
        with self.database.write() as db:
            db.add(ModelReply(application_id=self.application_id, digest=digest, reply=reply))


def chosen_client(
    database: Database, *, spent: int = 0, stop: Event | None = None
) -> Client | None:
    with database.read() as db:
        chosen = setup.connection(db)
        return Client(chosen, setup.limits(db), spent=spent, stop=stop) if chosen else None


def try_connection(database: Database, name: str, *, by: Actor) -> float:
    """Returns the seconds that a small request took."""
    by.require("administer")
    with database.read() as db:
        client = Client(setup.configured(db, name), setup.limits(db))
    return client.test()
