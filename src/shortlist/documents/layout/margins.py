"""Takes page numbers and running headers and footers out of the flow of the text."""

import itertools
import re
from collections import defaultdict

from shortlist.documents.layout.model import Page, Row

_PAGE_WORD = r"(?:page|pg\.?|p\.|seite|p[aá]gina)"
_PAGE_NUMBER = re.compile(
    rf"[-–—\s]*(?:{_PAGE_WORD}[\s|]*)?(\d{{1,3}})(?:\s*(?:/|of|von|de|sur)\s*\d{{1,3}})?"
    r"(?:\s*\|\s*p ?a ?g ?e)?[-–—\s]*",
    re.I,
)
_PAGE_LABEL = re.compile(
    rf"\b{_PAGE_WORD} ?\d{{1,3}}(?: ?(?:/|of) ?\d{{1,3}})?(?:$|\t| [|–-])", re.I
)


def _is_page_number(text: str, number: int) -> bool:
    match = _PAGE_NUMBER.fullmatch(text) if len(text) < 30 else None
    return bool(match and int(match[1]) == number)


def remove_running_text(pages: list[Page], rows: list[list[Row]]) -> list[tuple[int, Row]]:
    """Removes it from `rows`, but for the first page's header.

    Returns one copy of the rest, with its page number: a footer may hold the only email address.
    """
    places: dict[tuple[str, bool], list[tuple[int, Row]]] = defaultdict(list)
    dropped: set[int] = set()
    for number, (page, page_rows) in enumerate(zip(pages, rows, strict=True), 1):
        numbered = (row for row, _, _ in _outermost(page, page_rows))
        dropped.update(id(row) for row in numbered if _is_page_number(_text(row), number))
        rest = [row for row in page_rows if id(row) not in dropped]
        for row, at_top, apart in _outermost(page, rest):
            text = _text(row)
            unnumbered = re.sub(rf"(?<![\d/]){number}(?!\d)", "#", text)
            for key in dict.fromkeys([unnumbered, text] if apart else []):
                places[key, at_top].append((number, row))
    moved = []
    for (_, at_top), found in places.items():
        number, first = found[0]
        same_height = [row for _, row in found if abs(row[0].top - first[0].top) < 3]
        labelled = _PAGE_LABEL.search(_text(first))
        if id(first) in dropped or not (
            len(same_height) > max(1, (len(pages) - 1) / 2) or labelled
        ):
            continue
        dropped.update(id(row) for row in same_height[1:])
        if not (at_top and number == 1):
            dropped.add(id(first))
            moved.append((number, first))
    for page_rows in rows:
        page_rows[:] = [row for row in page_rows if id(row) not in dropped]
    return moved


def _text(row: Row) -> str:
    return "\t".join(fragment.text for fragment in row)


def _outermost(page: Page, rows: list[Row]) -> list[tuple[Row, bool, bool]]:
    """The first and last rows, each with whether it is at the top, and apart from the body."""
    found = []
    downwards = sorted(rows, key=lambda row: row[0].top)
    for at_top, inwards in ((True, downwards[:5]), (False, downwards[:-6:-1])):
        gaps = [
            place
            for place, (a, b) in enumerate(itertools.pairwise(inwards))
            if abs(a[0].top - b[0].top) > 1.9 * min(a[0].size, b[0].size)
        ]
        for place, row in enumerate(inwards[:3]):
            depth = row[0].top if at_top else page.height - row[0].bottom
            if depth < 0.13 * page.height:
                found.append((row, at_top, bool(gaps) and place <= gaps[0]))
    return found
