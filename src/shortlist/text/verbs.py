"""The verbs of working life. Words are looked up in lower case, without accents."""

from importlib.resources import files

_LISTED = (files("shortlist.text") / "verbs.txt").read_text("utf-8")
VERBS = frozenset(_LISTED.partition("\n")[2].split())


def is_verb(word: str) -> bool:
    """Whether it is a known verb, as it stands or in the third person."""
    return word in VERBS or (
        word.endswith("s") and not VERBS.isdisjoint((word[:-1], word[:-2], word[:-3] + "y"))
    )


def is_past_verb(word: str) -> bool:
    return len(word) > 4 and word.endswith("ed") and not word.endswith("eed")
