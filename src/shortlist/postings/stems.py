"""Joins list items that depend on a neighbour: "Knowledge of:", "Two of the following:", "OR"."""

import re
from dataclasses import replace

from shortlist.postings.asks import ASKS, Found, found_in, tidied
from shortlist.postings.kinds import dimension_of
from shortlist.postings.leads import EXACT, read_stem
from shortlist.postings.model import LONGEST_SOURCE, LONGEST_TEXT
from shortlist.postings.patterns import NOT_THE_ROOM
from shortlist.postings.structure import ROUTES
from shortlist.postings.tagger.reading import Tagged
from shortlist.text.verbs import VERBS

_ITEM_ASKS = 0.2  # In a list that asks, an item needs less of a chance than `ASKS`.

_KNOW_HOW = (
    r"(?:experienced?|knowledge|understanding|familiar(?:ity)?|proficien(?:t|cy)|expertise"
    r"|background|skill(?:s|ed)|competen(?:t|ce|cy)|fluen(?:t|cy)|abilit(?:y|ies)|able)"
)
_STEM = re.compile(
    rf"(?i)(?:(?:\d\S* years?['’]?(?: of)?|(?:a )?(?:strong|good|working|basic|advanced|proven"
    rf"|thorough|hands-on)) )*{_KNOW_HOW} (?:of|in|with|to|using)(?=(?: the following[\w ]*)?:?$)"
)
_CHOICE = re.compile(
    r"(?i)\b(?:at least |any )?(?P<count>one|any|either|1|two|three|four|[2-4])(?: \(\d\))?"
    r"(?: or more)?(?: of (?:the following|these|the below)[\w ]*:?| of:|:)$"
)
# With no "of" after it, a number is more often a name's: "Requirements for Level 1:".
_SURELY_A_COUNT = re.compile(r"(?i)\b(?:of|either|any|least|more)\b")
_OPENS_A_COUNT = re.compile(r"(?i)(?:^|\b(?:choose|pick|select|have|hold|meet|need|with|in|and) )$")
_HAS_OWN_HEAD = re.compile(
    rf"(?i)\b(?:{_KNOW_HOW}|years?|degree|diploma|licen[cs]e|certificat\w+)\b"
    r"|^(?:you|we|can|must|should|be|is|are|have|has|strong|excellent|good)\b"
)
_LONE_OR = re.compile(r"(?i)\W*or\W*")
_ENDS_IN_OR = re.compile(rf"(?i)[;,.]? \(?{NOT_THE_ROOM}or\W{{0,2}}$")
_OF_THE_ROOM = (
    r"(?-i:OR) (?:experience(?!:| in lieu| equivalent)|background|skills|procedures|suite"
    r"|nurs|tech\b|technician|circulat|scrub)"
)
_OPENS_WITH_OR = re.compile(rf"(?i)(?!{_OF_THE_ROOM})(?:or|alternatively),? ")
_EVERYDAY_OPENING = re.compile(
    rf"(?i)(?:an?|the|at|one|two|three|four|five|six|seven|eight|ten|minimum|{_KNOW_HOW}) "
)


def read_asks(sentences: list[Tagged]) -> list[Found]:
    """All that an English advert asks for, in order."""
    found: list[Found] = []
    number = 0
    while number < len(sentences):
        first = sentences[number]
        stem, choice = _STEM.search(first.text), _choice_in(first.text)
        items = _items_under(sentences, number, is_choice=bool(choice)) if stem or choice else []
        routes = _routes_from(sentences, number)
        if choice and len(items) > 1:
            found += _chosen(first, choice, items)
            number += len(items)
        elif stem and items:
            found += _under_stem(first, stem, items)
            number += len(items)
        elif len(asking := list(filter(_is_route, routes))) > 1:
            found += _as_one(_as_routes(list(map(_as_route, asking))), asking)
            number += len(routes) - 1
        elif first.asking >= ASKS:
            found += _asks(first)
        number += 1
    return found


def _choice_in(text: str) -> re.Match[str] | None:
    found = _CHOICE.search(text)
    if found and (_SURELY_A_COUNT.search(found[0]) or _OPENS_A_COUNT.search(text[: found.start()])):
        return found
    return None


def _asks(tagged: Tagged) -> list[Found]:
    return [] if _LONE_OR.fullmatch(tagged.text) else found_in(tagged, english=True)


def _scored(tagged: Tagged) -> list[Found]:
    return [one for one in _asks(tagged) if one.weight != "condition"]


def _is_route(tagged: Tagged) -> bool:
    return tagged.asking >= ASKS and bool(_scored(tagged))


def _items_under(sentences: list[Tagged], number: int, *, is_choice: bool) -> list[Tagged]:
    stem = sentences[number].sentence
    items: list[Tagged] = []
    for one in sentences[number + 1 :]:
        if _LONE_OR.fullmatch(one.text) and items:
            items.append(one)
            continue
        first = items[0] if items else one
        if not _may_be_item(one) or one.text.endswith(":") or _style(one) != _style(first):
            break
        # Where the items look like their stem, only their wording tells where they end.
        is_level = bool(stem.marker) and _style(one) == _style(sentences[number])
        if is_level and not _is_like(one, items, is_choice=is_choice):
            break
        items.append(one)
    return items if any(one.asking >= ASKS for one in items) else []


def _may_be_item(one: Tagged) -> bool:
    """Only a bullet shows that a line which the tagger doubts is still in the list."""
    is_listed = bool(one.sentence.marker) and one.likeliest not in ("heading", "condition")
    return one.asking >= (_ITEM_ASKS if is_listed else ASKS)


def _style(tagged: Tagged) -> str:
    return re.sub(r"(?!o\b)\w+", "1", tagged.sentence.marker)


def _is_like(one: Tagged, above: list[Tagged], *, is_choice: bool) -> bool:
    if not is_choice:
        return not _HAS_OWN_HEAD.search(one.text)
    if len(above) < 2 or _ends_in_or(above[-1]):
        return True  # A choice has at least two options.
    if _ends_in_or(above[-2]):
        return False
    if not any(_HAS_OWN_HEAD.search(item.text) for item in above):
        return not _HAS_OWN_HEAD.search(one.text)
    return len({dimension_of(item.text) for item in [*above, one]} - {"skills"}) == 1 and (
        dimension_of(one.text) != "skills"
    )


def _ends_in_or(tagged: Tagged) -> bool:
    return bool(_ENDS_IN_OR.search(tagged.text) or _LONE_OR.fullmatch(tagged.text))


def _under_stem(stem: Tagged, know_how: re.Match[str], items: list[Tagged]) -> list[Found]:
    earlier, lead = read_stem(stem, know_how.end(), start=know_how.start())
    asked = [one for item in items for one in _asks(item)]
    found = [replace(one, text=_completed(_tidy_lead(lead), one.text)) for one in asked]
    if not EXACT.search(lead):
        return earlier + found
    if asked and found == asked:  # No item read on from the lead, so it has to stand alone.
        alone = lead.rpartition(" ")[0]
        return [*earlier, replace(asked[0], text=alone, source=stem.text, doubtful=True), *found]
    return earlier + [replace(one, source=f"{stem.text}\n{one.source}") for one in found]


def _tidy_lead(lead: str) -> str:
    """One that was typed as a heading loses its capitals."""
    return lead.lower() if lead.isupper() or _STEM.fullmatch(lead) else lead


def _completed(lead: str, item: str) -> str:
    """An item that is a phrase of its own would not read on from the lead."""
    opening = item.partition(" ")[0]
    wants_verb = lead.lower().endswith(" to")
    if _HAS_OWN_HEAD.search(item) or (wants_verb and opening.lower() not in VERBS):
        return item
    is_lowered = wants_verb or opening.endswith("ing")
    return f"{lead} {item[0].lower() + item[1:] if is_lowered else _lowered(item)}"


def _chosen(stem: Tagged, choice: re.Match[str], items: list[Tagged]) -> list[Found]:
    know_how = _STEM.search(stem.text[: choice.start()].rstrip())
    earlier, lead = read_stem(stem, choice.start(), start=know_how.start() if know_how else None)
    asking = list(filter(_scored, items))
    if not asking:
        return earlier + [one for item in items for one in _asks(item)]
    text = _as_choice(_tidy_lead(lead), choice["count"].lower(), list(map(_as_route, asking)))
    is_unsure = _style(stem) == _style(items[0])  # Of where the options end.
    return earlier + _as_one(text, asking, stem=stem.text, is_unsure=is_unsure)


def _as_choice(lead: str, count: str, options: list[str]) -> str:
    if own_route := _ENDS_IN_OR.search(lead):  # "A degree or one of the following:"
        return _as_routes([lead[: own_route.start()], _as_choice("", count, options)])
    has_lists = any(re.search(",| and | or ", option) for option in options)
    if count not in ("one", "any", "either", "1"):
        listed = _listed(options, "; ", "; and ") if has_lists else _listed(options, ", ", " and ")
        return f"{lead} at least {count} of {listed}".lstrip()
    if any(map(_HAS_OWN_HEAD.search, options)) and not EXACT.search(lead):
        return _as_routes(options)
    if has_lists:
        return _as_routes([f"{lead} {option}".lstrip() for option in options])
    return f"{lead} {_listed(options, ', ', ' or ')}".lstrip()


def _listed(options: list[str], comma: str, last: str) -> str:
    return comma.join(options[:-1]) + last + options[-1] if options[1:] else options[0]


def _as_routes(routes: list[str]) -> str:
    return ROUTES.join([routes[0], *map(_lowered, routes[1:])])


def _routes_from(sentences: list[Tagged], number: int) -> list[Tagged]:
    """The run of sentences from here that "or" links, as in "A;", "B; or", "C"."""
    end = linked = number
    while end + 1 < len(sentences) and (_is_route(sentences[end]) or linked == end > number):
        one, following = sentences[end], sentences[end + 1]
        opens = _LONE_OR.fullmatch(following.text) or _OPENS_WITH_OR.match(following.text)
        if _ends_in_or(one) or opens:
            linked = end + 1
        elif linked > number or not one.text.endswith(";") or _style(one) != _style(following):
            break
        end += 1
    return sentences[number : linked + 1]


def _as_one(
    text: str, routes: list[Tagged], *, stem: str = "", is_unsure: bool = False
) -> list[Found]:
    """Routes that are too long for one requirement become wishes, since none is needed alone."""
    source = "\n".join([stem, *(route.text for route in routes)]).lstrip()
    if len(text) > LONGEST_TEXT or len(source) > LONGEST_SOURCE:
        return [Found(_as_route(route), "nice", route.text, True) for route in routes]
    parts = [one for route in routes for one in _scored(route)]
    return [Found(text, parts[0].weight, source, is_unsure or any(one.doubtful for one in parts))]


def _as_route(tagged: Tagged) -> str:
    """All that the sentence asks for, since a route may be "a degree and two years"."""
    text = tagged.text[tagged.asks[0].start : tagged.asks[-1].end] if tagged.asks else tagged.text
    opening = _OPENS_WITH_OR.match(text)
    return tidied(_ENDS_IN_OR.sub("", text[opening.end() if opening else 0 :]))


def _lowered(text: str) -> str:
    return text[0].lower() + text[1:] if _EVERYDAY_OPENING.match(text) else text
