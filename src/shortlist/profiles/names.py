"""Finds the person's name."""

import re
from dataclasses import dataclass

from shortlist.profiles.blocks import Block, trim
from shortlist.profiles.contact import Contact
from shortlist.profiles.degrees import find_degrees
from shortlist.profiles.headings import heading_topic
from shortlist.profiles.places import is_place, is_region, is_street
from shortlist.profiles.roles import LIKELY, STRONG, employer_score, is_work, title_score
from shortlist.profiles.words import LINKING, RANKS, ROLE_NAMES, TITLES, word_set
from shortlist.text.words import words_of

HONORIFIC = (
    r"(?:Mr|Mrs|Ms|Miss|Mx|Dr|Prof|Professor|Sir|Dame|Rev|Herr|Frau|Mme|Mlle|Sra|Dott|Ing|Engr"
    r"|MR|MRS|MS|MISS|DR)\.? "
)
DOCUMENT_TITLE = (
    r"(?:curr[ií]cul(?:um|o)(?: vit(?:ae|æ))?|r[eé]sum[eé]|c\.?v\.?|lebenslauf|个人简历|简历)"
)
_LABEL = (
    r"(?:(?:full|candidate|applicant|first|last|given|family)(?:['’]s)? )?(?:name|surname|nombre"
    r"|nom|nome|naam|nume|vorname|nachname|imię i nazwisko|姓\s?名)(?:\(s\))?"
    r"(?: ?/ ?(?:first name|surname)(?:\(s\))?)?"
)
_PREFIX = re.compile(
    rf"\W*(?:(?P<label>{_LABEL}\s?[:：\t]|(?:hi|hello)\W+(?:I['’]m|I am|my name is) |my name is )"
    rf"|{DOCUMENT_TITLE}(?: of | for | de |\s?[-–—:|]|\s))?\s*(?-i:(?:{HONORIFIC})*)",
    re.I,
)
_SUFFIX = re.compile(rf"(?:['’]s)? {DOCUMENT_TITLE}$", re.I)
_BREAK = re.compile(r"[|•·∙\t,(/<:]|  | [-–—] |$")
_TOKEN = re.compile(r"[\"“‘'(]?[^\W\d_](?:[^\W\d_]|[\u0300-\u036f\u0900-\u0dff'’.-])*[\"”)]?")
_PARTICLES = LINKING - {"a", "an", "and", "at", "by", "for", "in", "of", "on", "the", "to", "with"}
_PARTICLES |= word_set("bin binti bint ibn ben ter ten op zu af av abu ap mac")
_GENERATION = re.compile(r",? (?:Jr|Sr|II|III|IV)\b\.?(?=\s*(?:$|[,|\t]))")
_NEVER = word_set(
    """name firstname lastname surname your curriculum vitae resume cv company updated dear
    invoice confidential address phone email street city state university college the and of for
    with to in at profile candidate applicant contact present objective experience education
    letter date linkedin github available references inc ltd llc portfolio welcome"""
)
_LETTERS_AFTER = word_set("rn lpn cpa pe pmp cfa esq ccrn np acca aca cma phr sphr cissp md")
# The shapes of a member's or fellow's letters, which a surname in capitals lacks: MCIPS, CEng.
_MEMBERSHIP = re.compile(r"[MF]C[IM][A-Z]{1,2}|(?:MR|FRC|FRIC)[A-Z]{1,3}|C[A-Z][a-z]{2,3}")
_ABSTRACT = re.compile(r"(?:tions?|ments?|ology|ics|ness|ship|ing|ity|ive|ial|ants|ers)$")


@dataclass
class Name:
    text: str
    block: Block
    pieces: list[tuple[Block, int, int]]  # With any label and honorific.


def find_name(blocks: list[Block], contact: Contact) -> Name | None:
    """Weighs each short phrase by its place, its size and its likeness to the email address."""
    if contact.nameless:
        return None
    handles = [email.partition("@")[0] for _, email in contact.emails[:2]]
    handles += [link.rstrip("/").rpartition("/")[2] for _, link in contact.links[:3]]
    handle = " ".join("".join(words_of(text)) for text in handles)
    beside = {block for block, _ in contact.emails[:1] + contact.phones[:1]}
    sizes = sorted(block.line.size or 0 for block in blocks)
    large = sizes[-1] if sizes and sizes[-1] > sizes[len(sizes) // 2] * 1.25 else None
    best, best_score, position, in_body = None, 2.9, 0, False
    for index, block in enumerate(blocks):
        if block.is_blank or not block.opens:
            continue
        if position > 8 and not beside and large is None:
            break
        largest = large is not None and (block.line.size or 0) > large - 0.5
        near = not beside.isdisjoint(blocks[max(0, index - 2) : index + 5])
        head = block.text[:40].lower()
        echoed = len(block.text) < 40 and _echo(block.words, handle) == 2
        if (
            position < (8 if beside else 1)
            or largest
            or near
            or echoed
            or head.startswith(("name", "full name"))
        ):
            topic = heading_topic(block.text.strip())
            if topic and topic[1] and not echoed:
                in_body = topic[0] != "personal"
                continue
            for name, labelled in _candidates(blocks, index, handle):
                standing = 0 if in_body else max(3 - position, 0.5)
                score = standing + 3 * largest + near + (2 if in_body else 5) * labelled
                score += _likeness(name.text, handle, bool(beside) or labelled)
                unsupported = not (beside or labelled or echoed or largest) and (
                    position or _heads_job(name, blocks)
                )
                if score > best_score and not unsupported:
                    best, best_score = name, score
        position += not re.fullmatch(DOCUMENT_TITLE, head.strip())
    return best


def _heads_job(name: Name, blocks: list[Block]) -> bool:
    """Whether the phrase comes again beside dates, as a job title on the first line does."""
    phrase = name.text.lower()
    return any(
        phrase in block.text.lower()
        and any(dates.is_range for near in blocks[n : n + 3] for dates in near.dates)
        for n, block in enumerate(blocks[1:])
        if block is not name.block and not block.bullet
    )


def _candidates(blocks: list[Block], index: int, handle: str) -> list[tuple[Name, bool]]:
    block = blocks[index]
    text = block.text
    prefix = _PREFIX.match(text)
    assert prefix
    found = []
    start, lead = prefix.end(), 0
    for _ in range(3):
        stop = _BREAK.search(text, start)
        assert stop
        if name := _name_at(block, lead, start, stop.start(), handle):
            if len(name.text.split()) == 1:
                name = _completed(name, blocks[index + 1 : index + 2], handle)
            found.append((name, bool(prefix["label"]) and not lead))
        start = lead = trim(text, stop.end(), len(text))[0]
        if start >= len(text) or stop[0] in (",", "(", ":"):
            break
    return found


def _name_at(block: Block, lead: int, start: int, end: int, handle: str) -> Name | None:
    text = block.text
    start, end = trim(text, start, end, " \t*_=#~.!")
    suffix = _SUFFIX.search(text, start, end)
    tokens = text[start : suffix.start() if suffix else end].split(" ")
    if len(tokens) > 5 and all(len(token) == 1 for token in tokens):
        return Name("".join(tokens), block, [(block, lead, end)])
    count = len(tokens)
    while len(tokens) > 2 and _is_post_nominal(tokens[-1]):
        tokens.pop()
    if (
        len(tokens) > 3
        and title_score(" ".join(tokens[2:])) >= STRONG
        and is_work(tokens[2].lower())
    ):
        tokens = tokens[:2]  # "Ilse Okoro Senior Buyer"
    if not _is_shaped(tokens):
        return None
    name = " ".join(tokens)
    if len(tokens) < count:
        end = start + len(name)
    if generation := _GENERATION.match(text, end):
        name, end = name + generation[0], generation.end()
    elif given := re.match(r", ([^\W\d_][\w'’-]+(?: [A-Z]\w*\.?)?)(?=\s*$|[,|\t]|  )", text[end:]):
        # "Okoro, Ilse"
        other = is_region(given[1]) and not _echo(words_of(given[1]), handle)
        other = other or _is_post_nominal(given[1]) or title_score(given[1]) >= LIKELY
        if len(tokens) == 1 and not other and _is_shaped(given[1].split()):
            name, end = f"{given[1]} {name}", end + given.end()
    return Name(name, block, [(block, lead, end)])


def _is_post_nominal(token: str) -> bool:
    letters = token.replace(".", "")
    if len(letters) < 2 or (letters.istitle() and letters != "Esq"):
        return False
    if _MEMBERSHIP.fullmatch(letters):
        return True
    return letters.lower() in _LETTERS_AFTER or (len(letters) > 2 and bool(find_degrees(token)))


def _is_shaped(tokens: list[str]) -> bool:
    if not 0 < len(tokens) < 8 or not all(_TOKEN.fullmatch(token) for token in tokens):
        return False
    words = [token for token in tokens if token not in _PARTICLES]
    lower = [word for word in words if word.islower()]
    if not words or len(words) > 5 or (lower and (len(lower) < len(words) or len(words) > 3)):
        return False
    return _NEVER.isdisjoint(token.lower() for token in tokens)


def _completed(name: Name, following: list[Block], handle: str) -> Name:
    """Joins a name that is set on two lines, or given as two labelled fields."""
    for block in following:
        prefix = _PREFIX.match(block.text)
        assert prefix
        text = block.text[prefix.end() :].strip()
        words = words_of(text)
        if not _is_shaped(text.split(" ")) or len(words) > 2 or heading_topic(text):
            break
        alike = block.line.size == name.block.line.size and text.isupper() == name.text.isupper()
        plain = len(words) == 1 and not is_place(text) and not is_work(words[0])
        echoed = _echo(words, handle) and (len(words) == 1 or _echo(words_of(name.text), handle))
        if prefix["label"] or echoed or (alike and plain):
            return Name(
                f"{name.text} {text}", name.block, [*name.pieces, (block, 0, len(block.text))]
            )
    return name


def _echo(words: tuple[str, ...], handle: str) -> int:
    """How many of the words, up to two, appear in the email address or a link."""
    return min(2, sum(len(word) > 2 and word in handle for word in words))


def _likeness(name: str, handle: str, has_contact: bool) -> float:
    words = words_of(name)
    echo = _echo(words, handle)
    roles = [word for word in words if word in TITLES and word not in ROLE_NAMES]
    work = [word for word in words if is_work(word) and word not in ROLE_NAMES]
    if not words or is_street(name) or (roles and len(roles) + len(work) > len(words)):
        return -9
    if echo == 2 or (echo and not work):
        return 2 * echo + 1
    ranked = words[0] in RANKS and words[-1] in TITLES
    if roles or ranked or len(work) == len(words) or len(work) > has_contact:
        return -9
    if not has_contact:
        abstract = any(_ABSTRACT.search(word) and len(word) > 7 for word in words)
        abstract = abstract or (
            len(words[-1]) > 7 and words[-1].removesuffix("s") in TITLES - ROLE_NAMES
        )
        alone = len(words) == 1 and name.isascii()
        if (
            abstract
            or alone
            or len(set(words) - _PARTICLES) > 4
            or title_score(name) >= STRONG
            or employer_score(name) >= STRONG
        ):
            return -9
    if name.islower() or is_place(name):
        return -1
    return (len(words) > 1) - 1.5 * len(work) - (employer_score(name) >= STRONG)
