"""A fictional past year for the demo's reports, made by the real actions at earlier times."""

import random
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from functools import partial

from sqlalchemy.orm import Session

from shortlist.hiring import preferences
from shortlist.hiring.actors import Actor
from shortlist.hiring.jobs.actions import add_job, set_state
from shortlist.hiring.jobs.queries import get_job
from shortlist.hiring.mail import actions as mail
from shortlist.hiring.mail import outbox
from shortlist.hiring.pipeline import decisions, intake, queue
from shortlist.hiring.pipeline.agents import AGENTS
from shortlist.hiring.pipeline.tables import Application
from shortlist.hiring.privacy.choices import RACES, SEXES, Identity, identify
from shortlist.hiring.reports import entries
from shortlist.hiring.reports.model import Rates
from shortlist.hiring.scheduling import actions as scheduling
from shortlist.postings.load import load_rubric
from shortlist.store.database import Database, set_time
from shortlist.workers import Workers

POSTING = b"Payroll Officer\n\nRequirements\n- Payroll experience\n- Sage\n- Excel\n"
GIVEN = "Ada Bertil Cosima Dmitri Elif Femi Greta Hiro Imke Joao".split()
FAMILY = "Bramblecote Dunmarrow Fenwhistle Gorsemoor Larkspindle Nettleby".split()
WORK = ("Ran the payroll in Sage and Excel.", "Ran the payroll in Excel.", "Answered the phones.")
DAY = timedelta(days=1)


@contextmanager
def _on(database: Database, moment: datetime) -> Iterator[Session]:
    with database.write() as db:
        set_time(db, moment)
        yield db


def add_history(database: Database, engine: Workers, people: list[int], *, by: Actor) -> None:
    """`people` interview. Call it while no other application waits for an agent."""
    dice = random.Random(3)
    start = datetime.now(UTC).replace(hour=10, minute=0, second=0, microsecond=0) - 330 * DAY
    with _on(database, start) as db:
        job = add_job(
            db, load_rubric(POSTING), {"title": "Payroll Officer", "openings": 15}, by=by
        ).id
        preferences.store(db, "rates", Rates(currency="EUR", per_hour=60), by=by)
        entries.enter_cost(db, entries.NewCost(job=job, amount=1800, day=start.date()), by=by)
    for number, name in enumerate(f"{given} {family}" for family in FAMILY for given in GIVEN):
        at, work = start + 5 * number * DAY + dice.randrange(4) * DAY, dice.choice(WORK)
        cv = f"{name}\n{name.lower().replace(' ', '.')}@example.com\n\nExperience\n"
        cv += f"Clerk, {dice.choice(FAMILY)} Works {number}\n"
        cv += f"{2010 + number % 12} - Present\n- {work}\n"
        source = dice.choice(["form", "form", "mail", "import", "sourcing"])
        with _on(database, at) as db:
            [(id, _)] = intake.receive_many(
                db, get_job(db, job), [intake.Arrival("cv.txt", cv.encode())], source, by=by
            )
            application = db.get_one(Application, id)
            while tasks := queue.free_tasks(db, "demo", [], 1):
                slow_part = AGENTS[tasks[0].agent].prepare(db, tasks[0])
                queue.finish(db, tasks[0].id, partial(engine.call, slow_part))
            said = {
                "sex": dice.choice([*SEXES * 5, None]),
                "race": dice.choice([*RACES[:4] * 3, None]),
            }
            identify(db, application, Identity.model_validate(said))
            _decide(db, application, at, dice, dice.sample(people, 2), by)
    with database.write() as db:
        set_state(db, get_job(db, job), "closed", by=by)


def _decide(
    db: Session,
    application: Application,
    at: datetime,
    dice: random.Random,
    panel: list[int],
    by: Actor,
) -> None:
    chances = {
        "interview": 0.9 if application.advice == "advance" else 0.15,
        "offer": 0.35,
        "hired": 0.8,
    }
    for stage, chance in chances.items():
        set_time(db, at := at + dice.randint(2, 7) * DAY)
        to = stage if dice.random() < chance else "rejected"
        decisions.move(
            db, [application], to=to, reason="Others are a closer match" * (to != stage), by=by
        )
        if to == "interview":
            start = at + DAY + timedelta(minutes=75 * (application.id % 6))
            interview = scheduling.book_by_hand(db, application, start, panel, by=by)
            interview.told = interview.published = interview.sequence
            interview.due_at = None
        for draft in outbox.unsent(db, application):
            mail.mark_sent(db, [draft], by=by)
        if to == "rejected":
            return
    if (at := at + entries.TRIAL) < datetime.now(UTC) - 30 * DAY:
        set_time(db, at)
        entries.rate_hire(db, application, dice.random() < 0.85, dice.randint(2, 4), by=by)
