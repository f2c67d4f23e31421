"""Job 1, paired with a double's."""

from threading import Event

from shortlist.hiring.integrations import actions as integrations
from shortlist.hiring.integrations.trying import try_out
from shortlist.hiring.sync import actions
from shortlist.hiring.sync.running import sync_next
from tests.hiring.desk import ROBIN, InThisProcess

MAP = {"screened": "11", "interview": "12", "rejected": "close:21", "hired": "hired"}


class Paired:
    def __init__(self, desk, ats):
        self.desk, self.ats, self.database = desk, ats, desk.database
        self.save_key()
        try_out(self.database, ats.name, by=ROBIN)

    def save_key(self):
        with self.database.write() as db:
            integrations.save(db, self.ats.name, self.ats.access, by=ROBIN)

    def pair(self, job=1, pushes=True, moves=True, **more):
        asked = actions.Pairing(job=job, pushes=pushes, moves=moves, stage_map=MAP | more)
        return actions.pair(self.database, InThisProcess(), 1, asked, by=ROBIN)

    def sync(self, compare=False):
        """Returns the integration's row."""
        with self.database.write() as db:
            actions.start(db, self.ats.name, by=ROBIN, compare=compare)
        assert sync_next(self.database, "desk", Event())
        self.desk.work()
        return self.desk.ask(lambda db: integrations.find(db, self.ats.name))

    def halted(self):
        found = self.desk.ask(lambda db: actions.halted(db, to=ROBIN))
        return {link.application_id: f"{link.waits_for}: {link.cause}" for link in found}
