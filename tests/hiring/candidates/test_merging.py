from itertools import permutations

import pytest

from shortlist.errors import UserError
from shortlist.hiring.candidates.merging import keep_apart, merge
from shortlist.hiring.candidates.queries import proposals
from shortlist.hiring.pipeline import flow, intake
from shortlist.hiring.pipeline.decisions import move
from shortlist.hiring.pipeline.notes import add_note
from shortlist.hiring.pipeline.status import status
from shortlist.hiring.pipeline.undoing import undo
from tests.hiring.desk import FAIR, WEAK, cv, person

AGENCY = "cvs@agency.example.com"


def proposed(desk):
    return [[row.id for row in each.applications] for each in desk.ask(proposals).proposals]


def state(desk):
    return [(r.id, r.candidate, r.name, r.email, r.stage, r.score) for r in desk.list()]


@pytest.mark.parametrize("second", [cv(), cv(work=FAIR)], ids=["same file", "same email"])
def test_one_person_applies_to_two_jobs_each_with_its_own_stage_and_score(desk, second):
    [clerk] = desk.screened(cv())
    [welder] = desk.screened(second, job=desk.job("Welder\n\nRequirements\n- TIG welding\n"))
    desk.on_all(move, [clerk], to="interview")

    one, other = desk.show(clerk), desk.show(welder)
    assert one.candidate == other.candidate
    assert (one.stage, other.stage) == ("interview", "screened")
    assert one.score > other.score
    assert [row.id for row in one.other_applications] == [welder]


def test_a_newer_cv_for_the_same_job_goes_to_the_application_that_is_under_way(desk):
    [first] = desk.screened(cv(work=WEAK))
    desk.on_all(move, [first], to="interview")

    [second] = desk.screened(cv(), job=1)

    assert [(row.id, row.stage, row.advice) for row in desk.list()] == [
        (first, "interview", "advance")
    ]
    assert desk.show(second).merged_into == first
    assert desk.add(1, cv()) == first
    with pytest.raises(UserError, match=f"merged into application {first}"):
        desk.on_all(move, [second], to="rejected", reason="Twice")


def test_someone_who_was_rejected_and_applies_again_is_seen_again(desk):
    [first] = desk.screened(cv(work=WEAK))
    desk.on_all(move, [first], to="rejected", reason="No payroll")

    [second] = desk.screened(cv(), job=1)
    assert desk.stages() == {first: "rejected", second: "screened"}

    desk.on_one(undo, first)
    desk.work()
    assert [(row.id, row.advice) for row in desk.list()] == [(first, "advance")]


def test_namesakes_and_an_agencys_candidates_stay_apart(desk):
    desk.screened(
        cv("Maria Garcia", email="maria@example.com"),
        cv("Maria Garcia", "Welded tanks.", email="mg@example.com", employer="Birch Steel"),
        cv("Ada Fernwick", email=AGENCY),
        cv("Ben Okoro", email=AGENCY),
    )

    assert len({row.candidate for row in desk.list()}) == 4
    assert proposed(desk) == []


def test_a_cv_that_fits_two_people_joins_neither(desk):
    names = ("John Okoro", "Jane Okoro", "J. Okoro")

    john, jane, either = desk.screened(*(cv(name, email=AGENCY) for name in names))

    assert len(desk.list()) == 3
    assert [pair for pair in proposed(desk) if either in pair] == [[john, either], [jane, either]]


def test_an_initial_is_no_bridge_between_two_people(desk):
    names = ("J. Okoro", "John Okoro", "Jane Okoro")

    first, _, jane = desk.screened(*(cv(name, email=AGENCY) for name in names))

    assert sorted(desk.stages()) == [first, jane]


def test_a_likeness_is_only_proposed_and_a_merge_can_be_undone(desk):
    old, new = desk.screened(cv(work=WEAK), cv(email="pat@work.example.com"))
    desk.on_one(add_note, new, "Rang on Monday.")
    before = state(desk)
    assert (len(before), proposed(desk)) == (2, [[old, new]])

    desk.on_pair(merge, old, new)
    desk.work()
    shown = desk.show(old)
    assert (len(desk.list()), desk.ask(status).proposed_duplicates) == (1, 0)
    assert (shown.email, shown.advice) == ("pat@work.example.com", "advance")
    assert [note.text for note in shown.notes] == ["Rang on Monday."]

    desk.on_one(undo, old)
    desk.work()
    assert (state(desk), desk.show(old).notes, proposed(desk)) == (before, [], [])


def test_a_merge_keeps_the_application_that_is_furthest_on(desk):
    first, second = desk.screened(cv(person(0)), cv(person(1)))
    desk.on_all(move, [second], to="interview")

    desk.on_pair(merge, first, second)

    assert desk.stages() == {second: "interview"}


def test_merging_an_unreadable_cv_keeps_the_readable_one_in_use(desk):
    good, broken = desk.screened(cv(), b"%PDF-1.4")

    desk.on_pair(merge, good, broken)

    assert [(row.id, row.waiting_for, row.attention) for row in desk.list()] == [(good, None, None)]


@pytest.mark.parametrize("order", list(permutations([1, 3])))
def test_merges_can_be_undone_in_any_order(desk, order):
    desk.screened(cv(person(0), WEAK), cv(person(1), FAIR), cv(person(2)))
    before = state(desk)
    desk.on_pair(merge, 1, 2)
    desk.on_pair(merge, 2, 3)
    desk.work()

    for id in order:
        desk.on_one(undo, id)
    desk.work()

    assert state(desk) == before


def test_an_automatic_join_can_be_undone_and_is_not_made_again(desk):
    first, second = desk.screened(cv(work=WEAK), cv(work=FAIR))
    with pytest.raises(UserError, match="no decision"):
        desk.on_one(undo, first)

    desk.on_one(undo, first, merge=True)
    desk.on_one(intake.attach, second, "cv", "new.txt", cv().encode())
    desk.work()

    assert desk.stages() == {first: "screened", second: "screened"}


def test_a_proposal_can_be_turned_down(desk):
    ids = desk.screened(cv(), cv(email="pat@work.example.com"))

    desk.on_pair(keep_apart, *ids)

    assert (len(desk.list()), proposed(desk)) == (2, [])


@pytest.mark.parametrize("order", [1, -1], ids=["CV first", "letter first"])
def test_a_cover_letter_in_the_same_folder_does_not_replace_the_cv(desk, order):
    letter = "Pat Example\npat.example@example.com\n\nDear team,\nI would like this job.\n"

    first, _ = desk.screened(*[cv(), letter][::order])

    assert [(row.id, row.advice) for row in desk.list()] == [(first, "advance")]
    assert [file.kind for file in desk.show(first).files] == ["cv", "letter"][::order]


def test_a_closed_application_does_not_keep_the_score_of_someone_it_is_parted_from(desk):
    weak, strong = desk.screened(cv(person(0), WEAK), cv(person(1)))
    own = desk.show(weak).assessments
    desk.on_pair(merge, weak, strong)
    desk.work()
    desk.on_all(move, [weak], to="rejected", reason="No")

    desk.on_one(undo, weak, merge=True)

    assert (desk.show(weak).score, desk.show(weak).assessments) == (own[0].score, own)


def test_a_merge_keeps_a_hold(desk):
    first, second = desk.screened(cv(person(0)), cv(person(1)))
    desk.on_all(flow.hold, [second])

    desk.on_pair(merge, first, second)

    assert [(row.id, row.on_hold) for row in desk.list()] == [(first, True)]


def test_a_cv_that_turns_out_unreadable_after_a_merge_blocks_nothing(desk):
    [good] = desk.screened(cv())
    desk.on_pair(merge, good, desk.add(1, b"%PDF-1.4"))

    desk.work()

    assert [(row.id, row.advice, row.attention) for row in desk.list()] == [(good, "advance", None)]


def test_turning_a_proposal_down_can_be_undone(desk):
    ids = desk.screened(cv(), cv(email="pat@work.example.com"))
    desk.on_pair(keep_apart, *ids)

    desk.on_one(undo, ids[0])

    assert proposed(desk) == [ids]
