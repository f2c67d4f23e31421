"""Finds the clauses in which someone else acts: "after the dentist had given the injection"."""

import re
from functools import lru_cache

from shortlist.matching import cues
from shortlist.profiles.words import TITLES, word_set

# As often a machine, or the person who is cared for, as a colleague.
_DOUBTFUL = word_set(
    """server processor monitor model host agent scheduler loader handler runner master receiver
    carrier charge hand resident athlete player"""
)
_ACTORS = (TITLES - _DOUBTFUL) | word_set("colleague boss laboratory lab pharmacy agency hr")
_WORD = re.compile(r"[a-z]+")


def acts_at(clause: str, start: int, end: int) -> bool:
    """Whether a mention lies in a part of the clause that has another person as its subject."""
    if not cues.MAY_NAME_ACTOR.search(clause, 0, end):
        return False
    marked = _marked(clause)
    if cues.BY_MY_COLLEAGUE.search(marked, 0, end) and cues.NOUN_ENDS.match(clause, end):
        return True
    for found in cues.ACTOR.finditer(marked):
        if found.start() > start or cues.ME.search(clause, found.end()):
            continue
        if _still_holds(found, clause[: found.start()], clause[found.end() : start]):
            return True
    return False


def _still_holds(actor: re.Match[str], earlier: str, between: str) -> bool:
    if not actor["who"]:
        return "," not in between and not cues.OWN_AGAIN.search(between)
    if actor["who"].endswith(",") and "," not in between:
        between = between.replace(" and ", " ")  # An aside runs on to its closing comma.
    may_be_me = "one of " in earlier or not actor["who"].rstrip(",").endswith("S")
    return not ((may_be_me and cues.I_AM.search(earlier)) or cues.OWN_AGAIN.search(between))


@lru_cache(maxsize=256)
def _marked(clause: str) -> str:
    """With each noun for a person in capitals, so that no pattern has to list them."""
    return _WORD.sub(lambda word: word[0].upper() if _is_actor(word[0]) else word[0], clause)


def _is_actor(word: str) -> bool:
    return word in _ACTORS or word.removesuffix("s") in _ACTORS
