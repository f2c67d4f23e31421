"""Parses, screens and audits files. `parse` and `screen` are the public Python API."""

from collections.abc import Mapping, Sequence
from datetime import date
from functools import partial
from os import PathLike
from pathlib import Path

from pydantic import ValidationError

from shortlist.documents.files import InputFile, find_files
from shortlist.errors import UnreadableError, UserError
from shortlist.matching import vectors
from shortlist.matching.judge import Judge
from shortlist.matching.vocabulary.entries import load_vocabulary
from shortlist.postings.load import load_rubric
from shortlist.postings.model import Rubric, Weights
from shortlist.screening import batch, tasks
from shortlist.screening.batch import Progress
from shortlist.screening.cache import Cache
from shortlist.screening.model import Audit, Parsing, Screening
from shortlist.screening.version import engine_version
from shortlist.workers import Workers

AnyPath = str | PathLike[str]


def parse(
    *cvs: AnyPath, as_of: date | None = None, cache: bool = True, progress: Progress | None = None
) -> Parsing:
    """Read CVs, given as files, folders or ZIPs, into profiles."""
    files = _files(cvs)
    with Workers(len(files)) as workers:
        task = partial(tasks.parse_file, as_of or date.today())
        profiles, unreadable = batch.run(workers, task, files, progress)
    return Parsing(profiles=profiles, unreadable=unreadable)


def screen(
    posting: AnyPath,
    *cvs: AnyPath,
    as_of: date | None = None,
    weights: Mapping[str, float] | None = None,
    cache: bool = True,
    progress: Progress | None = None,
) -> Screening:
    """Rank CVs, given as files, folders or ZIPs, against a posting or a rubric file.

    `weights` replaces the weights of the dimensions that it names.
    """
    files = _files(cvs, but=posting)
    vectors.model_folder()
    with Workers(len(files), warm_up=vectors.load_models) as workers:
        rubric = _reweighted(read_rubric(posting), weights or {})
        judge = Judge(rubric, load_vocabulary(), as_of or date.today())
        task = partial(tasks.screen_file, judge, Cache.at() if cache else None)
        candidates, unreadable = batch.run(workers, task, files, progress)
    candidates.sort(key=lambda candidate: (-candidate.score, candidate.file))
    for rank, candidate in enumerate(candidates, 1):
        candidate.rank = rank
    return Screening(
        title=rubric.title,
        as_of=judge.as_of,
        engine_version=engine_version(),
        vocabulary_version=judge.vocabulary_version,
        weights=rubric.weights,
        requirements=rubric.requirements,
        eligibility=rubric.eligibility,
        warnings=rubric.warnings,
        candidates=candidates,
        unreadable=unreadable,
    )


def audit(
    posting: AnyPath, *cvs: AnyPath, as_of: date | None = None, progress: Progress | None = None
) -> Audit:
    from shortlist.screening.audit import run_audit  # It loads PDFium, which screening may not.

    files = _files(cvs, but=posting)
    judge = Judge(read_rubric(posting), load_vocabulary(), as_of or date.today())
    return run_audit(judge, files, progress)


def read_rubric(posting: AnyPath) -> Rubric:
    path = Path(posting)
    if path.is_dir():
        raise UserError(f"{path} is a folder. Give the posting's file first, and then the CVs.")
    files = find_files([path])
    if len(files) != 1:
        raise UserError(f"{path} is not one posting. Give the posting's own file.")
    try:
        return load_rubric(files[0].read(), name=files[0].name)
    except UnreadableError as error:
        raise UserError(f"The posting {path} cannot be read. {error}") from error


def _files(cvs: Sequence[AnyPath], *, but: AnyPath | None = None) -> list[InputFile]:
    """`but` is the posting, which people often keep in the same folder as the CVs."""
    posting = Path(but).resolve() if but else None
    files = [
        file
        for file in find_files(map(Path, cvs))
        if not (
            posting and file.name.endswith(posting.name) and Path(file.name).resolve() == posting
        )
    ]
    if not files:
        raise UserError("There is no CV to read there. Give CV files, a folder of them or a ZIP.")
    return files


def _reweighted(rubric: Rubric, weights: Mapping[str, float]) -> Rubric:
    try:
        merged = Weights.model_validate(rubric.weights.model_dump() | dict(weights))
    except ValidationError as error:
        wrong = ", ".join(str(problem["loc"][0]) for problem in error.errors())
        raise UserError(
            f"These weights cannot be used: {wrong}. Give a number of 0 or more to any of "
            f"{', '.join(Weights.model_fields)}."
        ) from error
    return rubric.model_copy(update={"weights": merged})
