"""The advert in sentences, and which of them each requirement and condition came from."""

import re
from bisect import bisect_left, bisect_right
from dataclasses import dataclass, field
from typing import Literal

from shortlist.postings.advert import as_rows, may_be_heading
from shortlist.postings.model import Rubric
from shortlist.postings.rows import Row
from shortlist.text.sentences import part_spans
from shortlist.text.words import simple_words

_BETWEEN_CELLS = re.compile(r"\t|\|")


@dataclass
class Sentence:
    number: int
    text: str
    start: int
    end: int
    uses: set[str] = field(default_factory=set)  # Of "must", "nice" and "condition".


@dataclass
class Line:
    kind: Literal["heading", "bullet", "text"]
    sentences: list[Sentence]
    number: str = ""  # Of an item in a numbered list, as it is written.


class Advert:
    def __init__(self, rubric: Rubric) -> None:
        self._text = ""
        self._sentences: list[Sentence] = []
        self.lines = [self._line(row) for row in as_rows(rubric.posting)]
        # The numbers of the sentences, for each of the rubric's items in turn.
        self.of_requirements = [
            self._light("must" if one.must else "nice", one.text, one.source)
            for one in rubric.requirements
        ]
        self.of_conditions = [self._light("condition", one.text) for one in rubric.eligibility]

    def _line(self, row: Row) -> Line:
        text, offset = row.text, len(self._text)
        self._text += f"{text}\n"
        spans = part_spans(text, _BETWEEN_CELLS)
        sentences = [
            Sentence(number, text[start:end], offset + start, offset + end)
            for number, (start, end) in enumerate(spans, len(self._sentences))
        ]
        self._sentences += sentences
        if row.numbered:
            return Line("text", sentences, row.marker)
        if row.marker:
            return Line("bullet", sentences)
        stands_out = row.bold or text.endswith(":") or text.isupper()
        return Line("heading" if stands_out and may_be_heading(text) else "text", sentences)

    def _light(self, use: str, text: str, source: str = "") -> list[int]:
        found = [sentence for line in source.split("\n") for sentence in self._closest(line)]
        found = found or self._closest(text)
        for sentence in found:
            sentence.uses.add(use)
        return sorted({sentence.number for sentence in found})

    def _closest(self, text: str) -> list[Sentence]:
        """Of the places that have its words, however spaced, the one with the least else in it."""
        if not (words := simple_words(text, signs=True)):
            return []
        spaced = r"[\W_]*".join(map(re.escape, words))
        pattern = rf"(?i)(?<![^\W_]){spaced}(?![^\W_]|[+#])"
        places = (self._under(*found.span()) for found in re.finditer(pattern, self._text))
        return min(filter(None, places), key=lambda some: some[-1].end - some[0].start, default=[])

    def _under(self, start: int, end: int) -> list[Sentence]:
        first = bisect_right(self._sentences, start, key=lambda sentence: sentence.end)
        last = bisect_left(self._sentences, end, key=lambda sentence: sentence.start)
        return self._sentences[first:last]
