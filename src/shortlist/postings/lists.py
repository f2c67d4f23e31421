"""Splits "Strong A and B skills" into "Strong A skills" and "Strong B skills".

Without a parser of English this is a judgement, so an item that may not stand alone stays joined
to its neighbour.
"""

import re
from dataclasses import dataclass

from shortlist.postings.pairs import DEPENDENT, FIXED_PAIR, MODIFIER, NAME, SHARED_NOUN
from shortlist.postings.patterns import Pattern, blank_brackets, phrases, regex
from shortlist.postings.traits import is_soft_trait
from shortlist.postings.wording import (
    AT_LEAST,
    CREDENTIAL,
    DEGREE,
    DEGREE_OF,
    GERUND,
    KNOW_HOW,
    PREPOSITION,
    STRENGTH,
    VERB,
    YEARS,
)

_LINK = rf"(?: (?:with|in|of|using|on|at|across|as)(?: both)?(?= )|(?= {GERUND}))"
_LEAD = Pattern(
    rf"(?:(?:an?|the) )?(?:(?:{AT_LEAST} )?{YEARS}(?: of)? )?(?:{DEGREE_OF},? (?:and )?){{0,3}}"
    rf"(?:(?:{KNOW_HOW}|certification|certified|training|trained|work|success|use(?= of))"
    rf"(?:(?: of| in| with)?,? (?:and|or) (?:{DEGREE_OF} )?{KNOW_HOW})?(?:{_LINK}| to(?= ))) "
    rf"|(?:{AT_LEAST} )?{YEARS}(?:{_LINK})? |(?:can|knows?|understands?|speaks?) "
    rf"|(?:an? )?(?:{STRENGTH} (?:and |(?:with|in|at) )?)+",
    re.IGNORECASE,
)
_INNER_LEAD = Pattern(
    r"[^,]{2,50}? (?:experience|skills|knowledge|proficiency|expertise) (?:with|in|of|using) "
)
_OPENS_WITH_VERBS = Pattern(rf"(?i){VERB}(?:,| and) {VERB} ")
_PAST = phrases(r"[a-z]{2,}[^e\W]ed|built|led|run|ran|written|taught|sold|set|kept|made|won")
_SEPARATOR = Pattern(r",? (?:and|&|as well as) |, ")
_EXAMPLES = phrases(
    r"""
    such as|e\.g\.?|eg|i\.e\.?|for example|for instance|like|one of|any of|either|including|incl\.
    particularly|especially|specifically
"""
)
_RIDER = Pattern(
    rf", (?:both|{PREPOSITION}|even|whether|so|not)\b| (?:that|which|who|where|when)\b|: | [-–—] "
    rf"|(?<=skills), {GERUND} \w"
)
_HEAD = Pattern(
    r" (skills?|abilit(?:y|ies)|capabilities|experience|knowledge|expertise|background|proficiency"
    rf"|certifications?|certificates?|certified|licen[cs]es?|qualifications?|training(?=$)"
    rf"|tickets|cards)"
    rf"(?= {PREPOSITION} |$| \()",
    re.IGNORECASE,
)
_HAS_HEAD = phrases(rf"{KNOW_HOW}|{CREDENTIAL}|coursework|portfolio")
_PLURAL_CREDENTIAL = Pattern("(?<=tion|cate|ence|ense|card|cket)s$")
_FIELDS = phrases(rf"{DEGREE}|(?:certificate|qualification|licen[cs]ed?|award) (?:in|of|from)")
_HAS_PREPOSITION = phrases(rf"(?<!-){PREPOSITION}(?!-)|covering|involving|spanning")
_SET_PHRASE = Pattern(r"(?i)(?:attention to|eye for) detail|^\w+ of \w+$|in writing")
_PARTICLE = r"(?: (?:\w+ly )?(?:with|for|on|in|to|up|out|of|at|across)(?= ))?"
_PLACE = Pattern(
    r"(?i)(?:(?:part|section|level|class|grade|title|stage|category)s? \w{1,3}|[\d.]+)$"
)
_LEANS_BACK = Pattern(r"(?i)(?:other|related|similar|associated|its|their|how|what|why|all|then)\b")


@dataclass
class _Item:
    text: str
    joint: str  # What stands between it and the item before.


def split_list(text: str) -> list[str]:
    blanked = blank_brackets(text)
    found = _LEAD.match(blanked) or _INNER_LEAD.match(blanked)
    lead = found[0] if found else ""
    if _FIELDS.search(blanked) or (not lead and _OPENS_WITH_VERBS.match(text)):
        return [text]
    stops = [stop.start() for stop in (_EXAMPLES.search(blanked), _RIDER.search(blanked)) if stop]
    end = max(len(lead), min(stops, default=len(text)))
    body = text[len(lead) : end].rstrip(" ,")
    items = _merge_fragments(_items(body), lead)
    if len(items) < 2:
        return [text]
    texts = _share_verbs(_share_tail([item.text for item in items]), lead)
    texts[-1] += text[len(lead) + len(body) :]
    return [_with_lead(lead, item) for item in texts]


def _items(body: str) -> list[_Item]:
    blanked = blank_brackets(body)
    for pattern in (FIXED_PAIR, NAME):
        blanked = pattern.sub(lambda found: "_" * len(found[0]), blanked)
    items, start, joint = [], 0, ""
    for separator in _SEPARATOR.finditer(blanked):
        items.append(_Item(body[start : separator.start()], joint))
        start, joint = separator.end(), separator[0]
    items.append(_Item(body[start:], joint))
    # "A, B or C" is one item, which reaches back as far as the commas do.
    grouped: list[_Item] = []
    for item in items:
        if re.match(r"(?i)(?:and/)?or |etc\b", item.text):
            return [_Item(body, "")]
        last_in_run = item is items[-1] or len(item.text.split(" or ")[0].split()) == 1
        if re.search(r"(?i)\bor\b", blank_brackets(item.text)) and last_in_run:
            while grouped and item.joint == ", ":
                item = _joined(grouped.pop(), item)
        grouped.append(item)
    return grouped


def _joined(first: _Item, second: _Item) -> _Item:
    return _Item(first.text + second.joint + second.text, first.joint)


def _verb(text: str, lead: str) -> str:
    """The verb that an item opens with, and its particle, if it has an object after them."""
    bare = lead.lower().endswith((" to ", "can "))
    word = rf"(?:\w+ly )?{VERB}" if bare else rf"(?:\w+ly )?{GERUND}"
    found = re.match(
        rf"(?i){word}(?:(?: up| out)?(?:,|,? and|,? or) {word})*{_PARTICLE} (?!and |or )(?=\S)",
        text,
    )
    if not found or _HEAD.match(text, found.end() - 1):
        return ""
    is_noun = lead.endswith(" with ") and SHARED_NOUN.fullmatch(text[found.end() :])
    return "" if is_noun else found[0]  # "with racking systems"


def _merge_fragments(items: list[_Item], lead: str) -> list[_Item]:
    merged: list[_Item] = []
    for item in items:
        while merged and _belong_together(merged[-1].text, item, lead, items[-1]):
            item = _joined(merged.pop(), item)
            if item.joint != ", ":
                break
        merged.append(item)
    return merged


def _belong_together(left: str, item: _Item, lead: str, last: _Item) -> bool:
    right = item.text
    if not (left and right) or _PLACE.match(right) or _LEANS_BACK.match(right):
        return True
    bare_verbs = lead.lower().endswith((" to ", "can "))
    own_verb = _verb(right, lead)
    verb = VERB if bare_verbs else GERUND
    lone_verb = regex(rf"(?i)(?:^|, )(?:\w+ly )?{verb}(?: up| out)?$").search(left.lower())
    if _PAST.match(left) and _PAST.match(right) and not lead:
        return " " not in left  # "designed and ran trials", but "led a team and set a budget"
    if lone_verb and (own_verb or bare_verbs):
        return True  # "installing and servicing boilers"
    if own_verb and _verb(left, lead):
        return False
    names = right[0].isupper() and not left.split()[-1].islower()
    if bare_verbs and not names:
        return True
    # After a preposition there is no telling how far back the next item reaches.
    rest = blank_brackets(left[len(_verb(left, lead)) :])
    if _HAS_PREPOSITION.search(_SET_PHRASE.sub("", rest)) and not regex(rf"{PREPOSITION} ").match(
        right
    ):
        return True
    if re.fullmatch(r"(?i)an? \w+(?:, \w+)*", left) and is_soft_trait(left):
        return True  # "a calm, patient and friendly manner"
    if re.search(r"(?i)\ban? (?:\S+(?:ed|al|ive|ic|ous|ly)|clear|large|small|busy)$", left):
        return True  # "a fast-paced, regulated workplace"
    if re.fullmatch(r"[a-z]+ (?:qualification|certificate|licen[cs]e)", right) and " " not in left:
        return True  # A single noun for both words: "a wiring and testing certificate".
    if _HEAD.search(f" {last.text}") and not DEPENDENT.fullmatch(right):
        return False
    if MODIFIER.fullmatch(rest) and right.islower() and not is_soft_trait(left):
        return " " not in last.text
    first = regex(rf" {PREPOSITION} ").split(right)[0]
    return any(DEPENDENT.fullmatch(side) and not side.isupper() for side in (rest, first))


def _share_tail(texts: list[str]) -> list[str]:
    """Gives each item the noun that only the last one spells out."""
    *earlier, last = texts
    found = _HEAD.search(last)
    head = found if found and not _HAS_PREPOSITION.search(last[: found.start()]) else None
    noun = last[: head.end() if head else None].partition(" ")[2]
    shared = []
    for text in earlier:
        if _borrows(text, noun, last) and not (head and noun == head[1]):
            text = f"{text} {noun}"
        elif head and not (_HAS_HEAD.search(text) or _SET_PHRASE.search(text)):
            text = f"{text} {_PLURAL_CREDENTIAL.sub('', head[1])}"
        shared.append(text)
    return [*shared, last]


def _borrows(text: str, noun: str, last: str) -> bool:
    word = text[len(_verb(text, "")) :]
    if not noun or " " in word or is_soft_trait(text):
        return False
    if MODIFIER.fullmatch(word):
        return noun.islower()
    if word.isupper():  # "MIG and TIG welding"
        return last.split()[0].isupper() and bool(re.fullmatch("[a-z]+ing(?: [a-z]+)?", noun))
    return word.islower() and not word.endswith(("ing", "s")) and bool(SHARED_NOUN.fullmatch(noun))


def _share_verbs(texts: list[str], lead: str) -> list[str]:
    shared, verb = [], ""
    for index, text in enumerate(texts):
        own = _verb(text, lead) if verb or index == 0 else ""
        shared.append(text if own else verb + text)
        verb = own or verb
    return shared


def _with_lead(lead: str, item: str) -> str:
    if regex(rf"{PREPOSITION} ").match(item):  # "experience with A and with B"
        lead = regex(rf"\b{PREPOSITION} $").sub("", lead)
    if re.match(r"(?i)(?:an?|the|your) ", item) and not regex(rf"{PREPOSITION} $").search(lead):
        return item
    return re.sub(r"(?i)\bboth ", "", lead + item)
