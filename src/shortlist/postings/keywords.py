"""Recognises a posting that is only a list of keywords."""

import re

from shortlist.documents.model import Document
from shortlist.postings.languages import OWN_NAMES
from shortlist.postings.patterns import phrases
from shortlist.postings.rows import LONGEST_SENTENCE, Row, read_rows
from shortlist.postings.tagger.reading import Tagged

_LONGEST_KEYWORD = 8  # Words.
_SEPARATOR = re.compile(r"(?:[,;\t]| [|•·] )(?![^()]{0,80}\))(?!\d{3}\b)")
_ITS_OWN_HEADING = re.compile(r"(?i)(?:key ?words?|(?:key )?skills?):?")
_NEVER_A_KEYWORD = phrases(r"""
    (?:\w+ )?(?:responsibilities|duties|qualifications)|requirements|essential|desirable|required
    preferred|(?:nice|good|must)[- ](?:to[- ])?haves?|skills (?:and|&) experience
    (?:job )?title|location|salary|pay|hours
""")
_SENTENCE = phrases(
    r"we|you|your|our|(?<!-)(?-i:is|are)|must|wanted|needed|apply|[a-z]{4}[.!?] \w+"
)


def read_keywords(document: Document, tagged: list[Tagged]) -> list[str] | None:
    if document.language not in OWN_NAMES:
        return None  # Its sentences can't be told from keywords, least of all without spaces.
    if any(_is_heading(one, document) for one in tagged[1:]):
        return None
    # One long keyword looks like a line that ran out of room, unless commas do the separating.
    if not any(_SEPARATOR.search(line.text) for line in document.lines):
        lines = [
            line.model_copy(update={"spaced": True, "wrapped": False}) for line in document.lines
        ]
        document = Document(lines=lines)
    rows = read_rows(document)
    if rows and _ITS_OWN_HEADING.fullmatch(rows[0].text):
        rows = rows[1:]
    if len({bool(row.marker) for row in rows}) > 1 or any(map(_is_advert_line, rows)):
        return None
    keywords = [keyword for row in rows for keyword in _split(row.text)]
    return None if any(map(_is_too_long, keywords)) else keywords


def _is_too_long(keyword: str) -> bool:
    return len(keyword.split()) > _LONGEST_KEYWORD or len(keyword) > LONGEST_SENTENCE


def _is_advert_line(row: Row) -> bool:
    label, colon, _ = row.text.partition(":")
    is_a_field = label.lower() in ("location", "salary", "pay", "hours", "title", "job title")
    if _NEVER_A_KEYWORD.fullmatch(label) and (colon or not is_a_field):
        return True
    return row.text.endswith(":") or bool(_SENTENCE.search(row.text))


def _is_heading(one: Tagged, document: Document) -> bool:
    """ "Benefits" and "Education" are keywords too, unless they stand out."""
    stands_out = one.sentence.bold or (one.sentence.spaced and not document.lines[-1].spaced)
    return one.likeliest == "heading" and (stands_out or document.language != "en")


def _split(text: str) -> list[str]:
    pieces = [piece.strip().strip('"').rstrip(".") for piece in _SEPARATOR.split(text)]
    if len(pieces) > 1 and re.search(r"(?:^|^\S+ )or ", pieces[-1]) and ";" not in text:
        return [text] if len(pieces) <= 4 else pieces  # "Sage, Xero or QuickBooks"
    return [piece.removeprefix("and ") for piece in pieces if re.search(r"\w", piece)]
