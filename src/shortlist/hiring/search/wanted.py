"""What a text, a posting or a skills filter asks for. No character in them is an operator."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache

from shortlist.errors import UserError
from shortlist.hiring.search.stored import CLAIMED, NAMED, OWN_NAME, token
from shortlist.matching import roles, weights
from shortlist.matching.terms import GENERIC, GENERIC_WEIGHT, Placed, Term, TermMaker
from shortlist.matching.vocabulary.entries import Entry, Vocabulary, load_vocabulary
from shortlist.postings.model import Rubric
from shortlist.text import vectors
from shortlist.text.vectors import Vectors
from shortlist.text.words import Word, first_key, words

MOST_KEYWORDS = 100
# The nearness at which meaning alone finds a CV. Among 1,000 CVs, nonsense came to 0.23.
NEAR, NEAR_IF_STRANGE, NEAR_A_JOB = 0.25, 0.35, 0.3


@dataclass(frozen=True)
class Keyword:
    weight: float
    key: str | None  # The word itself counts,
    skill: str | None  # and so does any wording of the skill that it is part of.
    is_name: bool = False  # Of a product or the like, for which nothing similar will do.

    def tokens(self, *, blind: bool = False) -> list[int]:
        texts = [self.key, self.skill and NAMED + self.skill]
        if self.key and not blind:
            texts.append(OWN_NAME + self.key)
        return [token(text) for text in texts if text]


@dataclass
class Wanted:
    keywords: list[Keyword]
    terms: list[Term]  # To mark in a passage.
    minilm: Vectors
    static: Vectors
    near: float
    is_job: bool = False

    @property
    def names(self) -> list[str]:
        """A CV must have one of these. JavaScript is near Java, and is not what was asked."""
        named = (keyword.skill for keyword in self.keywords if keyword.is_name and not self.is_job)
        return list(dict.fromkeys(filter(None, named)))


@dataclass
class WantedSkill:
    text: str
    groups: list[list[int]] = field(default_factory=list)  # Each must be within one passage.
    terms: list[Term] = field(default_factory=list)
    is_known: bool = True


def from_text(text: str) -> Wanted | None:
    """None if it has no word that could be searched for."""
    placed = _maker(vocabulary := load_vocabulary()).find(text)
    keywords = [keyword for one in placed for keyword in _keywords(one, vocabulary)]
    if not (keywords := keywords or list(map(_plain, words(text)))):
        return None
    is_english = any(one.entry for one in placed) or any(weights.zipf(w.text) for w in words(text))
    near = NEAR if is_english else NEAR_IF_STRANGE
    terms = [one.term for one in placed]
    return Wanted(_heaviest(keywords), terms, vectors.minilm([text])[0], _static(text), near)


def from_job(title: str, rubric: Rubric) -> Wanted:
    maker = _maker(vocabulary := load_vocabulary())
    scored = [r for r in rubric.requirements if not r.assumed]
    asked = [title, *(r.text for r in scored if r.dimension != "ways_of_working")]
    placed = [one for text in asked for one in maker.find(text)]
    keywords = _heaviest([keyword for one in placed for keyword in _keywords(one, vocabulary)])
    body = f"{title} {roles.describe(rubric)}"
    minilm = vectors.unit(vectors.minilm([body, title]).sum(0))
    terms = [one.term for one in placed if one.entry]
    return Wanted(keywords, terms, minilm, _static(body), NEAR_A_JOB, is_job=True)


def from_skill(text: str) -> WantedSkill:
    vocabulary = load_vocabulary()
    if entry := _entry(text, vocabulary):
        claimed = token(CLAIMED + entry.names[0])
        return WantedSkill(text, [[claimed]], [_maker(vocabulary).named(entry.names[0])])
    if re.search(r"\s(?:or|not)\s|^not?\s", text, re.IGNORECASE):
        raise UserError(f'The skills filter cannot take "{text}". List only skills that all need.')
    placed = _maker(vocabulary).find(text)
    if not placed:
        raise UserError(f'"{text}" names no skill. Give one such as Excel, or leave it out.')
    known = [one.entry.names[0] for one in placed if one.entry]
    plain = [token(w.key) for one in placed if not one.entry for w in words(one.term.text)]
    groups = [[token(CLAIMED + name)] for name in known]
    if plain:
        groups.append(plain + [token(NAMED + name) for name in known])
    return WantedSkill(text, groups, [one.term for one in placed], is_known=not plain)


def _entry(text: str, vocabulary: Vocabulary) -> Entry | None:
    """In a list of skills, "go" is Go."""
    named = (e for name, e in vocabulary.starting_with(first_key(text)) if _same(name, text))
    return vocabulary.get(text) or next(named, None)


def _same(one: str, other: str) -> bool:
    return one.casefold() == other.casefold()


def _keywords(placed: Placed, vocabulary: Vocabulary) -> Iterator[Keyword]:
    term, entry, said = placed.term, placed.entry, words(placed.term.text)
    if entry is None:
        for word in said:  # A letter by itself is more likely C or R than a word.
            letter = _product(word.text.upper(), vocabulary) if len(word.text) == 1 else None
            yield _name(letter, [word]) if letter else _plain(word)
    elif term.proper:
        yield _name(entry, said)
    elif len(said) == 1:
        yield Keyword(_plain(said[0]).weight, said[0].key, entry.names[0])
    else:
        yield Keyword(term.weight, None, entry.names[0])  # So the phrase beats its words apart.
        spelt = {word.key: word.text for name in reversed(entry.names) for word in words(name)}
        for word in said:
            if product := _product(spelt.get(word.key, ""), vocabulary):  # "Java developer"
                yield _name(product, [word])
            else:
                yield Keyword(_plain(word).weight, word.key, entry.names[0])


def _product(name: str, vocabulary: Vocabulary) -> Entry | None:
    entry = None if name.islower() else vocabulary.get(name)
    return entry if entry and _maker(vocabulary).named(name).proper else None


def _name(entry: Entry, said: list[Word]) -> Keyword:
    """Oracle may be an employer too, but "excellent" has only its stem in common with Excel."""
    word = said[0]
    is_distinct = word.key == word.text.casefold() and not weights.is_everyday(word.text)
    key = word.key if is_distinct and len(said) == 1 else None
    return Keyword(weights.HEAVIEST, key, entry.names[0], is_name=True)


def _plain(word: Word) -> Keyword:
    is_slight = word.key in GENERIC or (word.text.isdigit() and len(word.text) < 3)
    return Keyword(GENERIC_WEIGHT if is_slight else weights.weight(word.text), word.key, None)


def _heaviest(keywords: list[Keyword]) -> list[Keyword]:
    return sorted(dict.fromkeys(keywords), key=lambda keyword: -keyword.weight)[:MOST_KEYWORDS]


def _static(text: str) -> Vectors:
    """Without what any account of any work has in common."""
    own, common = vectors.static([text, roles.ANY_WORK])
    return vectors.unit(own - (own @ common) * common)


@lru_cache(maxsize=1)
def _maker(vocabulary: Vocabulary) -> TermMaker:
    return TermMaker(vocabulary, "en")
