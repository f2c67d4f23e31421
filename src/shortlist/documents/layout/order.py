"""Puts a page's fragments into rows, in reading order.

The order in which a file draws its text is nearly always right, and better than any sorting by
position. So it is kept, and only mended where it plainly is not.
"""

from itertools import pairwise

from shortlist.documents import cues
from shortlist.documents.layout.columns import split_columns
from shortlist.documents.layout.model import Fragment, Row

_MOST_FRAGMENTS = 500  # No CV has more on a page, and mending takes time with the square of them.


def reading_order(fragments: list[Fragment]) -> list[Row]:
    rows = group_rows(fragments)
    drawn_downwards = all(a[0].top < b[0].top for a, b in pairwise(rows))
    if len(fragments) <= _MOST_FRAGMENTS and not drawn_downwards:
        rows = _fill_gaps(_attach_strays(_part_strangers(rows)))
    return split_columns([_join_markers(row) for row in rows])


def group_rows(fragments: list[Fragment]) -> list[Row]:
    """Level fragments that follow one another make a row."""
    rows: list[Row] = []
    for fragment in fragments:
        if rows and len(rows[-1]) < 100 and rows[-1][-1].is_level_with(fragment):
            if not any(_is_copy(fragment, other) for other in rows[-1]):
                rows[-1].append(fragment)
        else:
            rows.append([fragment])
    return [sorted(row, key=lambda fragment: fragment.left) for row in rows]


def _is_copy(a: Fragment, b: Fragment) -> bool:
    """Bold and shadows are sometimes faked by drawing text twice."""
    return a.text == b.text and abs(a.left - b.left) < 0.3 * a.size


def _join_markers(row: Row) -> Row:
    joined: Row = []
    for fragment in row:
        if joined and cues.is_marker(joined[-1].text):
            marker = joined.pop()
            fragment.text, fragment.indent = f"{marker.text} {fragment.text}", fragment.left
            fragment.left = marker.left
        joined.append(fragment)
    return joined


def _part_strangers(rows: list[Row]) -> list[Row]:
    """Fragments that are level by chance are no row if another row's text stands between them."""
    parted: list[Row] = []
    for row in rows:
        parted.append(row[:1])
        for before, fragment in pairwise(row):
            if any(
                before.right < other[0].left < fragment.left and other[0].is_level_with(fragment)
                for other in rows
                if other is not row
            ):
                parted.append([])
            parted[-1].append(fragment)
    return parted


def _attach_strays(rows: list[Row]) -> list[Row]:
    """Dates and list markers that were drawn apart from the text go back to their rows."""
    loose = [len(r) == 1 and (cues.is_date(r[0].text) or cues.is_marker(r[0].text)) for r in rows]
    kept = []
    for place, row in enumerate(rows):
        stray = row[0]
        hosts = []
        if loose[place] and not any(
            not loose[other] and _is_stacked(stray, rows[other][0])
            for other in (place - 1, place + 1)
            if 0 <= other < len(rows)
        ):
            hosts = [
                host
                for host, is_loose in zip(rows, loose, strict=True)
                if not is_loose
                and host[0].is_level_with(stray)
                and (
                    host[0].left > stray.right
                    or (host[-1].right < stray.left and len(stray.text) > 3)
                )
            ]
        if hosts:
            host = min(hosts, key=lambda h: max(h[0].left - stray.right, stray.left - h[-1].right))
            host.insert(0 if stray.left < host[0].left else len(host), stray)
        else:
            kept.append(row)
    return kept


def _is_stacked(a: Fragment, b: Fragment) -> bool:
    return abs(a.top - b.top) < 2.5 * a.size and a.left < b.right and b.left < a.right


def _fill_gaps(rows: list[Row]) -> list[Row]:
    """A row that was drawn late goes into the gap that its column left for it."""
    ordered: list[Row] = []
    for row in rows:
        own = row[0]
        gaps = (
            place
            for place in range(1, len(ordered))
            if ordered[place - 1][0].bottom <= own.top + 1
            and own.bottom <= ordered[place][0].top + 1
            and abs(ordered[place - 1][0].left - own.left) < 45
            and abs(ordered[place][0].left - own.left) < 45
        )
        ordered.insert(next(gaps, len(ordered)), row)
    return ordered
