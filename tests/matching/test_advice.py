import pytest
from hypothesis import given
from hypothesis import strategies as st

from shortlist.matching.advice import NEAR, MustHave, advise

MET, PARTIAL, SILENT, SHORT = map(MustHave, ("met", "partial", "not_stated", "not_met"))
DENIED = MustHave("not_met", is_denied=True)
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
        ([], "ask", "ask"),
    ],
)
def test_advice_follows_the_must_haves_and_the_career(must_haves, near, distant):
    assert (advise(must_haves, 1), advise(must_haves, 0)) == (near, distant)


@given(st.lists(st.sampled_from([MET, PARTIAL, SILENT, NO_LICENCE])), st.floats(NEAR, 1))
def test_silence_makes_nobody_in_the_field_unlikely(must_haves, standing):
    assert advise(must_haves, standing) != "unlikely"
