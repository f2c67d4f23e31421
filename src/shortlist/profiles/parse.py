"""Finds the structure of a CV."""

import re

from shortlist.documents.model import Document
from shortlist.profiles.model import ParsedCV, Passage


def parse_cv(document: Document) -> ParsedCV:
    lines = re.finditer(r"\w.*", document.text)
    passages = [Passage(span=line.span(), section="other") for line in lines]
    return ParsedCV(masked=document.text, passages=passages)
