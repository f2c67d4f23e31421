"""Cuts a document into blocks: sentences and list items, joined over wrapped lines."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from shortlist.documents.model import Document, Line
from shortlist.profiles.dates import Dates, find_dates, puts_day_first
from shortlist.profiles.model import Section, Span
from shortlist.text.sentences import sentence_spans
from shortlist.text.words import words_of

_MARKER = re.compile(
    r"\s*(?:[•●○◦▪▫■□◆◇♦❖►▶▸➢➤➔→✓✔☑★∙·‣⁃»\ue000-\uf8ff]\s*|[-–—*+>o§]\s+|[-*](?=[A-Z][a-z])"
    r"|\(?\d{1,2}[.)]\s+(?!\d))"
)
_ENTRY_BREAK = re.compile(r"; (?=[A-Z\d])|(?<=[\d)t] )[•|] (?=[A-Z])")
_ALNUM = re.compile(r"[^\W_]")
_DASH_AT_BREAK = re.compile(r"\d\s?(?:[-–—]|to)\n|\d\n(?:[-–—]|to\b)")


@dataclass(slots=True, eq=False)
class Block:
    """Offsets are into `text` unless they are called spans, which are into the document."""

    start: int
    text: str  # Hidden details are blanked as they are found.
    line: Line  # The line on which its paragraph starts.
    bullet: bool = False
    opens: bool = True  # It starts a paragraph.
    closes: bool = True  # It ends one.
    underlined: bool = False
    dates: list[Dates] = field(default_factory=list)
    hidden: list[Span] = field(default_factory=list)
    section: Section = "header"
    is_heading: bool = False
    guessed: bool = True  # No heading says what it is.
    job: int | None = None
    head_end: int = 0  # The text up to here heads the job.
    words: tuple[str, ...] = field(init=False)
    is_blank: bool = field(init=False)

    def __post_init__(self) -> None:
        self.set_text(self.text)

    def set_text(self, text: str) -> None:
        self.text, self.words = text, words_of(text)
        self.is_blank = not self.words and not _ALNUM.search(text)

    def span(self, start: int, end: int) -> Span:
        return self.start + start, self.start + end

    def hide(self, start: int = 0, end: int | None = None) -> None:
        end = len(self.text) if end is None else end
        self.set_text(blank(self.text, start, end))
        self.hidden.append(self.span(start, end))
        self.dates = [d for d in self.dates if d.end <= start or d.start >= end]


def blank(text: str, start: int, end: int, filler: str = " ") -> str:
    return text[:start] + filler * (end - start) + text[end:]


def trim(text: str, start: int, end: int, edges: str = " \t,;:|•·-–—/") -> tuple[int, int]:
    piece = text[start:end]
    start += len(piece) - len(piece.lstrip(edges))
    return start, start + len(piece.strip(edges))


def read_blocks(document: Document) -> list[Block]:
    text = document.text.replace("\n", " ").replace("\xa0", " ")
    text = text.replace("\xad", "-").replace("\u2010", "-").replace("\u2011", "-")
    day_first = puts_day_first(text)
    blocks: list[Block] = []
    lone_marker = False
    for start, end, line in _paragraphs(document):
        marker = _MARKER.match(text, start, end)
        if not _ALNUM.search(text, start, end):
            lone_marker = bool(marker) and end - start == 1
            if blocks and end - start > 2:
                blocks[-1].underlined = True
            continue
        if marker and text[end - 2 : end] == " " + text[start]:
            marker = None  # "- Skills -" is a decorated heading.
        start = marker.end() if marker else start
        for left, right in _pieces(text, start, end):
            block = Block(left, text[left:right], line, lone_marker or bool(marker))
            block.opens, block.closes = left == start, right == end
            block.dates = find_dates(block.text, day_first)
            blocks.append(block)
        lone_marker = False
    return blocks


def _paragraphs(document: Document) -> list[tuple[int, int, Line]]:
    paragraphs: list[tuple[int, int, Line]] = []
    offset, above = 0, ""
    for line in document.lines:
        end = offset + len(line.text)
        if paragraphs and (line.wrapped or _continues_range(above, line.text)):
            paragraphs[-1] = (paragraphs[-1][0], end, paragraphs[-1][2])
        else:
            paragraphs.append((offset, end, line))
        offset, above = end + 1, f"{above} {line.text}"[-30:]
    return paragraphs


def _continues_range(above: str, below: str) -> bool:
    """A narrow column breaks "May 2019 - June 2021" before or after its dash, or both."""
    if len(below) > 22 or not _DASH_AT_BREAK.search(f"{above[-5:]}\n{below}"):
        return False
    joined = f"{above} {below}"
    ends = (d.start < len(above) and d.end == len(joined) for d in find_dates(joined))
    return below == "to" or any(ends)


def _pieces(text: str, start: int, end: int) -> list[Span]:
    """The sentences of a paragraph. Together they reach both of its ends."""
    paragraph = text[start:end]
    spans = [one for span in sentence_spans(paragraph) for one in _entries(paragraph, *span)]
    spans = [(start + left, start + right) for left, right in spans] or [(start, end)]
    spans[0] = start, spans[0][1]
    spans[-1] = spans[-1][0], end
    return spans


def _entries(text: str, start: int, end: int) -> Iterator[Span]:
    """Parts "Clerk, Larch (2003-2005); Cashier, Birch (2001-2003)"."""
    for found in _ENTRY_BREAK.finditer(text, start, end):
        before = text[max(start, found.start() - 200) : found.start()]
        after = text[found.end() : min(end, found.end() + 200)]
        if all(any(dates.is_range for dates in find_dates(side)) for side in (before, after)):
            yield start, found.start() + 1 if found[0] == "; " else found.start() - 1
            start = found.end()
    yield start, end
