"""What an edit of the rubric would do to the ranking. It runs the engine, and stores nothing."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from typing import Literal, get_args

from pydantic import BaseModel
from sqlalchemy import select

from shortlist.hiring.actors import Actor
from shortlist.hiring.jobs.causes import Causes, Scored
from shortlist.hiring.jobs.queries import get_job, get_rubric
from shortlist.hiring.jobs.rubric_edit import RubricEdit
from shortlist.hiring.pipeline.model import Row
from shortlist.hiring.pipeline.queries import ranked, shortlist_size
from shortlist.hiring.pipeline.stages import OPEN
from shortlist.hiring.pipeline.tables import Application, Attachment, File, StoredAssessment
from shortlist.hiring.reviews.tables import fixes_for
from shortlist.matching.corrections import requirement_key
from shortlist.matching.model import Advice, Assessment
from shortlist.postings.model import Rubric
from shortlist.screening import stored
from shortlist.store.database import Database
from shortlist.workers import Workers

MOST_TRIED, AT_ONCE, MOST_SHOWN = 3000, 10, 100
Way = Literal["enters", "leaves", "rises", "falls", "stays"]
_ADVICE = get_args(Advice)  # Best first.


class Shift(BaseModel):
    application: Row
    way: Way
    rank: int
    score: float
    advice: str
    why: list[str]  # The changes that moved them, the weightiest first.


class Preview(BaseModel):
    tried: int
    left_out: int  # Those below the best 3,000, and any whose CV cannot be read just now.
    counts: dict[Way, int]
    new_advice: int  # How many would get other advice.
    lapsing: int  # How many corrected verdicts would stop counting.
    shifts: list[Shift]  # At most 100, with mere changes of rank last.


@dataclass
class _Trial:
    before: Scored
    after: Scored
    advice: str
    corrected: set[str]  # The requirements whose verdicts a reviewer gave.

    @property
    def lapsing(self) -> set[str]:
        return self.corrected & self.before.verdicts.keys() - self.after.verdicts.keys()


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

    stand = {row.id: row.score or 0 for row in rows if row.id not in trials}
    scores = stand | {id: trial.after.score for id, trial in trials.items()}
    causes = Causes(old, new, {id: (t.before, t.after) for id, t in trials.items()}, stand.values())
    rank_of: dict[float, int] = {}
    for place, score in enumerate(sorted(scores.values(), reverse=True), 1):
        rank_of.setdefault(score, place)
    moves = []
    for row in (row for row in rows if row.id in trials):
        trial, rank = trials[row.id], rank_of[scores[row.id]]
        way = _way(row, rank, size)
        matters = way in ("enters", "leaves") or trial.advice != row.advice or bool(trial.lapsing)
        matters |= bool(causes.of_verdicts(row.id))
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
                score=scores[row.id],
                advice=trials[row.id].advice,
                why=_why(row, way, trials[row.id], causes, old),
            )
            for row, way, rank, _ in moves[:MOST_SHOWN]
        ],
    )


def _try(database: Database, workers: Workers, rubric: str, ids: list[int]) -> dict[int, _Trial]:
    with database.read() as db:
        fixes = fixes_for(db, ids)
        found = db.execute(
            select(
                Application.id,
                Application.statuses,
                StoredAssessment.result,
                File.content,
                Attachment.file_name,
            )
            .join(StoredAssessment, StoredAssessment.id == Application.assessment_id)
            .join(Attachment, Attachment.id == Application.scored_cv_id)
            .join(File, File.id == Attachment.file_id)
            .where(Application.id.in_(ids))
        ).all()
    cvs = [(content, name, fixes[id]) for id, _, _, content, name in found]
    results = workers.call(partial(stored.try_out, cvs, rubric=rubric))
    return {
        id: _Trial(
            Scored.of(Assessment.model_validate(result), statuses),
            Scored.of(judged.assessment, judged.statuses),
            judged.assessment.advice,
            {requirement_key(fix.requirement) for fix in fixes[id].verdicts},
        )
        for (id, statuses, result, _, _), judged in zip(found, results, strict=True)
        if judged
    }


def _way(row: Row, rank: int, size: int) -> Way:
    assert row.rank
    if row.shortlisted != (rank <= size):
        return "leaves" if row.shortlisted else "enters"
    return "rises" if rank < row.rank else "falls" if rank > row.rank else "stays"


def _why(row: Row, way: Way, trial: _Trial, causes: Causes, old: Rubric) -> list[str]:
    why = causes.of_move(row.id, up=way in ("enters", "rises")) if way != "stays" else []
    named = causes.of_verdicts(row.id)
    if trial.advice != row.advice:
        better = _ADVICE.index(trial.advice) < _ADVICE.index(row.advice)
        named += causes.of_advice(row.id, better=better)
    why += [text for text in dict.fromkeys(named) if not any(line.startswith(text) for line in why)]
    lapsing = (r.text for r in old.requirements if requirement_key(r.text) in trial.lapsing)
    return why + [f"A reviewer's correction of “{text}” stops counting" for text in lapsing]
