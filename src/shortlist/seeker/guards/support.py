"""Which words of a claim the facts bear out, and which are left over."""

from functools import lru_cache

from shortlist.matching.weights import is_everyday, zipf
from shortlist.seeker.guards import aliases
from shortlist.seeker.guards.lexicon import ABSOLUTES, LIGHT, LISTS, STRONG, may_be_verb, rewordings
from shortlist.seeker.guards.loose import inventions
from shortlist.seeker.guards.quantities import periods, quantities
from shortlist.seeker.guards.tokens import Token, keys, plain, tokens

# Of a claim's words, the number and the share that may be rewordings unknown to the word lists.
MOST_LOOSE, LOOSE_SHARE, LOOSE_SHARE_OF_SUMMARY = 3, 0.4, 0.6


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
        and (token.key not in LIGHT or is_name(text, at) or strong_group(token))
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


def unsupported(text: str, facts: list[str], background: str, *, kind: str | None) -> list[Token]:
    """The first fact is the nearest. `background` is the heading of its job."""
    said, places = tokens(text), content(text)
    whole = " ; ".join([*facts, background])
    shown = {at for fact in (*facts, background) for at in borne_out(text, fact)}
    kept = borne_out(facts[0], text)
    dropped = [tokens(facts[0])[at] for at in content(facts[0]) if at not in kept]
    implied, skills = _implied(text, whole), _skills(text)
    refused, unexplained = [], []
    for at in places:
        token = said[at]
        if strong_group(token):
            refused += [] if _is_earned(text, at, facts, background) else [at]
        elif at in shown or at in implied:
            continue
        elif is_name(text, at):
            refused.append(at)
        elif rewordings(token.key) & keys(whole) or _has_kin(token, whole):
            continue
        elif kind in LISTS or (at in skills and not may_be_verb(token)):
            refused.append(at)
        else:
            unexplained.append(at)
    share = LOOSE_SHARE_OF_SUMMARY if kind == "summary" else LOOSE_SHARE
    room = min(MOST_LOOSE, int(len(places) * share))
    if quantities(facts[0]) and not quantities(text) and kind != "summary":
        # Without the fact's numbers, little else ties the claim to it: its verb has to.
        room = 0 if 0 in unexplained else min(room, 1)
    values = {number.value for number in quantities(whole)}
    anchors = len(shown & set(places)) + sum(n.value in values for n in quantities(text))
    if kind != "summary" and unexplained and len(places) > 3 * anchors:
        refused += unexplained  # With so little in common, it is about something else.
    else:
        refused += inventions(said, unexplained, tokens(facts[0]), dropped, room=room)
    return [said[at] for at in sorted(refused)] + _absolutes(text, whole)


def _absolutes(text: str, fact: str) -> list[Token]:
    """An "all", a "no" or a "degree" where the fact has nothing of the kind."""
    said, known, often = tokens(text), set(plain(fact)), periods(text)
    return [
        token
        for at, token in enumerate(said)
        for claims, grounds in ABSOLUTES
        if token.plain in claims
        and not known & (claims | grounds)
        and at + 1 not in often
        and (token.plain, at + 1) != ("all", len(said))
    ]


def strong_group(token: Token) -> frozenset[str]:
    return next((group for group in STRONG if token.plain in group), frozenset())


def _is_earned(text: str, at: int, facts: list[str], background: str) -> bool:
    """A word such as "certified" or "senior" must be said of the same thing in one fact."""
    said, places = tokens(text), content(text)
    beside = {
        place for place in places if 0 < abs(place - at) <= 2 and not strong_group(said[place])
    }
    for fact in (*facts, background):
        shown = borne_out(text, fact)
        is_said = any(token.plain in strong_group(said[at]) for token in tokens(fact))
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
        if not term.entry.transferable and zipf(said[at].plain) < 4.2
    }


def _has_kin(token: Token, fact: str) -> bool:
    """Forms that the stemmer leaves apart, such as "preceptor" and "precepted"."""
    for other in tokens(fact):
        size = max(4, min(len(token.key), len(other.key)), len(token.plain) - 5)
        start = token.plain[:size]
        if len(start) == size and other.plain.startswith(start) and not other.is_filler:
            return True
    return False
