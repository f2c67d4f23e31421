"""Turns pages of fragments into lines, and tells from their geometry which are wrapped."""

import itertools
import re
from statistics import median

from shortlist.documents import cues
from shortlist.documents.boxes import pieces_of, share
from shortlist.documents.layout.margins import remove_running_text
from shortlist.documents.layout.model import Fragment, Page, Row
from shortlist.documents.layout.order import reading_order
from shortlist.documents.model import Box, Line, Piece

_NEIGHBOURS = 12  # How many rows up and down show where a column ends.
_BROKEN_WORD = re.compile(r"([^\W\d_]+)[-‐]$")


def lay_out(pages: list[Page]) -> list[Line]:
    rows = [reading_order(page.fragments) for page in pages]
    running = remove_running_text(pages, rows)
    body = [(number, row) for number, page_rows in enumerate(rows, 1) for row in page_rows]
    lines = [_line(row, number, pages[number - 1]) for number, row in body]
    steps = [
        (b[0].top - a[0].top) / max(b[0].size, 1) for (_, a), (_, b) in itertools.pairwise(body)
    ]
    usual = sorted([step for step in steps if 0.8 < step < 3] or [1.2])
    usual_step = median(usual[: len(usual) // 2 + 1])
    for place in range(1, len(body)):
        (page_above, above), (number, row) = body[place - 1], body[place]
        line = lines[place]
        gap = (row[0].top - above[0].bottom) / max(min(row[0].size, above[0].size), 1)
        line.spaced = number == page_above and not -1.5 < gap < usual_step - 1 + 0.45
        if len(row) == 1 and (not line.spaced or (line.text[0].islower() and 0 < gap < 1.3)):
            line.wrapped = _is_wrapped(body, place, pages[page_above - 1])
            line.spaced &= not line.wrapped
    lines += [_line(row, number, pages[number - 1], spaced=True) for number, row in running]
    return _mend_hyphens(lines)


def _line(row: Row, number: int, page: Page, spaced: bool = False) -> Line:
    top, bottom = min(f.top for f in row), max(f.bottom for f in row)
    x, y = page.shift

    def box(left: float, right: float, reach: tuple[float, float] | None = None) -> Box:
        upper, lower = reach or (top, bottom)
        return round(left + x, 1), round(upper + y, 1), round(right + x, 1), round(lower + y, 1)

    text, pieces = "", []
    for place, fragment in enumerate(row):
        text += _separator(row[place - 1], fragment) if place else ""
        start, left, reach = len(text), fragment.left, fragment.reach
        if fragment.indent is not None and not reach:
            pieces.append(Piece(start, number, box(left, fragment.indent)))
            start, left = start + fragment.text.find(" ") + 1, fragment.indent
        pieces.append(Piece(start, number, box(left, fragment.right, reach), bool(reach)))
        text += fragment.text
    plain = len(pieces) == 1 and not pieces[0].turned
    return Line(
        text=text,
        page=number,
        box=pieces[0].box if plain else box(row[0].left, row[-1].right),
        pieces=[] if plain else pieces,
        size=round(max(row, key=lambda fragment: len(fragment.text)).size, 1),
        bold=sum(len(f.text) for f in row if f.bold) > len(text) / 2,
        spaced=spaced,
    )


def _separator(before: Fragment, fragment: Fragment) -> str:
    gap = (fragment.left - before.right) / max(min(fragment.size, before.size), 1)
    alike = before.bold == fragment.bold and abs(before.size - fragment.size) < 0.5
    if not alike or cues.is_date(before.text) or cues.is_date(fragment.text):
        return "\t" if gap > 0.5 else " "
    # The words of a letter-spaced name or heading stand far apart.
    widest = 2 if before.text.isupper() and fragment.text.isupper() and before.size > 13 else 1.3
    return "\t" if gap > widest else " "


def _is_wrapped(body: list[tuple[int, Row]], place: int, page: Page) -> bool:
    row_above, own = body[place - 1][1], body[place][1][0]
    above = row_above[-1]
    em = own.size
    if abs(above.size - em) > 0.15 * em or cues.is_item(own.text):
        return False
    if above.bold != own.bold and not own.text[0].islower() and (own.bold or len(above.text) < 60):
        return False
    shift = own.left - above.left
    item = cues.is_item(above.text)
    hanging = item and 0.3 * em < shift < (above.indent or above.left + 2 * em) - above.left + em
    ends = own.right - above.right
    aligned = abs(shift + ends) < em or abs(ends) < 0.1 * em  # Centred, or to the right.
    if not (hanging or aligned or -3.5 * em < shift < 2.5 * em or _follows_label(row_above, own)):
        return False

    start = min(above.left, own.left)
    near = body[max(0, place - _NEIGHBOURS) : place + _NEIGHBOURS]
    column = [f for _, row in near for f in row if f.left < above.right and f.right > above.left]
    edge = max(f.right for f in [above, *column] if f.left > start - 5 * em or f is above)
    first_word = (own.right - own.left) * (len(own.text.split()[0]) + 1) / len(own.text)
    # The longest line of a page is no sign of an edge, unless it is near a margin or a column.
    limit = min(
        (f.left for f in page.fragments[:600] if f.left > edge and not cues.is_date(f.text)),
        default=page.width - min(90, start),
    )
    fills = above.right + first_word * 1.15 + 0.3 * em > edge
    full = fills and above.right + first_word + 0.08 * page.width > limit
    long = (fills or above.right - start > 0.7 * (edge - start)) and above.right - start > 6 * em
    if shift < -0.5 * em and not item and not own.text[0].islower():
        full = False
    return cues.continues(
        above.text, own.text, full=full and not (item and above.indent), long=long, hanging=hanging
    )


def _follows_label(row_above: Row, own: Fragment) -> bool:
    """A long value may wrap to below its label."""
    return own.text[0].islower() and abs(own.left - row_above[0].left) < own.size


def _mend_hyphens(lines: list[Line]) -> list[Line]:
    """Moves the rest of a word that was broken at the end of a line up to its start."""
    mended: list[Line] = []
    for line in lines:
        broken = _BROKEN_WORD.search(mended[-1].text[-40:]) if mended and line.wrapped else None
        rest, _, remainder = line.text.partition(" ")
        if broken and rest[0].isalnum() and rest not in ("and", "or", "to"):
            above = mended[-1]
            soft = _is_one_word(broken[1], rest)
            above.text = above.text[:-1] + ("" if soft else "-") + rest
            _hand_up(line, above, len(rest))
            line.text = remainder
        if line.text:
            mended.append(line)
    return mended


def _hand_up(line: Line, above: Line, count: int) -> None:
    """The letters that now end the line above are still printed at the start of this one."""
    first, *others = pieces_of(line)
    left, top, right, bottom = first.box
    text = line.text[: others[0].start] if others else line.text
    end, start = (round(left + (right - left) * share(text, n), 1) for n in (count, count + 1))
    moved = first._replace(start=len(above.text) - count, box=(left, top, end, bottom))
    above.pieces = [*pieces_of(above), moved]
    line.pieces = [first._replace(box=(start, top, right, bottom))]
    line.pieces += [piece._replace(start=max(0, piece.start - count - 1)) for piece in others]


def _is_one_word(start: str, rest: str) -> bool:
    """ "man-agement" is, and "cross-functional" is not."""
    end = re.split(r"[\W\d]", rest)[0]
    if not end or (end[0].isupper() and not start.isupper()):
        return False
    from wordfreq import get_frequency_dict

    known = get_frequency_dict("en", "small")
    start, end = start.lower(), end.lower()
    return start + end in known or not (start in known and (end in known or len(end) > 6))
