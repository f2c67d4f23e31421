"""Sends files through the workers, and parts the results from the unreadable files."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from shortlist.documents.files import InputFile
from shortlist.errors import UnreadableError
from shortlist.screening.model import Unreadable
from shortlist.workers import Workers

Progress = Callable[[int, int], None]  # Takes how many files are done, and how many there are.
Result = TypeVar("Result")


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
