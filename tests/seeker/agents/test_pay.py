import pytest
from hypothesis import given
from hypothesis import strategies as st

from shortlist.errors import UserError
from shortlist.postings.load import load_rubric
from shortlist.seeker.agents.pay import compare_pay, parse_pay
from tests.seeker.people import posting


@given(st.integers(1, 9_999_999), st.sampled_from(["", ",", ".", " "]), st.sampled_from("£$€ "))
def test_an_amount_reads_the_same_with_any_separator(amount, separator, sign):
    assert parse_pay(sign + f"{amount:,}".replace(",", separator)) == amount


@pytest.mark.parametrize("text", ["lots", "0", "-5", "50-60k"])
def test_what_is_no_amount_is_refused(text):
    with pytest.raises(UserError, match="not an amount"):
        parse_pay(text)


@pytest.mark.parametrize(
    ("pay", "wanted", "is_leap", "words"),
    [
        ("£30,000 - £35,000", 32_000, False, "reaches"),
        ("£30-35k", 40_000, False, "is below"),
        ("£60,000 to £70,000", 30_000, True, "higher level"),
        ("$24.50 per hour", 50_000, False, "another period"),
    ],
)
def test_pay_is_compared_with_what_the_seeker_wants(pay, wanted, is_leap, words):
    rubric = load_rubric(posting("Clerk", "Excel", more=f"Salary: {pay}").encode(), name="p.md")

    leap, said = compare_pay(rubric, wanted)

    assert (leap, words in said) == (is_leap, True)
