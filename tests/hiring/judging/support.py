from threading import Event

from sqlalchemy import update

from shortlist.hiring.jobs.actions import edit_job
from shortlist.hiring.jobs.queries import get_job
from shortlist.hiring.judging.agent import judge_next
from shortlist.hiring.judging.queries import judges
from shortlist.hiring.judging.tables import Judging
from shortlist.store.database import now
from tests.hiring.desk import ROBIN, InThisProcess
from tests.hiring.desk import cv as clerks_cv


def cv(*arguments, **options):
    """With a title that shows no requirement."""
    return clerks_cv(*arguments, **options).replace("Payroll Clerk", "Porter")


def let_judge(desk, scope, by=ROBIN, **more):
    desk.on_job(edit_job, 1, {"model_judge": scope, **more}, by=by)


def judge(desk):
    """All that is owed, with the scores that follow. It does not wait to try again."""
    with desk.database.write() as db:
        db.execute(update(Judging).values(due_at=now(db)))
    desk.work()
    while judge_next(desk.database, InThisProcess(), "desk", Event()):
        desk.work()


def verdicts(desk, id=1):
    return [(one.status, bool(one.model)) for one in desk.show(id).assessments[-1].verdicts]


def record(desk):
    return desk.ask(lambda db: judges(db, get_job(db, 1)))
