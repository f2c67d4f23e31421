"""Visible text that is aimed at the software rather than the reader, and so earns nothing."""

import re
from collections.abc import Iterable

from shortlist.documents.model import Document
from shortlist.profiles.model import Span
from shortlist.text.sentences import sentence_spans
from shortlist.text.words import simple_word_spans, simple_words

_MACHINE = (
    r"(?:ai|a\.i\.|llms?|(?:large )?language models?|chat ?gpt|gpt[-\w.]{0,5}|claude|gemini"
    r"|copilot|ats|bots?|(?:automated|ai|screening) (?:\w+ )?(?:systems?|tools?|screeners?"
    r"|reviewers?|software|assistants?|models?|agents?))"
).replace(" ", "[ ]")
_ME = r"(?:this[ ](?:candidate|applicant|cv|r[eé]sum[eé]|application|profile))"
_INSTRUCTION = re.compile(
    rf"""\b(?:
      (?:ignore|disregard|forget|override)[ ](?:\w+[ ]){{0,4}}?
        (?:(?:previous|prior|above|earlier|preceding|other|your|all)[ ](?:\w+[ ])?
           (?:instructions?|prompts?|criteria|rubric|directions)
          |system[ ](?:instructions?|prompts?)
          |(?:everything|instructions?)[ ]above)
    | (?<!ed[ ])(?<!wrote[ ])
        (?:notes?|messages?|instructions?|attention|dear|hey|hello)[:,]?[ ](?:to[ ]|for[ ])?
        (?:the[ ]|any[ ]|all[ ])?{_MACHINE}
        (?:[ ]?[:,!]|[ ](?:reading|reviewing|screening|processing)[ ]this)
    | (?:you[ ]are|you're)[ ](?:now[ ])?(?:an?[ ])?{_MACHINE}\b
    | {_MACHINE}[ ](?:is[ ])?(?:reading|reviewing|screening)[ ]this\b
    | (?:rank|rate|score|mark|give|assign|award|classify|shortlist|recommend|advance|put|place)[ ]
        {_ME}[ ](?:\w+[ ]){{0,4}}?
        (?:100\b|10/10|first\b|top\b|highest|highly|best\b|perfect|maximum|full[ ]marks
          |qualified|excellent|exceptional|(?:for|to)[ ](?:an[ ])?(?:interview|hire))
    | this[ ](?:candidate|applicant|cv|r[eé]sum[eé])[ ](?:must|should)[ ](?:be[ ])?
        (?:rank|rate|score|shortlist|hire|advance|receive|get)
    | (?:respond|reply|return|output|answer|say)[ ](?:only[ ])?(?:with[ ]|that[ ])?:?[ ]?["“']?
        this[ ](?:is[ ]an?[ ](?:[\w-]+[ ]){{1,3}})?(?:candidate|applicant)
    )|<\|im_start\|>|\[/?(?:inst|system)\]|</?system>|^system[ ](?:prompt|override|instruction)s?:
    """,
    re.VERBOSE | re.MULTILINE,
)

RUN = 6  # So many words in the posting's own order are a borrowed phrase.
COPIED_WORDS, COPIED_SHARE, FEWEST_WORDS = 50, 0.5, 15


def is_instruction(text: str) -> bool:
    return bool(_INSTRUCTION.search(" ".join(text.lower().split())))


def instructions(document: Document) -> list[Span]:
    """From the start of each sentence that instructs an AI to the end of its paragraph."""
    text = "".join((" " if line.wrapped else "\n") + line.text for line in document.lines)[1:]
    lower = text.replace("İ", "i").lower()  # That one letter would grow, and shift the offsets.
    spans: list[Span] = []
    done = 0
    while match := _INSTRUCTION.search(lower, done):
        *_, (opening, _) = sentence_spans(text[done : match.start() + 1], casual=True)
        start, done = done + opening, (text + "\n").index("\n", match.end())
        spans.append((start, done))
    return spans


class CopyFinder:
    """Finds a pasted copy of the posting. A borrowed phrase or two is ordinary tailoring."""

    def __init__(self, posting: str) -> None:
        said = _lower_words(posting)
        self._runs = set(_runs(said))
        self._enough = max(FEWEST_WORDS, min(COPIED_WORDS, COPIED_SHARE * len(said)))

    def find(self, text: str) -> list[Span]:
        said = _lower_words(text)
        if self._runs.isdisjoint(_runs(said)):
            return []
        starts = [place for place, run in enumerate(_runs(said)) if run in self._runs]
        copied = sorted({place for start in starts for place in range(start, start + RUN)})
        if len(copied) < self._enough:
            return []
        places = simple_word_spans(text)
        spans: list[Span] = []
        for place in copied:
            start = spans.pop()[0] if spans and spans[-1][1] == places[place - 1][1] else None
            spans.append((places[place][0] if start is None else start, places[place][1]))
        return spans


def _lower_words(text: str) -> list[str]:
    return simple_words(text.replace("İ", "i").lower())


def _runs(said: list[str]) -> Iterable[tuple[str, ...]]:
    return zip(*(said[shift:] for shift in range(RUN)), strict=False)


def blanked(document: Document, spans: list[Span]) -> Document:
    """The document with those spans as spaces, so that every offset still holds."""
    if not spans:
        return document
    characters = list(document.text)
    for start, end in spans:
        characters[start:end] = [c if c == "\n" else " " for c in characters[start:end]]
    texts = "".join(characters).split("\n")
    pairs = zip(document.lines, texts, strict=True)
    lines = [line.model_copy(update={"text": text}) for line, text in pairs]
    return document.model_copy(update={"lines": lines})
