from threading import Event

import pytest

from shortlist.hiring.inbox import queries
from shortlist.hiring.inbox.polling import Poller
from shortlist.text.model_files import ensure_model
from tests.hiring.desk import ROBIN, InThisProcess


class Inbox:
    def __init__(self, desk, imap):
        self.desk, self.imap = desk, imap

    def receive(self, *messages, **options):
        """As a worker that has just started. Gives all received mail, oldest first."""
        self.imap.deliver(*messages, **options)
        poller = Poller(self.desk.database, InThisProcess(), Event())
        while poller.poll():
            pass
        return self.all()

    def all(self):
        with self.desk.database.read() as db:
            return [queries.view(db, mail) for mail in queries.find(db, to=ROBIN)][::-1]

    def act(self, action, id, *arguments, by=ROBIN):
        """An argument may be a function of the session."""
        with self.desk.database.write() as db:
            given = [one(db) if callable(one) else one for one in arguments]
            return action(db, queries.get_incoming(db, id, to=ROBIN), *given, by=by)


@pytest.fixture
def inbox(desk, imap):
    ensure_model()
    desk.job()
    return Inbox(desk, imap)
