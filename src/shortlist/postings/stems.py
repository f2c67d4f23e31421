"""Joins list items that depend on a neighbour: "Knowledge of:", "Two of the following:", "OR"."""

import re
from dataclasses import replace

from shortlist.postings.asks import ASKS, Found, found_in, tidied
from shortlist.postings.kinds import dimension_of
from shortlist.postings.structure import ROUTES
from shortlist.postings.tagger.reading import Tagged
from shortlist.text.verbs import VERBS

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
_HAS_OWN_HEAD = re.compile(
    rf"(?i)\b(?:{_KNOW_HOW}|years?|degree|diploma|licen[cs]e|certificat\w+)\b"
    r"|^(?:you|we|can|must|should|be|is|are|have|has|strong|excellent|good)\b"
)
_LONE_OR = re.compile(r"(?i)\W*or\W*")
_ENDS_IN_OR = re.compile(r"(?i)[;,.]? \(?or\W{0,2}$")
_OPENS_WITH_OR = re.compile(r"(?i)(?:or|alternatively),? ")
_EVERYDAY_OPENING = re.compile(
    rf"(?i)(?:an?|the|at|one|two|three|four|five|six|seven|eight|ten|minimum|{_KNOW_HOW}) "
)


def read_asks(sentences: list[Tagged]) -> list[Found]:
    """All that an English advert asks for, in order."""
    found: list[Found] = []
    number = 0
    while number < len(sentences):
        first = sentences[number]
        stem, choice = _STEM.search(first.text), _CHOICE.search(first.text)
        items = _items_under(sentences, number, is_choice=bool(choice)) if stem or choice else []
        routes = _routes_from(sentences, number)
        if choice and len(items) > 1:
            found += _chosen(first, choice, items)
            number += len(items)
        elif stem and items:
            found += [_completed(stem[0], one) for item in items for one in _asks(item)]
            number += len(items)
        elif len([route for route in routes if _scored(route)]) > 1:
            found.append(_joined(routes))
            number += len(routes) - 1
        elif not _LONE_OR.fullmatch(first.text):
            found += _asks(first)
        number += 1
    return found


def _asks(tagged: Tagged) -> list[Found]:
    return found_in(tagged, english=True) if tagged.asking >= ASKS else []


def _scored(tagged: Tagged) -> list[Found]:
    if _LONE_OR.fullmatch(tagged.text):
        return []
    return [one for one in _asks(tagged) if one.weight != "condition"]


def _items_under(sentences: list[Tagged], number: int, *, is_choice: bool) -> list[Tagged]:
    stem = sentences[number].sentence
    items: list[Tagged] = []
    for one in sentences[number + 1 :]:
        if _LONE_OR.fullmatch(one.text) and items:
            items.append(one)
            continue
        first = items[0] if items else one
        if one.asking < ASKS or one.text.endswith(":") or _style(one) != _style(first):
            break
        # Where the items look like their stem, only their wording tells where they end.
        is_level = bool(stem.marker) and _style(one) == _style(sentences[number])
        if is_level and not _is_like(one, items, is_choice=is_choice):
            break
        items.append(one)
    return items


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


def _completed(stem: str, item: Found) -> Found:
    """An item that is a phrase of its own would not read on from the stem."""
    opening = item.text.partition(" ")[0]
    is_verb = opening.lower() in VERBS
    if _HAS_OWN_HEAD.search(item.text) or (stem.lower().endswith(" to") and not is_verb):
        return item
    is_lowered = stem.lower().endswith(" to") or opening.endswith("ing")
    text = item.text[0].lower() + item.text[1:] if is_lowered else _lowered(item.text)
    return replace(item, text=f"{stem.lower()} {text}")


def _chosen(stem: Tagged, choice: re.Match[str], items: list[Tagged]) -> list[Found]:
    options = [_as_route(item) for item in items if _scored(item)]
    if not options:
        return [one for item in items for one in _asks(item)]
    count = choice["count"].lower()
    lead = _STEM.search(stem.text[: choice.start()].rstrip())
    is_one = count in ("one", "any", "either", "1")
    if is_one and any(map(_HAS_OWN_HEAD.search, options)):
        text = ROUTES.join([options[0], *map(_lowered, options[1:])])
    else:
        comma = "; " if any(re.search(",| and | or ", option) for option in options) else ", "
        last = f"{comma.strip(' ,')} {'or' if is_one else 'and'} "
        listed = comma.join(options[:-1]) + last + options[-1] if options[1:] else options[0]
        text = listed if is_one else f"at least {count} of {listed}"
        text = f"{lead[0].lower()} {text}" if lead else text
    is_unsure = _style(stem) == _style(items[0])  # Of where the options end.
    joined = _joined(items)
    source = f"{stem.text}\n{joined.source}"
    return [Found(text, joined.weight, source, joined.doubtful or is_unsure)]


def _routes_from(sentences: list[Tagged], number: int) -> list[Tagged]:
    """The run of sentences from here that "or" links, as in "A;", "B; or", "C"."""
    end = linked = number
    while end + 1 < len(sentences) and (_scored(sentences[end]) or linked == end > number):
        one, following = sentences[end], sentences[end + 1]
        opens = _LONE_OR.fullmatch(following.text) or _OPENS_WITH_OR.match(following.text)
        if _ends_in_or(one) or opens:
            linked = end + 1
        elif linked > number or not one.text.endswith(";") or _style(one) != _style(following):
            break
        end += 1
    return sentences[number : linked + 1]


def _joined(routes: list[Tagged]) -> Found:
    asking = [route for route in routes if _scored(route)]
    first, *others = map(_as_route, asking)
    parts = [one for route in asking for one in _scored(route)]
    source = "\n".join(route.text for route in asking)
    doubtful = any(one.doubtful for one in parts)
    return Found(ROUTES.join([first, *map(_lowered, others)]), parts[0].weight, source, doubtful)


def _as_route(tagged: Tagged) -> str:
    """All that the sentence asks for, since a route may be "a degree and two years"."""
    text = tagged.text[tagged.asks[0].start : tagged.asks[-1].end] if tagged.asks else tagged.text
    opening = _OPENS_WITH_OR.match(text)
    return tidied(_ENDS_IN_OR.sub("", text[opening.end() if opening else 0 :]))


def _lowered(text: str) -> str:
    return text[0].lower() + text[1:] if _EVERYDAY_OPENING.match(text) else text
