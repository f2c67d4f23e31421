import pytest

from shortlist.text.negation import (
    denies_next,
    has_negation,
    negating_words,
    negations,
    scope,
    spelt_out,
)


@pytest.mark.parametrize(
    ("short", "full"),
    [
        ("I don't, don’t and dont", "I do not, do not and do not"),
        ("Can't, cannot, won’t", "Can not, can not, will not"),
        ("HAVEN'T", "HAVE not"),
        ("not a knot, want or dent", "not a knot, want or dent"),
    ],
)
def test_contractions_are_spelt_out(short, full):
    assert spelt_out(short) == full


@pytest.mark.parametrize("text", ["I haven’t used it", "No SAP", "unable to drive", "I lack one"])
def test_a_negation_is_found(text):
    assert has_negation(text)


@pytest.mark.parametrize(
    "text",
    ["not only Java", "It isn't just SQL", "no fewer than 3 years", "never missed a deadline"],
)
def test_a_false_negation_denies_nothing(text):
    assert negating_words(text)
    assert not has_negation(text)


def test_a_negation_reaches_to_the_end_of_its_clause():
    text = "Not only that: I didn't use SAP or Sage, but I know Excel"
    [(start, end)] = negations(text)
    assert (text[start:end], scope(text, end)) == ("didn't", "use SAP or Sage")


@pytest.mark.parametrize(
    ("before", "denied"),
    [
        ("with no prior ", True),
        ("neither Java nor ", True),
        ("It wasn’t in ", True),
        ("not only ", False),
        ("residents who cannot ", False),
        ("no errors while using ", False),
    ],
)
def test_what_follows_a_negation_closely_is_ruled_out(before, denied):
    assert denies_next(before) == denied
