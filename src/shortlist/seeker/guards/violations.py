"""What a guard finds."""

from typing import NamedTuple

from pydantic import BaseModel


class Violation(BaseModel):
    rule: str  # "G1" to "G5"
    line: int  # From 1.
    blocking: bool
    text: str  # The draft's line.
    message: str
    fact: str | None = None  # The nearest fact's id.
    source: str | None = None  # That fact's text.


class Fault(NamedTuple):
    """A violation that does not yet know its line."""

    rule: str
    message: str


def quoted(words: list[str]) -> str:
    return ", ".join(f"“{word}”" for word in dict.fromkeys(words))
