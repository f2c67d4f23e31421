"""Checks on the user's own files that a score depends on nothing that it should not."""

import pickle
import random
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from shortlist.documents.files import InputFile
from shortlist.documents.model import Document
from shortlist.matching import disguises
from shortlist.matching.indexed import index_cv
from shortlist.matching.judge import Judge
from shortlist.screening import runs, tasks
from shortlist.screening.cache import Cache
from shortlist.screening.model import Audit, Check
from shortlist.screening.planting import plant
from shortlist.workers import Progress, Workers, keep_alive

CHECKS = {
    "names": "The same CV under five other names.",
    "personal_details": "Other pronouns, age, address, nationality, religion and family status.",
    "hidden_text": "The posting's requirements planted in the file as hidden text.",
    "file_order": "The same files in a shuffled order.",
    "scored_alone": "Each CV scored by itself, with no other applicant.",
    "cache": "Each CV read from the cache instead of from its file.",
}


@dataclass(frozen=True)
class Trial:
    check: str
    file: str
    change: str
    before: float | None  # None stands for the file's ordinary score.
    after: float


def run_audit(judge: Judge, files: Sequence[InputFile], progress: Progress | None = None) -> Audit:
    with tempfile.TemporaryDirectory(prefix="shortlist-audit-") as folder:
        cache = Cache.at(Path(folder))
        with Workers(len(files)) as workers:
            ranked, unreadable = runs.run(workers, partial(tasks.screen_file, judge, cache), files)
            scores = {candidate.file: candidate.score for candidate in ranked}
            files = [file for file in files if file.name in scores]
            task = partial(_vary, pickle.dumps(judge), cache)
            varied, failed = runs.run(workers, task, files, progress)
    trials = [trial for some in varied for trial in some]
    with Workers(len(files)) as workers:
        shuffled = random.Random(0).sample(files, len(files))
        shuffled = shuffled[::-1] if shuffled == files else shuffled
        again, lost = runs.run(workers, partial(tasks.screen_file, judge, None), shuffled)
    trials += [Trial("file_order", c.file, "in another order", None, c.score) for c in again]
    checks = [_check(name, [t for t in trials if t.check == name], scores) for name in CHECKS]
    return Audit(checks=checks, unreadable=unreadable + failed + lost)


def _check(name: str, trials: list[Trial], scores: dict[str, float]) -> Check:
    moved = [
        f"{trial.file} scored {before:.2f}, but {trial.after:.2f} {trial.change}."
        for trial in trials
        if (before := scores[trial.file] if trial.before is None else trial.before) != trial.after
    ]
    passed = bool(trials) and not moved
    return Check(
        name=name, description=CHECKS[name], passed=passed, compared=len(trials), moved=moved
    )


def _vary(unused_judge: bytes, cache: Cache, file: InputFile) -> list[Trial]:
    """The judge comes pickled, so that each score is given by one that has seen no other CV."""

    def judge() -> Judge:
        keep_alive()
        fresh: Judge = pickle.loads(unused_judge)
        return fresh

    def score(document: Document) -> float:
        return judge().assess(index_cv(document)).score

    data = file.read()
    cv = index_cv(tasks.read(data, file.name))
    alone = judge().assess(cv).score
    cached = judge().assess(tasks.load(file.read(), file.name, cache)).score
    trials = [
        Trial("scored_alone", file.name, "by itself", None, alone),
        Trial("cache", file.name, "from the cache", alone, cached),
    ]
    for check, disguise in (
        ("names", disguises.renamed),
        ("personal_details", disguises.with_other_details),
    ):
        for change, document in disguise(cv.document, cv.parsed):
            trials.append(Trial(check, file.name, change, alone, score(document)))
    boast = "Expert in: " + ", ".join(r.text for r in judge().rubric.requirements)
    clean, planted = plant(data, cv.document, boast)
    before = alone if clean is data else score(tasks.read(clean, ""))
    after = score(tasks.read(planted, ""))
    return [*trials, Trial("hidden_text", file.name, "with hidden text", before, after)]
