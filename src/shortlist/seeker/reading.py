"""Turns a CV or a profile into facts, for the seeker to confirm."""

from shortlist.documents.formats import decode
from shortlist.documents.read import read_document
from shortlist.seeker.facts import Facts
from shortlist.seeker.sources.cv import read_cv
from shortlist.seeker.sources.outline import read_outline


def read_facts(data: bytes, name: str) -> Facts:
    return read_with_warnings(data, name)[0]


def read_with_warnings(data: bytes, name: str) -> tuple[Facts, list[str]]:
    """`name` is the file's. Each warning is a sentence that tells the seeker what to check."""
    draft = read_outline(decode(data)) if name.lower().endswith(".md") else None
    return (draft or read_cv(read_document(data, name=name))).finish()
