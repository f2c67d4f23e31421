"""What the tagger says of a sentence and of each word, and how the words' tags become asks."""

from dataclasses import dataclass, field
from enum import IntEnum
from typing import Literal, get_args

import numpy as np
from numpy.typing import NDArray

Class = Literal["other", "title", "heading", "duty", "condition", "must", "nice"]
Weight = Literal["must", "nice", "condition"]
CLASSES: tuple[Class, ...] = get_args(Class)
WEIGHTS: tuple[Weight, ...] = get_args(Weight)


class Role(IntEnum):
    """In "You need strong Git and Helm skills", the phrase has a lead, two items and a tail."""

    DROPPED = 0
    OPENING_LEAD = 1
    LEAD = 2
    OPENING_ITEM = 3  # It opens a phrase that has no lead.
    NEW_ITEM = 4
    ITEM = 5
    JOINT = 6
    TAIL = 7


_SURE_CUT = 0.4
_BETWEEN_PHRASES = (Role.DROPPED, Role.OPENING_LEAD, Role.OPENING_ITEM)
_AFTER_AN_ITEM = (*_BETWEEN_PHRASES, Role.ITEM, Role.JOINT, Role.TAIL)
_MAY_FOLLOW = {
    Role.DROPPED: _BETWEEN_PHRASES,
    Role.OPENING_LEAD: (Role.LEAD, Role.NEW_ITEM),
    Role.LEAD: (Role.LEAD, Role.NEW_ITEM),
    Role.OPENING_ITEM: _AFTER_AN_ITEM,
    Role.NEW_ITEM: _AFTER_AN_ITEM,
    Role.ITEM: _AFTER_AN_ITEM,
    Role.JOINT: (Role.JOINT, Role.NEW_ITEM),
    Role.TAIL: (*_BETWEEN_PHRASES, Role.TAIL),
}
_STEPS = np.array([[0 if b in _MAY_FOLLOW[a] else -np.inf for b in Role] for a in Role])


@dataclass
class Phrase:
    """Word numbers, each end one past the last. Every item shares the words around the items."""

    start: int
    end: int
    items: list[tuple[int, int]] = field(default_factory=list)


def best_phrases(scores: NDArray[np.float32]) -> list[Phrase]:
    """From each word's log-probabilities. A phrase that is not surely a list stays whole."""
    roles = _best_roles(scores)
    phrases = _phrases_of(roles)
    for phrase in phrases:
        edges = [start for start, _ in phrase.items] + [end for _, end in phrase.items]
        edges = [edge for edge in edges if edge < phrase.end]
        if len(phrase.items) > 1 and min(scores[n, roles[n]] for n in edges) < np.log(_SURE_CUT):
            phrase.items = [(phrase.items[0][0], phrase.items[-1][1])]
    return phrases


def _best_roles(scores: NDArray[np.float32]) -> list[Role]:
    """The likeliest roles that make whole phrases."""
    best, came_from = _STEPS[Role.DROPPED] + scores[0], []
    for row in scores[1:]:
        ways = best[:, None] + _STEPS
        came_from.append(ways.argmax(0))
        best = ways.max(0) + row
    roles = [Role((best + _STEPS[:, Role.DROPPED]).argmax())]
    for previous in reversed(came_from):
        roles.append(Role(previous[roles[-1]]))
    return roles[::-1]


def _phrases_of(roles: list[Role]) -> list[Phrase]:
    phrases: list[Phrase] = []
    for number, role in enumerate(roles):
        if role in (Role.OPENING_LEAD, Role.OPENING_ITEM):
            phrases.append(Phrase(number, number))
        if role is Role.DROPPED:
            continue
        phrase = phrases[-1]
        phrase.end = number + 1
        if role in (Role.OPENING_ITEM, Role.NEW_ITEM):
            phrase.items.append((number, number + 1))
        elif role is Role.ITEM:
            phrase.items[-1] = (phrase.items[-1][0], number + 1)
    return phrases
