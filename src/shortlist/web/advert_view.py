"""The advert in sentences, and which of them each requirement and condition came from."""

import re
from bisect import bisect_left, bisect_right
from dataclasses import dataclass, field
from typing import Literal

from shortlist.postings.model import Rubric
from shortlist.text.sentences import sentence_spans

_MARKER = re.compile(r"\s*(?:(?P<bullet>[•◦▪●·*–-]\s+)|(?P<hashes>#+\s+))?")
_LONGEST_HEADING = 45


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


class Advert:
    def __init__(self, rubric: Rubric) -> None:
        self._text = rubric.posting
        self._sentences: list[Sentence] = []
        self.lines = [self._line(found) for found in re.finditer(r"(?m)^.*\S.*$", self._text)]
        # The numbers of the sentences, for each of the rubric's items in turn.
        self.of_requirements = [
            self._light("must" if one.must else "nice", one.text, one.source)
            for one in rubric.requirements
        ]
        self.of_conditions = [self._light("condition", one.text) for one in rubric.eligibility]

    def _line(self, line: re.Match[str]) -> Line:
        marker = _MARKER.match(line[0])
        assert marker  # It can be empty.
        text, offset = line[0][marker.end() :], line.start() + marker.end()
        sentences = [
            Sentence(number, text[start:end], offset + start, offset + end)
            for number, (start, end) in enumerate(sentence_spans(text), len(self._sentences))
        ]
        self._sentences += sentences
        if marker["bullet"]:
            return Line("bullet", sentences)
        is_heading = len(text) < _LONGEST_HEADING and (text.endswith(":") or text.isupper())
        return Line("heading" if marker["hashes"] or is_heading else "text", sentences)

    def _light(self, use: str, text: str, source: str = "") -> list[int]:
        quoted = [re.escape(line.strip()) for line in source.split("\n") if line.strip()]
        found = [sentence for pattern in quoted for sentence in self._closest(pattern)]
        if not found and (words := text.rstrip(" .;").split()):
            spaced = r"\s+".join(map(re.escape, words))
            found = self._closest(rf"(?i)(?<!\w){spaced}(?![\w+#])")
        for sentence in found:
            sentence.uses.add(use)
        return sorted({sentence.number for sentence in found})

    def _closest(self, pattern: str) -> list[Sentence]:
        """Of the places that have these words, the one with the least else in it."""
        places = (self._under(*found.span()) for found in re.finditer(pattern, self._text))
        return min(filter(None, places), key=lambda some: some[-1].end - some[0].start, default=[])

    def _under(self, start: int, end: int) -> list[Sentence]:
        first = bisect_right(self._sentences, start, key=lambda sentence: sentence.end)
        last = bisect_left(self._sentences, end, key=lambda sentence: sentence.start)
        return self._sentences[first:last]
