"""Reads plain text, word for word."""

import itertools
import re

from shortlist.documents import cues
from shortlist.documents.characters import close_up, tidy
from shortlist.documents.layout.columns import split_columns
from shortlist.documents.layout.model import Fragment, Row
from shortlist.documents.limits import check_characters
from shortlist.documents.model import Document, Line

_STRETCH = re.compile(r"\S++(?:\s{1,2}\S++)*+")
_WIDEST_WRAP = 135  # Longer lines show that the writer left wrapping to the viewer.


def read_plain(text: str) -> Document:
    check_characters(len(text))
    rows = [row for top, line in enumerate(text.splitlines()) if (row := _fragments(line, top))]
    rows = split_columns(rows)
    lines = [Line(text="\t".join(fragment.text for fragment in row)) for row in rows]
    width = _wrap_width(rows)
    for above, row, line in zip(rows, rows[1:], lines[1:], strict=False):
        line.spaced = row[0].top != above[0].top + 1
        line.wrapped = not line.spaced and len(row) == 1 and _continues(above[-1], row[0], width)
    return Document(lines=lines)


def _fragments(line: str, top: int) -> Row:
    """Columns of characters stand in for points, at 6 to a character."""
    row: Row = []
    for match in _STRETCH.finditer(close_up(line).replace("\t", "  \t").expandtabs()):
        if text := tidy(match[0]):
            left, right = 6 * match.start(), 6 * match.end()
            if len(row) == 1 and cues.is_marker(row[0].text):
                marker = row.pop()
                text, left = f"{marker.text} {text}", int(marker.left)
            row.append(Fragment(text, left, top, right, top + 1))
    return row


def _wrap_width(rows: list[Row]) -> float | None:
    """Where lines were broken by an editor or a mail program, if they were."""
    ends = sorted((row[-1].right / 6 for row in rows if len(row) == 1), reverse=True)
    broken = [
        above[-1].right / 6
        for above, row in itertools.pairwise(rows)
        if row[0].top == above[0].top + 1
        and row[0].text[0].islower()
        and not cues.is_item(row[0].text)
        and above[-1].text.count(" ") >= 4
        and "@" not in row[0].text
        and "/" not in row[0].text[:30]
    ]
    if not broken or not 30 <= max(broken) <= _WIDEST_WRAP:
        return None
    # A line or two, such as an address, may stick out.
    near = [end for end in ends if end <= max(broken) + 12]
    return max(near + broken) if len(ends) - len(near) <= 1 + len(ends) // 20 else None


def _continues(above: Fragment, own: Fragment, width: float | None) -> bool:
    end, shift = above.right / 6, (own.left - above.left) / 6
    hanging = cues.is_item(above.text) and 0 < shift <= 6
    full = width is not None and end <= width < end + 1 + len(own.text.split()[0])
    long = full or (end > 0.7 * width if width else 45 < end <= _WIDEST_WRAP)
    if not hanging and (abs(shift) > 8 or (not width and above.text.endswith("."))):
        return False
    return cues.continues(above.text, own.text, full=full, long=long, hanging=hanging)
