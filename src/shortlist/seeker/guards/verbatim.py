"""Lines in the facts' own words. They need no judgement, so they pass before any is made."""

from shortlist.seeker.guards import aliases
from shortlist.seeker.guards.aliases import is_same
from shortlist.seeker.guards.sources import Source
from shortlist.seeker.guards.tokens import items, plain
from shortlist.text.sentences import sentences


def copied(text: str, sources: list[Source]) -> Source | None:
    """The fact that a text repeats, apart from case and punctuation."""
    said = plain(text)
    return next((source for source in sources if plain(source.text) == said), None)


def restated(text: str, sources: list[Source]) -> Source | None:
    """The fact that it repeats with synonyms, or of which it is a sentence or some of the items."""
    vocabulary = aliases.vocabulary()
    label, listed = items(text)
    for source in sources:
        wholes = {source.text, *sentences(source.text)}
        if any(is_same(text, whole, vocabulary) for whole in wholes):
            return source
        if source.kind == "skills" and listed:
            own_label, own = items(source.text)
            if is_same(label, own_label, vocabulary) and all(
                any(is_same(item, other, vocabulary) for other in own) for item in listed
            ):
                return source
    return None
