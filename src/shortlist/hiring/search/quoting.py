"""The passage that shows why a CV was found."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from shortlist.hiring.search import stored
from shortlist.hiring.search.stored import Quote
from shortlist.hiring.search.tables import SearchEntry
from shortlist.hiring.search.wanted import Wanted, WantedSkill
from shortlist.matching.phrases import Sentence
from shortlist.matching.stance import is_disclaimer
from shortlist.matching.terms import Term
from shortlist.profiles.model import Span
from shortlist.text import vectors

LONGEST = 400  # Characters.


class Passage(NamedTuple):
    text: str | None = None
    highlights: tuple[Span, ...] = ()
    corrected: bool = False


def best_passage(
    entry: SearchEntry,
    wanted: Wanted | None,
    skills: list[WantedSkill],
    cover: Callable[[str], str] | None,
) -> Passage:
    """The one with the most of the keywords, then of the skills, then the nearest in meaning."""
    quotes = stored.unpack(entry.passages)
    if not (quotes and (wanted or skills)):
        return Passage()
    tokens = np.frombuffer(entry.tokens, stored.TOKEN)
    parts = np.split(tokens, np.flatnonzero(tokens == stored.END)[:-1] + 1)
    keywords = wanted.keywords if wanted else []
    weighted = [(keyword.weight, keyword.tokens(blind=bool(cover))) for keyword in keywords]
    merits = [
        (
            sum(weight for weight, some in weighted if not has.isdisjoint(some)),
            sum(has.issuperset(group) for skill in skills for group in skill.groups),
        )
        for has in (set(part.tolist()) for part in parts)
    ]
    most = max(merits)
    best = [quote for quote, merit in zip(quotes, merits, strict=True) if merit == most]
    quote = _nearest(best, wanted) if wanted else best[0]
    text = cover(quote.text) if cover else quote.text
    terms = [*(wanted.terms if wanted else ()), *(term for one in skills for term in one.terms)]
    spans = _highlights(text, {keyword.key for keyword in keywords}, terms)
    return Passage(*_shortened(text, spans), quote.corrected)


def _nearest(quotes: list[Quote], wanted: Wanted) -> Quote:
    if len(quotes) == 1:
        return quotes[0]
    order = np.argsort(-(vectors.static([quote.text for quote in quotes]) @ wanted.static))
    nearest: list[Quote] = [quotes[n] for n in order]
    return next((quote for quote in nearest if not is_disclaimer(quote.text)), nearest[0])


def _highlights(text: str, keys: set[str | None], terms: list[Term]) -> list[Span]:
    sentence = Sentence(text)
    said = sentence.words
    places = {(place, place) for place, word in enumerate(said) if word.key in keys}
    for term in terms:
        for key in term.phrases.keys() & sentence.places.keys():
            places |= {found for phrase in term.phrases[key] for found in phrase.find(sentence)}
    spans: list[Span] = []
    for first, last in sorted(places):
        start, end = said[first].start, said[last].end
        if spans and start <= spans[-1][1] + 1:
            start, end = spans[-1][0], max(end, spans.pop()[1])
        spans.append((start, end))
    return spans


def _shortened(text: str, spans: list[Span]) -> tuple[str, tuple[Span, ...]]:
    """Whole words around the first highlight."""
    if len(text) <= LONGEST:
        return text, tuple(spans)
    start = text.rfind(" ", 0, max(0, (spans[0][0] if spans else 0) - LONGEST // 2)) + 1
    end = text.find(" ", start + LONGEST)
    end = len(text) if end < 0 else end
    return text[start:end], tuple((a - start, b - start) for a, b in spans if b <= end)
