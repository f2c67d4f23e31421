"""Parsing and screening files that are not stored. Only MCP offers these."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import date
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from pydantic import Base64Bytes, Field

from shortlist.assistant.results import Item, Result
from shortlist.assistant.tools.tool import Arguments, Context, Tool
from shortlist.documents.files import InputFile, close_archives, files_in, find_files
from shortlist.errors import ForbiddenError, UnreadableError, UserError
from shortlist.matching.judge import Judge
from shortlist.matching.vocabulary.entries import load_vocabulary
from shortlist.postings.load import load_rubric
from shortlist.screening import runs
from shortlist.screening.model import Unreadable
from shortlist.wording import count

MOST_FILES = 200


class File(Arguments):
    """Give one of text, base64 and path."""

    name: str = Field(default="file.txt", max_length=300)
    text: str | None = None
    base64: Base64Bytes | None = None
    path: Path | None = Field(default=None, description="A file, folder or ZIP. Only over stdio.")


class CVs(Arguments):
    cvs: list[File] = Field(min_length=1, max_length=MOST_FILES)


class Screen(CVs):
    posting: File


@contextmanager
def _opened(context: Context, given: Sequence[File]) -> Iterator[list[InputFile]]:
    with TemporaryDirectory(prefix="shortlist-") as folder:
        found = []
        for number, file in enumerate(given):
            if [file.text, file.base64, file.path].count(None) != 2:
                raise UserError("Give each file as one of text, base64 and path.")
            if file.path and not context.is_local:
                raise ForbiddenError("No path is read over HTTP. Send the text, or base64.")
            if file.path:
                found += find_files([file.path.expanduser()])
                continue
            content = file.base64 or (file.text or "").encode("utf-8-sig", "replace")
            (path := Path(folder, str(number))).write_bytes(content)
            found += files_in(path, file.name)
        try:
            if not 0 < len(found) <= MOST_FILES:
                raise UserError(f"Give 1 to {MOST_FILES} CVs. `shortlist screen` takes more.")
            yield found
        finally:
            close_archives()


def _failed(unreadable: list[Unreadable]) -> list[Item]:
    return [Item(text=f"{one.file}: {one.error}", data=dict(one)) for one in unreadable]


def parse_files(context: Context, asked: CVs) -> Result:
    """Reads CVs into profiles: contact details, jobs, education and skills. Nothing is stored."""
    with _opened(context, asked.cvs) as files:
        found = runs.parse(context.engine(), files, date.today(), None)
    items = [
        Item(
            text=f"{one.file}: {one.name or 'no name'}, {count(len(one.jobs), 'job')}",
            data=one.model_dump(mode="json", exclude={"hidden_text"}),
        )
        for one in found.profiles
    ]
    return Result(text=f"Read {count(len(items), 'CV')}.", items=items + _failed(found.unreadable))


def screen_files(context: Context, asked: Screen) -> Result:
    """Ranks CVs against a posting, with a quote for each verdict. Nothing is stored."""
    with _opened(context, [asked.posting]) as (posting, *others):
        if others:
            raise UserError("Give the posting's own file.")
        try:
            rubric = context.engine().call(partial(load_rubric, posting.read(), name=posting.name))
        except UnreadableError as error:
            raise UserError(f"The posting cannot be read. {error}") from error
    judge = Judge(rubric, load_vocabulary(), date.today())
    with _opened(context, asked.cvs) as files:
        found = runs.screen(context.engine(), judge, files, None, use_cache=False)
    items = [
        Item(
            text=f"{one.rank}. {one.name or one.file}: score {one.score:.1f}, advice {one.advice}",
            data=one.model_dump(mode="json", exclude={"ignored"}),
        )
        for one in found.candidates
    ]
    listed = "; ".join(f"{one.id}: {one.text}" for one in rubric.requirements)
    text = " ".join([f"Ranked {count(len(items), 'CV')} against {listed}.", *found.warnings])
    return Result(text=text, items=items + _failed(found.unreadable))


TOOLS = list(map(Tool.of, (parse_files, screen_files)))
