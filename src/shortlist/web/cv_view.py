"""A CV made ready to show, as pages or as text, with a place for each quote to light up."""

import re
from bisect import bisect_left, bisect_right
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Literal

from shortlist.documents.boxes import boxes
from shortlist.documents.model import Box, Document, Line
from shortlist.hiring.pipeline.blind import BLOCK, MASK
from shortlist.hiring.reviews.queries import Review
from shortlist.matching.model import Part
from shortlist.profiles.model import Span
from shortlist.screening.masked import Quoted

_BULLET = re.compile(r"[•◦▪●·*–-][ \t]+")
_MASKED = re.compile(f"{BLOCK}+(?: {BLOCK}+)*")
LONGEST_HEADING = 60


@dataclass
class Piece:
    text: str
    quotes: list[str]  # The names of those that it is part of.


@dataclass
class Block:
    kind: Literal["heading", "bullet", "line"]
    span: Span
    spaced: bool
    pieces: list[Piece] = field(default_factory=list)


@dataclass
class Page:
    number: int
    width: float
    height: float
    marks: list[tuple[str, Box]] = field(default_factory=list)


def quoted_spans(review: Review) -> list[Span]:
    parts: list[Part | Quoted] = []
    if assessment := review.assessment:
        parts += [*assessment.verdicts, assessment.relevant_roles]
    if (deep := review.deep_review) and deep.cv == review.cv:
        parts += [*deep.claims(), *deep.opinions]
    return sorted({(s.start, s.end) for part in parts for s in part.sources if s.kind == "cv"})


def _name(span: Span) -> str:
    return "q{}-{}".format(*span)


def as_pages(document: Document, spans: list[Span]) -> list[Page]:
    pages = [Page(n, sheet.width, sheet.height) for n, sheet in enumerate(document.sheets, 1)]
    for span in spans:
        for page, left, top, right, bottom in boxes(document, *span):
            pages[page - 1].marks.append((_name(span), (left, top, right, bottom)))
    return pages


def as_text(document: Document, spans: list[Span]) -> list[Block]:
    text = document.text.replace("\n", " ")
    blocks, cuts = _blocks(document.lines), sorted({edge for span in spans for edge in span})
    for block in blocks:
        start, end = block.span
        own = [span for span in spans if span[0] < end and start < span[1]]
        inner = cuts[bisect_right(cuts, start) : bisect_left(cuts, end)]
        for left, right in pairwise([start, *inner, end]):
            # A mask's length would hint at what is under it.
            words = _MASKED.sub(MASK, text[left:right])
            block.pieces.append(Piece(words, [_name(s) for s in own if s[0] <= left < s[1]]))
    return blocks


def _blocks(lines: list[Line]) -> list[Block]:
    blocks: list[Block] = []
    start = 0
    for line in lines:
        end = start + len(line.text)
        if line.wrapped and blocks:
            blocks[-1].span = blocks[-1].span[0], end
        elif bullet := _BULLET.match(line.text):
            blocks.append(Block("bullet", (start + bullet.end(), end), line.spaced))
        else:
            stands_out = (line.bold or line.text.isupper()) and len(line.text) < LONGEST_HEADING
            blocks.append(Block("heading" if stands_out else "line", (start, end), line.spaced))
        start = end + 1
    return blocks
