import re
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from shortlist.postings import patterns
from shortlist.postings.narrowing import Vocabulary
from tests.postings.reading import rubric_of
from tests.postings.test_cues import IN_PROSE
from tests.postings.test_extract import ADVERT


@pytest.mark.parametrize(
    ("pattern", "narrowed"),
    [
        ("cat|dog", "cat"),
        ("cats?|cats", "cats?"),
        ("(?:big )?cat(?! food)", "cat"),
        ("(?:dog|hen) house|[(|]cat", "[(|]cat"),
        ("(dog)|(cat)", "(dog)|(cat)"),
        ("(?i)dog", "(?!)"),
    ],
)
def test_alternatives_that_cannot_match_are_dropped(pattern, narrowed):
    assert Vocabulary("A Cat").narrow(pattern) == narrowed


WORDS = ["cat", "dog", "hen", "cats", " "]
regexes = st.recursive(
    st.sampled_from([*WORDS, "cats?", r"\w+", "[cd]", "(?<!do)"]),
    lambda inner: st.builds(
        lambda form, left, joint, right: form.format(left + joint + right),
        st.sampled_from(["{}", "(?:{})", "(?:{})?", "(?:{})*?", "({})", "(?={})", "(?!{})"]),
        inner,
        st.sampled_from(["", "|"]),
        inner,
    ),
    max_leaves=8,
)


@given(regexes, st.lists(st.sampled_from(WORDS), max_size=4).map("".join))
def test_a_narrowed_pattern_finds_what_the_whole_one_does(pattern, text):
    def found(pattern):
        return [(match.span(), match.groups()) for match in re.finditer(pattern, text)]

    assert found(Vocabulary(text).narrow(pattern)) == found(pattern)


def test_the_first_posting_of_a_process_reads_like_any_later_one(monkeypatch):
    posting = ADVERT + "\n\n" + " ".join(IN_PROSE)
    monkeypatch.setattr(patterns, "_expected", [])
    first = rubric_of(posting)
    monkeypatch.setattr(patterns, "_expected", [Vocabulary("")])
    assert rubric_of(posting) == first


def test_an_advert_is_read_without_importing_yaml():
    code = (
        "import sys; from shortlist.postings.load import load_rubric;"
        "load_rubric(b'Sage, Excel'); print('yaml' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "False"
