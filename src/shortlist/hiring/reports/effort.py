"""What hiring cost, what came of it, and how the agents did."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import datetime, timedelta

import numpy as np
from sqlalchemy import select

from shortlist.hiring import preferences
from shortlist.hiring.accounts.tables import User
from shortlist.hiring.events import Event
from shortlist.hiring.pipeline.tables import Application
from shortlist.hiring.reports import entries, flow
from shortlist.hiring.reports.cohort import Cohort
from shortlist.hiring.reports.flow import counted, share
from shortlist.hiring.reports.model import Figure, Rates, Table
from shortlist.hiring.runs.tables import Run
from shortlist.tracing import Span

_STEPS = ("booked", "moved", "cancelled", "missed", "unmatched", "blocked")
_AWAITING = ("outreach", "questions", "interview", "offer")
WEEKS = 12


@dataclass
class Meeting:
    application: int
    start: datetime | None = None  # None if it is not booked, or was cancelled.
    hours: float = 0
    users: tuple[int, ...] = ()
    bookings: int = 0
    is_smooth: bool = True


def meetings(cohort: Cohort) -> list[Meeting]:
    found: dict[int, Meeting] = {}
    for event in cohort.events(*(f"interview_{step}" for step in _STEPS)):
        one = found.setdefault(event.data["interview"], Meeting(event.application_id or 0))
        step = event.type.removeprefix("interview_")
        if step in ("booked", "moved"):
            one.start, one.users = (
                datetime.fromisoformat(event.data["at"]),
                tuple(event.data["users"]),
            )
            one.hours, one.bookings = event.data["minutes"] / 60, one.bookings + 1
        elif step == "cancelled":
            one.start = None
        elif step != "missed" and not one.bookings:
            one.is_smooth = False
    return list(found.values())


def hires(cohort: Cohort, held: list[Meeting]) -> Table:
    db, hired = cohort.db, cohort.reached("hired")
    rates, (start, end) = preferences.load(db, "rates", Rates), cohort.span()
    past = [one for one in held if one.start and one.start.timestamp() <= cohort.now]
    hours, met = sum(one.hours * len(one.users) for one in past), [one.application for one in past]
    costs = [
        c
        for c in entries.costs(db, *cohort.of_jobs(Event.job_id))
        if start.date() <= c.day < end.date()
    ]
    runs = select(Run.trace).where(
        Run.kind != "upload", Run.created_at >= start, Run.created_at < end
    )
    spans = (
        Span.model_validate(t) for t in db.scalars(runs.where(*cohort.of_jobs(Run.job_id))) if t
    )
    prices = [call.cost for span in spans for call in span.walk() if call.cost is not None]
    parts = {
        "sourcing": sum(cost.amount for cost in costs) if costs else None,
        "models": rates.per_dollar * sum(prices) if prices else None,
        "interviews": hours * rates.per_hour if past and rates.per_hour else None,
    }
    known = [part for part in parts.values() if part is not None]
    rated = {event.application_id: event.data for event in cohort.events("hire_rated")}
    rated = {id: said for id, said in rated.items() if id in hired}
    marks, ids = [said["rating"] for said in rated.values()], np.array(list(rated))
    median, ninetieth = flow.time_to_hire(cohort)
    money = rates.currency
    rows = {
        "Time to hire, median": median,
        "Time to hire, 90th percentile": ninetieth,
        "Cost per hire": Figure(
            "cost_per_hire", sum(known) / len(hired) if known and len(hired) else None, money, hired
        ),
        "Sourcing costs": Figure("cost.sourcing", parts["sourcing"], money),
        "Model spend": Figure("cost.models", parts["models"], money),
        "Interviewers' time": Figure("interview_hours", hours if past else None, "hours", met),
        "Its cost": Figure("cost.interviews", parts["interviews"], money, met),
        "Still here after 90 days": share(
            "retention",
            ids[[said["stayed"] for said in rated.values()]] if rated else ids,
            len(rated),
        ),
        "Managers' rating": Figure("rating", float(np.mean(marks)) if marks else None, "of 4", ids),
    }
    return _listed("Hires", rows)


def agents(cohort: Cohort, held: list[Meeting]) -> Table:
    ledger = cohort.ledger
    sent = cohort.own(ledger.standing("mail_sent"))
    sent = sent[~np.isin(sent["word"], [ledger.code("panel")])]
    sent = sent[np.unique(sent["number"], return_index=True)[1]]
    arrived = sent[~np.isin(sent["number"], ledger.standing("mail_bounced")["number"])]
    asking = arrived[np.isin(arrived["word"], list(map(ledger.code, _AWAITING)))]
    answers = ledger.standing("mail_answered")
    answered_at = dict(zip(answers["number"].tolist(), answers["at"].tolist(), strict=True))
    waits = (
        np.array([answered_at.get(number, np.inf) for number in asking["number"].tolist()])
        - asking["at"]
    )
    is_settled = np.isfinite(waits) | (cohort.now - asking["at"] > 48 * 3600)
    booked = [one for one in held if one.bookings]
    smooth = np.array([one.application for one in booked if one.bookings == 1 and one.is_smooth])
    moved = np.array([one.application for one in booked for _ in range(one.bookings - 1)])
    fixes = cohort.own(ledger.standing("corrected"))
    removed = np.isin(fixes["number"], ledger.standing("correction_removed")["number"])
    overridden = np.unique(
        fixes["application"][(fixes["word"] == ledger.code("verdict")) & ~removed]
    )
    rows = {
        "Mails to candidates": counted("mail.sent", sent["application"]),
        "Delivered": share("mail.delivered", arrived["application"], len(sent)),
        "Answered within 48 hours": share(
            "mail.answered", asking["application"][waits <= 48 * 3600], int(is_settled.sum())
        ),
        "Interviews booked at the first try": share("booked_first_try", smooth, len(booked)),
        "Reschedules": counted("reschedules", moved),
        "Duplicates": counted("duplicates", _duplicates(cohort)),
        "Sync failures": counted(
            "sync_failures", cohort.own(ledger.standing("sync_halted"))["application"]
        ),
        "A verdict was overridden": share(
            "overridden", overridden, len(cohort.reached("screened"))
        ),
        "Interviewed though marked unlikely": share(
            "advanced_unlikely", _against_advice(cohort), len(cohort.reached("interview"))
        ),
    }
    return _listed("The agents' record", dict(rows))


def _duplicates(cohort: Cohort) -> np.ndarray:
    """The counted application, once for each other one of that person's to that job."""
    merged = select(Application.merged_into_id).where(Application.merged_into_id.is_not(None))
    folded = np.array(cohort.db.scalars(merged).all(), int)
    pairs, own = (
        some["job"] << 32 | some["candidate"] for some in (cohort.everyone, cohort.people)
    )
    known, numbers = np.unique(pairs, return_counts=True)
    closed = np.repeat(cohort.ids, numbers[np.searchsorted(known, own)] - 1)
    return np.concatenate([folded[np.isin(folded, cohort.ids)], closed])


def _against_advice(cohort: Cohort) -> np.ndarray:
    moves = (
        select(Event.id)
        .filter_by(type="advanced")
        .where(Event.data["advice"].as_string() == "unlikely")
    )
    ids = cohort.db.scalars(moves.where(Event.data["to"].as_string() == "interview")).all()
    return np.unique(cohort.moves["application"][np.isin(cohort.moves["id"], ids)])


def load(cohort: Cohort, held: list[Meeting]) -> dict[str, dict[str, float]]:
    """The latest twelve weeks that have any interview in or after them."""
    hours = defaultdict[int, defaultdict[str, float]](lambda: defaultdict(float))
    for one in held:
        for user in one.users if one.start else ():
            assert one.start
            day = one.start.astimezone().date()
            hours[user][str(day - timedelta(days=day.weekday()))] += one.hours
    if not hours:
        return {}
    last = datetime.fromisoformat(max(week for weeks in hours.values() for week in weeks))
    weeks = [f"{last - timedelta(weeks=n):%Y-%m-%d}" for n in reversed(range(WEEKS))]
    names = dict(cohort.db.execute(select(User.id, User.name)).all())
    shared = list(names.values())
    return {
        names[user] + f" ({user})" * (shared.count(names[user]) > 1): {
            week: own.get(week, 0) for week in weeks
        }
        for user, own in sorted(hours.items(), key=lambda pair: -sum(pair[1].values()))
        if own.keys() & set(weeks)
    }


def _listed(title: str, rows: dict[str, Figure | None]) -> Table:
    return Table(title, ("Figure", "Value"), [(label, [figure]) for label, figure in rows.items()])
