"""A draft as lines without their Markdown."""

import re
from collections.abc import Iterator
from typing import NamedTuple

_MARKER = re.compile(r"(?:> ?)*(?:(?P<hashes>#{1,6})(?: +|$)|(?P<bullet>[-*+•▪–]|\d{1,2}[.)]) +)?")


class Line(NamedTuple):
    number: int
    written: str
    text: str
    level: int  # Of a heading, or 0.
    is_bullet: bool


def lines(draft: str) -> Iterator[Line]:
    # `splitlines` also breaks at form feeds and the like, which no editor counts as lines.
    for number, written in enumerate(re.split(r"\r\n?|\n", draft.removeprefix("\ufeff")), 1):
        line = " ".join(written.split())
        if line and (marker := _MARKER.match(line)):
            text = re.sub(r"\\([^\w\s]|_)|[*`]", lambda found: found[1] or "", line[marker.end() :])
            yield Line(number, written, text, len(marker["hashes"] or ""), bool(marker["bullet"]))
