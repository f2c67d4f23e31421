"""What the line above a list asks for itself: "A degree in nursing and five years in:"."""

import re
from dataclasses import replace
from typing import NamedTuple

from shortlist.postings.asks import ASKS, Found, found_in
from shortlist.postings.tagger.reading import Ask, Tagged
from shortlist.postings.tagger.tags import Weight

# What must not be lost, whatever the tagger makes of the line.
EXACT = re.compile(r"(?i)\b(?:years?|months?|degree|diploma|licen[cs]e|certifi\w+)\b")
_JOINT = re.compile(r"(?i:[,;]? (?:and|plus|as well as)\b|[,;](?! or\b))")
_LAST_JOINT = re.compile(f"{_JOINT.pattern}$")
_LEADS_ON = re.compile(r"(?i)\b(?:in|of|with|to|using|as|on|for|from|or)$")


class Stem(NamedTuple):
    earlier: list[Found]  # Requirements of their own.
    lead: str  # The words that the items read on from, if any do.


def read_stem(tagged: Tagged, end: int, *, start: int | None = None) -> Stem:
    """The stem is the sentence up to `end`. Its lead begins at `start`, or before."""
    head = tagged.text[:end].rstrip(" :(")
    asks = _asks_in(tagged, _LAST_JOINT.sub("", head))
    start = len(head) if start is None else start
    while asks and _LEADS_ON.search(head):
        last = asks[-1]
        if last.start < start and _JOINT.search(head[last.end : start]):
            break
        start = min(start, asks.pop().start)
    # Lines that end in a colon look like headings, and the tagger cuts those up at random.
    asks = [
        ask
        for ask in asks
        if EXACT.search(ask.text) or (tagged.asking >= ASKS and _JOINT.match(head, ask.end))
    ]
    earlier = found_in(replace(tagged, asks=asks), english=True) if asks else []
    return Stem(earlier, head[start:])


def _asks_in(tagged: Tagged, head: str) -> list[Ask]:
    """Each cut off where the head ends, and placed by its own words where they stand together."""
    asks: list[Ask] = []
    for ask in tagged.asks:
        place = tagged.text.find(ask.text, ask.start)
        start, end = (place, place + len(ask.text)) if place >= 0 else (ask.start, ask.end)
        if start < len(head):
            text = ask.text if end <= len(head) else head[start:]
            asks.append(replace(ask, text=text, start=start, end=min(end, len(head))))
    if asks:
        return asks
    pieces = (piece.strip() for piece in _JOINT.split(head) if EXACT.search(piece))
    weight: Weight = "must" if tagged.chances["must"] > tagged.chances["nice"] else "nice"
    return [Ask(one, weight, 0, head.find(one), head.find(one) + len(one)) for one in pieces]
