from typing import get_args

import pytest
from hypothesis import given
from hypothesis import strategies as st

from shortlist.errors import UserError
from shortlist.matching.finding import Finding
from shortlist.matching.scoring import advise, share_points
from shortlist.postings.model import Dimension, Weights


def test_points_follow_the_weights_and_the_must_have_share():
    asked = (
        ("skills", True),
        ("skills", True),
        ("skills", False),
        ("experience", True),
        ("education", True),
        ("ways_of_working", True),
    )

    assert share_points(asked, Weights()) == [14, 14, 12, 15, 15, 15, 15]


def test_a_dimension_that_is_not_asked_for_drops_out_but_relevant_roles_stay():
    assert share_points([("skills", True)], Weights()) == [57.14, 42.86]


def test_a_lone_nice_to_have_does_not_take_its_whole_dimension():
    asked = [("skills", True), ("education", False)]

    assert share_points(asked, Weights(skills=67, experience=30, education=10)) == [67, 3, 30]


def test_weights_that_leave_nothing_to_score_are_refused():
    with pytest.raises(UserError, match="Give a weight above 0 to one of: skills, experience"):
        share_points([("skills", True)], Weights(skills=0, experience=0))


@given(
    st.lists(st.tuples(st.sampled_from(get_args(Dimension)), st.booleans()), min_size=1),
    st.lists(st.floats(0.001, 1e300), min_size=4, max_size=4),
)
def test_the_possible_points_always_come_to_100(kinds, shares):
    weights = Weights(**dict(zip(get_args(Dimension), shares, strict=True)))

    points = share_points(kinds, weights)

    assert round(sum(points), 2) == 100
    assert min(points) >= 0


@given(st.floats(-1, 2), st.floats(-1, 2), st.floats(0, 1))
def test_no_strength_lifts_a_verdict_above_a_better_one(weaker, stronger, relevance):
    def credit(status, strength):
        return Finding(status, "", strength=strength).credit(relevance)

    assert 1 >= credit("met", weaker) > credit("partial", stronger)
    assert credit("partial", weaker) > credit("not_stated", stronger) >= 0
    assert credit("partial", weaker) > credit("not_met", stronger) >= credit("not_stated", weaker)


@pytest.mark.parametrize(
    ("statuses", "advice"),
    [
        (["met", "met"], "advance"),
        (["met", "partial"], "ask"),
        (["partial", "not_stated"], "ask"),
        (["met", "not_stated", "not_stated"], "unlikely"),
        (["met", "met", "not_met"], "unlikely"),
        ([], "ask"),
    ],
)
def test_advice_follows_the_must_haves(statuses, advice):
    assert advise(statuses) == advice
