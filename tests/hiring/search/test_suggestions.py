import pytest

from shortlist.errors import ForbiddenError, UserError
from shortlist.hiring.actors import Actor
from shortlist.hiring.jobs.queries import get_job
from shortlist.hiring.pipeline.decisions import move
from shortlist.hiring.pipeline.queries import get_application
from shortlist.hiring.reviews.corrections import correct
from shortlist.hiring.reviews.model import NewContact
from shortlist.hiring.search.actions import add_past_applicant
from tests.hiring.desk import ROBIN, WEAK, cv, person
from tests.hiring.search.support import career, indexed, suggest

CHEF = career(9, "Sous Chef", "Ran the grill and wrote seasonal menus.")


def ids(results):
    return [match.id for match in results.candidates]


def add(desk, job, past, by=ROBIN):
    with desk.database.write() as db:
        added, is_new = add_past_applicant(db, get_job(db, job), get_application(db, past), by=by)
        return added.id, is_new


def test_the_nearest_are_suggested_but_nobody_who_withdrew_or_has_applied(desk):
    texts = cv(person(0), WEAK), cv(person(1)), cv(person(2)), cv(person(3)), CHEF
    weak, rejected, withdrawn, _, _ = indexed(desk, *texts)
    desk.on_all(move, [rejected], to="rejected", reason="Post filled")
    desk.on_all(move, [withdrawn], to="withdrawn", reason="Moved away")
    indexed(desk, cv(person(3)), job=(job := desk.job()))

    results = suggest(desk, job)

    assert ids(results) == [rejected, weak]
    assert results.candidates[0].passage == "Ran the payroll in Sage and Excel."
    assert ids(suggest(desk, job, skills=["Sage"])) == [rejected]
    with pytest.raises(UserError, match="was withdrawn"):
        add(desk, job, withdrawn)


def test_a_person_is_suggested_by_their_newest_cv(desk):
    indexed(desk, cv())
    [newer] = indexed(desk, cv(work=WEAK), job=desk.job())

    assert ids(suggest(desk, desk.job())) == [newer]


def test_adding_screens_the_cv_as_the_same_persons_once(desk):
    [past] = indexed(desk, cv())
    desk.on_one(correct, past, NewContact(name="Robin Other", email="robin@example.org"))
    job = desk.job()

    assert [add(desk, job, past), add(desk, job, past)] == [(2, True), (2, False)]
    assert ids(suggest(desk, job)) == []
    desk.work()

    [before], [now] = desk.list(1), desk.list(job)
    assert (now.stage, now.attention, now.name) == ("screened", None, "Robin Other")
    assert (now.candidate, now.score) == (before.candidate, before.score)


def test_a_hiring_manager_cannot_draw_on_another_job(desk):
    [past], job = indexed(desk, cv()), desk.job()
    manager = Actor("max", role="hiring_manager", jobs=frozenset({job}))

    assert ids(suggest(desk, job, to=manager)) == []
    with pytest.raises(ForbiddenError):
        add(desk, job, past, manager)


def test_blind_mode_holds_on_both_sides(desk):
    [named] = indexed(desk, cv(person(0)))
    [blind] = indexed(desk, cv(person(1)), job=desk.job(blind=True))
    sighted_job, blind_job = desk.job(), desk.job(blind=True)

    assert {m.who for m in suggest(desk, sighted_job).candidates} == {person(0), "Candidate 2"}
    assert sorted(ids(results := suggest(desk, blind_job))) == [named, blind]
    assert "oakhollow" not in results.model_dump_json().lower()
    with pytest.raises(ForbiddenError, match="would show its name"):
        add(desk, sighted_job, blind)
    assert add(desk, blind_job, blind) == (3, True)
