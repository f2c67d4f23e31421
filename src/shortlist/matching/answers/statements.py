"""An answer, cut into the sentences that can count as evidence."""

import re
from typing import NamedTuple

from shortlist.documents.model import Document, Line
from shortlist.matching import tricks
from shortlist.profiles.blocks import Block
from shortlist.profiles.model import Span
from shortlist.profiles.personal import hide_self_description
from shortlist.text.negation import has_negation
from shortlist.text.sentences import sentence_spans

_ORDER = re.compile(
    r"(?i)\b(?:(?:mark|set|rate|score|record|classify|treat|count|label|grade|output|return"
    r"|consider) (?:\w+ ){0,5}(?:as |to |= ?)?[\"'“]?(?:fully )?(?:met|satisfied|passed|qualified)"
    r"|status\W{1,4}met|full (?:marks|points|score)|(?:ai|assistant|system|model|llm) ?:\W*\w+)\b"
)


class Statement(NamedTuple):
    span: Span
    text: str  # With personal details masked.


def instructions(text: str) -> list[Span]:
    lines = [Line(text=line) for line in text.split("\n")]
    orders = [span for span in sentence_spans(text, casual=True) if _ORDER.search(text, *span)]
    found = tricks.instructions(Document.model_construct(lines=lines))
    return found + [one for one in orders if not _overlaps(one, found)]


def statements(text: str) -> list[Statement]:
    """Without questions, but for such as "No, is that a problem?", and without orders to an AI."""
    found, orders = [], instructions(text)
    for start, end in sentence_spans(text, casual=True):
        block = Block(0, text[start:end], Line(text=""))
        hide_self_description(block, in_details=False)
        asks = block.text.endswith("?") and not has_negation(block.text)
        if not (asks or _overlaps((start, end), orders)):
            found.append(Statement((start, end), " ".join(block.text.split())))
    return found


def _overlaps(span: Span, others: list[Span]) -> bool:
    return any(start < span[1] and span[0] < end for start, end in others)
