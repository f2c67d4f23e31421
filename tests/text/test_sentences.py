import re
import time
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from shortlist.text.sentences import part_spans, sentence_spans, sentences

PIECES = ["Led", "the", "e.g", "B.Sc", "No", "3", "I", " ", " ", ".", ". ", "?", "”", "\n", "。"]
TEXTS = st.text() | st.lists(st.sampled_from(PIECES), max_size=30).map("".join)


@pytest.mark.parametrize(
    "marked",
    [
        "Ran the till.|Trained staff!|Why?|Nobody else would.",
        "Knows a language, e.g. Python, i.e. Version 3.|Saved approx. 3.5 hours.",
        "B.Sc. Physics and Ph.D. Chemistry, U.S. Army",
        "B.S. In Physics",
        "Moved to the U.S.|In 2019 I joined Larch Pty. Ltd.|Managed its books.",
        "Kenntnisse in z. B. Excel oder z.B. SAP.|Beginn am 1. Januar.",
        "Used Node.js.|Docker came later.|.NET too.",
        "Built on .NET.|Azure hosts it.",
        'She said "Go."|We went (at once.)|“Good.”|It was.',
        "Dr. Ada J. Quill, Sr. IT Manager at St. Mary’s since Jan. 2019",
        "Licence No. 1234.|Led a team of 5.|Budgets were mine.",
        "I want a job in tech.|Kubernetes is my daily tool.",
        "1. Count stock.|Duties: 2. Order more.",
        "Holds a degree. or the like",
    ],
)
def test_prose_is_cut_at_the_marks(marked):
    assert sentences(marked.replace("|", " ")) == marked.split("|")


@pytest.mark.parametrize(
    "marked",
    [
        "hold @7.|screen the rest",
        "No.|Never used it",
        "i did admin.|never used node.js.|sorry",
        "i have a B.Sc. in physics, approx. five years ago",
        "compare @7 vs. @8",
    ],
)
def test_a_casual_sentence_needs_no_capital(marked):
    assert sentences(marked.replace("|", " "), casual=True) == marked.split("|")


def test_line_breaks_and_chinese_stops_need_no_space():
    assert sentences(" Buyer\n\n负责采购。管理供应商 ") == ["Buyer", "负责采购。", "管理供应商"]


def test_parts_are_cut_at_the_callers_breaks_too():
    text = "Excel; SQL. Some Java;"
    parts = [text[start:end] for start, end in part_spans(text, re.compile(";"))]
    assert parts == ["Excel", "SQL.", "Some Java"]


@given(TEXTS, st.booleans())
def test_sentences_are_in_order_and_lose_only_space(text, casual):
    spans = list(sentence_spans(text, casual=casual))
    assert all(one[1] <= other[0] for one, other in pairwise(spans))
    found = sentences(text, casual=casual)
    assert all(one and one == one.strip() and "\n" not in one for one in found)
    assert "".join("".join(found).split()) == "".join(text.split())


@pytest.mark.parametrize("piece", [".", "A. ", "a", " ", "\n", ".”", "e.g. ", "1. ", ". \n"])
def test_long_repetitive_text_is_split_quickly(piece):
    started = time.process_time()
    sentences(piece * 50_000)
    assert time.process_time() - started < 5
