"""Shorthands for reading a posting that a test writes out."""

from textwrap import dedent

from shortlist.postings.load import load_rubric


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
