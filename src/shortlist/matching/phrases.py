"""Finds a word or phrase in a sentence, as a whole term and in its right sense."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from shortlist.text.verbs import is_verb
from shortlist.text.words import LETTER_A, Word, fold, words

SLACK = 2  # How many other words may stand among those of a phrase found in another order.

_ENUMERATION = re.compile(r"[\w\s,-]+ (?:and|or|&)\s[\w\s-]*")  # "reconciled bank, card and stock"
_NEW_THOUGHT = re.compile(r"[.!?*]|\b(?:that|which|while|who|as|by)\b|\b[a-z]+\s+[A-Z][a-z]+ed\b")
_PREPOSITION = re.compile(r"\b(?:to|in|with|from|on|at|into|including)\b")
_BEFORE_A_TOOL = re.compile(r"(?:\b(?:in|with|using|used|microsoft|ms|apache|adobe)|[,/(]) ?$")
_AFTER_A_VERB = re.compile(
    r" (?:at(?! .{0,20}level| [abc][12])|in|to|into|on|out|up|over|above|through|under|the|an?"
    r"|my|our|[a-z]+ly)\b"
)
_JOINED_ON = re.compile(r"[-‑](?!based|certified)\w|\. [A-Z][a-z]")


@dataclass(frozen=True)
class Sentence:
    text: str
    in_list: bool = False  # It stands in a list of skills, where no name is an everyday word.

    @cached_property
    def words(self) -> list[Word]:
        return words(self.text)

    @cached_property
    def places(self) -> dict[str, list[int]]:
        found: dict[str, list[int]] = {}
        for place, word in enumerate(self.words):
            found.setdefault(word.key, []).append(place)
        return found

    @cached_property
    def is_list(self) -> bool:
        """Whether commas part separate items here, rather than the parts of a sentence."""
        items = self.words[-1].item + 1 if self.words else 0
        return self.in_list or (items > 2 and len(self.words) <= 2.5 * items)


@dataclass(frozen=True)
class Phrase:
    keys: tuple[str, ...]
    name: str | None = None  # A one-word proper name as spelt: "Excel" is not "excellent".
    everyday: bool = False  # That name is an everyday word too, so its capitals matter.
    loose: bool = False  # Its words may come in any order, close together.
    proper: bool = False  # It names a product, standard or the like.
    direct: bool = False  # It is the term itself or a synonym, not something that implies it.
    lookalikes: tuple["Phrase", ...] = ()

    @cached_property
    def needs(self) -> frozenset[str]:
        """The keys that a sentence must have to be worth a search."""
        return frozenset(self.keys) - {LETTER_A}

    def find(self, sentence: Sentence) -> Iterator[tuple[int, int]]:
        """The places of the first and last word of each occurrence."""
        for first, last in self._occurrences(sentence):
            if self.name and not self._is_name(sentence, sentence.words[first]):
                continue
            inside = (found for other in self.lookalikes for found in other.find(sentence))
            if not any(start <= last and first <= end for start, end in inside):
                yield first, last

    def _occurrences(self, sentence: Sentence) -> Iterator[tuple[int, int]]:
        all_words, size = sentence.words, len(self.keys)
        for place in sentence.places.get(self.keys[0], ()):
            run = all_words[place : place + size]
            if tuple(word.key for word in run) == self.keys and (
                run[0].item == run[-1].item or not (sentence.is_list and self.loose)
            ):
                yield place, place + size - 1
            elif self.loose:
                others = [[(p, p) for p in sentence.places.get(k, ())] for k in self.keys[1:]]
                if span := together(sentence, (place, place), others):
                    yield span

    def _is_name(self, sentence: Sentence, word: Word) -> bool:
        assert self.name
        name = fold(self.name[:-1] if re.fullmatch("[A-Z]+s", self.name) else self.name)
        if fold(word.text) not in (name, name + "s"):
            return False
        if not self.everyday:
            return True
        text = sentence.text
        if len(self.name) <= 2 and _JOINED_ON.match(text, word.end):
            return False  # "C-suite", "Go-live", "John C. Smith"
        if sentence.is_list and _fills_its_item(sentence.words, word):
            return True
        as_verb = _AFTER_A_VERB.match(text, word.end)
        if self.name.isupper() and not text.isupper() and not text[1:].islower():
            return word.text.removesuffix("s").isupper()
        if word.text[0].isupper() and not text.isupper():
            return word.start > 0 or not as_verb
        # The capitals tell nothing here, so go by the neighbouring words.
        before = text[max(0, word.start - 12) : word.start].lower()
        alone = len(sentence.words) == 1
        return alone or bool(_BEFORE_A_TOOL.search(before) and not _JOINED_ON.match(text, word.end))


@dataclass(frozen=True)
class Wording(Phrase):
    """One word, where a pattern that starts at it fits: "led" in "led six cooks"."""

    pattern: re.Pattern[str] = re.compile("")

    def find(self, sentence: Sentence) -> Iterator[tuple[int, int]]:
        for place in sentence.places.get(self.keys[0], ()):
            if self.pattern.match(sentence.text.lower(), sentence.words[place].end):
                yield place, place


@dataclass(frozen=True)
class Initials(Phrase):
    """A name that starts with one word and has these initials."""

    letters: str = ""

    def find(self, sentence: Sentence) -> Iterator[tuple[int, int]]:
        for place in sentence.places.get(self.keys[0], ()):
            run = sentence.words[place : place + len(self.letters)]
            initials = "".join(word.text[0] for word in run)
            if initials == self.letters and run[0].item == run[-1].item:
                yield place, place + len(run) - 1


def _fills_its_item(all_words: list[Word], word: Word) -> bool:
    return sum(other.item == word.item for other in all_words) == 1


def together(
    sentence: Sentence, anchor: tuple[int, int], others: Sequence[Sequence[tuple[int, int]]]
) -> tuple[int, int] | None:
    """The span of the anchor and the nearest of each of the others, if they stand close."""
    chosen = [anchor]
    for spans in others:
        if not spans:
            return None
        chosen.append(min(spans, key=lambda span: abs(span[0] - anchor[0])))
    if len(set(chosen)) < len(chosen):
        return None  # One word cannot fill two places, as in "train the trainer".
    first, last = min(s[0] for s in chosen), max(s[1] for s in chosen)
    strays = last - first + 1 - sum(end - start + 1 for start, end in chosen)
    if strays > SLACK:
        return None
    opening, closing = sentence.words[first], sentence.words[last]
    between = sentence.text[opening.end : closing.start]
    joined = between.strip() == "(" or (_ENUMERATION.fullmatch(between) and not sentence.is_list)
    if opening.item != closing.item and not joined:
        return None
    if _NEW_THOUGHT.search(between) or (strays and _PREPOSITION.search(between)):
        return None
    if strays and any(map(is_verb, re.findall(r"\band (\w+) ", between))):
        return None  # "Replace pumps and clean heat coils" is no heat pump.
    return first, last
