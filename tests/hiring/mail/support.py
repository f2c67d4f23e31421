from datetime import timedelta

import pytest
from sqlalchemy import select

from shortlist.hiring.accounts import actions as accounts
from shortlist.hiring.accounts.model import About, NewUser
from shortlist.hiring.accounts.tables import User
from shortlist.hiring.careers.actions import Form, apply
from shortlist.hiring.events import last_event_id
from shortlist.hiring.jobs.queries import get_job
from shortlist.hiring.mail import actions
from shortlist.hiring.mail.model import Wording
from shortlist.hiring.mail.queries import get_mails
from shortlist.hiring.mail.tables import Mail
from shortlist.hiring.pipeline import intake
from shortlist.hiring.pipeline.decisions import move
from shortlist.hiring.pipeline.queries import get_applications
from tests.hiring.desk import ROBIN, Desk, cv

only_sqlite = pytest.mark.parametrize("backend", ["sqlite"], indirect=True)
PAT = "pat.example@example.com"
HELLO = Wording(subject="Hello", body="A word from us.")


class Office(Desk):
    def do(self, action):
        with self.database.write() as db:
            return action(db)

    def people(self, *addresses, name="Pat Example"):
        """Uploaded, with these details and no step left to run."""
        job, ids = self.job(), []
        with self.database.write() as db:
            for number, address in enumerate(addresses):
                content = f"CV {number}".encode()
                one = intake.open_application(db, get_job(db, job), "cv.txt", content, by=ROBIN)
                one.candidate.name, one.candidate.email = name, address
                one.task = None
                ids.append(one.id)
        return ids

    def apply(self, job, name="Pat Example", email=PAT):
        self.do(lambda db: accounts.describe_organisation(db, About(name="Larch Foods"), by=ROBIN))
        self.do(lambda db: setattr(get_job(db, job), "published", True))
        form = Form(name=name, email=email)
        return self.do(lambda db: apply(db, job, form, "cv.txt", cv(name).encode()))

    def write(self, ids, wording=HELLO, **options):
        return [mail.id for mail in self.on_all(actions.write, ids, wording=wording, **options)]

    def draft(self, ids, kind):
        with self.database.write() as db:
            return [m.id for m in actions.draft(db, get_applications(db, ids), kind, by=ROBIN)]

    def reject(self, ids):
        self.on_all(move, ids, to="rejected", reason="Too little payroll")

    def on_mails(self, action, ids, by=ROBIN, **options):
        return self.do(lambda db: action(db, get_mails(db, ids, to=by), by=by, **options))

    def on_mail(self, action, id, *arguments, **options):
        return self.do(lambda db: action(db, db.get_one(Mail, id), *arguments, **options))

    def approve(self, ids, **options):
        return [mail.id for mail in self.on_mails(actions.approve, ids, **options)]

    def queued(self, *addresses, **options):
        return self.approve(self.write(self.people(*addresses), **options))

    def statuses(self):
        return [mail.status for mail in self.mails()]

    def kinds(self):
        return [(mail.kind, mail.status) for mail in self.mails()]

    def staff(self, email, role="recruiter", notices="at_once"):
        """Someone who has joined."""
        with self.database.write() as db:
            user = User(email=email, name="Sam Example", role=role, password_hash="x")
            user.notices, user.noticed_event = notices, last_event_id(db)
            db.add(user)
            db.flush()
            return user.id

    def invite(self, email):
        new = NewUser(email=email, role="recruiter")
        return self.do(lambda db: accounts.invite(db, new, by=ROBIN))[1]

    def wait(self, **length):
        """Moves every stored time of the mail back."""
        times = {Mail: "created_at send_after expires_at tried_at remind_at", User: "noticed_at"}
        with self.database.write() as db:
            for table, columns in times.items():
                for row in db.scalars(select(table)):
                    for column in columns.split():
                        if at := getattr(row, column):
                            setattr(row, column, at - timedelta(**length))


def text(message):
    return message.get_body(["plain"]).get_content()
