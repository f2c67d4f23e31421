"""A recruiter's desk: the real actions and agents, with each step run in this process."""

from threading import Event

from shortlist.hiring.actors import Actor
from shortlist.hiring.deep_review.actions import start_deep_review
from shortlist.hiring.deep_review.agent import review_next
from shortlist.hiring.deep_review.queries import rounds
from shortlist.hiring.jobs.actions import add_job
from shortlist.hiring.jobs.queries import get_job
from shortlist.hiring.knowledge import actions as knowledge
from shortlist.hiring.knowledge.model import Draft
from shortlist.hiring.knowledge.queries import get_article
from shortlist.hiring.mail import queries as mail
from shortlist.hiring.mail.sending import Sender
from shortlist.hiring.pipeline import intake, presence, queue
from shortlist.hiring.pipeline.agents import AGENTS
from shortlist.hiring.pipeline.dossier import dossier
from shortlist.hiring.pipeline.queries import get_application, get_applications, ranked
from shortlist.postings.load import load_rubric
from shortlist.text.model_files import ensure_model

ROBIN, SASHA = Actor("robin"), Actor("sasha")
POSTING = "Payroll Officer\n\nRequirements\n- Payroll experience\n- Sage\n- Excel\n"
STRONG, FAIR, WEAK = "Ran the payroll in Sage and Excel.", "Ran the payroll.", "Opened the post."


def cv(name="Pat Example", work=STRONG, *, email=None, phone="", employer="Larch Foods Ltd"):
    email = f"{name.lower().replace(' ', '.')}@example.com" if email is None else email
    return (
        f"{name}\n{email}\n{phone}\n\nExperience\nPayroll Clerk, {employer}\n"
        f"Jan 2020 - Present\n- {work}\n"
    )


def person(number):
    """A name that is unlike every other number's."""
    given = ["Ada", "Bertil", "Cosima", "Dmitri", "Elif", "Femi", "Greta", "Hiro", "Imke", "Joao"]
    family = ["Oakhollow", "Fernwick", "Quillon", "Marlowby", "Tamarind", "Ashgrove", "Wrenfield"]
    return f"{given[number % 10]} {family[number // 10]}"


class InThisProcess:
    def __len__(self):
        return 1

    def call(self, function):
        return function()


class Desk:
    def __init__(self, database):
        self.database = database

    def job(self, posting=POSTING, *, draft=False, **details):
        with self.database.write() as db:
            details = {"title": "Payroll Officer"} | details
            return add_job(db, load_rubric(posting.encode()), details, by=ROBIN, draft=draft).id

    def add(self, job, text, name="cv.txt"):
        content = text if isinstance(text, bytes) else text.encode()
        with self.database.write() as db:
            return intake.receive(db, get_job(db, job), name, content, by=ROBIN)[0].id

    def screened(self, *texts, job=None):
        job = job or self.job()
        ids = [self.add(job, text) for text in texts]
        self.work()
        return ids

    def take(self):
        """The next task's id, and its slow part; or None."""
        ensure_model()
        with self.database.read() as db:
            for task in queue.free_tasks(db, "desk", [], 1):
                return task.id, AGENTS[task.agent].prepare(db, task)
        return None

    def finish(self, task_id, result):
        with self.database.write() as db:
            queue.finish(db, task_id, result)

    def work(self):
        while taken := self.take():
            self.finish(*taken)

    def article(self, html, title="Guide", kind="guide", id=None, by=ROBIN, **more):
        new = knowledge.prepare(Draft(kind=kind, title=title, html=html, **more))
        with self.database.write() as db:
            return knowledge.save(db, id and get_article(db, id, to=by), new, by=by).id

    def deep_review(self, job=1):
        """Each of the best, with their review."""
        self.on_job(start_deep_review, job)
        review_next(self.database, InThisProcess(), "desk", Event())
        return self.ask(lambda db: rounds(db, get_job(db, job), to=ROBIN)).applications

    def send(self):
        """Everything that is due, and a first retry."""
        with presence.present(self.database) as name:
            sender = Sender(self.database, name, Event())
            while sender.send_some():
                pass

    def mails(self, to=ROBIN):
        """Oldest first."""
        return self.ask(lambda db: mail.views(db, mail.find(db, to=to)))[::-1]

    def on_job(self, action, job, *arguments, by=ROBIN):
        with self.database.write() as db:
            return action(db, get_job(db, job), *arguments, by=by)

    def on_one(self, action, id, *arguments, by=ROBIN, **options):
        with self.database.write() as db:
            return action(db, get_application(db, id), *arguments, by=by, **options)

    def on_pair(self, action, one, other, by=ROBIN):
        with self.database.write() as db:
            return action(db, *get_applications(db, [one, other]), by=by)

    def on_all(self, action, ids, by=ROBIN, **options):
        with self.database.write() as db:
            return action(db, get_applications(db, ids), by=by, **options)

    def ask(self, query):
        with self.database.read() as db:
            return query(db)

    def show(self, id):
        return self.ask(lambda db: dossier(db, get_application(db, id)))

    def list(self, job=1):
        return self.ask(lambda db: ranked(db, get_job(db, job)))

    def stages(self, job=1):
        return {row.id: row.stage for row in self.list(job)}

    def events(self, id, type):
        return [event for event in self.show(id).events if event.type == type]
