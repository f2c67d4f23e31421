"""Tells a rewording from an invention, for words that neither the fact nor a word list explains.

A rewording puts a few everyday words in the place of others. An invention adds an item, or
swaps one thing for another in a sentence that is otherwise the same.
"""

from collections.abc import Sequence
from difflib import SequenceMatcher
from itertools import pairwise

from shortlist.matching.weights import zipf
from shortlist.seeker.guards.lexicon import LIGHT, may_be_verb
from shortlist.seeker.guards.tokens import Token
from shortlist.text import vectors

SAME, NEAR, RELATED = 0.5, 0.35, 0.2  # Closeness in meaning of two words.
EVERYDAY = 3.7  # On the Zipf scale.
LONGEST_SWAP = 2  # In words. A longer stretch is a clause, which may be reworded.
_JOINS = ("and", "or", "plus")


def inventions(
    said: Sequence[Token],
    unexplained: list[int],
    fact: Sequence[Token],
    dropped: list[Token],
    *,
    room: int,
) -> list[int]:
    """`dropped` are the fact's words that the claim lacks. `room` is how many may be reworded."""
    if not unexplained:
        return []
    near = {at: _closeness(said[at], dropped) for at in unexplained}
    loose = [at for at in unexplained if near[at] < NEAR]
    if edited := [at for at in _only_edit(said, fact) if near.get(at, SAME) < SAME]:
        return edited
    if inserted := [at for at in unexplained if _is_inserted(said, at, fact)]:
        return inserted
    spare = any(zipf(said[at].plain) >= EVERYDAY for at in loose)
    if len(loose) > min(room, len(dropped) + spare):
        return loose
    far = {at for at in loose if near[at] < RELATED}
    added = [at for run in _items(said) if set(run) <= set(loose) and far & set(run) for at in run]
    return added or _added_thing(loose, dropped)


def _closeness(token: Token, others: list[Token]) -> float:
    if not others:
        return 0
    meanings = vectors.static([word.text for word in (token, *others)])
    return float((meanings[1:] @ meanings[0]).max())


def _only_edit(said: Sequence[Token], fact: Sequence[Token]) -> range:
    """The one stretch of new words in a claim that otherwise follows the fact, but not its verb."""
    matcher = SequenceMatcher(None, [t.key for t in fact], [t.key for t in said], autojunk=False)
    edits = [
        (kind, range(first, stop))
        for kind, _, _, first, stop in matcher.get_opcodes()
        if kind != "equal" and not all(token.is_filler for token in said[first:stop])
    ]
    if len(edits) != 1:
        return range(0)
    kind, places = edits[0]
    word = said[places.start]
    is_verb = word.plain.endswith("ed") or (
        may_be_verb(word) and (not places.start or word.plain.endswith("ing"))
    )
    is_reworded = kind == "replace" and is_verb
    is_small = kind == "insert" or len(places) <= LONGEST_SWAP
    return places if is_small and not is_reworded else range(0)


def _is_inserted(said: Sequence[Token], at: int, fact: Sequence[Token]) -> bool:
    """Whether "and" and the word part two words that are neighbours in the fact."""
    if not 2 <= at < len(said) - 1 or said[at - 1].plain != "and":
        return False
    return (said[at - 2].key, said[at + 1].key) in pairwise(token.key for token in fact)


def _items(said: Sequence[Token]) -> list[list[int]]:
    """The places of the words of each later item of a list, as in "wiring, testing and welding"."""
    runs: list[list[int]] = [[]]
    for at, token in enumerate(said):
        if token.plain in _JOINS or (at and token.item != said[at - 1].item):
            runs.append([])
        if not token.is_filler and token.key not in LIGHT:
            runs[-1].append(at)
    return runs[1:]


def _added_thing(loose: list[int], dropped: list[Token]) -> list[int]:
    """Two such words side by side name a thing, unless they replace as many."""
    pairs = [place for at in loose if at + 1 in loose for place in (at, at + 1)]
    return pairs if len(dropped) < len(loose) else []
