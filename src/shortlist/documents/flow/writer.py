"""Collects styled text into lines and tables, and sets aside what the style hides."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import groupby, pairwise

from shortlist.documents import cues, visibility
from shortlist.documents.characters import repair
from shortlist.documents.layout.columns import are_columns
from shortlist.documents.limits import check_characters
from shortlist.documents.model import Document, HiddenText, Line
from shortlist.documents.visibility import WHITE, Colour

Cell = list[Line]

_PAGE_WORDS = re.compile(r"[\W\d]*(?:page)?[\W\d]*(?:of)?[\W\d]*", re.I)


@dataclass(frozen=True)
class Style:
    colour: Colour | None = None  # None where the viewer picks one that shows.
    background: Colour | None = WHITE  # None for a picture, or anything else that is not known.
    size: float | None = None
    bold: bool = False
    hidden: str | None = None  # How the text is hidden, other than by its colour or size.


@dataclass
class Block:
    lines: list[Line] = field(default_factory=list)
    runs: list[tuple[str, Style]] = field(default_factory=list)  # Of the unfinished line.
    marker: str = ""
    spaced: bool = False
    had_hidden: bool = False


class Writer:
    def __init__(self) -> None:
        self.links: list[str] = []
        # The colours of shapes that float behind the text, in places that only a viewer knows.
        self.backdrops: set[Colour | None] = set()
        self._block = Block()
        self._hidden: list[tuple[str, list[str]]] = []
        self._hiding: str | None = None
        self._characters = 0

    def write(self, text: str, style: Style) -> None:
        self._characters += len(text)
        check_characters(self._characters)
        if not text.strip():
            self._block.runs.append((text, style))
            if self._hiding:
                self._hidden[-1][1].append(text)
            return
        how = self._how_hidden(style)
        if how:
            if how != self._hiding:
                self._hidden.append((how, []))
            self._hidden[-1][1].append(text)
            self._block.had_hidden = True
            # White letters are also used as padding between visible words.
            text = " " if how == visibility.BLENDS_IN or " " in text else ""
        self._block.runs.append((text, style))
        self._hiding = how

    def start_item(self, marker: str = "•") -> None:
        self._block.marker = marker

    def end_line(self, *, blank_counts: bool = True) -> None:
        block = self._block
        text = repair("".join(text for text, _ in block.runs).replace("\n", " "))
        if text:
            inked = [(len(text.strip()), style) for text, style in block.runs]
            line = Line(
                text=f"{block.marker} {text}"
                if block.marker and not text.startswith("•")
                else text,
                size=max(inked, key=lambda run: run[0])[1].size,
                bold=2 * sum(n for n, style in inked if style.bold) > sum(n for n, _ in inked),
                spaced=block.spaced,
            )
            block.lines.append(line)
            block.spaced, block.marker = False, ""
        elif blank_counts and not block.had_hidden:
            block.spaced = True
        if blank_counts:
            block.marker = ""
        if self._hiding:
            self._hidden[-1][1].append(" ")
        block.runs, block.had_hidden = [], False

    def open_block(self) -> Block:
        """Starts lines of their own, as of a cell or a text box. Returns the interrupted block."""
        outer, self._block = self._block, Block()
        return outer

    def close_block(self, outer: Block) -> Cell:
        self.end_line(blank_counts=False)
        inner, self._block = self._block, outer
        return inner.lines

    @contextmanager
    def apart(self) -> Iterator[Cell]:
        """The list holds, afterwards, the lines that were written within."""
        lines: Cell = []
        outer = self.open_block()
        yield lines
        lines += self.close_block(outer)

    def add(self, lines: list[Line], *, spaced: bool = False) -> None:
        if lines:
            lines[0].spaced |= spaced or self._block.spaced
            self._block.lines += lines
            self._block.spaced = False

    def add_margin(self, lines: list[Line], seen: set[str]) -> None:
        """Adds a header or footer, without page numbers and the lines of another one."""
        new = [x for x in lines if x.text not in seen and not _is_page_label(x.text)]
        seen.update(line.text for line in lines)
        self.add(new, spaced=True)

    def add_table(self, rows: list[list[Cell]]) -> None:
        for width, group in groupby(rows, key=len):
            alike = list(group)
            used = [n for n in range(width) if any(row[n] for row in alike)]
            alike = [[row[n] for n in used] for row in alike]
            if len(used) > 1 and len(alike) > 1 and are_columns([_pair(row) for row in alike]):
                self.add([line for row in alike for line in row[0]], spaced=True)
                self._block.spaced = True
                alike = [row[1:] for row in alike if any(row[1:])]
            for row in alike:
                self._add_row([cell for cell in row if cell])

    def finish(self) -> Document:
        self.end_line(blank_counts=False)
        lines = self._block.lines
        for above, line in pairwise(lines):
            # People also end a line by hand in the middle of a sentence.
            if not line.spaced and line.text[0].islower() and 60 < len(above.text) < 130:
                unfinished = not above.text.endswith((".", "!", "?"))
                line.wrapped = cues.continues(
                    above.text, line.text, full=False, long=unfinished, hanging=False
                )
        hidden = [HiddenText(text=repair("".join(parts)), how=how) for how, parts in self._hidden]
        return Document(lines=lines, hidden=hidden, links=self.links)

    def _add_row(self, cells: list[Cell]) -> None:
        if not cells:
            self._block.spaced = True
        elif len(cells) == 2 and cues.is_marker(cells[0][0].text) and len(cells[0]) == 1:
            cells[1][0].text = f"{cells[0][0].text} {cells[1][0].text}"
            self.add(cells[1])
        elif all(len(cell) == 1 for cell in cells) or _is_dated(cells):
            firsts = [cell[0] for cell in cells]
            longest = max(firsts, key=lambda line: len(line.text))
            self.add([longest.model_copy(update={"text": "\t".join(x.text for x in firsts)})])
            self.add([line for cell in sorted(cells, key=len) for line in cell[1:]])
        else:
            for cell in cells:
                self.add(cell, spaced=len(cell) > 3)

    def _how_hidden(self, style: Style) -> str | None:
        if style.hidden:
            return style.hidden
        if style.size is not None and style.size < visibility.SMALLEST_SIZE:
            return visibility.TINY
        behind = {style.background, *(self.backdrops if style.background == WHITE else ())}
        ink = style.colour
        if ink and all(colour and visibility.blends_in(ink, colour) for colour in behind):
            return visibility.BLENDS_IN
        return None


def _pair(row: list[Cell]) -> tuple[str, str]:
    left, right = row[0], [line for cell in row[1:] for line in cell]
    return left[0].text if left else "", right[0].text if right else ""


def _is_dated(cells: list[Cell]) -> bool:
    """A job in one cell, and beside it a cell with its dates."""
    return len(cells) == 2 and any(len(c) <= 2 and cues.is_date(c[0].text) for c in cells)


def _is_page_label(text: str) -> bool:
    return len(text) < 20 and sum(map(str.isdigit, text)) < 5 and bool(_PAGE_WORDS.fullmatch(text))
