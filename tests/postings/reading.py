"""Shorthands for reading a posting that a test writes out."""

from textwrap import dedent

from shortlist.postings.load import load_rubric
from shortlist.postings.rows import Sentence
from shortlist.postings.tagger.reading import Ask, Tagged
from shortlist.postings.tagger.tags import CLASSES


def rubric_of(posting, name="posting.txt"):
    return load_rubric(dedent(posting).strip().encode(), name=name)


def asked(rubric):
    """Each requirement's text, with "?" before a nice-to-have."""
    return [("" if item.must else "?") + item.text for item in rubric.requirements]


def as_item(line):
    """The rubric of an advert with this line under "Requirements", without the line before it."""
    rubric = rubric_of(f"""
        Generalist

        Example Works makes small things for large customers, and has done so for a long time.
        It has a workshop by the river and another on the hill.

        Requirements
        - Origami
        - {line}
    """)
    assert rubric.requirements.pop(0).text == "Origami"
    return rubric


def as_prose(sentences):
    """The rubric of an advert without headings that ends in these sentences."""
    rubric = rubric_of(f"""
        Generalist

        Example Works makes small things for large customers, and has done so for a long time.
        It has a workshop by the river and another on the hill. Origami experience is required.

        {sentences}
    """)
    assert rubric.requirements.pop(0).text == "Origami experience"
    return rubric


def tagged(line, *asks, asking=0.95):
    """As the tagger might read it. By default, the whole line is one ask."""
    text = line.removeprefix("- ")
    chances = dict.fromkeys(CLASSES, 0.0) | {"must": asking, "other": 1 - asking}
    places = [(ask, text.index(ask)) for ask in asks or [text]]
    found = [Ask(ask, "must", 0.95, at, at + len(ask)) for ask, at in places if ask]
    return Tagged(Sentence(text, "-" if text != line else ""), chances, found)
