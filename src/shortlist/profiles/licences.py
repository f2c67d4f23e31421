"""Finds licences, certificates, cards and registrations, and what the CV says of their validity."""

import re
from typing import Literal

from shortlist.profiles.blocks import Block, trim
from shortlist.profiles.dates import Dates, find_dates
from shortlist.profiles.degrees import find_degrees
from shortlist.profiles.model import LicenceEntry
from shortlist.profiles.roles import STRONG, employer_score, is_prose
from shortlist.profiles.words import word_set
from shortlist.text.negation import plain_negations
from shortlist.text.words import words_of

_KINDS = word_set(
    """licence license licences licenses licensed licensure certified certification certifications
    certificate certificates card ticket registration chartered accredited clearance credential"""
)
_OWNED = re.compile(
    r"(?i)(?:^\W*|\b(?:I|and) (?:also )?)(?:holds?|holder of|have|has|earned|obtained"
    r"|gained|renewed"
    r"|achieved|passed|maintain(?:ed)? (?:my|an? (?:active|current|valid))|am|became"
    r"|is)\b[^,;]{0,70}?"
    r"\b(?:licen[cs]ed?|certifi(?:ed|cation|cate)|(?<!credit )card|ticket|registration|clearance)\b"
    r"|^\W*my\b[^,;]{0,50}\b(?:licen[cs]e|certifi|card|ticket|registration)"
)
_NOT_HELD = re.compile(
    r"(?i)^\W*(?:not|no|never)\b|\b(?:do not|not yet|never) (?:have|hold|held|certified)"
    r"|\b(?:am not|have no|hold no|without an?)\b|\b(?:hop(?:e|ing)|plan(?:ning)?|intend(?:ing)?"
    r"|would like|aim(?:ing)?|willing|want|eager) to\b|\bfor (?:the (?:company|site|plant)|clients)"
)
_LAPSED = re.compile(
    r"(?i)\b(?:expired|lapsed|inactive|revoked|suspended|surrendered|retired"
    r"|not (?:renewed|current|active|valid)|no longer|out of date|former(?:ly)?|previously held)\b"
)
_PENDING = re.compile(
    r"(?i)\b(?:in[ -]progress|pending|expected|anticipated|scheduled|candidate|studying|preparing"
    r"|pursuing|working towards?|awaiting|applied for|eligible|enrolled|booked|underway|planned"
    r"|(?:\d|one|two|three) of (?:\d|four|the))\b"
)
_RESTORED = re.compile(
    r"(?i)(?<!not )(?<!not yet )(?<!never )\b(?:renewed|reinstated|retaken|recertified)\b"
)
_UNTIL = re.compile(
    r"(?i)\b(?:exp(?:ires?|ired|iry|iration|iring)?|lapsed|until|till|through|thru|to|due|renews"
    r"|renewal|bis|hasta)\b(?: (?:date|on|in|by|the end of))?[\s:.]*$"
)
# "04/27" alone may be no date, but it is one after "expires".
_MONTH_AND_SHORT_YEAR = re.compile(r"\b(1[0-2]|0?[1-9])/([0-4]\d)(?![\d/])")
_NUMBERS = {"one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "ten": 10, "a": 1}
_LASTS = re.compile(
    rf"(?i)\b(?:valid|good|lasts|expires) (?:for |after |in )?(\d\d?|{'|'.join(_NUMBERS)})"
    r" (year|month)"
)
_VALIDITY = re.compile(
    r"(?i)\b(?:(?:both|all|is|are|was|has|which|now|next \w+) )*(?:exp(?:ires?|ired|iry|iration)?"
    r"|valid|active(?! directory)|current(?:ly)?|lapsed|inactive|issued|renewed|retaken|earned"
    r"|obtained|completed|awarded|good (?:until|through|for|to)|in good standing"
    r"|in progress|pending"
    r"|expected|up to date|since|until|not (?:yet )?\w+|reinstated|credential id|passed)\b"
)
_PIECE = re.compile(r"(?:\([^()]{0,200}\)|(?! and )[^,;|•·])+")
_DETAIL = re.compile(
    r"(?i)(?:licen[cs]e|certificate|card|registration) (?:no\b|number|#|\d|issued|exp|valid|active)"
    r"|(?:exp(?:ire[sd])?|valid|issued|renewed|credential id)\b"
)
_LABEL = re.compile(r"(?i)\W*(?:licen[cs]es?|certifications?|certificates?|credentials)\s?:\s*")
_FOR_TRADE = re.compile(r"(?i)\w+ing (?:licen[cs]e|certificate)\s*(?:$|[:,(\t–-])")
_LETTERS = word_set("RN LPN LVN CNA NP APRN CCRN CRNA CPA CFA CMA ACCA PE PMP CISSP PHR SPHR LCSW")


def find_licences(blocks: list[Block]) -> list[LicenceEntry]:
    groups: list[list[Block]] = []
    previous = None
    for block in blocks:
        if block.is_heading or block.is_blank:
            previous = None if block.is_heading else previous
        elif groups and groups[-1][-1] is previous and _only_validity(block, groups[-1]):
            groups[-1].append(previous := block)
        elif _states_licence(block):
            groups.append([previous := block])
        else:
            previous = None
    entries = [entry for group in groups for entry in _entries(group)]
    return entries + _after_name(blocks, entries)


def _states_licence(block: Block) -> bool:
    if block.section == "licences":
        return (
            bool(block.words)
            and len(block.words) < 60
            and not _NOT_HELD.search(plain_negations(block.text))
            and not _is_note(block)
        )
    if (
        _KINDS.isdisjoint(block.words)
        or block.head_end
        or block.section in ("references", "objective")
    ):
        return False
    if _NOT_HELD.search(plain_negations(block.text)) or (
        block.section == "education" and find_degrees(block.text)
    ):
        return False
    if _OWNED.search(block.text):
        return True
    if block.section in ("experience", "projects", "volunteering"):
        short = len(block.words) < 7 and block.words[-1] == "certified"
        return short or bool(_LABEL.match(block.text))
    if {"card", "ticket", "registration", "clearance"} >= _KINDS.intersection(block.words):
        return bool(
            _VALIDITY.search(block.text) or re.search(r"[A-Z]{3} (?:\d+ )?card", block.text)
        )
    opens = block.words[0] in ("certified", "licensed", "chartered") or _FOR_TRADE.match(block.text)
    head = re.split(r"[,(:]| is ", block.text)[0]
    return bool(opens) or (not is_prose(head) and len(block.words) < 25)


def _is_note(block: Block) -> bool:
    """A line in the section that only dates or describes another."""
    return all(word in ("to", "present") for word in words_of(_without_dates(block))) or (
        not block.opens and _KINDS.isdisjoint(block.words) and not _VALIDITY.search(block.text)
    )


def _without_dates(block: Block) -> str:
    return (
        block.text[: block.dates[0].start] + block.text[block.dates[-1].end :]
        if block.dates
        else block.text
    )


def _only_validity(block: Block, group: list[Block]) -> bool:
    """Whether the block goes on about the licence above: "Expires 03/2028"."""
    if block.section != group[0].section or len(group) > 3:
        return False
    text = block.text.strip(" (")
    if block.dates and not words_of(_without_dates(block)):
        return not any(member.dates for member in group)
    if re.match(
        r"(?i)(?:it|this|status|licen[cs]e (?:no|number|#)|credential id|issuer|issued by)\b", text
    ):
        return True
    issuer = employer_score(text) >= STRONG and _KINDS.isdisjoint(block.words) and not block.dates
    if issuer and not block.bullet:
        return len(group) == 1
    opens = _VALIDITY.match(text)
    rest = words_of(_VALIDITY.sub("", _without_dates(block)))
    return (
        bool(opens)
        and len(rest) < 4
        and _KINDS.isdisjoint(rest)
        and not re.search(r"\b[A-Z]{3}", text)
    )


def _entries(group: list[Block]) -> list[LicenceEntry]:
    block = group[0]
    label = _LABEL.match(block.text)
    spans = _split(block.text, label.end() if label else 0)
    entries = []
    for start, end in spans:
        text = block.text[start:end]
        mixed = len(spans) > 1 and block.section != "licences" and not label
        if mixed and _KINDS.isdisjoint(words_of(text)) and not _VALIDITY.search(text):
            continue
        span = block.span(start, end)
        name = _name(text)
        dates = [_moved(d, -start) for d in block.dates if start <= d.start < end]
        if end == spans[-1][1]:
            for other in group[1:]:
                dates += [_moved(d, len(text) + 1) for d in other.dates]
                text, span = f"{text} {other.text}", (span[0], other.start + len(other.text))
        if name:
            expires = _expiry(text, dates)
            entries.append(LicenceEntry(span=span, name=name, expires=expires, state=_state(text)))
    return entries


def _moved(dates: Dates, by: int) -> Dates:
    return Dates(dates.start + by, dates.end + by, dates.first, dates.last, dates.is_range)


def _split(text: str, start: int) -> list[tuple[int, int]]:
    """Cuts a line where another licence starts. "BLS and ACLS, both valid" stays whole."""
    spans: list[tuple[int, int]] = []
    has_kind = has_validity = False
    for piece in _PIECE.finditer(text, start, start + 2000):
        left, right = trim(text, *piece.span())
        words = text[left:right].removeprefix("and ")
        left = right - len(words)
        if not words:
            continue
        kind = not _KINDS.isdisjoint(words_of(words))
        dates = find_dates(words)
        validity = bool(_VALIDITY.search(words) or (dates and dates[-1].start > 0))
        names = bool(_name(words)) and not _PENDING.match(words)
        names = names and (words[0].isupper() or bool(re.search(r"\b[A-Z]{2}", words)))
        names = names and not _DETAIL.match(words)
        listed = bool(spans) and bool(re.search(r"[;•·]", text[spans[-1][1] : left]))
        another = has_validity and (kind or validity or words.isupper())
        if not spans or (names and (listed or another or (kind and has_kind))):
            spans.append((left, right))
            has_kind, has_validity = kind, validity
        else:
            spans[-1] = (spans[-1][0], right)
            has_kind, has_validity = has_kind or kind, has_validity or validity or bool(dates)
    return spans


def _name(text: str) -> str:
    dates = find_dates(text)
    start = dates[0].end if dates and not text[: dates[0].start].strip() else 0
    lead = re.match(
        r"(?i)\W*(?:I )?(?:(?:holds?|have|has|earned|obtained|renewed|completed|am|is|my|an?"
        r"|the|valid"
        r"|active|current|expired|lapsed) )*",
        text[start:],
    )
    start += lead.end() if lead else 0
    stops = [d.start for d in dates if d.start >= start]
    if validity := _VALIDITY.search(text, start):
        stops.append(validity.start())
    name = " ".join(text[start : min(stops, default=len(text))].split()).rstrip(" ,;:(|-–—.")
    name = re.sub(r" (?:in|on|from|with \d.*)$|, licen[cs]e$", "", name)
    return name + ")" * (name.count("(") > name.count(")")) if words_of(name) else ""


def _state(text: str) -> Literal["held", "lapsed", "pending"]:
    text = plain_negations(text)
    lapsed = list(_LAPSED.finditer(text))
    if lapsed and not _RESTORED.search(text, lapsed[-1].end()):
        return "lapsed"
    return "pending" if _PENDING.search(text) and "renewal" not in text.lower() else "held"


def _expiry(text: str, dates: list[Dates]) -> str | None:
    restored = list(_RESTORED.finditer(text))
    ends = []
    for found in dates:
        superseded = restored and restored[-1].start() > found.end
        said = found.is_range or _UNTIL.search(text, max(0, found.start - 30), found.start)
        if said and found.last not in (None, "present") and not superseded:
            ends.append(found.last)
    for short in _MONTH_AND_SHORT_YEAR.finditer(text, restored[-1].end() if restored else 0):
        if _UNTIL.search(text, max(0, short.start() - 30), short.start()):
            ends.append(f"20{short[2]}-{int(short[1]):02}")
    if ends:
        return max(end for end in ends if end)
    issued = max((found.first for found in dates if found.first), default=None)
    if issued and (lasts := _LASTS.search(text)):
        count = _NUMBERS.get(lasts[1].lower()) or int(lasts[1])
        months = count * (12 if lasts[2].lower() == "year" else 1)
        year, month = divmod(int(issued[:4]) * 12 + int(issued[5:] or 1) - 1 + months, 12)
        return f"{year}-{month + 1:02}" if issued[5:] else str(year)
    return None


def _after_name(blocks: list[Block], entries: list[LicenceEntry]) -> list[LicenceEntry]:
    """The letters in "A. Example, RN", unless an entry says more about that licence."""
    names = [words_of(entry.name) for entry in entries]
    known = " ".join(" ".join(words) + " " + "".join(w[0] for w in words) for words in names)
    return [
        LicenceEntry(span=block.span(*match.span()), name=match[0])
        for block in blocks
        if block.section == "header" and block.hidden and len(block.words) < 8
        for match in re.finditer(r"\b[A-Z]{2,5}\b", block.text)
        if match[0] in _LETTERS and match[0].lower() not in known
    ]
