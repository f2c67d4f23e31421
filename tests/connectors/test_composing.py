from datetime import UTC, datetime
from email import message_from_bytes, policy

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from shortlist.connectors.mail.composing import Letter, compose, in_ascii

PIECES = ["\r\n", "\n", "\u2028", "\x85", "Bcc: eve@example.com", "=?utf-8?q?=0A?=", '"', "\\", ","]
PIECES += ["<eve@example.com>", "Zoë", " ", "long " * 12, "=", "?"]
texts = st.lists(st.sampled_from(PIECES) | st.text(max_size=5), max_size=8).map("".join)


def received(name, subject, **more):
    people = ("Larch", "jobs@example.com"), (name, "pat@example.com")
    letter = Letter(*people, subject, "Grüße\n.\n", datetime(2026, 1, 1, tzinfo=UTC), **more)
    content = compose(letter).as_bytes()
    assert content.isascii()
    return message_from_bytes(content, policy=policy.default)


@given(texts, texts, texts)
@example("Pat\r\nBcc: eve@example.com", "Hello\n\nBody", "<a@b>\nBcc: eve@example.com")
@example("long " * 16 + "<eve@example.com>, Pat", "Hello", "")
@example("Zoë " * 20 + ", eve@example.com, Pat", "Hello", "")
def test_no_text_adds_a_header_or_a_recipient(name, subject, reference):
    message = received(name, subject, references=[reference, "<first@example.com>"])
    assert sorted(message) == sorted(received("Pat", "Hello", references=["<a@b>"]))
    assert [to.addr_spec for to in message["To"].addresses] == ["pat@example.com"]
    assert message.get_content() == "Grüße\r\n.\r\n"


@pytest.mark.parametrize("name", ["Zoë Müller-Łęcka", "O'Brien, Seán", "山田 太郎", "Dr. J. Okoro"])
def test_names_arrive_as_written(name):
    message = received(name, f"For {name}")
    assert (message["To"].addresses[0].display_name, message["Subject"]) == (name, f"For {name}")


def test_a_domain_keeps_its_own_letters():
    assert in_ascii("pat@Bücher.example") == "pat@xn--bcher-kva.example"
    assert in_ascii("pat@straße.example") == "pat@xn--strae-oqa.example"
