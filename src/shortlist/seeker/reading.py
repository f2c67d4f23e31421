"""Turns a CV or a profile into facts, for the seeker to confirm."""

import re

from shortlist.documents.formats import decode
from shortlist.documents.limits import check_size
from shortlist.documents.read import read_document
from shortlist.errors import UnreadableError, UserError
from shortlist.seeker.facts import Facts
from shortlist.seeker.sources.cv import read_cv
from shortlist.seeker.sources.draft import Draft
from shortlist.seeker.sources.loading import load_json, load_yaml
from shortlist.seeker.sources.outline import read_outline
from shortlist.seeker.sources.profile import read_profile

_BINARY = re.compile(rb"%PDF|PK\x03\x04|\xd0\xcf\x11\xe0|\{\\rtf|\x89PNG|\xff\xd8\xff")
_JSON = re.compile(rb'(?:\xef\xbb\xbf)?\s*\{\s*"')


def read_facts(data: bytes, name: str) -> Facts:
    return read_with_warnings(data, name)[0]


def read_with_warnings(data: bytes, name: str) -> tuple[Facts, list[str]]:
    """`name` is the file's. Each warning is a sentence that tells the seeker what to check."""
    check_size(len(data))
    if not data.strip():
        raise UserError("The profile is empty. Add your name, jobs, education and skills to it.")
    draft = None if _BINARY.match(data) else _read_typed(data, name.lower().rpartition(".")[2])
    try:
        return (draft or read_cv(read_document(data, name=name))).finish()
    except UnreadableError as error:
        # The readers' advice is worded for a recruiter.
        cause = re.sub(r" Ask for [^.]*\.", "", str(error)).rstrip(".")
        raise UnreadableError(
            f"{cause}. You can also give your CV as a Word file, or type it out in Markdown."
        ) from error


def _read_typed(data: bytes, extension: str) -> Draft | None:
    if extension in ("yaml", "yml"):
        value, warnings = load_yaml(_text(data))
        draft = read_profile(value)
        draft.warnings += warnings
        return draft
    if extension == "json" or _JSON.match(data):
        return read_profile(load_json(_text(data)))
    return read_outline(_text(data)) if extension in ("md", "markdown") else None


def _text(data: bytes) -> str:
    return decode(data).removeprefix("\ufeff")
