"""Finds the structure of a CV.

Personal details are hidden first and the rest is read without them, so that they cannot change
which passages, headline or jobs are found.
"""

import re

from shortlist.documents.model import Document
from shortlist.profiles.blocks import Block, read_blocks, trim
from shortlist.profiles.contact import (
    Contact,
    hide_around_contact,
    hide_contact,
    hide_whereabouts,
    is_stray,
    linked_email,
)
from shortlist.profiles.doubts import find_doubts
from shortlist.profiles.education import claim_studies, find_education
from shortlist.profiles.jobs import find_jobs
from shortlist.profiles.licences import find_licences
from shortlist.profiles.mentions import hide_mentions
from shortlist.profiles.model import ParsedCV, Span
from shortlist.profiles.names import find_name
from shortlist.profiles.passages import build_passages, find_headline, list_skills
from shortlist.profiles.personal import hide_self_description, hide_traits
from shortlist.profiles.roles import is_prose
from shortlist.profiles.sections import assign_sections


def parse_cv(document: Document) -> ParsedCV:
    return parse_in_full(document)[0]


def parse_in_full(document: Document) -> tuple[ParsedCV, list[Block], Contact]:
    """With every block in reading order, headings and masked ones too, and all contact details."""
    text = document.text
    everything = read_blocks(document)
    contact = hide_contact(everything)
    seeds = {block for block, _ in contact.emails + contact.phones}
    name = find_name(everything, contact)
    name_spans = hide_mentions(everything, name)
    hide_traits(everything, contact)
    hide_around_contact(everything, seeds, contact)

    blocks = assign_sections(
        [block for block in everything if not block.is_blank], name.block.start if name else None
    )
    claim_studies(blocks)
    jobs = find_jobs(blocks)
    _tidy_header(blocks, contact, seeds)
    education = find_education(blocks)

    hidden = [span for block in everything for span in block.hidden]
    emails, phones, links, places = (
        [value for _, value in sorted(found, key=lambda pair: pair[0].start)]
        for found in (contact.emails, contact.phones, contact.links, contact.places)
    )
    links += [link for link in document.links if link.startswith("http")]
    parsed = ParsedCV(
        masked=_masked(text, hidden),
        passages=build_passages(blocks, text),
        name=name.text if name else None,
        email=emails[0] if emails else linked_email(text, document.links),
        phone=phones[0] if phones else None,
        location=next((place for place in places if "[" not in place), None),
        links=list(
            {link.split("//")[-1].removeprefix("www.").rstrip("/"): link for link in links}.values()
        ),
        headline=find_headline(blocks, named=bool(name or contact.nameless)),
        jobs=jobs,
        education=education,
        licences=find_licences(blocks),
        skills=list_skills(blocks),
        name_spans=name_spans,
        personal_spans=_without(text, hidden, name_spans),
    )
    parsed.doubts = find_doubts(blocks, parsed)
    return parsed, sorted({*everything, *blocks}, key=lambda block: block.start), contact


def _tidy_header(blocks: list[Block], contact: Contact, seeds: set[Block]) -> None:
    """Hides the details that only their place gives away. Prose up there is the summary."""
    for block in blocks:
        if block.section in ("header", "personal") and not block.is_heading:
            hide_whereabouts(block, contact)
            hide_self_description(block, in_details=True)
            if block.section == "personal":
                block.hide()
            elif (is_prose(block.text) and len(block.words) > 5) or block.text.endswith("."):
                block.section = "summary"
    # A town that no list knows, as the last line of the contact details.
    header = [block for block in blocks if block.section == "header" and not block.is_blank]
    for block in header[-1:]:
        below = any(0 <= block.start - seed.start - len(seed.text) < 3 for seed in seeds)
        if below and block.text.istitle() and "," not in block.text and is_stray(block.text):
            block.hide()


def _masked(text: str, spans: list[Span]) -> str:
    pieces: list[str] = []
    done = 0
    for start, end in sorted(spans):
        if end > (start := max(start, done)):
            pieces += text[done:start], re.sub(".", " ", text[start:end])
            done = end
    return "".join(pieces) + text[done:]


def _without(text: str, spans: list[Span], taken: list[Span]) -> list[Span]:
    """The spans in order, with no overlaps and no part of `taken`."""
    marks = bytearray(len(text))
    for start, end in spans:
        marks[start:end] = b"\1" * (end - start)
    for start, end in taken:
        marks[start:end] = bytes(end - start)
    runs = (trim(text, *run.span(), " \t\n") for run in re.finditer(b"\1+", marks))
    return [(start, end) for start, end in runs if start < end]
