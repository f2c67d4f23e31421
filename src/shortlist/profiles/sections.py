"""Finds the section headings, and gives each block its section."""

import re
from collections import Counter
from dataclasses import dataclass, replace

from shortlist.profiles.blocks import Block
from shortlist.profiles.dates import find_dates
from shortlist.profiles.degrees import find_degrees
from shortlist.profiles.headings import Topic, heading_topic
from shortlist.profiles.model import Section
from shortlist.profiles.places import is_address
from shortlist.profiles.roles import LIKELY, employer_score, is_prose, is_work, title_score
from shortlist.profiles.words import LANGUAGES, SUBJECTS, word_set
from shortlist.text.words import words_of

_LABEL = re.compile(r"([^\t:：]{2,40}?) ?(?:[:：]\s*|\t\s*)(?=\S)")
_DECORATED = re.compile(r"[-=#*_~\[<]")
_NEVER_EVIDENCE = ("interests", "references", "personal")
_WITH_ENTRIES = ("experience", "projects", "volunteering", "education")
# Headings with these words set the style that other headings are compared with.
_SURE = word_set(
    """experience employment education skills summary objective certifications licenses licences
    references interests hobbies publications volunteering profile"""
)
_REST = (("miscellaneous",), ("misc",), ("other",), ("additional",))
_REAL_CONTENT = re.compile(
    r"\b(?:licen[cs]ed?|certifi\w+|years of|experience|proficient|skilled|fluent|available to)\b",
    re.I,
)


@dataclass(frozen=True)
class _Style:
    capitals: bool
    bold: bool
    decorated: bool
    colon: bool
    size: float

    @classmethod
    def of(cls, block: Block) -> "_Style":
        text = block.text.strip()
        decorated = block.underlined or bool(_DECORATED.match(text))
        size = round(block.line.size or 0)
        return cls(text.isupper(), block.line.bold, decorated, text.endswith(":"), size)

    def is_below(self, other: "_Style") -> bool:
        return (
            self.size < other.size
            or (other.capitals and not self.capitals)
            or (other.bold and not self.bold)
            or (other.decorated and not self.decorated)
            or (self.colon and not other.colon)
        )

    def stands_out(self, body_size: float) -> bool:
        return self.capitals or self.decorated or self.size > body_size + 1


def assign_sections(blocks: list[Block], header_at: int | None) -> list[Block]:
    """Returns the blocks, with a heading that shares its line cut off as a block of its own.

    `header_at` is the offset of the name, which starts the header even after a sidebar.
    """
    topics = {block: found for block in blocks if (found := _standalone(block))}
    sure = [b for b, (_, certain) in topics.items() if certain and not _SURE.isdisjoint(b.words)]
    styles = Counter(map(_Style.of, sure or topics)).most_common(1)
    style = styles[0][0] if styles else None
    sizes = Counter(round(block.line.size or 0) for block in blocks).most_common(1)
    marked = bool(style and style.stands_out(sizes[0][0]))
    labels = Counter(_label_key(block.text) for block in blocks)

    result: list[Block] = []
    section: Section = "header"
    guessed = True
    for index, block in enumerate(blocks):
        if header_at is not None and block.start + len(block.text) > header_at:
            section, guessed, header_at = "header", True, None
        following = blocks[index + 1 : index + 4]
        own = _Style.of(block) if block in topics or (marked and len(block.words) < 6) else None
        topic = None
        if own and style and block in topics:
            repeated = labels[_label_key(block.text)] > 1
            below = own.is_below(style)
            if _opens(block, topics[block], section, following, below, marked, repeated):
                topic, certain = topics[block]
                # "Forklift Training" may head a section or be an item, so it stays readable.
                block.is_heading = certain or topic not in ("licences", "skills", "education")
        elif marked and own == style and _could_head(block, following, section):
            section, guessed = "other", True
        elif label := _inline(block):
            topic, end = label
            repeated = labels[_label_key(block.text)] > 1
            if not _label_opens(block, topic, end, section, repeated):
                block.section, block.guessed = _aside(block, topic, section), guessed
                result.append(block)
                continue
            heading = replace(block, text=block.text[:end], dates=[], hidden=[], is_heading=True)
            result.append(heading)
            block.start += end
            block.set_text(block.text[end:])
            block.dates = find_dates(block.text)
        if topic:
            after_work = section == "experience"
            section = _section(topic, following if block.is_heading else [block])
            # "Miscellaneous" under the work history often holds the lesser jobs.
            guessed = topic == "achievements" or (after_work and block.words in _REST)
        elif section in _NEVER_EVIDENCE and _is_real_content(block, section, following):
            section, guessed = "other", True
            # The title and employer of a job stand just above its dates.
            for above in reversed(result[-3:]) if block.dates else ():
                if above.is_heading or above.bullet or is_prose(above.text):
                    break
                above.section, above.guessed = section, guessed
        block.section, block.guessed = section, guessed
        result.append(block)
    return result


def _label_key(text: str) -> str:
    return text[:42].partition(":")[0].strip().lower()


def _standalone(block: Block) -> tuple[Topic, bool] | None:
    if len(block.text) > 90 or not block.closes or block.text.rstrip().endswith((".", ",")):
        return None
    if block.bullet and not (
        block.text.isupper() or block.line.bold or block.line.text[0].isdecimal()
    ):
        return None
    found = heading_topic(
        block.text.partition("(")[0].strip() if block.text.endswith(")") else block.text.strip()
    )
    if found and block.bullet and not (block.text.isupper() or block.line.bold):
        numbered = not _SURE.isdisjoint(block.words)
        return found if numbered and found[1] else None
    return found


def _opens(
    block: Block,
    found: tuple[Topic, bool],
    section: Section,
    following: list[Block],
    below: bool,
    marked: bool,
    repeated: bool,
) -> bool:
    """Whether words that could be a heading are one here, and not a skill or a part of a job."""
    topic, certain = found
    dated = any(b.dates for b in following)
    if not certain and topic == "education" and section == "experience" and not marked:
        return False  # A department: "Special Education".
    if block.text.strip()[0].islower() and (below or not certain or section == "skills"):
        return certain and not below and not _SURE.isdisjoint(block.words)
    if section in _WITH_ENTRIES and topic != section:
        if repeated and topic in ("achievements", "projects", "skills", "summary", "other"):
            return False
        if topic == "achievements":
            return marked and not below
        subject = len(block.words) > 1 and SUBJECTS.issuperset(block.words)
        if section == "education" and not marked and subject and _SURE.isdisjoint(block.words):
            return False  # A field of study, such as "Information Technology".
        if section == "education" and len(block.words) == 1 and topic == "experience":
            return not below
    if certain and not _SURE.isdisjoint(block.words):
        return not (below and section == "experience" and topic in ("skills", "summary"))
    if below:
        if section == "skills" or (section == "experience" and block.text.endswith(":")):
            return section == "skills" and certain and _starts_list(block, topic, following)
        return certain and (section not in _WITH_ENTRIES or topic in ("licences", "languages"))
    if marked or block.line.bold or block.text.endswith(":"):
        return certain or section != "header" or dated or title_score(block.text) < LIKELY
    # Plain text: in a list of short items, "Training" and "Leadership" are items too.
    if section in ("skills", "other") and not block.line.spaced:
        in_list = not following or (len(following[0].words) < 5 and not following[0].bullet)
        return not in_list or (certain and (dated or _starts_list(block, topic, following)))
    return certain or (dated if topic in _WITH_ENTRIES else block.line.spaced)


def _starts_list(block: Block, topic: Topic, following: list[Block]) -> bool:
    if topic == "languages":
        return any(not LANGUAGES.isdisjoint(other.words) for other in following)
    return topic == "licences" and "training" not in block.words


def _could_head(block: Block, following: list[Block], section: Section) -> bool:
    """Whether an unknown phrase, in the style of the headings, starts a section."""
    if block.bullet or block.dates or not following or not 0 < len(block.words) < 6:
        return False
    if section == "header" or re.search(r"[,|\t\d]", block.text):
        return False
    if section in _NEVER_EVIDENCE or _Style.of(block).decorated:
        return True
    # Employers, titles, schools and skills are often in capitals too.
    if title_score(block.text) >= LIKELY or employer_score(block.text) >= LIKELY:
        return False
    return section in ("summary", "objective") or not (
        section in ("skills", "licences", "education") or any(b.dates for b in following)
    )


def _inline(block: Block) -> tuple[Topic, int] | None:
    if (
        block.opens
        and any(mark in block.text for mark in ":：\t")
        and (label := _LABEL.match(block.text))
    ):
        found = heading_topic(label[1])
        if found and found[1] and not block.text[label.end() :].isspace():
            return found[0], label.end()
    return None


def _label_opens(block: Block, topic: Topic, end: int, section: Section, repeated: bool) -> bool:
    """Whether the label in "Skills: a, b" starts a section, or speaks for its own line only."""
    words = words_of(block.text[:end])
    sure = not _SURE.isdisjoint(words)
    rail = ":" not in block.text[:end]
    if block.bullet or repeated or topic == section or topic in (*_NEVER_EVIDENCE, "achievements"):
        return False
    if topic == "experience":
        return rail or any(d.is_range for d in block.dates) or len(block.text) > 50
    if section in _WITH_ENTRIES:
        return sure or (len(words) < 3 and topic != "other" and (rail or topic == "education"))
    if section == "skills":
        return sure and (rail or topic == "education")
    return sure or rail or section in _NEVER_EVIDENCE


def _aside(block: Block, topic: Topic, section: Section) -> Section:
    if topic == "languages":
        if not LANGUAGES.isdisjoint(block.words) and section != "experience":
            return "languages"
        topic = "skills"
    if topic in ("interests", "references"):
        return section if block.bullet and section == "experience" else topic
    if section in _WITH_ENTRIES:
        return "licences" if topic == "licences" and section == "education" else section
    if topic in ("licences", "skills", "objective"):
        return topic
    return "other" if section in _NEVER_EVIDENCE else section


def _section(topic: Topic, content: list[Block]) -> Section:
    if topic == "achievements":
        return "other"
    if topic == "languages" and all(LANGUAGES.isdisjoint(b.words) for b in content):
        return "skills"
    return topic


def _is_real_content(block: Block, section: Section, following: list[Block]) -> bool:
    """Whether a section that is never evidence has run on into one with no known heading."""
    if any(dates.is_range for dates in block.dates):
        return True
    if section == "references":
        names_person = not is_prose(block.text) and not _REAL_CONTENT.search(block.text)
        if block.hidden:
            return False  # Praise that names the person, or a referee's contact details.
        return not names_person and not re.search(
            r"(?i)refere|recommend|request|contact|[\"“]", block.text
        )
    if section == "personal":
        unknown_label = ":" in block.text and len(block.words) < 6
        stray = len(block.words) < 3 and not any(map(is_work, block.words)) and not block.bullet
        # A town or a handle stands alone. Several short lines in a row are a list of skills.
        stray = (
            stray and sum(len(b.words) < 4 and not heading_topic(b.text) for b in following[:2]) < 2
        )
        detail = unknown_label or stray or is_address(block.text)
        return (
            not detail
            or not LANGUAGES.isdisjoint(block.words)
            or bool(_REAL_CONTENT.search(block.text))
        )
    return bool(_REAL_CONTENT.search(block.text) or find_degrees(block.text))
