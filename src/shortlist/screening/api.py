"""Parses, screens and audits files. `parse` and `screen` are the public Python API.

Each starts its workers before it imports the engine, so that they load side by side.
"""

from collections.abc import Mapping, Sequence
from datetime import date
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

from shortlist.documents.files import InputFile, find_files
from shortlist.errors import UserError
from shortlist.workers import Progress, Workers

if TYPE_CHECKING:
    from shortlist.screening.model import Audit, Parsing, Screening

AnyPath = str | PathLike[str]


def parse(*cvs: AnyPath, as_of: date | None = None, progress: Progress | None = None) -> "Parsing":
    """Read CVs, given as files, folders or ZIPs, into profiles."""
    files = list_files(cvs)
    with Workers(len(files)) as workers:
        from shortlist.screening import runs

        return runs.parse(workers, files, as_of or date.today(), progress)


def screen(
    posting: AnyPath,
    *cvs: AnyPath,
    as_of: date | None = None,
    weights: Mapping[str, float] | None = None,
    cache: bool = True,
    progress: Progress | None = None,
) -> "Screening":
    """Rank CVs, given as files, folders or ZIPs, against a posting or a rubric file.

    `weights` replaces the weights of the dimensions that it names.
    """
    files = list_files(cvs, but=Path(posting))
    with Workers(len(files), warm_up="shortlist.screening.tasks:warm_up") as workers:
        from shortlist.screening import runs

        judge = runs.make_judge(Path(posting), as_of or date.today(), weights or {})
        return runs.screen(workers, judge, files, progress, use_cache=cache)


def audit(
    posting: AnyPath, *cvs: AnyPath, as_of: date | None = None, progress: Progress | None = None
) -> "Audit":
    from shortlist.screening import runs
    from shortlist.screening.audit import run_audit

    files = list_files(cvs, but=Path(posting))
    return run_audit(runs.make_judge(Path(posting), as_of or date.today(), {}), files, progress)


def list_files(cvs: Sequence[AnyPath], *, but: Path | None = None) -> list[InputFile]:
    """`but` is the posting, which people often keep in the same folder as the CVs."""
    files = find_files(map(Path, cvs))
    if but:
        files = [f for f in files if f.path.name != but.name or f.path.resolve() != but.resolve()]
    if not files:
        raise UserError("There is no CV to read there. Give CV files, a folder of them or a ZIP.")
    return files
