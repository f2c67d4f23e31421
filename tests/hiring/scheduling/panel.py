"""A job with one round, and the scheduling agent run in this process."""

from datetime import timedelta

from sqlalchemy import select, update

from shortlist.hiring.accounts.actions import invite
from shortlist.hiring.accounts.credentials import actor_of
from shortlist.hiring.accounts.model import NewUser
from shortlist.hiring.accounts.queries import get_user
from shortlist.hiring.mail.tables import Mail
from shortlist.hiring.scheduling import actions, booking, calendars, queries
from shortlist.hiring.scheduling.agent import schedule_next
from shortlist.hiring.scheduling.model import Round, Rounds
from shortlist.hiring.scheduling.tables import Interview
from shortlist.store.database import now
from tests.hiring.desk import ROBIN, cv, person


class Panel:
    def __init__(self, desk, candidates=1):
        self.desk, self.database = desk, desk.database
        desk.screened(*(cv(person(n), employer=f"Firm {n}") for n in range(candidates)))
        with desk.database.write() as db:
            for name in ("ida", "joe"):
                new = NewUser(
                    email=f"{name}@example.com", role="interviewer", name=name, timezone="UTC"
                )
                invite(db, new, by=ROBIN)
        desk.on_job(actions.set_rounds, 1, Rounds(rounds=[Round(panel=[1, 2])]))

    def actor(self, id):
        return self.desk.ask(lambda db: actor_of(db, get_user(db, id)))

    def calendar(self, calendar):
        with self.database.write() as db:
            calendars.add_calendar(db, get_user(db, 1), calendar, by=ROBIN)

    def invite(self, *ids):
        self.desk.on_all(actions.invite, ids or [1])
        self.work()

    def work(self, *, later=False):
        with self.database.write() as db:
            if later:
                db.execute(
                    update(Interview).where(Interview.due_at > now(db)).values(due_at=now(db))
                )
        while schedule_next(self.database, "desk"):
            pass
        self.desk.send()

    def send_what_waits(self):
        with self.database.write() as db:
            for mail in db.scalars(select(Mail).filter_by(status="queued")):
                mail.send_after = now(db)
        self.desk.send()

    def times(self, id=1):
        return booking.times(self.database, id, "UTC").slots

    def book(self, id=1, place=-1):
        slot = sorted(self.times(id), key=lambda slot: slot.start)[place]
        assert booking.book(self.database, id, [(slot.start, slot.end)], "Europe/Paris")
        self.work()
        return slot

    def has_begun(self, id=1):
        with self.database.write() as db:
            db.get(Interview, id).starts_at = now(db) - timedelta(minutes=5)

    def seen(self, by=ROBIN):
        return self.desk.on_one(lambda db, one, by: queries.interviews(db, one, to=by), 1, by=by)[
            -1
        ]
