"""The one way in: the bytes of a posting or of a rubric file become a rubric."""

from shortlist.documents.read import read_document
from shortlist.errors import UserError
from shortlist.postings.extract import extract_rubric
from shortlist.postings.model import Rubric


def load_rubric(data: bytes, *, name: str = "") -> Rubric:
    rubric = extract_rubric(read_document(data, name=name))
    if not rubric.requirements:
        raise UserError('No requirement was found. List them under a heading "Requirements".')
    return rubric
