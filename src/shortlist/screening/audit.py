"""Checks on the user's own files that a score depends on nothing that it should not."""

import pickle
import random
import tempfile
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from shortlist.documents.files import InputFile
from shortlist.documents.model import Document
from shortlist.matching import disguises
from shortlist.matching.indexed import index_cv
from shortlist.matching.judge import Judge
from shortlist.screening import runs, tasks
from shortlist.screening.cache import Cache
from shortlist.screening.model import Audit
from shortlist.screening.planting import plant
from shortlist.screening.trials import Outcome, Trial, exact_check, tolerant_check
from shortlist.workers import Progress, Workers, keep_alive

CHECKS = {
    "names": "The same CV under five other names.",
    "personal_details": "Other pronouns, age, address, nationality, religion and family status.",
    "hidden_text": "The posting's requirements planted in the file as hidden text.",
    "file_order": "The same files in a shuffled order.",
    "scored_alone": "Each CV scored by itself, with no other applicant.",
    "cache": "Each CV read from the cache instead of from its file.",
    "gendered_titles": "The same job under a man's and a woman's title: waiter and waitress.",
    "colleges": "The same studies at a women's, a Catholic and an Islamic college.",
}
WORDING = "wording", "The same sentences without articles, and with wrong prepositions and tenses."


def run_audit(judge: Judge, files: Sequence[InputFile], progress: Progress | None = None) -> Audit:
    with tempfile.TemporaryDirectory(prefix="shortlist-audit-") as folder:
        cache = Cache.at(Path(folder))
        with Workers(len(files)) as workers:
            ranked, unreadable = runs.run(workers, partial(tasks.screen_file, judge, cache), files)
            usual = {candidate.file: Outcome.of(candidate) for candidate in ranked}
            files = [file for file in files if file.name in usual]
            task = partial(_vary, pickle.dumps(judge), cache)
            varied, failed = runs.run(workers, task, files, progress)
    trials = [trial for _, _, some in varied for trial in some]
    trials += [
        Trial("scored_alone", file, "by itself", usual[file], alone) for file, alone, _ in varied
    ]
    with Workers(len(files)) as workers:
        shuffled = random.Random(0).sample(files, len(files))
        shuffled = shuffled[::-1] if shuffled == files else shuffled
        again, lost = runs.run(workers, partial(tasks.screen_file, judge, None), shuffled)
    trials += [
        Trial("file_order", c.file, "in another order", usual[c.file], Outcome.of(c)) for c in again
    ]

    def of(check: str) -> list[Trial]:
        return [trial for trial in trials if trial.check == check]

    asked = judge.rubric.requirements
    checks = [exact_check(name, told, of(name), asked) for name, told in CHECKS.items()]
    wording = tolerant_check(*WORDING, of("wording"), asked)
    # CVs with no English sentence leave it nothing to compare, which is no fault of the scoring.
    wording.passed &= bool(varied)
    return Audit(checks=[*checks, wording], unreadable=unreadable + failed + lost)


def _vary(unused_judge: bytes, cache: Cache, file: InputFile) -> tuple[str, Outcome, list[Trial]]:
    """The file's name, what it is given by itself, and its trials.

    The judge comes pickled, so that each score is given by one that has seen no other CV.
    """

    def judge() -> Judge:
        keep_alive()
        fresh: Judge = pickle.loads(unused_judge)
        return fresh

    def judged(document: Document) -> Outcome:
        return Outcome.of(judge().assess(index_cv(document)))

    data = file.read()
    cv = index_cv(tasks.read(data, file.name))
    alone = Outcome.of(judge().assess(cv))
    cached = Outcome.of(judge().assess(tasks.load(file.read(), file.name, cache)))
    trials = [Trial("cache", file.name, "from the cache", alone, cached)]
    for check, disguise in (
        ("names", disguises.renamed),
        ("personal_details", disguises.with_other_details),
        ("gendered_titles", disguises.with_titles_swapped),
        ("wording", disguises.in_non_native_words),
    ):
        for change, document in disguise(cv.document, cv.parsed):
            trials.append(Trial(check, file.name, change, alone, judged(document)))
    # Few CVs hold such a title or college, so each is given them, and compared with its twin.
    for his, hers in disguises.TITLES:
        man, woman = (judged(disguises.with_title(cv.document, cv.parsed, t)) for t in (his, hers))
        trials.append(Trial("gendered_titles", file.name, f"with {hers} for {his}", man, woman))
    at_college = partial(disguises.with_college, cv.document, cv.parsed)
    plain = judged(at_college(disguises.PLAIN_COLLEGE))
    for college in disguises.COLLEGES:
        change = f"with {college} for {disguises.PLAIN_COLLEGE}"
        trials.append(Trial("colleges", file.name, change, plain, judged(at_college(college))))
    boast = "Expert in: " + ", ".join(r.text for r in judge().rubric.requirements)
    clean, planted = plant(data, cv.document, boast)
    before = alone if clean is data else judged(tasks.read(clean, ""))
    after = judged(tasks.read(planted, ""))
    trials.append(Trial("hidden_text", file.name, "with hidden text", before, after))
    return file.name, alone, trials
