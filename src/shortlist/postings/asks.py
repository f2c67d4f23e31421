"""Turns what the tagger made of one sentence into requirements that each stand alone."""

import re
from dataclasses import dataclass, replace

from shortlist.postings.cues import before_a_wish, cue_around, read_cue
from shortlist.postings.kinds import is_condition, is_soft_trait, names_credential
from shortlist.postings.tagger.reading import Ask, Tagged
from shortlist.postings.tagger.tags import Weight
from shortlist.postings.years import years_asked
from shortlist.text.negation import denies_next

ASKS = 0.6  # The chance from which a sentence is taken to ask for something.
SURE = 0.8

_SAYS_NOTHING = re.compile(
    r"(?i)(?:an? |the )?(?:experience|knowledge|skills?|abilit(?:y|ies)|\W*)"
)
_BARE_NUMBER = re.compile(
    r"^(?:at least )?(?:one|two|three|four|five|\d\+?) (?=(?:as|in|at|with) )"
)
_OR = re.compile(r"(?i)[,;]? \(?(?:and/)?or,? (?:\w+ ){0,3}")
# "A degree and two years of auditing, or six years of auditing"
_OR_LONGER = re.compile(r"(?i)\byears?\b.*(?:[,;] or| or,) (?:\S+ ){0,4}(?:years?|equivalent)\b")
_LEANS_BACK = re.compile(r"(?:in|within|with|as|from|of|at|on|for|using) (?!least|depth)")


@dataclass(frozen=True)
class Found:
    text: str
    weight: Weight
    source: str
    doubtful: bool


def found_in(tagged: Tagged, *, english: bool) -> list[Found]:
    """Only English is cut into single asks."""
    if not english or not tagged.asks:
        return _whole(tagged, unsure=english)
    found: list[Found] = []
    for ask in _with_routes_joined(tagged):
        text = _standing_alone(tidied(ask.text), found[-1].text if found else "")
        if not _is_worth_keeping(text, ask, tagged):
            continue
        stated = _stated_weight(ask, tagged)
        weight = stated or ask.weight
        if ask.weight == "condition" or is_condition(text):
            weight = "condition"
        doubtful = tagged.asking < SURE or (not stated and ask.confidence < SURE)
        found.append(Found(text, weight, tagged.text, doubtful))
    return found


def tidied(text: str) -> str:
    """Without closing marks, or a bracket whose partner was left behind."""
    text = " ".join(text.split()).rstrip(" .!?,;:*-–—").lstrip(" ,;:*")
    if text.count("(") == text.count(")") + 1:
        text = text[:-1].rstrip() if text.endswith("(") else f"{text})"
    elif text.count(")") > text.count("("):
        text = "".join(text.rsplit(")", 1))
    return text


def _whole(tagged: Tagged, *, unsure: bool) -> list[Found]:
    must, nice = tagged.chances["must"], tagged.chances["nice"]
    doubtful = unsure or max(must, nice) < SURE
    text, cue, waived = read_cue(tidied(tagged.text))
    if waived:
        return []
    stated = tagged.sentence.must if cue is None else cue
    is_must = must > nice if stated is None else stated
    if is_must and (needed := before_a_wish(text)):
        return [
            Found(needed, "must", tagged.text, doubtful),
            Found(text, "nice", tagged.text, doubtful),
        ]
    return [Found(text, "must" if is_must else "nice", tagged.text, doubtful)]


def _with_routes_joined(tagged: Tagged) -> list[Ask]:
    """Two ways to qualify must not become two must-haves."""
    asks: list[Ask] = []
    for ask in tagged.asks:
        last = asks[-1] if asks else ask
        is_next = last.end <= ask.start and last.weight == ask.weight != "condition"
        if is_next and (
            _OR.fullmatch(tagged.text, last.end, ask.start)
            or (names_credential(last.text) and _OR_LONGER.search(ask.text))
        ):
            asks = [one for one in asks if one.start != last.start]
            ask = replace(ask, text=tagged.text[last.start : ask.end], start=last.start)
        if asks and asks[-1].end == ask.end and asks[-1].start < ask.start:
            continue  # It is another item of a phrase that has been joined.
        asks.append(ask)
    return asks


def _stated_weight(ask: Ask, tagged: Tagged) -> Weight | None:
    """Words such as "preferred", or a table's column, outrank the tagger."""
    must = cue_around(tagged.text[: ask.start], tagged.text[ask.end :])
    if must is None and all(other.start == ask.start for other in tagged.asks):
        must = tagged.sentence.must
    return None if must is None else "must" if must else "nice"


def _is_worth_keeping(text: str, ask: Ask, tagged: Tagged) -> bool:
    if _SAYS_NOTHING.fullmatch(text) or denies_next(tagged.text[: ask.start]):
        return False
    onward = read_cue(tidied(tagged.text[ask.start :]))
    if onward.waived and len(onward.text) <= ask.end - ask.start:
        return False  # "Degree not required"
    # A soft trait decides nothing, so one that is in doubt is only clutter.
    return tagged.asking >= SURE or not is_soft_trait(text)


def _standing_alone(text: str, before: str) -> str:
    """The wish in "a degree, ideally in law" is "a degree in law"."""
    if years_asked(before) and not years_asked(text):
        text = _BARE_NUMBER.sub(r"\g<0>years ", text)  # "Five years, including two as head baker"
    text = re.sub(r"(?i)^both ", "", text)
    if not before or not (opening := _LEANS_BACK.match(text)):
        return text
    if names_credential(before):
        return f"{before.split(f' {opening[0]}')[0]} {text}"
    return f"Experience {text}"
