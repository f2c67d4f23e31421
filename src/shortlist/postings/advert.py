"""A posting's plain text as Markdown, to start its public description from."""

import re

_BULLET = re.compile(r"[•◦▪●·*–-]\s+")
_LONGEST_HEADING = 45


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
        elif len(line) < _LONGEST_HEADING and not re.search(r"[.,;!]$|[:,|\t].", line):
            blocks.append(f"## {line.rstrip(':')}")
        else:
            blocks.append(line)
        unfinished = len(line) > 65 and not bullet and line[-1] not in ".!?:"
    return re.sub(r"(?m)^(- .*)\n\n(?=- )", r"\1\n", "\n\n".join(blocks))
