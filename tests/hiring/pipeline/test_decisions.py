from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime

import pytest
from sqlalchemy import delete, select, update
from sqlalchemy.exc import IntegrityError

from shortlist.errors import UserError
from shortlist.hiring.actors import Actor, agent
from shortlist.hiring.events import Event
from shortlist.hiring.pipeline.decisions import mark_sent, move
from shortlist.hiring.pipeline.notes import add_note
from shortlist.hiring.pipeline.stages import STAGES, next_stages
from shortlist.hiring.pipeline.undoing import undo
from tests.hiring.desk import SASHA, cv, person


def test_the_moves_that_a_person_may_make():
    out = {"rejected", "withdrawn"}

    assert {stage: set(next_stages(stage)) for stage in STAGES if next_stages(stage)} == {
        "applied": out,
        "screened": {"questions", "interview"} | out,
        "questions": {"screened"} | out,
        "interview": {"offer"} | out,
        "offer": {"hired"} | out,
    }


def test_a_move_has_its_actor_time_and_reason(desk):
    [id] = desk.screened(cv())
    before = datetime.now(UTC)

    desk.on_all(move, [id], to="rejected", reason=" Post filled ", by=SASHA)

    [event] = desk.events(id, "rejected")
    assert (event.actor, event.reason, event.data["from"]) == ("sasha", "Post filled", "screened")
    assert before <= event.at <= datetime.now(UTC)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"to": "offer"}, "cannot go from screened to offer"),
        ({"to": "rejected", "reason": " "}, "needs a reason"),
        ({"to": "rejected", "reason": "Low", "by": agent("ranking")}, "Only a person"),
    ],
)
def test_a_wrong_move_changes_nothing(desk, options, message):
    [id] = desk.screened(cv())

    with pytest.raises(UserError, match=message):
        desk.on_all(move, [id], **options)

    assert desk.stages() == {id: "screened"}


def test_a_bulk_move_changes_exactly_those_chosen_or_none(desk):
    ids = desk.screened(*(cv(person(n)) for n in range(5)))
    unscreened = desk.add(1, cv())

    desk.on_all(move, [], to="interview")
    with pytest.raises(UserError, match="not been screened yet"):
        desk.on_all(move, [ids[0], unscreened], to="interview")
    desk.on_all(move, [ids[1], ids[3], ids[1]], to="interview")

    assert {id for id, stage in desk.stages().items() if stage == "interview"} == {ids[1], ids[3]}


def test_two_people_acting_at_once_give_one_change_and_one_message(desk):
    [id] = desk.screened(cv())
    looked_at = datetime.now(UTC)

    def decide(name, to):
        try:
            desk.on_all(move, [id], to=to, reason="Agreed", by=Actor(name, looked_at=looked_at))
        except UserError as error:
            return str(error)

    with ThreadPoolExecutor() as threads:
        messages = list(threads.map(decide, ["robin", "sasha"], ["interview", "rejected"]))

    [event] = desk.events(id, "advanced") + desk.events(id, "rejected")
    [message] = filter(None, messages)
    assert f"already at {desk.stages()[id]}: {event.type} by {event.actor}" in message


def test_two_undos_at_once_take_back_one_decision(desk):
    [id] = desk.screened(cv())
    desk.on_all(move, [id], to="interview")
    desk.on_all(move, [id], to="offer")
    late = Actor("sasha", looked_at=datetime.now(UTC))
    desk.on_one(undo, id)

    with pytest.raises(UserError, match="just changed: undone by robin"):
        desk.on_one(undo, id, by=late)

    assert desk.stages() == {id: "interview"}


def test_undo_walks_back_through_peoples_decisions_and_no_further(desk):
    [id] = desk.screened(cv())
    for stage in ("questions", "screened", "interview", "offer", "hired"):
        desk.on_all(move, [id], to=stage)

    walked = []
    for _ in range(5):
        desk.on_one(undo, id)
        walked.append(desk.stages()[id])

    assert walked == ["offer", "interview", "screened", "questions", "screened"]
    with pytest.raises(UserError, match="no decision to undo"):
        desk.on_one(undo, id)


def test_a_withdrawal_stops_the_agents_and_undo_starts_them_again(desk):
    id = desk.add(desk.job(), cv())
    reading = desk.take()
    desk.on_all(move, [id], to="withdrawn")
    desk.finish(*reading)
    desk.work()
    assert (desk.show(id).stage, desk.show(id).name) == ("withdrawn", None)

    desk.on_one(undo, id)
    desk.work()

    assert desk.stages() == {id: "screened"}


def test_only_a_decision_can_be_marked_as_sent(desk):
    with pytest.raises(UserError, match="no decision to send"):
        desk.on_all(mark_sent, desk.screened(cv()))


@pytest.mark.parametrize("change", [update(Event).values(actor="someone"), delete(Event)])
def test_the_database_refuses_to_rewrite_history(desk, change):
    desk.job()

    with pytest.raises(IntegrityError, match="only be added"), desk.database.write() as db:
        db.execute(change)


def test_events_hold_no_personal_text(desk):
    [id] = desk.screened(cv("Zinnia Quillon"))
    desk.add(1, b"", name="zinnia.pdf")
    desk.on_one(add_note, id, "Zinnia rang.")
    desk.on_all(move, [id], to="rejected", reason="Zinnia has moved.")

    assert "zinnia" not in str(desk.ask(lambda db: db.scalars(select(Event.data)).all())).lower()


def test_any_text_can_be_a_note(desk):
    [id] = desk.screened(cv())

    desk.on_one(add_note, id, "'; DROP TABLE notes; -- %s \0 \udcff 名")

    [note] = desk.show(id).notes
    assert (note.actor, note.text) == ("robin", "'; DROP TABLE notes; -- %s \ufffd \ufffd 名")
