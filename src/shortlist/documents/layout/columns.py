"""Parts two columns that were drawn, or typed, row by row.

A table looks the same from afar: dates beside jobs, labels beside values. Its rows stay whole.
"""

import itertools
from collections import Counter
from collections.abc import Callable, Sequence

from shortlist.documents import cues
from shortlist.documents.layout.model import Row

Pair = tuple[str, str]  # What one row has on the left and on the right. Either may be empty.


def are_columns(pairs: Sequence[Pair]) -> bool:
    """Whether each side is a text of its own, to be read from top to bottom."""
    left, right = ([pair[side] for pair in pairs if pair[side]] for side in (0, 1))
    if len(left) < 2 or len(right) < 2:
        return False
    if any(map(cues.is_main_heading, right)) and not all(map(cues.is_date, left)):
        return True
    if any(map(cues.is_heading, right)) and any(map(cues.is_heading, left)):
        return True
    if _share(left, cues.is_item) > 0.6 and _share(right, cues.is_item) > 0.6:
        return True
    if _share(left, _is_label) > 0.4:
        return False
    if _heads_a_sidebar(pairs):
        return True
    if _share(right, cues.is_date) >= 0.3 or len(left) < 4 or len(right) < 4:
        return False
    # In a table, a new row starts on both sides at once.
    out_of_step = sum(
        a[0].islower() != b[0].islower() or (cues.is_item(b) and not cues.is_item(a))
        for a, b in pairs
        if a and b
    )
    runs_on = any(text[0].islower() and " " in text for text in left + right)
    lone_left, lone_right = sum(not b for _, b in pairs), sum(not a for a, _ in pairs)
    dated = _share(left, cues.is_date) > 0.15
    return not dated and (
        (out_of_step >= 3 and runs_on and _share(right, lambda text: text[0].islower()) < 0.7)
        or (lone_left > 0.4 * len(left) and lone_right > 0.5 * len(right))
    )


def _is_label(text: str) -> bool:
    return cues.is_date(text) or cues.is_heading(text) or text.endswith(":")


def _heads_a_sidebar(pairs: Sequence[Pair]) -> bool:
    """A heading has other text beside it, and what it heads stands below it."""
    left = ["", *(a for a, _ in pairs), "", ""]
    return any(
        beside
        and cues.is_main_heading(text)
        and (not left[row] or text.isupper())
        and all(below and not _is_label(below) for below in left[row + 2 : row + 4])
        for row, (text, beside) in enumerate(pairs)
    )


def _share(texts: list[str], test: Callable[[str], bool]) -> float:
    return sum(map(test, texts)) / len(texts)


def split_columns(rows: list[Row], depth: int = 2) -> list[Row]:
    """The same rows, with each stretch of two columns as the left one and then the right one."""
    starts = Counter(round(f.left / 6) for row in rows for f in row)
    margin = min(starts, default=0)
    gutters = [x * 6 - 4 for x, n in starts.most_common(8) if x > margin + 6 and n >= 2]
    for gutter in sorted(gutters) if depth else []:
        result: list[Row] = []
        changed = False
        for stretch in _stretches(rows, gutter):
            sides = [
                ([f for f in row if f.left < gutter], [f for f in row if f.left >= gutter])
                for row in stretch
            ]
            pairs = [(_text(a), _text(b)) for a, b in sides]
            if _interleaved(sides) and not _is_label_rail(sides) and are_columns(pairs):
                changed = True
                for side in (0, 1):
                    result += split_columns([pair[side] for pair in sides if pair[side]], depth - 1)
            else:
                result += stretch
        if changed:
            rows = result
    return rows


def _stretches(rows: list[Row], gutter: float) -> list[list[Row]]:
    """Runs of rows that go down the page and keep clear of the gutter."""
    stretches: list[list[Row]] = []
    clear = False
    for row in rows:
        crosses = any(f.left < gutter < f.right for f in row)
        if crosses or not clear or row[0].bottom < stretches[-1][-1][0].top - 2 * row[0].size:
            stretches.append([])
        stretches[-1].append(row)
        clear = not crosses
    return stretches


def _interleaved(sides: list[tuple[Row, Row]]) -> bool:
    order = [side for pair in sides for side in (0, 1) if pair[side]]
    return sum(a != b for a, b in itertools.pairwise(order)) >= 3


def _is_label_rail(sides: list[tuple[Row, Row]]) -> bool:
    """Text that is aligned to the right, against the gutter, labels what stands beside it."""
    left = [row for row, _ in sides if row]
    starts = Counter(round(row[0].left / 3) for row in left)
    ends = Counter(round(row[-1].right / 3) for row in left)
    return max(ends.values()) > max(2 * max(starts.values()), len(left) / 2)


def _text(row: Row) -> str:
    return " ".join(fragment.text for fragment in row)
