"""A simulated year, in which the test keeps its own books."""

import random
from collections import Counter, defaultdict
from datetime import UTC, datetime, timedelta
from statistics import mean, median, quantiles

import pypdfium2
import pytest

from shortlist.hiring import preferences
from shortlist.hiring.accounts.actions import invite
from shortlist.hiring.accounts.model import NewUser
from shortlist.hiring.actors import Actor
from shortlist.hiring.candidates import merging
from shortlist.hiring.jobs.queries import get_job
from shortlist.hiring.mail import actions as mail
from shortlist.hiring.mail import outbox, tracking
from shortlist.hiring.pipeline import intake, queue
from shortlist.hiring.pipeline.agents import AGENTS
from shortlist.hiring.pipeline.decisions import move
from shortlist.hiring.pipeline.tables import Application
from shortlist.hiring.pipeline.undoing import undo
from shortlist.hiring.reports import documents, entries, mailing
from shortlist.hiring.reports.charts import charts
from shortlist.hiring.reports.feedback import draft_feedback
from shortlist.hiring.reports.model import Rates, Report, Scope
from shortlist.hiring.reports.queries import report
from shortlist.hiring.reviews import corrections
from shortlist.hiring.reviews.model import NewVerdict
from shortlist.hiring.runs.actions import add_spans, open_run
from shortlist.hiring.scheduling import actions as scheduling
from shortlist.store.database import now, set_time
from shortlist.text.model_files import ensure_model
from shortlist.tracing import Span
from tests.hiring.desk import ROBIN, STRONG, cv, person

START = datetime.now(UTC).replace(hour=12, minute=0, second=0, microsecond=0) - timedelta(400)
DAY = timedelta(days=1)

LACKING = "Have never used Sage."


class Year:
    def __init__(self, db):
        self.db, self.dice, self.count = db, random.Random(5), Counter()
        self.days, self.ratings, self.months = defaultdict(list), [], Counter()

    def wait(self, days):
        set_time(self.db, now(self.db) + days * DAY)

    def arrive(self, number, source, work, **more):
        arrival = intake.Arrival("cv.txt", cv(person(number), work, **more).encode())
        [(id, _)] = intake.receive_many(self.db, get_job(self.db, 1), [arrival], source, by=ROBIN)
        while tasks := queue.free_tasks(self.db, "desk", [], 1):
            queue.finish(self.db, tasks[0].id, AGENTS[tasks[0].agent].prepare(self.db, tasks[0]))
        return self.db.get(Application, id)

    def live(self, number):
        db, dice, count = self.db, self.dice, self.count
        set_time(db, began := START + 9 * number * DAY)
        source, work = dice.choice(["form", "import"]), dice.choice([STRONG, STRONG, LACKING])
        one = self.arrive(number, source, work, employer=f"Firm {number}")
        count.update(["reached.applied", "reached.screened", f"source.{source}.applied"])
        self.months[str(began.astimezone().date().replace(day=1))] += 1
        if number % 7 == 0:
            twin = self.arrive(number, "upload", work, email="", employer=f"Other {number}")
            twin.merged_into_id or merging.merge(db, one, twin, by=ROBIN)
            count["duplicates"] += 1
        if number % 5 == 0:
            move(db, [one], to="rejected", reason="A slip", by=ROBIN)
            undo(db, one, by=ROBIN)
        for stage, onward in (
            ("screened", "interview"),
            ("interview", "offer"),
            ("offer", "hired"),
        ):
            self.wait(days := dice.randint(1, 9))
            if stage == "screened" and number % 11 == 3:
                count["waiting.screened"] += 1
                fix = NewVerdict(requirement="Sage", status="partial", reason="Seen")
                corrections.correct(db, one, fix, by=ROBIN)
                return
            self.days[stage].append(days)
            to = onward if dice.random() < 0.7 else dice.choice(["rejected", "withdrawn"])
            move(db, [one], to=to, reason="Why", by=ROBIN)
            count.update([f"reached.{to}", f"source.{source}.{to}"])
            self.write(one)
            if to == "interview":
                count["unlikely"] += work == LACKING
                for hour in range(1 + (number % 4 == 0)):
                    at = now(db) + timedelta(hours=1 + hour, minutes=0)
                    scheduling.book_by_hand(
                        db, one, at + timedelta(hours=2 * (number % 5)), [1, 2], by=ROBIN
                    )
                    count["reschedules"] += hour
            if to != onward:
                return
        self.days["hire"].append((now(db) - began) / DAY)
        self.ratings.append((dice.random() < 0.7, dice.randint(1, 4)))
        entries.rate_hire(db, one, *self.ratings[-1], by=ROBIN)

    def write(self, one):
        for draft in outbox.unsent(self.db, one):
            mail.mark_sent(self.db, [draft], by=ROBIN)
            self.count["mail.sent"] += 1
            if draft.kind == "rejection" and one.id % 2:
                tracking.bounced(self.db, draft, "No such user")
                self.count["bounced"] += 1
            elif draft.kind == "offer" and one.id % 3:
                tracking.answered(self.db, draft)
                self.count["answered"] += 1


def test_each_figure_equals_the_tests_own_count(desk):
    ensure_model()
    desk.job(), desk.job()
    with desk.database.write() as db:
        for name in ("ida", "joe"):
            invite(
                db, NewUser(email=f"{name}@example.com", role="interviewer", name=name), by=ROBIN
            )
        preferences.store(db, "rates", Rates(per_hour=50, per_dollar=2), by=ROBIN)
        for job, amount in ((1, 700), (1, 99), (2, 5)):
            entries.enter_cost(db, entries.NewCost(job=job, amount=amount), by=ROBIN)
        entries.remove_cost(db, entries.costs(db)[1].id, by=ROBIN)
        add_spans(db, open_run(db, "chat", 1, by=ROBIN), [Span(name="m", kind="model", cost=1.5)])
        year = Year(db)
        for number in range(36):
            year.live(number)
    count, days = year.count, year.days

    found = desk.ask(lambda db: report(db, Scope(job=1), to=ROBIN))

    def spread(key, values):
        ninetieth = quantiles(values, n=10, method="inclusive")[-1]
        return {f"{key}.median": median(values), f"{key}.p90": ninetieth}

    met, offers, hires = (count[f"reached.{stage}"] for stage in ("interview", "offer", "hired"))
    expected = {key: n for key, n in count.items() if key in found.figures} | {
        **spread("time_to_hire", days.pop("hire")),
        **{k: v for stage in days for k, v in spread(f"days_in.{stage}", days[stage]).items()},
        "conversion.interview": 100 * met / 36,
        "conversion.offer": 100 * offers / met,
        "conversion.hired": 100 * hires / offers,
        "source.form.yield": 100 * count["source.form.hired"] / count["source.form.applied"],
        "interview_hours": 2 * met,
        "cost_per_hire": (700 + 2 * 1.5 + 50 * 2 * met) / hires,
        "retention": 100 * mean(stayed for stayed, _ in year.ratings),
        "rating": mean(rating for _, rating in year.ratings),
        "mail.delivered": 100 - 100 * count["bounced"] / count["mail.sent"],
        "mail.answered": 100 * count["answered"] / offers,
        "booked_first_try": 100 - 100 * count["reschedules"] / met,
        "overridden": 100 * count["waiting.screened"] / 36,
        "advanced_unlikely": 100 * count["unlikely"] / met,
        "sync_failures": 0,
    }
    assert {"duplicates", "reschedules", "waiting.screened", "reached.hired"} <= expected.keys()
    assert {key: found.figures[key].value for key in expected} == pytest.approx(expected)
    assert +Counter(found.trend["Applied"]) == year.months
    assert set(found.load) == {"ida", "joe"}
    assert len(found.figures["reached.hired"].people) == hires
    first_days = Scope(first=START.date() - DAY, last=(START + 10 * DAY).date())
    assert desk.ask(lambda db: report(db, first_days, to=ROBIN)).funnel["applied"] == 2
    manager = Actor("lee", role="hiring_manager", jobs=frozenset([2]))
    assert desk.ask(lambda db: report(db, Scope(), to=manager)).tables == []


def text_of(pdf):
    return " ".join(
        " ".join(p.get_textpage().get_text_range() for p in pypdfium2.PdfDocument(pdf)).split()
    )


def test_with_no_data_it_says_so(lite):
    lite.job(title="#panic() *Zoë* $5")
    empty = lite.ask(lambda db: report(db, Scope(job=1), to=ROBIN))
    lite.screened(cv(), job=1)
    found = lite.ask(lambda db: report(db, Scope(), to=ROBIN))

    assert "#panic() *Zoë* $5" in text_of(documents.as_pdf(empty))
    assert documents.NOTHING in text_of(documents.as_pdf(empty))
    assert "Cost per hire No data" in text_of(documents.as_pdf(found))
    assert b"reached.screened,1" in documents.as_csv(found)


def test_a_character_with_no_font_is_spelled_out(lite):
    lite.add(lite.job(title="Clerk \U0003fffd"), cv())

    record = text_of(lite.on_one(lambda db, one, by: documents.decision_record(db, one, to=by), 1))

    assert "Clerk [U+3FFFD]" in record and "No font" in record and "It has no score" in record


def test_a_long_name_is_cut_to_fit_its_chart():
    load = {"Zoë Bramblecote-Fenwhistle": {"2027-03-01": 1.0}, "山田" * 6: {"2027-03-01": 2.0}}

    [svg] = charts(Report("", "", {}, load=load)).values()

    assert ">Zoë Bramblecote-F…<" in svg and f">{'山田' * 4}…<" in svg


def test_the_decision_record_and_feedback_say_why(lite):
    lite.screened(cv(work="Ran the payroll in Excel."))
    lite.on_one(
        corrections.correct, 1, NewVerdict(requirement="Excel", status="met", reason="Tested it")
    )
    lite.work()
    lite.on_all(move, [1], to="rejected", reason="Needs Sage from day one")

    record = text_of(lite.on_one(lambda db, one, by: documents.decision_record(db, one, to=by), 1))
    body = lite.on_one(draft_feedback, 1).body

    for part in (
        "version 1 of the rubric",
        "Ran the payroll in Excel.",
        "Tested it",
        "robin",
        "from day one",
    ):
        assert part in record
    assert "- Sage: we found nothing on this" in body and "day one" not in body


def test_each_scheduled_report_goes_once_even_after_downtime(lite, smtp):
    lite.screened(cv())
    with lite.database.write() as db:
        get_job(db, 1).created_at = START
        user, _ = invite(db, NewUser(email="ada@example.com", role="admin"), by=ROBIN)
        user.password_hash = "set"
        set_time(db, START)
        for stage in ("interview", "offer", "hired"):
            move(db, [db.get(Application, 1)], to=stage, by=ROBIN)

    assert [mailing.report_some(lite.database) for _ in range(2)] == [True, False]

    assert [one.subject for one in lite.mails() if one.kind == "notice"] == [
        "Your weekly hiring report",
        "Your monthly hiring report",
        "How has your hire turned out?",
    ]
