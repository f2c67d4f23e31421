"""What may be accepted as another wording of a requirement."""

from collections.abc import Iterable

from shortlist.postings.protected import protected_words

MOST_ACCEPTED, LONGEST_ACCEPTED = 20, 200


def distinct_wordings(wordings: Iterable[str]) -> list[str]:
    """Each on one line, and once, whatever its case."""
    found: dict[str, str] = {}
    for wording in wordings:
        line = " ".join(wording.split())
        found.setdefault(line.casefold(), line)
    return list(found.values())


def names_protected_trait(wording: str) -> bool:
    """A wording from a CV has not the shape of a request, so it is tried as one too."""
    return bool(protected_words(wording) or protected_words(f"Seeking {wording}"))


def wording_changes(before: list[str], after: list[str]) -> str:
    """To follow the requirement's text in a sentence. Empty if there are none."""
    changes = [f"accepts “{wording}”" for wording in after if wording not in before]
    changes += [f"no longer accepts “{wording}”" for wording in before if wording not in after]
    return " and ".join(changes)
