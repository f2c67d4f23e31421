"""Tells a job title from the role that it only resembles."""

import re

from shortlist.text.words import key, keys, words

_HELPERS = frozenset(
    keys(
        """assistant aide helper mate student trainee apprentice intern receptionist secretary
        volunteer commis"""
    )
)
# These help a profession, but are the trade itself where a mechanic or a bookkeeper is asked for.
_SUPPORT = frozenset(keys("technician tech clerk"))
_PROFESSION = re.compile(r"\b(?:\w+ist|engineer|accountant|nurse|veterinarian|lawyer)s?\b", re.I)
_RANKS = frozenset(keys("senior junior lead principal staff chief head sr jr I II III"))
_BOTH_TITLES = re.compile(r"/|&|\band\b")
_NOT_THE_HEAD = frozenset(map(key, ("experience", "role", "position", "work")))


def only_assists(title: str, role: str) -> bool:
    """A nursing assistant has no years as a nurse, but a "Nurse / Office Assistant" has."""
    helpers = (_HELPERS | _SUPPORT if _PROFESSION.search(role) else _HELPERS) - (said := keys(role))
    if said & _HELPERS:
        return False
    parts = [keys(part) for part in _BOTH_TITLES.split(title)]
    return any(part & helpers for part in parts) and not any(
        part & said and not part & helpers for part in parts
    )


def is_other_kind(title: str, role: str) -> bool:
    """An occupational therapist is no physical therapist, however alike the two titles are."""
    *kind, head = [word.key for word in words(role) if word.key not in _NOT_THE_HEAD] or [""]
    held = keys(title) - _RANKS
    return bool(kind) and head in held and len(held) > 1 and held.isdisjoint(kind)
