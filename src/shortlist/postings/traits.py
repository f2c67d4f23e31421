"""Tells a personal quality, which no CV line can settle, from a concrete way of working."""

import re

_SOFT = re.compile(
    r"team player|communication skills|attention to detail|self-starter|under pressure", re.I
)


def is_soft_trait(text: str) -> bool:
    return bool(_SOFT.search(text))
