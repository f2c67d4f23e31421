"""Which words of a claim the facts bear out, and which are left over."""

from functools import lru_cache
from os.path import commonprefix

from shortlist.matching import vectors
from shortlist.matching.weights import is_everyday, zipf
from shortlist.seeker.guards import aliases
from shortlist.seeker.guards.lexicon import LIGHT, STRONG, may_be_verb, rewordings
from shortlist.seeker.guards.quantities import periods, quantities
from shortlist.seeker.guards.tokens import Token, keys, tokens

NEAR = 0.4  # Two words this close in meaning may stand for each other.
MOST_LOOSE, LOOSE_SHARE = 2, 0.34  # Of a claim's words, those that may be rewordings unknown to us.
_JOINS = ("and", "or", "plus")


@lru_cache(maxsize=20_000)
def borne_out(text: str, fact: str) -> frozenset[int]:
    """The places of the words that the fact has too, in any form or under another name."""
    known = keys(fact)
    same = {at for at, token in enumerate(tokens(text)) if token.key in known}
    paired = {at for here, _ in aliases.pairs(text, fact, aliases.vocabulary()) for at in here}
    return frozenset(same | paired)


def content(text: str) -> list[int]:
    """The places of the words that claim something, other than numbers."""
    counted = {at for number in quantities(text) for at in range(number.first, number.stop)}
    counted |= periods(text).keys()
    return [
        at
        for at, token in enumerate(tokens(text))
        if not token.is_filler
        and at not in counted
        and token.text not in "%$£€¥₹+"
        and (token.key not in LIGHT or is_name(text, at) or _strong(token))
    ]


def is_name(text: str, at: int) -> bool:
    said = tokens(text)
    token = said[at]
    if token.text.islower() or token.text[0].isdigit():
        return False
    opens = at == 0 or text[: token.start].rstrip()[-1:] in ".:"
    if not opens or not token.text[1:].islower():
        return True
    entry = aliases.vocabulary().get(token.text)
    return bool(entry and not is_everyday(token.text) and not may_be_verb(token))


def unsupported(text: str, facts: list[str], background: str, *, is_strict: bool) -> list[Token]:
    """The first fact is the nearest. `background` is the heading of its job."""
    said, places = tokens(text), content(text)
    whole = " ; ".join([*facts, background])
    shown = {at for fact in (*facts, background) for at in borne_out(text, fact)}
    kept = borne_out(facts[0], text)
    dropped = [tokens(facts[0])[at] for at in content(facts[0]) if at not in kept]
    implied, skills = _implied(text, whole), _skills(text)
    refused, loose = [], []
    for at in places:
        token = said[at]
        if _strong(token):
            refused += [] if _is_earned(text, at, facts, background) else [at]
        elif at in shown or at in implied:
            continue
        elif is_name(text, at):
            refused.append(at)
        elif rewordings(token.key) & keys(whole) or _has_kin(token, whole):
            continue
        elif is_strict or (at in skills and not may_be_verb(token)):
            refused.append(at)
        elif not _is_near(token, dropped):
            loose.append(at)
    # A rewording puts a word in the place of another, but an invention adds to what is there.
    room = min(MOST_LOOSE, len(dropped), max(len(places) * LOOSE_SHARE, len(places) > 2))
    if len(loose) > room or (not dropped and loose) or _is_added_item(said, loose, dropped):
        refused += loose
    return [said[at] for at in sorted(refused)]


def _strong(token: Token) -> frozenset[str]:
    return next((group for group in STRONG if token.plain in group), frozenset())


def _is_earned(text: str, at: int, facts: list[str], background: str) -> bool:
    """A word such as "certified" or "senior" must be said of the same thing in one fact."""
    said, places = tokens(text), content(text)
    beside = {place for place in places if 0 < abs(place - at) <= 2 and not _strong(said[place])}
    for fact in (*facts, background):
        shown = borne_out(text, fact)
        is_said = any(token.plain in _strong(said[at]) for token in tokens(fact))
        is_aliased = at in shown and said[at].key not in keys(fact)
        if (is_said or is_aliased) and (len(facts) == 1 or not beside or beside & shown):
            return True
    return False


def _implied(text: str, fact: str) -> set[int]:
    """PostgreSQL bears out "SQL", but not the other way round."""
    vocabulary = aliases.vocabulary()
    proven = {kind for term in aliases.terms(fact, vocabulary) for kind in term.entry.implies}
    found = aliases.terms(text, vocabulary)
    return {at for term in found if term.entry in proven for at in range(term.first, term.stop)}


def _skills(text: str) -> set[int]:
    said = tokens(text)
    return {
        at
        for term in aliases.terms(text, aliases.vocabulary())
        for at in range(term.first, term.stop)
        if not term.entry.transferable and zipf(said[at].plain) < 4.5
    }


def _has_kin(token: Token, fact: str) -> bool:
    """Forms that the stemmer leaves apart, such as "preceptor" and "precepted"."""
    return any(
        len(commonprefix([token.plain, other.plain]))
        >= max(4, min(len(token.key), len(other.key)), len(token.plain) - 5)
        for other in tokens(fact)
        if not other.is_filler
    )


def _is_near(token: Token, others: list[Token]) -> bool:
    if not others:
        return False
    meanings = vectors.static([word.text for word in (token, *others)])
    return bool((meanings[1:] @ meanings[0]).max() >= NEAR)


def _is_added_item(said: tuple[Token, ...], loose: list[int], dropped: list[Token]) -> bool:
    """Whether loose words make up a whole item of a list, as in "wiring, testing and welding"."""
    runs: list[list[int]] = [[]]
    for at, token in enumerate(said):
        if token.plain in _JOINS or (at and token.item != said[at - 1].item):
            runs.append([])
        if not token.is_filler and token.key not in LIGHT:
            runs[-1].append(at)
    is_swap = len(loose) == 1 and bool(dropped) and zipf(said[loose[0]].plain) >= 4.5
    return not is_swap and any(run and set(run) <= set(loose) for run in runs[1:])
