"""Finds and hides email addresses, phone numbers, links and the home address."""

import re
from dataclasses import dataclass, field

from shortlist.profiles.blocks import Block, trim
from shortlist.profiles.degrees import find_degrees
from shortlist.profiles.headings import heading_topic
from shortlist.profiles.places import could_be_place, is_address, is_place, is_region, is_street
from shortlist.profiles.roles import LIKELY, is_prose, is_subject, is_work, title_score
from shortlist.profiles.words import LANGUAGES
from shortlist.text.words import words_of

_EMAIL = re.compile(
    r"(?<![\w.%+'-])(?:mailto:)?(\w[\w.%+'-]{0,63} ?@ ?[\w-]{1,63}(?:\.[\w-]{1,63}){0,4}"
    r"\.[A-Za-z]{2,24})"
)
_PHONE = re.compile(
    r"(?=[(+\d])(?<![\w$£€#/.,-])(?:\(?\+ ?)?\(?\d(?:[ .–()/-]{0,3}\d){6,14}(?![\w%]|[.,]\d)"
)
_PLAIN_PHONE = re.compile(r"\(?\+|\(\d{2,5}\)|(?:1[ .-])?\d{3}[ .–-]\d{3}[ .–-]\d{4}$|0\d{2,4} \d")
_LINK = re.compile(
    r"(?:https?://|\bwww\.|\b(?:linkedin|github|gitlab|twitter|behance|dribbble|orcid|xing|medium"
    r"|facebook|instagram|youtube|stackoverflow)\.(?:com|net|org)/)[^\s|,;<>()]*[^\s|,;<>().]",
    re.I,
)
_SITE = re.compile(
    r"(?<![\w.@])(?!(?:asp|ado|vb)\.net|socket\.io)[a-z\d][\w-]{0,40}(?:\.[\w-]{1,40}){0,3}"
    r"\.(?:com|org|net|io|dev|me|co|info|edu|app|ai|xyz|site|tech|uk|de|fr|ca|in|eu|nl|es|example)"
    r"\b(?:/[^\s|,;]*)?|(?<!\w)@\w+"
)
_NETWORKS = (
    r"linked ?in|github|gitlab|twitter|skype(?: id)?|facebook|instagram|youtube|quora|telegram"
    r"|whatsapp|wechat|orcid|behance|dribbble|stack ?overflow|google scholar|xing|kaggle"
)
_LABELS = (
    r"(?:(?:home|work|cell|mobile|day|evening|contact|personal) )?(?:e-?mail(?: address| id)?|mail"
    r"|(?:tele)?phone(?: number| no)?|t[eé]l(?:[eé]fono?|[eé]phone)?|cell|mobile?|mob|m[oó]vil|fax"
    r"|ph|contact|number|web ?site|web|home ?page|home|work|portfolio|blog|url|correo|courriel"
    rf"|电话|手机|邮箱|[emptwc](?=:)|{_NETWORKS})"
)
_LABEL_BEFORE = re.compile(rf"(?<!\w){_LABELS}\.? ?[:：]?\s*$", re.I)
_KIND_AFTER = re.compile(r" ?\((?:home|work|cell|mobile|linkedin|personal|[hwcm])\)", re.I)
_PROFILE = re.compile(rf"\W*(?:(?:{_NETWORKS})(?::\W* ?\S+)?|{_LABELS}|link)\W*", re.I)
_PLACEHOLDER = re.compile(
    r"\[(?:NAME|E-?MAIL|PHONE|ADDRESS|LINKEDIN|URL|WEBSITE|SKYPE)\w*\]|^your name(?: here)?$", re.I
)
_SEGMENT = re.compile(r"(?:(?! [-–—/] |  )[^|•·∙◦▪♦◆⋄;\t\ue000-\uf8ff])+")
_LIVES = re.compile(r"(?i)(?:based|located|living|lives|relocating|moving) (?:in|to) ")
_LICENSED = re.compile(r"(?i)licen|certif|\b(?:registered|chartered|admitted|(?:the|state) bar)\b")
_QUALIFIES = re.compile(r"(?i)licen|certif|clearance|years|available|\b(?-i:[A-Z]{2,5})$")


@dataclass
class Contact:
    """Each detail with the block in which it stands."""

    emails: list[tuple[Block, str]] = field(default_factory=list)
    phones: list[tuple[Block, str]] = field(default_factory=list)
    links: list[tuple[Block, str]] = field(default_factory=list)
    places: list[tuple[Block, str]] = field(default_factory=list)
    nameless: bool = False  # A placeholder stands where the name would.


def hide_contact(blocks: list[Block]) -> Contact:
    contact, referees = Contact(), _about_referees(blocks)
    for index, block in enumerate(blocks):
        found = Contact() if block in referees else contact
        if "@" in block.text:
            for match in _EMAIL.finditer(block.text):
                # "Engineer @ example.com" names an employer.
                if " @ " not in match[1] or match[1][0].islower():
                    found.emails.append((block, match[1].replace(" ", "")))
                    _hide_labelled(block, match)
        if any(sign in block.text for sign in ("://", "www.", ".com/", ".net/", ".org/")):
            for match in _LINK.finditer(block.text):
                found.links.append((block, match[0]))
                _hide_labelled(block, match)
        if "[" in block.text or index < 3:
            for match in _PLACEHOLDER.finditer(block.text):
                contact.nameless |= "name" in match[0].lower()
                _hide_labelled(block, match)
        for match in _PHONE.finditer(block.text):
            near = index < 8 or any(b.hidden for b in blocks[index - 2 : index + 1])
            if _is_phone(block, match, near):
                found.phones.append((block, match[0]))
                _hide_labelled(block, match)
    return contact


def _about_referees(blocks: list[Block]) -> set[Block]:
    found, inside = set(), False
    for block in blocks:
        opens = bool(block.words) and block.words[0].startswith(("refer", "professional"))
        if inside or opens:
            label, _, rest = block.text.partition(":")
            topic = heading_topic(label.strip())
            if topic and topic[1] and not (inside and rest.strip()):
                inside = topic[0] == "references"
            inside = inside and "request" not in block.words
        if inside:
            found.add(block)
    return found


def _is_phone(block: Block, match: re.Match[str], near_contact: bool) -> bool:
    before = block.text[max(0, match.start() - 30) : match.start()]
    if re.search(r"(?i)licen[cs]e|certif|regist|patent|isbn|\bid\b|\bpin\b", before):
        return False
    covered = sum(
        max(0, min(d.end, match.end()) - max(d.start, match.start())) for d in block.dates
    )
    if covered > len(match[0]) * 0.6:
        return False
    if _PLAIN_PHONE.match(match[0]) or _LABEL_BEFORE.search(before):
        return True
    shaped = sum(map(str.isdecimal, match[0])) > 7 or re.fullmatch(r"\d{3}-\d{4}", match[0])
    return (
        near_contact
        and bool(shaped)
        and not re.search(r"[a-z] $", before)
        and " 000" not in match[0]
    )


def _hide_labelled(block: Block, match: re.Match[str]) -> None:
    label = _LABEL_BEFORE.search(block.text, max(0, match.start() - 30), match.start())
    kind = _KIND_AFTER.match(block.text, match.end())
    block.hide((label or match).start(), (kind or match).end())


def hide_around_contact(blocks: list[Block], seeds: set[Block], contact: Contact) -> None:
    """Hides the address, sites and handles on and beside the lines in `seeds`."""
    seen = set(seeds)
    for index, block in enumerate(blocks):
        if block not in seeds:
            continue
        if not is_prose(block.text) or "|" in block.text:
            hide_whereabouts(block, contact, on_contact_line=True)
        for step in (-1, 1):
            at = index + step
            while 0 <= at < len(blocks) and blocks[at] not in seen:
                other, beyond = blocks[at], blocks[at + step : at + step + 1]
                if other.dates and not is_street(other.text):
                    break
                # A town that no list knows, between two lines of contact details.
                enclosed = bool(beyond and beyond[0] in seeds and beyond[0].is_blank)
                enclosed = enclosed and not heading_topic(other.text)
                hide_whereabouts(other, contact, on_contact_line=enclosed)
                if not other.is_blank:
                    break
                seen.add(other)
                at += step


def hide_whereabouts(block: Block, contact: Contact, *, on_contact_line: bool = False) -> None:
    if len(block.text) > 300:
        return
    for match in _SITE.finditer(block.text) if not is_prose(block.text) else ():
        if match[0][0] != "@":
            contact.links.append((block, match[0]))
        _hide_labelled(block, match)
    for match in _SEGMENT.finditer(block.text):
        start, end = trim(block.text, *match.span())
        text = block.text[start:end]
        if not any(map(str.isalnum, text)):
            continue
        if _PROFILE.fullmatch(text) and (on_contact_line or not heading_topic(text)):
            block.hide(start, end)
        elif (at := _address_start(text)) is not None:
            lives = _LIVES.match(text, at)
            contact.places.append((block, text[lives.end() if lives else at :].strip(" .")))
            block.hide(start + at, end)
        elif on_contact_line and is_stray(text):
            block.hide(start, end)


def _address_start(text: str) -> int | None:
    if (lives := _LIVES.match(text)) and len(text.split()) < 7:
        return 0 if could_be_place(text[lives.end() :]) else None
    if not is_address(text) or is_prose(text):
        return None
    first, comma, rest = text.partition(",")
    licensed = _LICENSED.search(first) and not is_street(first)
    if licensed and is_region(rest.strip()):
        return None  # The state that gave a licence is evidence.
    # "Web developer, Chicago" keeps its role; "Baker, CA" is a town.
    role = title_score(first) >= LIKELY and (" " in first.strip() or "," in rest or len(rest) > 9)
    if is_street(first) or not (role or licensed):
        return None if find_degrees(text) and not is_street(text) else 0
    if comma and (at := _address_start(rest.lstrip())) is not None:
        return len(text) - len(rest.lstrip()) + at
    return None


def is_stray(text: str) -> bool:
    """A handle or a small town: a few words that say nothing about work."""
    words = words_of(text)
    if is_place(text):
        return True
    if (
        _LIVES.match(text)
        or len(text.split()) > 3
        or _QUALIFIES.search(text)
        or title_score(text) >= LIKELY
    ):
        return False
    return not any(
        is_work(word) or is_subject(word) or word in LANGUAGES for word in words
    ) and not find_degrees(text)


def linked_email(text: str, links: list[str]) -> str | None:
    """The address behind a link, where the page shows it spaced out or as the word "Email"."""
    targets = (_EMAIL.match(link) for link in links if link.startswith("mailto:"))
    shown = re.search(r"@|\be-?mail\b", text, re.I)
    return next((target[1] for target in targets if target and shown), None)
