"""Reads our labels, and lays them over the sentences as the product cuts them today.

A label is a position in an advert's raw text, so it outlives a change to the cutting.
"""

import json
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from rapidfuzz.distance import Indel

from shortlist.documents.read import read_document
from shortlist.postings.rows import Sentence, read_rows, sentences_of
from shortlist.postings.tagger.tags import Class

FOLDER = Path(__file__).parent
_CLASSES: dict[str, Class] = {
    "o": "other",
    "t": "title",
    "h": "heading",
    "d": "duty",
    "c": "condition",
    "m": "must",
    "n": "nice",
}
_MARK = re.compile(r"\{\??|\}|\[\w\w? |\]|<(?=\w)|(?<=\S)>")


@dataclass
class Advert:
    """`spans` are [start, end, class]. `phrases` are [start, end, is nice, items, shared].

    An item is [start, end, kind], and each run of shared words is [start, end].
    """

    name: str
    language: str
    text: str
    spans: list[list[Any]] = field(default_factory=list)
    phrases: list[list[Any]] = field(default_factory=list)

    @classmethod
    def from_lines(cls, name: str, language: str, lines: list[str]) -> "Advert":
        advert = cls(name, language, "")
        for line in lines:
            _add_line(advert, line)
        return advert


@dataclass(frozen=True)
class Mark:
    """Of one character in a phrase."""

    phrase: int
    part: str  # "lead", "item", "joint" or "tail"
    item: int = 0
    weight: str = ""


@dataclass(frozen=True)
class Labelled:
    sentence: Sentence
    label: Class
    marks: list[Mark | None]


def pool_texts(folder: Path) -> dict[int, str]:
    """By line number, with the title above the text as on a job board."""
    with (folder / "pool.jsonl").open(encoding="utf-8") as lines:
        adverts = enumerate(map(json.loads, lines), 1)
        return {number: f"{one['title']}\n\n{one['text']}" for number, one in adverts}


def pool_adverts(folder: Path) -> Iterator[Advert]:
    texts = pool_texts(folder)
    for line in (FOLDER / "labels.jsonl").read_text("utf-8").splitlines():
        one = json.loads(line)
        yield Advert(str(one["line"]), "en", texts[one["line"]], one["spans"], one["phrases"])


def written_adverts(folder: str = "written") -> Iterator[Advert]:
    for file in sorted((FOLDER / folder).glob("*.txt")):
        for number, written in enumerate(file.read_text("utf-8").split("=== ")[1:], 1):
            language, *lines = written.strip().split("\n")
            yield Advert.from_lines(f"{file.stem}-{number}", language.strip(), lines)


def is_watched(advert: Advert) -> bool:
    """With --watch, every twelfth of the pool is left out, to tune on."""
    return advert.name.isdigit() and int(advert.name) % 12 == 0


def _add_line(advert: Advert, line: str) -> None:
    label, _, marked = line.partition("|")
    if advert.text:
        advert.text += " " if label.startswith("+") else "\n"
    start = len(advert.text)
    pieces, marks = _MARK.split(marked), _MARK.findall(marked)
    if "{" not in marked:
        pieces, marks = [marked], []
    advert.text += pieces[0]
    for mark, piece in zip(marks, pieces[1:], strict=True):
        here = len(advert.text)
        if mark[0] == "{":
            advert.phrases.append([here, here, mark == "{?", [], []])
        elif mark == "}":
            advert.phrases[-1][1] = here
        elif mark[0] == "[":
            advert.phrases[-1][3].append([here, here, mark[1:-1]])
        elif mark == "<":
            advert.phrases[-1][4].append([here, here])
        else:
            advert.phrases[-1][3 if mark == "]" else 4][-1][1] = here
        advert.text += piece
    if label:
        advert.spans.append([start, len(advert.text), label.lstrip("+")])


def places_in(raw: str, texts: list[str]) -> list[list[int | None]]:
    """Where each character of each text stands in the raw advert, if it does."""
    bare = re.sub(r"</?\w[^<>]*>|&#?\w+;", lambda markup: "\0" * len(markup[0]), raw)
    joined = "\n".join(texts)
    places: list[int | None] = [None] * len(joined)
    kept = [place for place, letter in enumerate(bare) if _is_visible(letter)]
    own = [place for place, letter in enumerate(joined) if _is_visible(letter)]
    steps = Indel.opcodes([joined[p] for p in own], [bare[p] for p in kept])
    for block in steps.as_matching_blocks():
        for step in range(block.size):
            places[own[block.a + step]] = kept[block.b + step]
    found, start = [], 0
    for text in texts:
        found.append(places[start : start + len(text)])
        start += len(text) + 1
    return found


def _is_visible(letter: str) -> bool:
    return letter.isprintable() and not letter.isspace()


def labelled_sentences(advert: Advert) -> list[Labelled]:
    sentences = sentences_of(read_rows(read_document(advert.text.encode(), name="posting.txt")))
    classes: dict[int, Class] = {
        place: _CLASSES[label[0]]
        for start, end, label in advert.spans
        for place in range(start, end)
    }
    marks = marks_of(advert)
    labelled = []
    for sentence, places in zip(
        sentences, places_in(advert.text, [one.text for one in sentences]), strict=True
    ):
        votes = Counter(classes.get(place, "other") for place in places if place is not None)
        own = [None if place is None else marks.get(place) for place in places]
        weights = Counter(mark.weight for mark in own if mark)
        label: Class = votes.most_common(1)[0][0] if votes else "other"
        if weights["must"] > 1 or weights["nice"] > 1:
            label = "must" if weights["must"] > 1 else "nice"
        labelled.append(Labelled(sentence, label, own))
    return labelled


def marks_of(advert: Advert) -> dict[int, Mark]:
    """By the character's place in the raw text."""
    marks = {}
    for number, (start, end, is_nice, items, _) in enumerate(advert.phrases):
        for place in range(start, end):
            part = "lead" if place < items[0][0] else "tail" if place >= items[-1][1] else "joint"
            marks[place] = Mark(number, part)
        for item, (first, last, kind) in enumerate(items):
            weight = "condition" if kind[0] == "c" else "nice" if is_nice else "must"
            for place in range(first, last):
                marks[place] = Mark(number, "item", item, weight)
    return marks
