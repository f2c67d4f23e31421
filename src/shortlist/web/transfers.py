"""Files on their way in and out."""

import re
import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import quote

from fastapi import Request, Response, UploadFile

from shortlist.documents.files import InputFile, close_archives, files_in
from shortlist.documents.limits import MAX_BYTES, check_size
from shortlist.errors import UnreadableError, UserError
from shortlist.hiring.knowledge.content import read_upload
from shortlist.postings.load import load_rubric
from shortlist.postings.model import Rubric
from shortlist.workers import Workers

LONGEST_NAME = 300


def name_of(upload: UploadFile) -> str:
    """It is only ever shown, and never used as a path."""
    return (upload.filename or "file").replace("\\", "/")[-LONGEST_NAME:]


def content_of(upload: UploadFile) -> bytes:
    check_size(upload.size or 0)
    return upload.file.read(MAX_BYTES + 1)


@contextmanager
def as_files(uploads: Sequence[UploadFile]) -> Iterator[list[InputFile]]:
    """With each ZIP opened, and without a folder's litter."""
    with TemporaryDirectory(prefix="shortlist-") as folder:
        files = []
        for number, upload in enumerate(upload for upload in uploads if upload.filename):
            with (path := Path(folder, str(number))).open("wb") as file:
                shutil.copyfileobj(upload.file, file)
            files += files_in(path, name_of(upload))
        try:
            yield files
        finally:
            close_archives()


def read_posting(engine: Workers, text: str, upload: UploadFile | None) -> Rubric:
    has_file = bool(upload and upload.filename)
    if has_file == bool(text.strip()):
        raise UserError("Paste the posting or choose its file, but not both.")
    try:
        if upload and has_file:
            return engine.call(partial(load_rubric, content_of(upload), name=name_of(upload)))
        name = "posting.md" if re.search(r"(?m)^#{1,3} \w", text) else "posting.txt"
        return engine.call(partial(load_rubric, text.encode("utf-8-sig", "replace"), name=name))
    except UnreadableError as error:
        raise UserError(f"The posting cannot be read. {error}") from error


def read_article(engine: Workers, upload: UploadFile) -> tuple[str, str]:
    """Its title and its HTML."""
    name = name_of(upload)
    try:
        title, html = engine.call(partial(read_upload, content_of(upload), name))
    except UnreadableError as error:
        raise UserError(f"The file cannot be read. {error}") from error
    return title or Path(name).stem[:200].strip() or "Untitled", html


def download(name: str, content: bytes, type: str = "application/octet-stream") -> Response:
    """A browser saves it, and would run nothing in it even if it were made to open it."""
    headers = {
        "Content-Disposition": f"attachment; filename*=UTF-8''{quote(name, '', errors='replace')}",
        "Content-Security-Policy": "default-src 'none'; sandbox",
    }
    return Response(content, media_type=type, headers=headers)


def playable(request: Request, content: bytes, type: str) -> Response:
    """Safari plays only what it can fetch in parts."""
    headers, size = {"Accept-Ranges": "bytes"}, len(content)
    asked = re.fullmatch(r"bytes=(\d{1,10})-(\d{0,10})", request.headers.get("range", ""))
    if not asked or not (first := int(asked[1])) <= (last := min(int(asked[2] or size), size - 1)):
        return Response(content, 200, headers, type)
    headers["Content-Range"] = f"bytes {first}-{last}/{size}"
    return Response(content[first : last + 1], 206, headers, type)
