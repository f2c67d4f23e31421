"""Other names for the same thing: the vocabulary's synonyms, initials and clipped words."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from shortlist.matching.vocabulary.entries import Entry, Vocabulary, load_vocabulary
from shortlist.matching.weights import is_everyday, zipf
from shortlist.seeker.guards.tokens import Token, tokens

LONGEST_NAME = 10
_CONTRACTIONS = dict(
    pair.split("=")
    for pair in """sr=senior jr=junior mgr=manager asst=assistant dept=department ltd=limited
    mgmt=management intl=international ctr=center engr=engineer yrs=years hrs=hours bsc=bs
    msc=ms""".split()
)
_MAKERS = ("microsoft", "ms", "adobe", "apache", "autodesk", "atlassian")
# Initials that mean different things in different trades, as do most of two letters.
_AMBIGUOUS = frozenset("cpa cma cna cam ppe sem cms ats cpi cpc".split())
_SAME = [
    set(group.strip().split(", "))
    for group in """postgres, postgresql; kubernetes, k8s; javascript, js; typescript, ts
    ; mongodb, mongo; scikit-learn, sklearn; electrocardiogram, ecg, ekg; intravenous, iv
    ; intravenous therapy, iv therapy; medical-surgical, med-surg; influenza, flu; hgv, lgv
    ; database administrator, dba; profit and loss, p&l; business-to-business, b2b
    ; cardiopulmonary resuscitation, cpr; google analytics 4, ga4""".split(";")
]


class Term(NamedTuple):
    first: int  # Places among the tokens.
    stop: int
    entry: Entry


@lru_cache(maxsize=1)
def vocabulary() -> Vocabulary:
    """Cached, since loading looks at the settings and the disk. Each new `Guard` clears it."""
    return load_vocabulary()


def true_synonyms(term: str) -> set[str]:
    """Other names of the very same thing, in lower case. Never a broader or a narrower one."""
    # The vocabulary's synonyms include near ones (ETL, ELT), so the spelling must show it too.
    said = tuple(token.key for token in tokens(term))
    found = {
        other.lower()
        for name, entry in _index(vocabulary(), _shelf(term)).get(said, [])
        for other in entry.names
        if _is_short_for(name, other) or _is_short_for(other, name)
    }
    found = found.union(*(group for group in _SAME if term.lower() in group))
    return found - {term.lower()}


def _is_short_for(short: str, long: str) -> bool:
    """Its initials, another spelling of it, or it without the maker's name."""
    ours, theirs = tokens(short), tokens(long)
    letters, spelt = ("".join(token.plain for token in said) for said in (ours, theirs))
    if letters == spelt or spelt in (maker + letters for maker in _MAKERS):
        return True
    if len(ours) != 1:
        return False
    is_initials = short.isupper() and len(theirs) > 1 and _spells(letters, theirs, 0) == len(theirs)
    is_plain = (len(letters) > 2 or letters == "rn") and letters not in _AMBIGUOUS
    return (is_initials and is_plain) or (len(letters) > 3 and spelt == letters + "js")


@lru_cache(maxsize=1)
def _shelves(vocabulary: Vocabulary) -> dict[str, list[tuple[str, Entry]]]:
    """Names by their first letters, since to stem them all takes longer than to check a CV."""
    shelves: dict[str, list[tuple[str, Entry]]] = {}
    for entry in vocabulary.entries():
        for name in entry.names:
            shelves.setdefault(_shelf(name), []).append((name, entry))
    return shelves


def _shelf(name: str) -> str:
    return re.split(r"\W", name.lower().replace(".", ""))[0][:3]


@lru_cache(maxsize=4096)
def _index(vocabulary: Vocabulary, shelf: str) -> dict[tuple[str, ...], list[tuple[str, Entry]]]:
    index: dict[tuple[str, ...], list[tuple[str, Entry]]] = {}
    for name, entry in _shelves(vocabulary).get(shelf, []):
        index.setdefault(tuple(t.key for t in tokens(name)), []).append((name, entry))
    return index


@lru_cache(maxsize=4096)
def terms(text: str, vocabulary: Vocabulary) -> list[Term]:
    """Every term of the vocabulary in a text, overlapping ones too."""
    said, found = tokens(text), []
    stems = tuple(token.key for token in said)
    for first, token in enumerate(said):
        index = _index(vocabulary, _shelf(text[token.start :][:8]))
        for stop in range(first + 1, min(first + LONGEST_NAME, len(said)) + 1):
            for name, entry in index.get(stems[first:stop], []):
                lowered = stop == first + 1 and token.text.islower() and not name.islower()
                if not (lowered and first and is_everyday(name)):  # To "excel" is not Excel.
                    found.append(Term(first, stop, entry))
    return found


def is_same(text: str, fact: str, vocabulary: Vocabulary) -> bool:
    """Word for word, but for terms that are swapped for a synonym or followed by one."""
    ours, theirs = tokens(text), tokens(fact)
    our_terms, their_terms = terms(text, vocabulary), terms(fact, vocabulary)
    waiting, seen = [(0, 0)], set()
    while waiting:
        place = here, there = waiting.pop()
        if place in seen:
            continue
        seen.add(place)
        if here < len(ours) and there < len(theirs) and ours[here].plain == theirs[there].plain:
            waiting.append((here + 1, there + 1))
        for term in (term for term in our_terms if term.first == here):
            for other in (other for other in their_terms if other.entry is term.entry):
                if there in (other.first, other.stop):
                    waiting.append((term.stop, other.stop))
    return (len(ours), len(theirs)) in seen


def pairs(text: str, fact: str, vocabulary: Vocabulary) -> Iterator[tuple[range, range]]:
    """The tokens of the text and of the fact that name the same thing in different ways."""
    ours, theirs = tokens(text), tokens(fact)
    for term in terms(text, vocabulary):
        for other in terms(fact, vocabulary):
            here, there = range(term.first, term.stop), range(other.first, other.stop)
            differs = [ours[at].key for at in here] != [theirs[at].key for at in there]
            if other.entry is term.entry and differs:
                yield here, there
    yield from _abbreviations(ours, theirs)
    yield from ((here, there) for there, here in _abbreviations(theirs, ours))


def _abbreviations(short: Sequence[Token], long: Sequence[Token]) -> Iterator[tuple[range, range]]:
    for at, token in enumerate(short):
        same = next((group for group in _SAME if token.plain in group), set())
        letters = token.plain.removesuffix("s") if token.text[-1] == "s" else token.plain
        letters = _CONTRACTIONS.get(token.plain, letters)
        has_initials = sum(map(str.isupper, token.text)) > 1 and len(letters) < 8
        for first, other in enumerate(long):
            if other.plain in same and other.key != token.key:
                yield range(at, at + 1), range(first, first + 1)
            if other.is_filler or other.plain[:1] != token.plain[:1] or other.key == token.key:
                continue
            if has_initials and (stop := _spells(letters, long, first)) > first + 1:
                yield range(at, at + 1), range(first, stop)
            elif letters == other.plain or _is_clipped(token, other):
                yield range(at, at + 1), range(first, first + 1)
            elif token.plain == "".join(one.plain for one in long[first : first + 2]):
                yield range(at, at + 1), range(first, first + 2)


def _spells(letters: str, said: Sequence[Token], at: int) -> int:
    """Where the words end whose initials these are, or 0."""
    if not letters:
        return at
    if at >= len(said):
        return 0
    if said[at].plain[:1] == letters[0] and (stop := _spells(letters[1:], said, at + 1)):
        return stop
    skips = said[at].plain in ("of", "in", "and", "for", "the", "to")
    return _spells(letters, said, at + 1) if skips else 0


def _is_clipped(short: Token, long: Token) -> bool:
    """True of "surg" and "surgical", but not of "Java" and "JavaScript", or "car" and "care"."""
    return (
        3 <= len(short.plain) <= min(5, len(long.plain) - 3)
        and long.plain.startswith(short.plain)
        and long.text[1:].islower()
        and not short.is_filler
        and zipf(short.plain) < 4.5
    )
