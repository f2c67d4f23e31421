"""The things that a requirement names, each with every phrase that would show it in a CV."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from shortlist.matching import weights
from shortlist.matching.phrases import Phrase, Sentence
from shortlist.matching.vocabulary.entries import Entry, Vocabulary
from shortlist.matching.words import Word, fold, key, words

# They frame what is asked for, and are not part of it.
FRAMING = frozenset(
    map(
        key,
        """experience experienced expertise expert knowledge knowledgeable skill skilled ability
        able capable capability strong solid proven excellent good great deep hands working work
        professional proficiency proficient familiar familiarity understanding background record
        track demonstrated demonstrable command competent competence comfortable confident current
        currently valid active minimum least prior previous recent relevant related similar
        equivalent comparable use using fluency fluent completed completion practical extensive
        significant substantial exposure thorough sound advanced intermediate basic level
        environment setting role position field industry sector modern major one more well highly
        effective effectively exceptional outstanding superior successful history possess hold
        required preferred desirable essential like e.g. eg i.e. least total combined progressive
        progressively verifiable full-time grasp unrestricted unencumbered standing spent daily
        day-to-day real broad wide variety various multiple several""".split(),
    )
) - {"time", "day", "full", ""}
GENERIC = frozenset(
    map(
        key,
        """tool software platform system suite application package technique method methodology
        principle practice procedure process concept program product solution service technology
        standard requirement function activity task duty area company organization business
        language microsoft ms apache adobe autodesk atlassian performing handling providing
        preparing conducting running doing creating""".split(),
    )
)
GENERIC_WEIGHT = 0.3


@dataclass(eq=False)
class Term:
    text: str
    weight: float
    proper: bool
    # By each phrase's first key, so that only those with a chance are tried on a CV.
    phrases: dict[str, list[Phrase]]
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
        self._terms: dict[tuple[Entry, bool], Term] = {}

    def find(self, text: str, *, skip: frozenset[str] = frozenset()) -> list[Placed]:
        """The terms of a requirement in order: known phrases first, the longest winning."""
        sentence = Sentence(text, in_list=len(words(text)) <= 2)
        return list(self._split(sentence, FRAMING | skip, inside=False))

    def named(self, name: str) -> Term:
        entry = self._vocabulary.get(name)
        assert entry, name
        return self.known(entry)

    def known(self, entry: Entry, *, with_parts: bool = True) -> Term:
        if (entry, with_parts) not in self._terms:
            name = entry.names[0]
            proper = _is_proper(name) and not any(other.islower() for other in entry.names)
            heft = sum(self._weight(word) for word in words(name))
            phrases = [phrase for proof in entry.proofs() for phrase in _phrases(proof)]
            weight = weights.HEAVIEST if proper else min(weights.HEAVIEST, heft)
            term = Term(name, weight, proper, _by_first_key(phrases))
            inner = Sentence(name)
            if with_parts and name.islower() and len(inner.words) > 1 and not entry.lookalikes:
                parts = self._split(inner, frozenset(), inside=True)
                term.parts = [placed.term for placed in parts]
            self._terms[entry, with_parts] = term
        return self._terms[entry, with_parts]

    def rivals(self, entry: Entry) -> Term:
        """The other products of its kind, for "Tableau or similar"."""
        named = (other for kind in entry.implies[:1] for other in kind.shown_by)
        phrases = [p for other in named if _is_proper(other.names[0]) for p in _phrases(other)]
        return Term(f"something like {entry.names[0]}", 3, True, _by_first_key(phrases))

    def _split(self, sentence: Sentence, skip: frozenset[str], *, inside: bool) -> Iterator[Placed]:
        """`inside` splits a known phrase itself, into shorter terms."""
        place, said = 0, sentence.words
        while place < len(said):
            word = said[place]
            size, entry = self._longest_known(sentence, place, len(said) - inside)
            last = said[place + size - 1]
            if size > 1 or word.key not in skip or (entry and _is_proper(entry.names[0])):
                if entry:
                    term = self.known(entry, with_parts=not inside)
                else:
                    term = self._unknown(sentence, place)
                yield Placed(term, word.start, last.end, entry)
            place += size

    def _longest_known(
        self, sentence: Sentence, place: int, longest: int
    ) -> tuple[int, Entry | None]:
        best: tuple[tuple[int, bool], Entry | None] = ((1, False), None)
        for name, entry in self._vocabulary.starting_with(sentence.words[place].key):
            phrase = _phrase(name, loose=False, lookalikes=entry.lookalikes)
            size = len(phrase.keys)
            run = sentence.words[place : place + size]
            written = sentence.text[run[0].start : run[-1].end]
            if size > longest or (place, place + size - 1) not in phrase.find(sentence):
                continue
            if " or " in written or "," in written:
                continue
            merit = (size, written == name or written[0].lower() + written[1:] == name)
            if best[1] is None or merit > best[0]:
                best = (merit, entry)
        return best[0][0], best[1]

    def _unknown(self, sentence: Sentence, place: int) -> Term:
        word = sentence.words[place]
        proper = self._language == "en" and _looks_proper(sentence, place)
        phrases = list(_spellings(word.text if proper else word.text.lower()))
        weight = weights.HEAVIEST if proper else self._weight(word)
        return Term(word.text, weight, proper, _by_first_key(phrases))

    def _weight(self, word: Word) -> float:
        if word.key in GENERIC or word.text.isdigit():
            return GENERIC_WEIGHT
        return weights.weight(word.text, self._language)


def _looks_proper(sentence: Sentence, place: int) -> bool:
    """Whether a word that the vocabulary lacks is a name, going by its capitals."""
    word, said = sentence.words[place], sentence.words
    if word.key in GENERIC:
        return False
    if word.text.isdigit():  # OSHA 30
        return place > 0 and said[place - 1].text.isupper() and word.start - said[place - 1].end < 2
    if sentence.text.isupper():
        return len(word.text) <= 4 and weights.zipf(word.text) < 4
    if not word.text[1:].islower() and not word.text.islower():
        return True
    title_case = all(not other.text.islower() for other in said)
    return word.text[0].isupper() and word.start > 0 and not title_case


def _is_proper(term: str) -> bool:
    return all(not word.text.islower() for word in words(term)[:1])


def _phrases(entry: Entry) -> list[Phrase]:
    return [phrase for name in entry.names for phrase in _spellings(name, entry.lookalikes)]


def _spellings(term: str, lookalikes: list[str] | None = None) -> Iterator[Phrase]:
    """The term, and the same written solid or apart: "back end", "backend"."""
    phrase = _phrase(term, loose=not term.istitle(), lookalikes=lookalikes or [])
    if phrase.keys:
        yield phrase
    said = [fold(word.text) for word in words(term)]
    if len(said) == 2 and len(solid := "".join(said)) > 4:
        yield Phrase((key(solid),), lookalikes=phrase.lookalikes)
    if len(said) == 1:
        for cut in range(3, len(said[0]) - 2):
            halves = said[0][:cut], said[0][cut:]
            if all(key(half) and weights.zipf(half) > 4 for half in halves):
                yield Phrase(tuple(map(key, halves)), lookalikes=phrase.lookalikes)


def _phrase(term: str, *, loose: bool, lookalikes: list[str]) -> Phrase:
    said = words(term)
    name = said[0].text if len(said) == 1 and _is_proper(term) else None
    return Phrase(
        keys=tuple(word.key for word in said),
        name=name,
        everyday=bool(name and weights.is_everyday(name)),
        loose=loose and len(said) > 1 and not any(len(word.key) == 1 for word in said),
        proper=_is_proper(term),
        lookalikes=tuple(
            other
            for other in (_phrase(text, loose=False, lookalikes=[]) for text in lookalikes)
            if len(other.keys) > len(said)
        ),
    )


def _by_first_key(phrases: list[Phrase]) -> dict[str, list[Phrase]]:
    grouped: dict[str, list[Phrase]] = {}
    for phrase in dict.fromkeys(phrases):
        grouped.setdefault(phrase.keys[0], []).append(phrase)
    return grouped
