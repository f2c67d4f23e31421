from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from shortlist.connectors.mail.parsing import parse
from shortlist.errors import UnreadableError
from tests.letters import letter, status_report

FROM = b"From: pat@example.com\n"


@pytest.mark.parametrize(
    "name",
    ["Zoë Müller".encode(), "Zoë Müller".encode("latin-1"), b"=?iso-8859-1?q?Zo=EB_M=FCller?="],
)
def test_headers_keep_their_letters(name):
    parsed = parse(b"From: %s <zoe@example.com>\nTo: a@[\nSubject: %s\n\nHi" % (name, name))

    assert (parsed.name, parsed.subject) == ("Zoë Müller", "Zoë Müller")
    assert parsed.address == "zoe@example.com"


@pytest.mark.parametrize(
    ("label", "charset", "text"),
    [
        ("iso-8859-1", "cp1252", "I’d like €5"),
        ("us-ascii", "utf-8", "Zoë"),
        ("unknown-8bit", "utf-8", "Zoë"),
        ("koi8-r", "koi8-r", "Привет"),
        ("iso-2022-jp", "iso-2022-jp", "応募"),
    ],
)
def test_a_text_is_read_in_its_charset(label, charset, text):
    head = FROM + f"Content-Type: text/plain; charset={label}\n\n".encode()

    assert parse(head + text.encode(charset)).text == text


def test_html_becomes_text_with_no_picture_or_script():
    markup = (
        b'Hello<div>See <a href="https://example.com/me">this</a></div><script>x()</script>'
        b'<img src="https://example.com/pixel.gif"><blockquote>Earlier</blockquote>'
    )

    parsed = parse(FROM + b"Content-Type: text/html\n\n" + markup)

    assert parsed.text == "Hello\nSee this <https://example.com/me>\n\n> Earlier"


def test_text_that_goes_on_after_a_file_is_kept():
    message = letter(text="Before.", files={"cv.pdf": b"x"})
    message.add_attachment("After.", disposition="inline")

    parsed = parse(bytes(message))

    assert (parsed.text, parsed.files) == ("Before.\n\nAfter.", [("cv.pdf", b"x")])


SAMPLES = [
    bytes(letter(files={"cv.pdf": b"x"}, Message_ID="<1@example.com>")),
    status_report("failed", "<1@example.com>"),
    FROM
    + b"Content-Type: text/html; charset=utf-8\n\n<p>Hi <a href='http://example.com'>x</a></p>",
]
ODD = [*b'\n " ; =? * < ( \x00 \xff &#1; &#xffff; \xef\xbf\xbe =?utf-7?q?+2AA-?='.split(b" ")]


@settings(max_examples=300)
@given(
    st.sampled_from(SAMPLES),
    st.lists(st.tuples(st.integers(0, 600), st.sampled_from(ODD) | st.binary(max_size=5))),
)
def test_any_mail_is_read_or_called_unreadable(content, changes):
    for at, more in changes:
        at %= len(content)
        content = content[:at] + more + content[at:]

    with suppress(UnreadableError):
        parsed = parse(content)
        assert b"\0" not in f"{parsed.name}{parsed.address}{parsed.subject}{parsed.text}".encode()
