"""Finds where on its pages a span of a document's text is printed, without the file."""

import math
import re

from shortlist.documents.model import Box, Document, Line, Piece

# In ems, between Helvetica and Times.
_WIDTHS = {
    letter: width
    for letters, width in (
        (" ijl.,:;'’|!", 0.26),
        ("ftI/()[]-·", 0.31),
        ("r•*", 0.35),
        ("cksvxyzJ", 0.48),
        ("ABCDEFKLPRSTVXYZ&", 0.64),
        ("wGHNOQU", 0.73),
        ("mMW@%—", 0.86),
    )
    for letter in letters
}
_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]")


def boxes(document: Document, start: int, end: int) -> list[tuple[int, float, float, float, float]]:
    """(page from 1, left, top, right, bottom) for each line of the span, trimmed to it."""
    found: list[tuple[int, float, float, float, float]] = []
    offset = 0
    for line in document.lines:
        if offset >= end:
            break
        if offset + len(line.text) > start:
            for page, (left, top, right, bottom) in _touched(line, start - offset, end - offset):
                if page > len(document.sheets):
                    continue
                sheet = document.sheets[page - 1]
                left, right = (round(min(max(x, 0), sheet.width), 1) for x in (left, right))
                top, bottom = (round(min(max(y, 0), sheet.height), 1) for y in (top, bottom))
                if found and found[-1][::2] == (page, top, bottom):
                    _, other_left, _, other_right, _ = found.pop()
                    left, right = min(left, other_left), max(right, other_right)
                found.append((page, left, top, right, bottom))
        offset += len(line.text) + 1
    return found


def pieces_of(line: Line) -> list[Piece]:
    return line.pieces or ([Piece(0, line.page, line.box)] if line.box else [])


def share(text: str, count: int) -> float:
    """About how much of the text's width its first letters take."""
    return _width(text[:count]) / _width(text)


def _width(text: str) -> float:
    return sum(_WIDTHS.get(letter, 0.53 if letter < "\u2e80" else 1) for letter in text)


def _touched(line: Line, start: int, end: int) -> list[tuple[int, Box]]:
    pieces = pieces_of(line)
    ends = [*(piece.start for piece in pieces[1:]), len(line.text)]
    touched = []
    for piece, piece_end in zip(pieces, ends, strict=False):
        text = line.text[piece.start : piece_end].rstrip()
        first, last = max(0, start - piece.start), min(len(text), end - piece.start)
        if first < last:
            box = piece.box if piece.turned else _trim(piece.box, text, first, last, line.size)
            touched.append((piece.page, box))
    return touched


def _trim(box: Box, text: str, first: int, last: int, size: float | None) -> Box:
    left, top, right, bottom = box
    if _RIGHT_TO_LEFT.search(text):
        first, last = 0, len(text)
    width, em = right - left, size or bottom - top
    # So wide a text may be in a typewriter's font, whose letters are all alike.
    even = width > 1.12 * em * _width(text)

    def edge(count: int, outwards: int) -> float:
        guesses = [share(text, count), *[count / len(text)] * even]
        guess = max(guesses) if outwards > 0 else min(guesses)
        # The ends are known, and errors add up with the distance from them.
        doubt = 0.17 * math.sqrt(count * (len(text) - count) / len(text)) / len(text)
        return left + width * min(max(guess + outwards * doubt, 0), 1) + outwards * 0.15 * em

    return edge(first, -1), top - 0.12 * em, edge(last, 1), bottom + 0.12 * em
