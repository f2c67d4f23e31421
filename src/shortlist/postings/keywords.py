"""Recognises a posting that is only a list of keywords."""

import re

from shortlist.documents.model import Document, Line
from shortlist.postings.headings import heading_kind, is_stock_heading
from shortlist.postings.patterns import Pattern, phrases
from shortlist.postings.rows import Row, read_rows

_LONGEST_KEYWORD = 8  # Words.
_SEPARATOR = Pattern(r"(?:[,;\t]| [|•·] )(?![^()]{0,80}\))(?!\d{3}\b)")
_NEVER_A_KEYWORD = phrases("""
    (?:\\w+ )?(?:responsibilities|duties|qualifications):?|requirements|essential|desirable|required
    preferred|(?:nice|good)[- ]to[- ]haves?|skills (?:and|&) experience
""")
_SENTENCE = phrases(
    r"we|you|your|our|(?<!-)(?-i:is|are)|must|wanted|needed|apply|[a-z]{4}[.!?] \w+"
)


def read_keywords(document: Document) -> list[str] | None:
    if any(_is_heading(line, document) for line in document.lines[1:]):
        return None
    # One long keyword looks like a line that ran out of room, unless commas do the separating.
    if not any(_SEPARATOR.search(line.text) for line in document.lines):
        lines = [
            line.model_copy(update={"spaced": True, "wrapped": False}) for line in document.lines
        ]
        document = Document(lines=lines)
    rows = read_rows(document)
    if rows and re.fullmatch(r"(?i)(?:key ?words?|(?:key )?skills?):?", rows[0].text):
        rows = rows[1:]
    if len({bool(row.marker) for row in rows}) > 1 or any(map(_is_advert_line, rows)):
        return None
    keywords = [keyword for row in rows for keyword in _split(row.text)]
    return None if any(len(k.split()) > _LONGEST_KEYWORD for k in keywords) else keywords


def _is_advert_line(row: Row) -> bool:
    label, colon, _ = row.text.partition(":")
    if colon and (heading_kind(label) != "unknown" or "title" in label.lower()):
        return True
    if (
        " " in row.text
        and is_stock_heading(row.text)
        and heading_kind(row.text) in ("must", "nice")
    ):
        return True
    return bool(_NEVER_A_KEYWORD.fullmatch(row.text) or _SENTENCE.search(row.text))


def _is_heading(line: Line, document: Document) -> bool:
    """ "Benefits" and "Education" are keywords too, unless they stand out from the next line."""
    return (
        (line.bold or line.spaced) and not document.lines[-1].spaced and is_stock_heading(line.text)
    )


def _split(text: str) -> list[str]:
    pieces = [piece.strip().strip('"').rstrip(".") for piece in _SEPARATOR.split(text)]
    if len(pieces) > 1 and re.search(r"(?:^|^\S+ )or ", pieces[-1]) and ";" not in text:
        return [text] if len(pieces) <= 4 else pieces  # "Sage, Xero or QuickBooks"
    return [piece.removeprefix("and ") for piece in pieces if re.search(r"\w", piece)]
