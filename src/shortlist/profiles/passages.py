"""Turns blocks into passages, and picks out the headline and the listed skills."""

import re

from shortlist.profiles.blocks import Block, trim
from shortlist.profiles.model import Passage, Span
from shortlist.profiles.roles import LIKELY, is_prose, is_subject, title_score

_ITEM = re.compile(r"(?:\([^()]{0,200}\)|(?!  | [-–/] )[^,;|•·∙▪●\t，、])+")
_CATEGORY = re.compile(r"[^:,]{2,40}:\s*")
_PHRASE = re.compile(r"(?:(?!   )[^|\t])+")


def build_passages(blocks: list[Block], text: str) -> list[Passage]:
    passages = []
    for block in blocks:
        if block.is_heading or block.is_blank:
            continue
        size = len(block.text)
        cuts = [(0, block.head_end), (block.head_end, size)] if block.head_end else [(0, size)]
        for start, end in cuts:
            heads_job = end <= block.head_end
            if not any(map(str.isalnum, block.text[start:end])):
                continue
            # A sentence is quoted whole, with its masked subject. A line of details is not.
            whole = block.section != "header" and not block.text.endswith("  ")
            source = text[block.start : block.start + size] if whole else block.text
            span = block.span(*trim(source, start, end, " \t\n,;|•·–—"))
            passages.append(
                Passage(span=span, section=block.section, job=block.job, heads_job=heads_job)
            )
    return passages


def find_headline(blocks: list[Block], *, named: bool) -> Span | None:
    header = [b for b in blocks if b.section == "header" and not b.is_heading and not b.is_blank]
    phrases = [
        (block, *trim(block.text, *match.span()))
        for block in header[:6]
        for match in _PHRASE.finditer(block.text)
    ]
    fallback = None
    for block, start, end in phrases:
        text = block.text[start:end]
        letters = all(len(word) < 6 and word.isupper() for word in re.split(r"[ ,]+", text))
        if not text or ":" in text or (letters and block.hidden) or is_prose(text):
            continue
        if any(title_score(piece) >= LIKELY for piece in re.split(r"[,·•]| [-–—] ", text)):
            return block.span(start, end)
        about_work = len(block.words) > 1 and any(map(is_subject, block.words))
        first = block is header[0] and not block.dates and text[0].isupper() and text[-1] != "."
        if first and (about_work or not named):
            fallback = fallback or block.span(start, end)
    return fallback


def list_skills(blocks: list[Block]) -> list[str]:
    skills: dict[str, str] = {}
    for block in blocks:
        if block.section != "skills" or block.is_heading:
            continue
        category = _CATEGORY.match(block.text)
        for item in _ITEM.finditer(block.text, category.end() if category else 0):
            skill = " ".join(item[0].split()).removeprefix("and ").strip(" -–/").rstrip(".")
            if any(map(str.isalpha, skill)) and len(skill.partition("(")[0].split()) < 7:
                skills.setdefault(skill.lower(), skill)
    return list(skills.values())
