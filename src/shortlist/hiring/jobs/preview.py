"""What an edit of the rubric would do to the ranking. It runs the engine, and stores nothing."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from typing import Literal

from pydantic import BaseModel
from sqlalchemy import select

from shortlist.hiring.actors import Actor
from shortlist.hiring.jobs.queries import get_job, get_rubric
from shortlist.hiring.jobs.rubric_edit import RubricEdit
from shortlist.hiring.pipeline.model import Row
from shortlist.hiring.pipeline.queries import ranked, shortlist_size
from shortlist.hiring.pipeline.stages import OPEN
from shortlist.hiring.pipeline.tables import Application, Attachment, File
from shortlist.hiring.reviews.tables import fixes_for
from shortlist.matching.corrections import read_statuses, requirement_key
from shortlist.matching.scoring import dimension_points
from shortlist.postings.accepted import wording_changes
from shortlist.postings.model import Rubric
from shortlist.screening import stored
from shortlist.store.database import Database
from shortlist.wording import DIMENSIONS, STATUSES
from shortlist.workers import Workers

MOST_TRIED, AT_ONCE, MOST_SHOWN = 3000, 10, 100
Way = Literal["enters", "leaves", "rises", "falls", "stays"]


class Shift(BaseModel):
    application: Row
    way: Way
    rank: int
    score: float
    advice: str
    why: list[str]


class Preview(BaseModel):
    tried: int
    left_out: int  # Those below the best 3,000, and any whose CV cannot be read just now.
    counts: dict[Way, int]
    new_advice: int  # How many would get other advice.
    lapsing: int  # How many corrected verdicts would stop counting.
    shifts: list[Shift]  # At most 100, with mere changes of rank last.


@dataclass
class _Trial:
    score: float
    advice: str
    before: dict[str, str]  # The statuses, by requirement.
    after: dict[str, str]
    corrected: set[str]  # The requirements whose verdicts a reviewer gave.
    shares: dict[str, float]  # Of each dimension's points.

    @property
    def lapsing(self) -> set[str]:
        return self.corrected & self.before.keys() - self.after.keys()


def preview(
    database: Database, workers: Workers, job_id: int, edit: RubricEdit, *, by: Actor
) -> Preview:
    with database.read() as db:
        job = get_job(db, job_id, to=by)
        old = get_rubric(db, job)
        everyone, size = [row for row in ranked(db, job) if row.rank], shortlist_size(db, job)
    new, rows = edit.applied_to(old, job.rubric_version), everyone[:MOST_TRIED]
    ids = [row.id for row in rows if row.stage in OPEN]
    trials: dict[int, _Trial] = {}
    with ThreadPoolExecutor(len(workers)) as threads:
        chunks = (ids[start : start + AT_ONCE] for start in range(0, len(ids), AT_ONCE))
        for some in threads.map(partial(_try, database, workers, new.model_dump_json()), chunks):
            trials |= some

    scores = {row.id: trials[row.id].score if row.id in trials else row.score or 0 for row in rows}
    rank_of: dict[float, int] = {}
    for place, score in enumerate(sorted(scores.values(), reverse=True), 1):
        rank_of.setdefault(score, place)
    moves, accepting = [], _wording_changes(old, new)
    for row in (row for row in rows if row.id in trials):
        trial, rank = trials[row.id], rank_of[scores[row.id]]
        way = _way(row, rank, size)
        matters = way in ("enters", "leaves") or trial.advice != row.advice or bool(trial.lapsing)
        matters |= any(trial.before.get(key) not in (None, trial.after[key]) for key in accepting)
        if matters or way != "stays":
            moves.append((row, way, rank, matters))
    moves.sort(key=lambda move: (not move[3], min(move[0].rank or 0, move[2])))
    ways: tuple[Way, ...] = ("enters", "leaves", "rises", "falls")
    return Preview(
        tried=len(trials),
        left_out=sum(row.stage in OPEN for row in everyone) - len(trials),
        counts={way: sum(move[1] == way for move in moves) for way in ways},
        new_advice=sum(row.id in trials and trials[row.id].advice != row.advice for row in rows),
        lapsing=sum(len(trial.lapsing) for trial in trials.values()),
        shifts=[
            Shift(
                application=row,
                way=way,
                rank=rank,
                score=trials[row.id].score,
                advice=trials[row.id].advice,
                why=list(_why(old, new, trials[row.id])),
            )
            for row, way, rank, _ in moves[:MOST_SHOWN]
        ],
    )


def _try(database: Database, workers: Workers, rubric: str, ids: list[int]) -> dict[int, _Trial]:
    with database.read() as db:
        fixes = fixes_for(db, ids)
        found = db.execute(
            select(Application.id, Application.statuses, File.content, Attachment.file_name)
            .join(Attachment, Attachment.id == Application.scored_cv_id)
            .join(File)
            .where(Application.id.in_(ids))
        ).all()
    cvs = [(content, name, fixes[id]) for id, _, content, name in found]
    results = workers.call(partial(stored.try_out, cvs, rubric=rubric))
    return {
        id: _Trial(
            judged.assessment.score,
            judged.assessment.advice,
            read_statuses(statuses),
            read_statuses(judged.statuses),
            {requirement_key(fix.requirement) for fix in fixes[id].verdicts},
            {name: got / of for name, (got, of) in dimension_points(judged.assessment).items()},
        )
        for (id, statuses, _, _), judged in zip(found, results, strict=True)
        if judged
    }


def _way(row: Row, rank: int, size: int) -> Way:
    assert row.rank
    if row.shortlisted != (rank <= size):
        return "leaves" if row.shortlisted else "enters"
    return "rises" if rank < row.rank else "falls" if rank > row.rank else "stays"


def _why(old: Rubric, new: Rubric, trial: _Trial) -> Iterator[str]:
    before, after = ({requirement_key(r.text): r for r in one.requirements} for one in (old, new))
    for key in (key for key in before if key in trial.lapsing):
        yield f"A reviewer's correction of “{before[key].text}” stops counting"
    yield from _why_by_wordings(old, new, trial)
    for key, asked in after.items():
        kind, status = "must-have" if asked.must else "nice-to-have", STATUSES[trial.after[key]]
        if key not in before:
            yield f"New {kind} “{asked.text}”: {status}"
        elif asked.assumed != before[key].assumed:
            change = "stops earning points" if asked.assumed else "now earns points"
            yield f"“{asked.text}” {change}: {status}"
        elif asked.must != before[key].must:
            yield f"“{asked.text}” becomes a {kind}: {status}"
        elif asked.dimension != before[key].dimension:
            yield f"“{asked.text}” moves to {DIMENSIONS[asked.dimension].lower()}: {status}"
    for key in before:
        if key not in after and key in trial.before:
            yield f"“{before[key].text}” no longer counts: it was {STATUSES[trial.before[key]]}"
    for name, share in trial.shares.items():
        was, now = getattr(old.weights, name), getattr(new.weights, name)
        if was != now:
            way = "up" if now > was else "down"
            yield f"The weight of {DIMENSIONS[name].lower()} goes {way}: has {share:.0%} of it"


def _wording_changes(old: Rubric, new: Rubric) -> dict[str, str]:
    """In words, by the key of each requirement whose accepted wordings differ."""
    before = {requirement_key(one.text): one.accepted for one in old.requirements}
    found = {}
    for asked in new.requirements:
        key = requirement_key(asked.text)
        if key in before and (changes := wording_changes(before[key], asked.accepted)):
            found[key] = f"“{asked.text}” {changes}"
    return found


def _why_by_wordings(old: Rubric, new: Rubric, trial: _Trial) -> Iterator[str]:
    for key, change in _wording_changes(old, new).items():
        was, now = STATUSES[trial.before.get(key, trial.after[key])], STATUSES[trial.after[key]]
        yield f"{change}: still {now}" if was == now else f"{change}: was {was}, now {now}"
