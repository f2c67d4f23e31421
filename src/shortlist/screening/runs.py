"""Sends files through the workers, and puts their results together."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import date
from functools import partial
from pathlib import Path
from typing import TypeVar

from pydantic import ValidationError

from shortlist.documents.files import InputFile, find_files
from shortlist.errors import UnreadableError, UserError
from shortlist.matching.judge import Judge
from shortlist.matching.vocabulary.entries import load_vocabulary
from shortlist.postings.load import load_rubric
from shortlist.postings.model import Rubric, Weights
from shortlist.screening import tasks
from shortlist.screening.cache import Cache
from shortlist.screening.model import Candidate, Parsing, Screening, Unreadable
from shortlist.screening.version import engine_version
from shortlist.text.model_files import ensure_model
from shortlist.workers import Progress, Workers

Result = TypeVar("Result")


def read_rubric(posting: Path) -> Rubric:
    if posting.is_dir():
        raise UserError(f"{posting} is a folder. Give the posting's file first, and then the CVs.")
    files = find_files([posting])
    if len(files) != 1:
        raise UserError(f"{posting} is not one posting. Give the posting's own file.")
    try:
        return load_rubric(files[0].read(), name=files[0].name)
    except UnreadableError as error:
        raise UserError(f"The posting {posting} cannot be read. {error}") from error


def reweighted(rubric: Rubric, weights: Mapping[str, float]) -> Rubric:
    try:
        merged = Weights.model_validate(rubric.weights.model_dump() | dict(weights))
    except ValidationError as error:
        wrong = ", ".join(str(place) for problem in error.errors() for place in problem["loc"])
        raise UserError(
            f"These weights cannot be used: {wrong}. Give a number of 0 or more to any of "
            f"{', '.join(Weights.model_fields)}."
        ) from error
    return rubric.model_copy(update={"weights": merged})


def make_judge(posting: Path, as_of: date, weights: Mapping[str, float]) -> Judge:
    judge = Judge(reweighted(read_rubric(posting), weights), load_vocabulary(), as_of)
    ensure_model()  # Here, because a worker's time limit would cut a download short.
    return judge


def parse(
    workers: Workers, files: Sequence[InputFile], as_of: date, progress: Progress | None
) -> Parsing:
    profiles, unreadable = run(workers, partial(tasks.parse_file, as_of), files, progress)
    return Parsing(profiles=profiles, unreadable=unreadable)


def screen(
    workers: Workers,
    judge: Judge,
    files: Sequence[InputFile],
    progress: Progress | None,
    *,
    use_cache: bool,
) -> Screening:
    task = partial(tasks.screen_file, judge, Cache.at() if use_cache else None)
    candidates, unreadable = run(workers, task, files, progress)
    return Screening(
        title=judge.rubric.title,
        as_of=judge.as_of,
        engine_version=engine_version(),
        vocabulary_version=judge.vocabulary_version,
        weights=judge.rubric.weights,
        requirements=judge.rubric.requirements,
        eligibility=judge.rubric.eligibility,
        warnings=judge.rubric.warnings,
        candidates=in_order(candidates),
        unreadable=unreadable,
    )


def in_order(candidates: Iterable[Candidate]) -> list[Candidate]:
    """Best first. It sets each one's rank."""
    ranked = sorted(candidates, key=lambda candidate: (-candidate.score, candidate.file))
    for rank, candidate in enumerate(ranked, 1):
        candidate.rank = rank
    return ranked


def run(
    workers: Workers,
    task: Callable[[InputFile], Result],
    files: Sequence[InputFile],
    progress: Progress | None = None,
) -> tuple[list[Result], list[Unreadable]]:
    results, unreadable = [], []
    for done, (file, result) in enumerate(zip(files, workers.map(task, files), strict=True), 1):
        if isinstance(result, UnreadableError):
            unreadable.append(Unreadable(file=file.name, error=str(result)))
        else:
            results.append(result)
        if progress:
            progress(done, len(files))
    return results, unreadable
