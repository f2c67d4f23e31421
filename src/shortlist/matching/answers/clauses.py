"""An answer, cut into the clauses that can count as evidence."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from shortlist.documents.model import Document, Line
from shortlist.matching import tricks
from shortlist.matching.answers import cues
from shortlist.profiles.blocks import Block
from shortlist.profiles.model import Span
from shortlist.profiles.personal import hide_self_description
from shortlist.text.negation import (
    spelt_out,
    without_false_negations,
)
from shortlist.text.sentences import part_spans

_QUESTION_MARK = re.compile(r" ?\?")
_SPELT_OUT = [
    (re.compile(short), long)
    for short, long in (
        (r"\bi'?m\b", "i am"),
        (r"\bi'?ve\b", "i have"),
        (r"\bi'd\b", "i would"),
        (r"\bi'll\b", "i will"),
        (r"\b(it|that)'s\b|\b(that)s\b", r"\1\2 is"),
    )
]


@dataclass(frozen=True)
class Clause:
    span: Span
    text: str  # With personal details masked.
    said: str  # As the cues expect it.


def instructions(text: str) -> list[Span]:
    lines = [Line(text=line) for line in text.split("\n")]
    orders = [span for span in _spans(text) if cues.ORDER.search(text[slice(*span)].lower())]
    found = tricks.instructions(Document.model_construct(lines=lines))
    return found + [one for one in orders if not _overlaps(one, found)]


def clauses(text: str) -> list[Clause]:
    """Without questions, and without instructions to an AI."""
    found, orders = [], instructions(text)
    for start, end in _spans(text):
        block = Block(0, text[start:end], Line(text=""))
        hide_self_description(block, in_details=False)
        said = spelt_out(" ".join(block.text.lower().replace("’", "'").split()))
        for short, long in _SPELT_OUT:
            said = short.sub(long, said)
        is_question = _QUESTION_MARK.match(text, end) or cues.QUESTION.match(said)
        asks = is_question and not cues.NO.match(said)  # "No, is that a problem?"
        if not (asks or _overlaps((start, end), orders)):
            found.append(Clause((start, end), block.text, said))
    return found


def without_harmless(said: str) -> str:
    """Without the negations that deny nothing that is asked for."""
    return without_false_negations(cues.HARMLESS.sub(" ", said))


def _spans(text: str) -> Iterator[Span]:
    """Without their closing marks."""
    for start, end in part_spans(text, cues.CLAUSE_END, casual=True):
        if clause := text[start:end].rstrip(".!?").rstrip():
            yield start, start + len(clause)


def _overlaps(span: Span, others: list[Span]) -> bool:
    return any(start < span[1] and span[0] < end for start, end in others)
