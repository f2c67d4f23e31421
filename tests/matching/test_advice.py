import pytest
from hypothesis import given
from hypothesis import strategies as st

from shortlist.matching.advice import NEAR, MustHave, advise

MET, PARTIAL, SILENT, SHORT = map(MustHave, ("met", "partial", "not_stated", "not_met"))
DENIED = MustHave("not_met", is_certain=True)
NO_LICENCE = MustHave("not_stated", is_vital=True)


@pytest.mark.parametrize(
    ("must_haves", "near", "distant"),
    [
        ([MET, MET], "advance", "advance"),
        ([MET, PARTIAL], "ask", "ask"),
        ([MET] * 4 + [SILENT], "ask", "ask"),
        ([MET] * 9 + [SILENT] * 3, "advance", "ask"),
        ([MET] * 8 + [SILENT] * 4, "ask", "ask"),
        ([MET] * 11 + [NO_LICENCE], "ask", "ask"),
        ([MET] * 11 + [SHORT], "ask", "ask"),
        ([MET] * 11 + [DENIED], "unlikely", "unlikely"),
        ([MET, SHORT], "unlikely", "unlikely"),
        ([MET, SILENT, SILENT], "ask", "unlikely"),
        ([SILENT] * 3, "unlikely", "unlikely"),
        ([], "ask", "ask"),
    ],
)
def test_advice_follows_the_must_haves_and_the_career(must_haves, near, distant):
    assert (advise(must_haves, 1), advise(must_haves, 0)) == (near, distant)


@given(st.lists(st.sampled_from([PARTIAL, SILENT, NO_LICENCE]), max_size=12), st.floats(NEAR, 1))
def test_silence_makes_nobody_unlikely_who_shows_some_of_it_in_the_field(others, standing):
    assert advise([MET] * 3 + others, standing) != "unlikely"
