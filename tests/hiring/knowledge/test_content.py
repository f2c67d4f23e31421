from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st
from lxml import html

from shortlist.errors import UserError
from shortlist.hiring.knowledge.content import read_upload, sanitised

PIECES = [
    *("<p>", "</p>", "<ul>", "<li>", "<h2>", "</h2>", "<table><td>", "<b>", "<div>", "<br>", "\0"),
    *("<script>", "</script>", "<img src=x onerror=a()>", '<a href="javascript:a()">', "&#1;"),
    *("<svg onload=a()>", '<p style="x" id="main">', "<!--", "-->", "word", " ", "&lt;", "\ufffe"),
]


def passages(text):
    return [(passage.heading, passage.text) for passage in sanitised(text)[1]]


@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=4), max_size=14))
def test_nothing_active_survives(pieces):
    with suppress(UserError):
        safe, found = sanitised("".join(pieces))
        root = html.fragment_fromstring(safe, create_parent="div")
        assert not root.xpath("//script | //img | //svg | //@style | //@onerror | //@href")
        assert len(root.xpath("//@id")) == len(found)


def test_each_passage_knows_what_heads_it():
    text = """Loose <b>words</b> here<h2>Leave</h2><p>You may take:</p>
        <ul><li>Five&nbsp;weeks<ul><li>Two in a row</li></ul></li></ul><p>Ask first.</p>
        <table><tr><td>Grade</td><td>Days</td></tr></table><div>One</div><div>Two</div>"""

    assert passages(text) == [
        ("", "Loose words here"),
        ("Leave", "You may take:"),
        ("Leave · You may take:", "Five weeks"),
        ("Leave · You may take:", "Two in a row"),
        ("Leave", "Ask first."),
        ("Leave", "Grade Days"),
        ("Leave", "One"),
        ("Leave", "Two"),
    ]


@pytest.mark.parametrize(
    ("text", "cause"),
    [("<p><br></p>", "no text"), ("<p>a</p>" * 2001, "Split it"), ("a" * 200_001, "Split it")],
    ids=["empty", "paragraphs", "characters"],
)
def test_a_limit_is_named(text, cause):
    with pytest.raises(UserError, match=cause):
        sanitised(text)


def test_an_upload_keeps_its_headings_and_lists():
    text = "# Leave policy\n\n## Holidays\n\nYou get 25 days & more.\n\n- Ask first\n- Book it\n"

    assert read_upload(text.encode(), "leave.md") == (
        "Leave policy",
        "<h2>Holidays</h2><p>You get 25 days &amp; more.</p>"
        "<ul><li>Ask first</li><li>Book it</li></ul>",
    )
