from typing import get_args

import pytest
from hypothesis import given
from hypothesis import strategies as st

from shortlist.errors import UserError
from shortlist.matching.finding import Finding
from shortlist.matching.scoring import share_points
from shortlist.matching.standing import standing
from shortlist.postings.model import Dimension, Requirement, Weights


def possible(kinds, weights):
    """Of each requirement and, last, of relevant roles."""
    asked = [Requirement(id="r", text="Sage", must=must, dimension=name) for name, must in kinds]
    worths, roles = share_points(asked, weights)
    return [*(worth.possible for worth in worths), roles]


def test_points_follow_the_weights_and_must_haves_take_what_the_bases_leave():
    asked = (
        ("skills", True),
        ("skills", True),
        ("skills", False),
        ("experience", True),
        ("education", True),
        ("ways_of_working", True),
    )

    assert possible(asked, Weights()) == [12.6, 12.6, 2.8, 21, 10.5, 10.5, 30]


def test_a_dimension_that_is_not_asked_for_drops_out_but_relevant_roles_stay():
    assert possible([("skills", True)], Weights()) == [70, 30]


def test_a_lone_nice_to_have_does_not_take_its_whole_dimension():
    asked = [("skills", True), ("education", False)]

    assert possible(asked, Weights(skills=97, experience=0, education=10)) == [97, 3, 0]


@pytest.mark.parametrize(
    ("skills", "experience", "roles"), [(55, 15, 15), (40, 0, 0), (1, 900, 50), (0, 30, 100)]
)
def test_relevant_roles_follow_the_weight_of_experience(skills, experience, roles):
    assert possible([("skills", True)], Weights(skills=skills, experience=experience))[-1] == roles


def test_weights_that_leave_nothing_to_score_are_refused():
    with pytest.raises(UserError, match="Give a weight above 0 to one of: skills, experience"):
        possible([("skills", True)], Weights(skills=0, experience=0))


@given(
    st.lists(st.tuples(st.sampled_from(get_args(Dimension)), st.booleans()), min_size=1),
    st.lists(st.floats(0.001, 1e300), min_size=4, max_size=4),
)
def test_the_possible_points_always_come_to_100(kinds, shares):
    weights = Weights(**dict(zip(get_args(Dimension), shares, strict=True)))

    points = possible(kinds, weights)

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
    ("in_jobs", "relevance", "expected"), [(0, 0, 0), (1, 0.2, 0.2), (3, 0.2, 0.5), (4, 0, 1)]
)
def test_jobs_that_show_most_of_what_is_asked_stand_as_relevant_but_a_list_does_not(
    in_jobs, relevance, expected
):
    asked = [Requirement(id="r", text="Sage", must=False, dimension="skills")] * 4
    found = [Finding("met", "", in_job=number < in_jobs) for number in range(4)]

    assert standing(asked, found, relevance) == pytest.approx(expected)
