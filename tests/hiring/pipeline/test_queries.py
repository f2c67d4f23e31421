import pytest
from hypothesis import given
from hypothesis import strategies as st
from sqlalchemy import update

from shortlist.errors import UserError
from shortlist.hiring.pipeline.decisions import move
from shortlist.hiring.pipeline.queries import get_applications, top_share
from shortlist.hiring.pipeline.tables import Application
from tests.hiring.desk import cv, person


def scored(desk, scores, *, passing=(), **details):
    job = desk.job(**details)
    for number, score in enumerate(scores):
        id = desk.add(job, cv(person(number)))
        advice = "advance" if id in passing else "ask"
        with desk.database.write() as db:
            result = {"score": score, "advice": advice, "stage": "screened"}
            db.execute(update(Application).filter_by(id=id).values(result))


def shortlist(desk):
    return [row.id for row in desk.list() if row.shortlisted]


@given(st.integers(0, 10**6))
def test_the_shortlist_is_the_top_fifth_rounded_up_and_at_least_three(screened):
    assert top_share(screened) == max(3, (screened + 4) // 5)


def test_everyone_who_meets_all_must_haves_is_pointed_out_below_the_line(desk):
    scored(desk, [50, 90, 70, 80, 60], passing={1, 2})

    assert [(row.id, row.rank, row.shortlisted, row.pointed_out) for row in desk.list()] == [
        (2, 1, True, False),
        (4, 2, True, False),
        (3, 3, True, False),
        (5, 4, False, False),
        (1, 5, False, True),
    ]


def test_a_job_sets_its_own_number_and_a_tie_is_not_broken_by_who_came_first(desk):
    scored(desk, [70, 90, 70, 60], shortlist_size=2)

    assert shortlist(desk) == [2, 1, 3]


def test_a_rejection_makes_room_and_does_not_shrink_the_shortlist(desk):
    scored(desk, range(100, 80, -1))

    desk.on_all(move, [1, *range(10, 21)], to="rejected", reason="No")

    assert shortlist(desk) == [2, 3, 4, 5]


def test_unknown_ids_are_named(desk):
    with pytest.raises(UserError, match="no application 7, 8"):
        desk.ask(lambda db: get_applications(db, [7, 8]))
