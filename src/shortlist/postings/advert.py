"""A posting's stored text for people to read: on the rubric page, and as a public description."""

import re
from functools import lru_cache

from shortlist.documents.model import Document, Line
from shortlist.postings.rows import Row, read_rows

_BULLET = re.compile(r"[•◦▪●·*–-]\s+")
_LONGEST_HEADING = 45


@lru_cache(maxsize=4)
def as_rows(text: str) -> tuple[Row, ...]:
    """As the reader cut it: without markup, and with lost line breaks put back."""
    lines = [Line(text=line.strip()) for line in text.split("\n") if line.strip()]
    return tuple(read_rows(Document(lines=lines)))


def may_be_heading(line: str) -> bool:
    return len(line) < _LONGEST_HEADING and not re.search(r"[.,;!]$|[:,|\t].", line)


def as_markdown(text: str, title: str) -> str:
    lines = [bare for line in text.split("\n") if (bare := re.sub(r"^#+\s", "", line).strip())]
    if lines and lines[0].casefold() == title.casefold():
        del lines[0]
    blocks: list[str] = []
    unfinished = False
    for line in lines:
        if bullet := _BULLET.match(line):
            blocks.append(f"- {line[bullet.end() :]}")
        elif unfinished or (blocks and line[0].islower()):
            blocks[-1] += f" {line}"
        elif may_be_heading(line):
            blocks.append(f"## {line.rstrip(':')}")
        else:
            blocks.append(line)
        unfinished = len(line) > 65 and not bullet and line[-1] not in ".!?:"
    return re.sub(r"(?m)^(- .*)\n\n(?=- )", r"\1\n", "\n\n".join(blocks))
