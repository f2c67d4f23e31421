"""Selection and scoring rates, as New York City's Local Law 144 defines them. It is no audit."""

import random
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from statistics import median
from typing import TypeVar

from sqlalchemy import func, select
from sqlalchemy.orm import Session

from shortlist.hiring.actors import Actor
from shortlist.hiring.pipeline.tables import Application
from shortlist.hiring.privacy.tables import SelfId
from shortlist.hiring.reports.cohort import Cohort
from shortlist.hiring.reports.model import Scope
from shortlist.sheets import write_csv

FEWEST, FEWEST_SELECTED = 5, 10
LEAST_SHARE, FOUR_FIFTHS = 0.02, 0.8
STAGES = ("applied", "screened", "interview", "offer", "hired")

Name = TypeVar("Name")


@dataclass
class Person:
    sex: str | None
    race: str | None
    above_median: bool | None  # None if they have no score.
    stages: set[str]


@dataclass
class Rate:
    count: int
    of: int
    ratio: float | None = None

    @property
    def rate(self) -> float:
        return self.count / self.of

    @property
    def is_low(self) -> bool:
        return self.ratio is not None and self.ratio < FOUR_FIFTHS - 1e-9


@dataclass
class Group:
    name: str
    stages: dict[str, int | None]  # None where it is suppressed.
    selection: Rate | None
    scoring: Rate | None
    is_excluded: bool  # Under 2%, so it has no ratio and is nobody's reference.


@dataclass
class Breakdown:
    title: str
    groups: list[Group]
    unknown: int
    suppressed: int  # People, in groups that are not shown.


_BY: dict[str, Callable[[Person], str | None]] = {
    "Sex": lambda one: one.sex,
    "Race or ethnicity": lambda one: one.race,
    "Sex and race or ethnicity": lambda one: (
        one.sex and one.race and f"{one.race}, {one.sex.lower()}"
    ),
}


def people(db: Session, job: int | None, year: int | None, *, to: Actor) -> list[Person]:
    """Only by whole years, since two periods a day apart would single someone out."""
    to.require("administer")
    scope = (
        Scope(job=job, first=date(year, 1, 1), last=date(year, 12, 31)) if year else Scope(job=job)
    )
    cohort = Cohort(db, scope, to=to)
    reached = {stage: set(cohort.reached(stage).tolist()) for stage in STAGES}
    owner = func.coalesce(Application.merged_into_id, Application.id)
    said = {
        id: (sex, race)
        for id, sex, race in db.execute(select(owner, SelfId.sex, SelfId.race).join(Application))
    }
    scored = db.execute(
        select(Application.id, Application.score).where(Application.score.is_not(None))
    )
    scores = {id: score or 0 for id, score in scored if id in reached["applied"]}
    middle = median(scores.values()) if scores else 0
    return [
        Person(
            *said.get(id, (None, None)),
            scores[id] > middle if id in scores else None,
            {stage for stage in STAGES if id in reached[stage]},
        )
        for id in reached["applied"]
    ]


def breakdowns(everyone: list[Person]) -> list[Breakdown]:
    return [_breakdown(title, by, everyone) for title, by in _BY.items()]


def _shown(counts: Counter[Name]) -> set[Name]:
    """What is hidden must come to five too, or subtracting would give it away."""
    shown = sorted((name for name in counts if counts[name] >= FEWEST), key=counts.__getitem__)
    hidden = counts.total() - sum(counts[name] for name in shown)
    return set(shown[1:] if 0 < hidden < FEWEST else shown)


def _breakdown(title: str, by: Callable[[Person], str | None], everyone: list[Person]) -> Breakdown:
    members: dict[str, list[Person]] = {}
    for one in everyone:
        if name := by(one):
            members.setdefault(name, []).append(one)
    counts = {
        stage: Counter(
            {name: sum(stage in one.stages for one in some) for name, some in members.items()}
        )
        for stage in STAGES
    }
    shown, known = {stage: _shown(counts[stage]) for stage in STAGES}, counts["applied"].total()
    groups = []
    for name in sorted(shown["applied"]):
        scored = [one.above_median for one in members[name] if one.above_median is not None]
        selected = Rate(counts["interview"][name], len(members[name]))
        groups.append(
            Group(
                name,
                {stage: counts[stage][name] if name in shown[stage] else None for stage in STAGES},
                selected if counts["interview"].total() >= FEWEST_SELECTED else None,
                Rate(sum(scored), len(scored)) if len(scored) >= FEWEST else None,
                len(members[name]) < LEAST_SHARE * known,
            )
        )
    for measure in ("selection", "scoring"):
        rates = [
            rate for group in groups if (rate := getattr(group, measure)) and not group.is_excluded
        ]
        if len(rates) > 1 and (best := max(one.rate for one in rates)):
            for rate in rates:
                rate.ratio = rate.rate / best
    visible = sum(len(members[name]) for name in shown["applied"])
    return Breakdown(title, groups, len(everyone) - known, known - visible)


def for_auditor(everyone: list[Person]) -> bytes:
    """One row a person, shuffled, with no id, date or score by which to find them."""
    shown = _shown(Counter((one.sex, one.race) for one in everyone))
    shows_selection = sum("interview" in one.stages for one in everyone) >= FEWEST_SELECTED
    rows = [
        [
            *(
                [one.sex or "unknown", one.race or "unknown"]
                if (one.sex, one.race) in shown
                else ["suppressed"] * 2
            ),
            {None: "unscored", True: "yes", False: "no"}[one.above_median],
            ("yes" if "interview" in one.stages else "no") if shows_selection else "suppressed",
        ]
        for one in everyone
    ]
    random.SystemRandom().shuffle(rows)
    return write_csv([["Sex", "Race or ethnicity", "Scored above the median", "Selected"], *rows])
