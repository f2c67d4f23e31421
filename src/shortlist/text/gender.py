"""A job is the same job whoever holds it, so each gendered title is read in one form."""

import re

# Titles that end in -woman, -person or -lady are folded by rule.
SAME_TITLE = {
    "actress": "actor", "barmaid": "barman", "chambermaid": "housekeeper", "deaconess": "deacon",
    "headmistress": "headmaster", "hostess": "host", "hostesses": "hosts",
    "housemaid": "housekeeper", "housemistress": "housemaster", "landlady": "landlord",
    "manageress": "manager", "masseuse": "masseur", "postmistress": "postmaster",
    "proprietress": "proprietor", "stewardess": "steward", "usherette": "usher",
    "waitress": "waiter", "waitresses": "waiters",
}  # fmt: skip
_GENDERED = re.compile(rf"\b(?:{'|'.join(SAME_TITLE)}|(\w{{3,}})(?:wo(men)|woman|person|lady))\b")


def ungendered(lower: str) -> str:
    """Takes lower-case text, and gives "foreman" for "forewoman"."""
    return _GENDERED.sub(lambda m: m[1] + (m[2] or "man") if m[1] else SAME_TITLE[m[0]], lower)


def in_every_form(titles: frozenset[str]) -> frozenset[str]:
    stems = {title.removesuffix("man") for title in titles if title.endswith("man")}
    forms = {stem + ending for stem in stems for ending in ("woman", "person", "lady")}
    return titles | forms | SAME_TITLE.keys() | set(SAME_TITLE.values())
