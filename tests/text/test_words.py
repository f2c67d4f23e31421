from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from shortlist.text.words import (
    first_key,
    key,
    letter_words,
    simple_word_spans,
    simple_words,
    unaccented,
    words,
    words_of,
)

TEXTS = st.text() | st.text("aAbN é.&/+#'’5_-,")


@pytest.mark.parametrize(
    "pair",
    [
        "organised organizing",
        "centre center",
        "paediatric pediatric",
        "welder welding",
        "café CAFE",
    ],
)
def test_spellings_of_one_word_share_a_key(pair):
    first, second = pair.split()

    assert key(first) == key(second)


def test_each_kind_of_word():
    text = "Zoë O'Neil: C++ 17"
    assert simple_words(text) == ["Zoë", "O", "Neil", "C", "17"]
    assert simple_words(text, shortest=3, signs=True) == ["Zoë", "Neil", "C++"]
    assert letter_words(text, shortest=2) == ["Zoë", "Neil"]
    assert words_of(text) == ("zoe", "o", "neil", "c")


@given(TEXTS)
def test_words_stand_where_they_say_and_in_order(text):
    found = words(text)
    assert all(word.key and text[word.start : word.end] == word.text for word in found)
    assert all(one.end <= other.start and one.item <= other.item for one, other in pairwise(found))
    assert [text[start:end] for start, end in simple_word_spans(text)] == simple_words(text)


@given(TEXTS)
def test_the_quick_ways_agree_with_the_plain_ones(text):
    assert list(words_of(text)) == letter_words(unaccented(text))
    if not text.lstrip().startswith(("a", "A")) and " A" not in text and "-A" not in text:
        assert first_key(text) == next((word.key for word in words(text)), "")
