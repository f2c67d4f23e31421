"""The things that a requirement names, each with every phrase that would show it in a CV."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import dropwhile

from shortlist.matching import cues, weights
from shortlist.matching.phrases import Phrase, Sentence, Wording
from shortlist.matching.vocabulary.entries import Entry, Vocabulary, is_rewording
from shortlist.matching.word_lists import FRAMING_WORDS, GENERIC_WORDS, OPENING_WORDS
from shortlist.text.words import Word, fold, key, plain_words, words

FRAMING = frozenset(map(key, FRAMING_WORDS))
OPENING = frozenset(map(key, OPENING_WORDS))
GENERIC = frozenset(map(key, GENERIC_WORDS))
LEVELS = frozenset(map(key, ("advanced", "intermediate")))
GENERIC_WEIGHT, EVERYDAY_WEIGHT, CORE_WEIGHT = 0.3, 1.3, 1.8
# Every trade asks for it, and no list of phrases covers all the people that one can lead.
LEADING_PEOPLE: list[Phrase] = [
    Wording((key("report"),), pattern=cues.TO_ME),
    *(
        Wording((key(verb),), pattern=cues.A_TEAM)
        for verb in ("lead", "manage", "direct", "supervise", "oversee", "head", "run", "charge")
    ),
]


@dataclass(eq=False)
class Term:
    text: str
    weight: float
    proper: bool
    # By each phrase's longest key, so that only those with a chance are tried on a CV.
    phrases: dict[str, list[Phrase]]
    transferable: bool = False
    is_language: bool = False
    is_known: bool = False  # The vocabulary has it.
    narrows: bool = False  # It picks one kind of the next term: "union" in "union payroll".
    in_full: str | None = None  # What it stands for, if it is an abbreviation that is known.
    parts: list["Term"] = field(default_factory=list)  # Found side by side, they show it too.


@dataclass(frozen=True)
class Placed:
    term: Term
    start: int
    end: int
    entry: Entry | None


class TermMaker:
    def __init__(self, vocabulary: Vocabulary, language: str) -> None:
        self._vocabulary, self._language = vocabulary, language
        self._phrases: dict[Entry, dict[str, list[Phrase]]] = {}

    def find(self, text: str, *, skip: frozenset[str] = frozenset()) -> list[Placed]:
        """The terms of a requirement in order: known phrases first, the longest winning."""
        sentence = Sentence(text, in_list=len(words(text)) <= 2)
        placed = self._split(sentence, FRAMING | skip, inside=False)
        return list(
            dropwhile(lambda one: key(one.term.text) in OPENING and not one.term.proper, placed)
        )

    def named(self, name: str) -> Term:
        entry = self._vocabulary.get(name)
        assert entry, name
        return self._known(entry, name, with_parts=False)

    def rivals(self, entry: Entry) -> Term:
        """The other products of its kind, for "Tableau or similar"."""
        named = (other for kind in entry.implies[:1] for other in kind.shown_by)
        phrases = [p for other in named if _is_proper(other.names[0]) for p in phrases_of(other)]
        return Term(f"something like {entry.names[0]}", 3, True, by_key(phrases))

    def _split(self, sentence: Sentence, skip: frozenset[str], *, inside: bool) -> Iterator[Placed]:
        """`inside` splits a known phrase itself, into shorter terms."""
        place, said = 0, sentence.words
        while place < len(said):
            word = said[place]
            size, entry = self._longest_known(sentence, place, len(said) - inside)
            if size == 2 and word.key in LEVELS and not said[place + 1].text.islower():
                size, entry = 1, None  # "Advanced Excel" asks for Excel.
            elif size == 2 and said[place + 1].key in FRAMING and word.text[1:].isupper():
                size, entry = self._longest_known(sentence, place, 1)  # "P&L responsibility"
            end = said[place + size - 1].end
            if size > 1 or word.key not in skip or (entry and _is_proper(entry.names[0])):
                if entry:
                    term = self._known(
                        entry, sentence.text[word.start : end], with_parts=not inside
                    )
                else:
                    term = self._unknown(sentence, place)
                yield Placed(term, word.start, end, entry)
            place += size

    def _longest_known(
        self, sentence: Sentence, place: int, longest: int
    ) -> tuple[int, Entry | None]:
        best: tuple[tuple[int, bool], Entry | None] = ((1, False), None)
        for name, entry in self._vocabulary.starting_with(sentence.words[place].key):
            phrase = _phrase(name, loose=False, lookalikes=entry.lookalikes)
            size = len(phrase.keys)
            if size > longest or (place, place + size - 1) not in phrase.find(sentence):
                continue
            written = sentence.text[
                sentence.words[place].start : sentence.words[place + size - 1].end
            ]
            if " or " in written or "," in written:
                continue
            if written.islower() and not name.islower() and len(written) < len(name) - 1:
                continue  # "professional human resources" is not Professional in Human Resources.
            merit = (size, name in (written, written[0].lower() + written[1:]))
            if best[1] is None or merit > best[0]:
                best = (merit, entry)
        return best[0][0], best[1]

    def _known(self, entry: Entry, written: str, *, with_parts: bool) -> Term:
        if entry not in self._phrases:
            own, *others = entry.proofs()
            for whole in entry.implies:
                if is_rewording(entry.names[0], whole) and not entry.shown_by:
                    others += whole.proofs()
            phrases = [replace(phrase, direct=True) for phrase in phrases_of(own)]
            phrases += [phrase for other in others for phrase in phrases_of(other)]
            self._phrases[entry] = by_key(phrases)
        name, inner = entry.names[0], Sentence(written)
        is_phrase = len(inner.words) > 1
        proper = _is_proper(written if is_phrase else name) and _is_proper(name)
        proper = proper and not any(other.islower() and " " in other for other in entry.names)
        weight = max(sum(map(self._weight, words(spelt))) for spelt in (name, written))
        if not is_phrase and written[1:].islower():
            weight = self._weight(inner.words[0])
            if entry.transferable and " " not in name:  # "Arrange" is only "organise".
                weight = min(weight, EVERYDAY_WEIGHT)
            elif inner.words[0].key not in GENERIC:
                weight = max(weight, CORE_WEIGHT)
        weight = weights.HEAVIEST if proper else min(weights.HEAVIEST, weight)
        term = Term(
            written, weight, proper, self._phrases[entry], entry.transferable, is_known=True
        )
        term.is_language = any(kind.names[0] == "foreign language" for kind in entry.implies)
        if not is_phrase and written.removesuffix("s").isupper():
            term.in_full = next((one for one in entry.names if _spells_out(one, written)), None)
        if with_parts and is_phrase and not proper and not entry.lookalikes:
            term.parts = [one.term for one in self._split(inner, frozenset(), inside=True)]
        return term

    def _unknown(self, sentence: Sentence, place: int) -> Term:
        word = sentence.words[place]
        proper = self._language == "en" and _looks_proper(sentence, place)
        spellings = _spellings(word.text if proper else word.text.lower(), [])
        phrases = [replace(phrase, direct=True) for phrase in spellings]
        weight = weights.HEAVIEST if proper else self._weight(word)
        return Term(word.text, weight, proper, by_key(phrases))

    def _weight(self, word: Word) -> float:
        if word.key in GENERIC or word.text.isdigit():
            return GENERIC_WEIGHT
        return weights.weight(word.text, self._language)


def _looks_proper(sentence: Sentence, place: int) -> bool:
    """Whether a word that the vocabulary lacks is a name, going by its capitals."""
    word, said = sentence.words[place], sentence.words
    if word.key in GENERIC or (place and sentence.text[: word.start].rstrip()[-1] in ":/-"):
        return not word.text[1:].islower() and word.key not in GENERIC and word.text.isalpha()
    if word.text.isdigit():  # OSHA 30
        return place > 0 and said[place - 1].text.isupper() and word.start - said[place - 1].end < 2
    if sentence.text.isupper():
        return len(word.text) <= 4 and weights.zipf(word.text) < 4
    if not word.text[1:].islower() and not word.text.islower():
        return True
    title_case = all(not other.text.islower() for other in said) and sentence.in_list
    if weights.zipf(word.text) > 4.5 and not any(
        other.text.istitle() and other.item == word.item and other is not word
        for other in said[max(1, place - 1) : place + 2]
    ):
        return False  # "Parts 43 and 121"
    return word.text[0].isupper() and word.start > 0 and not title_case


def _spells_out(name: str, letters: str) -> bool:
    initials = "".join(word.text[0] for word in words(name)).upper()
    return len(initials) > 1 and initials == "".join(filter(str.isupper, letters))


def _is_proper(term: str) -> bool:
    """True of "Power BI", but not of "Cold calling" or "HVAC technician"."""
    said = words(term)
    return bool(said) and not any(word.text.islower() and word.text != "js" for word in said)


def phrases_of(entry: Entry) -> list[Phrase]:
    phrases = [phrase for name in entry.names for phrase in _spellings(name, entry.lookalikes)]
    return phrases + LEADING_PEOPLE if entry.names[0] == "staff management" else phrases


def _spellings(term: str, lookalikes: list[str]) -> Iterator[Phrase]:
    """The term, and the same written solid or apart: "back end", "backend"."""
    phrase = _phrase(term, loose=not term.replace("'s", "").istitle(), lookalikes=lookalikes)
    # "On call" without its filler is just "call".
    if len(phrase.keys) > 1 or len(phrase.keys) == len(plain_words(term)) == 1:
        yield phrase
    said = [fold(word.text) for word in words(term)]
    # "Five S" written solid would be a form of "five".
    if len(said) == 2 and len(solid := "".join(said)) > 4 and key(solid) != key(said[0]):
        yield Phrase((key(solid),), lookalikes=phrase.lookalikes)
    if len(said) == 1 and (camel := re.fullmatch(r"([A-Z][a-z]{3,})([A-Z][a-z]{3,})", term)):
        yield Phrase((key(camel[1]), key(camel[2])), lookalikes=phrase.lookalikes)
    elif len(said) == 1:
        for cut in range(3, len(said[0]) - 2):
            halves = said[0][:cut], said[0][cut:]
            if all(key(half) and weights.zipf(half) > 4 for half in halves):
                yield Phrase(tuple(map(key, halves)), lookalikes=phrase.lookalikes)


def _phrase(term: str, *, loose: bool, lookalikes: list[str]) -> Phrase:
    said = words(term)
    name = said[0].text if len(said) == 1 and not said[0].text.islower() else None
    return Phrase(
        keys=tuple(word.key for word in said),
        name=name,
        everyday=bool(name and weights.is_everyday(name)),
        loose=loose and len(said) > 1 and not any(len(word.key) == 1 for word in said),
        proper=bool(said) and not said[0].text.islower(),
        lookalikes=tuple(
            other
            for other in (_phrase(text, loose=False, lookalikes=[]) for text in lookalikes)
            if len(other.keys) > len(said)
        ),
    )


def by_key(phrases: list[Phrase]) -> dict[str, list[Phrase]]:
    grouped: dict[str, list[Phrase]] = {}
    for phrase in dict.fromkeys(phrases):
        grouped.setdefault(max(sorted(phrase.needs), key=len, default=""), []).append(phrase)
    return grouped
