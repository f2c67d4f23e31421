"""How people move through the stages."""

from collections import Counter
from datetime import date, datetime, timedelta

import numpy as np
from sqlalchemy import select

from shortlist.hiring.pipeline.stages import OPEN, STAGES
from shortlist.hiring.pipeline.tables import Application
from shortlist.hiring.reports.cohort import DAY, Cohort
from shortlist.hiring.reports.ledger import Rows
from shortlist.hiring.reports.model import Bottleneck, Figure, Table
from shortlist.wording import count

_BEFORE = {"screened": "applied", "questions": "screened", "interview": "screened"}
_BEFORE |= {"offer": "interview", "hired": "offer", "rejected": "applied", "withdrawn": "applied"}
SOURCES = {
    "form": "Careers page",
    "mail": "Mail",
    "upload": "Upload",
    "import": "Import",
    "linkedin": "LinkedIn export",
    "folder": "Watched folder",
    "drive": "Google Drive",
    "pool": "Past applicants",
    "sourcing": "Sourcing",
    "ats": "ATS",
}
_STALLS = (
    ("applied", 1, "to be screened", "See what needs attention, or process them."),
    ("screened", 7, "for review", "Review them, or ask the borderline ones their questions."),
    ("interview", 14, "at the interview stage", "Chase the bookings and scorecards, and decide."),
    ("offer", 7, "with an open offer", "Call them, and record their answer."),
)


def counted(key: str, people: Rows) -> Figure:
    return Figure(key, len(people), "", people)


def share(key: str, some: Rows, of: int) -> Figure:
    return Figure(key, 100 * len(some) / of if of else None, "%", some)


def _spread(key: str, days: Rows, people: Rows) -> list[Figure | None]:
    median, ninetieth = np.percentile(days, [50, 90]).tolist() if len(days) else (None, None)
    return [
        Figure(f"{key}.median", median, "days", people),
        Figure(f"{key}.p90", ninetieth, "days", people),
    ]


def funnel(cohort: Cohort) -> Table:
    reached = {stage: cohort.reached(stage) for stage in STAGES}
    who, stages, days = cohort.stays()
    rows = []
    for code, stage in enumerate(STAGES):
        before = reached[_BEFORE.get(stage, stage)]
        went_on = share(
            f"conversion.{stage}", np.intersect1d(reached[stage], before, True), len(before)
        )
        own = stages == code
        spent = _spread(f"days_in.{stage}", days[own], who[own]) if stage in OPEN else [None, None]
        cells = [counted(f"reached.{stage}", reached[stage]), went_on if code else None, *spent]
        rows.append((stage.capitalize(), cells))
    return Table(
        "Funnel", ("Stage", "Reached", "Conversion", "Median stay", "90th percentile"), rows
    )


def time_to_hire(cohort: Cohort) -> list[Figure | None]:
    ids, at = cohort.first_at("hired")
    return _spread(
        "time_to_hire", (at - cohort.people["at"][np.searchsorted(cohort.ids, ids)]) / DAY, ids
    )


def yield_by_source(cohort: Cohort) -> Table:
    rows = list[tuple[str, list[Figure | None]]]()
    further = {stage: cohort.reached(stage) for stage in ("interview", "hired")}
    for source, label in SOURCES.items():
        if len(ids := cohort.ids[cohort.people["source"] == cohort.ledger.code(source)]):
            met, hired = (np.intersect1d(ids, some, True) for some in further.values())
            cells = {"applied": ids, "interview": met, "hired": hired}
            figures = [counted(f"source.{source}.{name}", some) for name, some in cells.items()]
            rows.append((label, [*figures, share(f"source.{source}.yield", hired, len(ids))]))
    return Table("Yield by source", ("Source", "Applied", "Interviewed", "Hired", "Yield"), rows)


def trend(cohort: Cohort) -> dict[str, dict[str, int]]:
    """By week, or by month if that would be over half a year."""
    steps = {"Applied": cohort.people["at"]}
    steps |= {"Interview": cohort.first_at("interview")[1], "Hired": cohort.first_at("hired")[1]}
    by_day = {name: Counter[date]() for name in steps}
    for name, times in steps.items():
        for quarter, number in zip(*np.unique(times // 900, return_counts=True), strict=True):
            by_day[name][datetime.fromtimestamp(900 * quarter).date()] += int(number)
    if not (days := [day for counts in by_day.values() for day in counts]):
        return {}
    length = (max(days) - min(days)).days

    def start_of(day: date) -> str:
        return str(day.replace(day=1) if length > 183 else day - timedelta(days=day.weekday()))

    every = [start_of(min(days) + timedelta(days=n)) for n in range(length + 1)]
    found = {name: dict.fromkeys(every, 0) for name in steps}
    for name, counts in by_day.items():
        for day, number in counts.items():
            found[name][start_of(day)] += number
    return found


def bottlenecks(cohort: Cohort) -> list[Bottleneck]:
    """As things stand now. Those on hold wait on purpose."""
    aside = select(Application.id).where(
        Application.on_hold | Application.erased | (Application.source == "ats")
    )
    left_out = np.array(cohort.db.scalars(aside).all(), int)
    found = []
    for stage, days, what, step in _STALLS:
        ids = np.setdiff1d(cohort.waiting(stage, days), left_out, True)
        text = f"{_they(ids)} waited over {count(days, 'day')} {what}."
        found.append(Bottleneck(counted(f"waiting.{stage}", ids), text, step))
    sent = cohort.ledger.standing("mail_sent")
    told = sent["application"][sent["word"] == cohort.ledger.code("rejection")]
    told = np.concatenate([told, cohort.ledger.standing("decision_sent")["application"], left_out])
    ids = (rejected := cohort.waiting("rejected", 2))[~np.isin(rejected, told)]
    text = f"{_they(ids)} been rejected for over 2 days, and nobody has said so."
    found.append(
        Bottleneck(counted("waiting.rejected", ids), text, "Approve the mail in the outbox.")
    )
    return sorted(
        (one for one in found if one.figure.value), key=lambda one: -len(one.figure.people)
    )


def _they(ids: Rows) -> str:
    return f"{count(len(ids), 'application')} {'has' if len(ids) == 1 else 'have'}"
