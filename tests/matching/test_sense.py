"""What must hold of a score, whatever the rubric asks and the CV shows."""

from functools import cache
from typing import get_args

from hypothesis import example, given, seed, settings
from hypothesis import strategies as st

from shortlist.matching.finding import Finding
from shortlist.matching.model import Status
from shortlist.matching.scoring import share_points
from shortlist.postings.model import Dimension, Requirement, Rubric, Weights
from tests.matching.rubrics import CVS, DIMENSIONS, ROLES, WEIGHTS, asks, assessed, requirements

LACKING = ("not_stated", "not_met")
KINDS = st.lists(st.tuples(DIMENSIONS, st.booleans()), min_size=1, max_size=40)
SHARES = st.floats(0, 1)


def findings(statuses):
    return st.builds(
        Finding, st.sampled_from(statuses), st.just(""), strength=SHARES, settled=st.booleans()
    )


@cache
def asked(dimension, must):
    return Requirement(id="r", text="Sage", must=must, dimension=dimension)


def points(kinds, weights, found, relevance):
    worths, roles = share_points([asked(*kind) for kind in kinds], weights)
    pairs = zip(worths, found, strict=True)
    return [worth.open_to(f.status) * f.credit(relevance) for worth, f in pairs] + [roles]


@seed(1)
@settings(max_examples=200)
@given(KINDS, DIMENSIONS, findings(LACKING), WEIGHTS, SHARES, st.data())
def test_a_new_must_have_raises_no_part_for_someone_who_lacks_it(
    kinds, dimension, lacking, weights, relevance, data
):
    place = data.draw(st.integers(0, len(kinds)))
    found = [data.draw(findings(get_args(Status))) for _ in kinds]
    found.insert(place, lacking)

    before, after = (
        points([*kinds[:place], (dimension, must), *kinds[place:]], weights, found, relevance)
        for must in (False, True)
    )

    assert all(now <= was for was, now in zip(before, after, strict=True))


@seed(1)
@settings(max_examples=25)
@given(ROLES, requirements(), WEIGHTS, st.sampled_from(CVS))
def test_making_a_requirement_a_must_have_never_raises_the_score_of_a_cv_that_lacks_it(
    role, listed, weights, text
):
    before = assessed(Rubric(**role, requirements=listed, weights=weights), text)

    for lacking in (v.requirement for v in before.verdicts if v.status in LACKING):
        raised = [r.model_copy(update={"must": r.must or r.id == lacking}) for r in listed]
        after = assessed(Rubric(**role, requirements=raised, weights=weights), text)
        assert after.score <= before.score


@seed(1)
@given(KINDS)
@example([("ways_of_working", True)] * 197 + [("skills", False), ("education", False)])
def test_no_nice_to_have_is_worth_as_much_as_a_must_have_at_the_default_weights(kinds):
    worths, _ = share_points([asked(*kind) for kind in kinds], Weights())

    pairs = list(zip(worths, kinds, strict=True))
    nice = [worth.possible for worth, (_, must) in pairs if not must]
    assert all(worth.possible > max(nice, default=0) for worth, (_, must) in pairs if must)


@seed(1)
@given(KINDS, WEIGHTS)
def test_nice_to_haves_take_at_most_30_percent_of_a_dimension_with_a_must_have(kinds, weights):
    kinds += [(dimension, True) for dimension in get_args(Dimension)]

    worths, roles = share_points([asked(*kind) for kind in kinds], weights)

    for dimension, weight in weights:
        whole = (100 - roles) * weight / sum(weight for _, weight in weights)
        nice = [w.possible for w, k in zip(worths, kinds, strict=True) if k == (dimension, False)]
        assert sum(nice) <= 0.3 * whole + 0.01 * len(nice)  # Each is rounded.


@seed(1)
@settings(max_examples=30)
@given(ROLES.filter(bool), requirements(), asks(), st.sampled_from(CVS), st.data())
def test_editing_one_requirement_leaves_relevant_roles_alone(role, listed, other, text, data):
    listed = [*listed, asked("skills", True)]  # So that something is always left to score.
    place = data.draw(st.integers(0, len(listed) - 2))
    edited = listed.copy()
    edited[place : place + 1] = data.draw(st.sampled_from([[], [other], [other, listed[place]]]))

    before, after = (assessed(Rubric(**role, requirements=one), text) for one in (listed, edited))

    assert after.relevant_roles == before.relevant_roles


def test_a_keyword_list_tells_relevant_work_from_other_work_but_not_by_a_protected_trait():
    def roles(posting, text):
        rubric = Rubric(requirements=[asked("skills", True)], posting=posting)
        return assessed(rubric, text).relevant_roles.points

    keywords = "Payroll\nPensions\nSage"
    assert roles(keywords, CVS[0]) > roles(keywords, CVS[-1])
    assert roles(f"{keywords}\nUnder 30 years old", CVS[0]) == roles(keywords, CVS[0])
