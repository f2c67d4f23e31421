import re
from dataclasses import replace

from hypothesis import given, seed, settings
from hypothesis import strategies as st

from shortlist.hiring.jobs.causes import UP_TO_DATE, Causes, Scored
from shortlist.matching.corrections import requirement_key
from shortlist.postings.model import Requirement, Rubric, Weights
from tests.matching.rubrics import CVS, WEIGHTS, assessed, requirements

XERO_USER, WELDER = 1, 3


def rubric(listed, weights=None):
    return Rubric(title="Payroll Officer", requirements=listed, weights=weights or Weights())


def skill(text, must=True, dimension="skills"):
    return Requirement(id=text, text=text, must=must, dimension=dimension)


def scored(by, text):
    statuses = " ".join(f"{requirement_key(r.text)}=met" for r in by.requirements)
    return Scored.of(assessed(by, text), statuses)


def everyone(old, new):
    return {id: (scored(old, text), scored(new, text)) for id, text in enumerate(CVS)}


def moves(old, new):
    """The reasons that are given to each who rises or falls."""
    people = everyone(old, new)
    causes = Causes(old, new, people, [])
    for id, own in people.items():
        was, now = (sum(p[n].score > own[n].score for p in people.values()) for n in (0, 1))
        if was != now:
            yield id, now < was, causes.of_move(id, up=now < was)


@seed(1)
@settings(max_examples=25)
@given(requirements(), st.sampled_from(["AutoCAD", "Xero", "Excel"]), st.integers(0, 6))
def test_the_why_names_the_change_that_moved_the_person_and_no_idle_one(listed, decisive, place):
    listed = [r for r in listed if r.text != decisive and r.dimension != "skills"]
    idle = [skill(text).model_copy(update={"assumed": True}) for text in ("Punctual", "English")]
    edited = [idle[0], *listed[:place], skill(decisive), *listed[place:]]

    for _, _, why in moves(rubric([idle[1], *listed]), rubric(edited)):
        assert why[0].startswith(f"New must-have “{decisive}”")
        assert not any("Punctual" in line or "English" in line for line in why)


@seed(1)
@settings(max_examples=25)
@given(requirements(), requirements(), WEIGHTS)
def test_each_reason_for_any_edit_pushed_the_way_that_the_person_went(before, after, weights):
    for _, up, why in moves(rubric(before), rubric(after, weights)):
        figures = re.findall(r"\((\S+) points, against (\S+) for", " ".join(why))
        pushes = [(float(own) - float(theirs)) * (1 if up else -1) for own, theirs in figures]
        assert why and min(pushes) >= 0
        assert max(pushes) <= pushes[0] + 0.2  # Four figures are rounded.
        assert not any(line.startswith(UP_TO_DATE) for line in why if pushes[0] > 1)


def test_of_several_changes_the_weightiest_comes_first():
    old = rubric([skill("Sage"), skill("Excel", must=False)])
    new = rubric([skill("Sage"), skill("Xero", False), skill("Excel", False), skill("AutoCAD")])

    why = {id: why for id, _, why in moves(old, new)}

    assert why[WELDER][0].startswith("New must-have “AutoCAD”: met (+")


def test_a_weight_that_falls_to_nothing_is_named():
    listed = [skill("Sage"), skill("AutoCAD", dimension="ways_of_working")]
    old = rubric(listed, Weights(experience=1, ways_of_working=400))
    new = rubric(listed, Weights(experience=1, ways_of_working=0))

    why = {id: why for id, _, why in moves(old, new)}

    assert why[WELDER][0].startswith("The weight of ways of working goes from 400 to 0 (-")


def test_a_stale_score_is_not_blamed_on_the_edit():
    old, new = rubric([skill("Sage")]), rubric([skill("Sage"), skill("Xero", must=False)])
    people = everyone(old, new)
    people[WELDER] = replace(people[WELDER][0], score=100), people[WELDER][1]

    assert Causes(old, new, people, []).of_move(WELDER, up=False)[0].startswith(UP_TO_DATE)


def test_new_advice_is_put_down_to_the_must_haves_that_speak_for_it():
    old = rubric([skill("Sage")])
    new = rubric([skill("Excel"), skill("AutoCAD"), skill("Xero", must=False)])

    causes = Causes(old, new, everyone(old, new), [])

    assert causes.of_advice(XERO_USER, better=False) == ["New must-have “AutoCAD”: not stated"]
    assert causes.of_advice(WELDER, better=True) == [
        "“Sage” no longer counts: it was not stated",
        "New must-have “AutoCAD”: met",
    ]
