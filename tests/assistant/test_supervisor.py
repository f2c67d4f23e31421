from datetime import timedelta
from threading import Thread

import pytest

from shortlist.assistant.options import Options, save_options
from shortlist.assistant.tables import Turn
from shortlist.assistant.tools.registry import FILE_TOOLS, TOOLS
from shortlist.errors import UserError
from shortlist.hiring.accounts.actions import invite
from shortlist.hiring.accounts.credentials import actor_of
from shortlist.hiring.accounts.model import NewUser
from shortlist.hiring.actors import Actor
from shortlist.hiring.jobs.actions import edit_job
from shortlist.hiring.pipeline.decisions import move
from tests.assistant.chat import Chat
from tests.hiring.desk import ROBIN, SASHA, STRONG, cv, person

on_sqlite = pytest.mark.parametrize("backend", ["sqlite"], indirect=True)


def held(desk):
    return [row.id for row in desk.list() if row.on_hold]


def test_status_comes_from_the_records(chat):
    view = chat.say("Any new applicants? How many passed screening?")

    assert view.as_text().startswith("1 new applicant to screen. 1 passed screening.")
    assert "Of 3 screened, 1 passed screening" in view.as_text()


def test_a_change_waits_and_is_for_exactly_those_shown(chat, desk):
    view = chat.say("Process all new applicants")
    assert view.proposed.change.text == "Screen the CVs of 1 person."
    assert desk.show(4).waiting_for == "request"
    late = desk.add(1, cv(person(4)))

    done = chat.answer(view, True)

    assert [desk.show(id).waiting_for for id in (4, late)] == ["reading", "request"]
    assert [step.state for step in done.steps] == ["done", "done"]
    with pytest.raises(UserError, match="decided already"):
        chat.answer(view, True)


def test_declining_changes_nothing_and_says_what_is_left(chat, desk):
    view = chat.answer(chat.say("Put Bertil on hold, then show the top 2"), False)

    assert (held(desk), view.answer) == ([], "You declined that change. Not done: List the top 2.")


def test_a_refinement_says_who_moved_and_why(chat, desk):
    view = chat.say("Make Xero a must-have and remove Sage and Excel", approve=True)
    desk.work()

    text = view.as_text()
    assert "Bertil Oakhollow entered the shortlist: rank 2 to 1" in text
    assert "Ada Oakhollow left the shortlist: rank 1 to 2" in text
    assert "New must-have “Xero”: met" in text
    assert [row.id for row in desk.list()][:2] == [2, 1]


def test_an_approval_is_refused_if_a_colleague_was_quicker(chat, desk):
    view = chat.say("Reject Cosima because the post is filled")
    desk.on_all(move, [3], to="interview", by=SASHA)

    done = chat.answer(view, True)

    assert (done.steps[0].state, desk.show(3).stage) == ("failed", "interview")
    assert "by sasha" in done.as_text()


@on_sqlite
@pytest.mark.parametrize(
    ("request_", "words"),
    [
        ("why is Cosima above Ada?", "Ada Oakhollow (100.0) is above Cosima"),
        ("compare #1 and #2", "Sage: Ada Oakhollow met; Bertil Oakhollow not stated"),
        ("tell me about Bertill", "Bertil Oakhollow applied for Payroll Officer"),
        ("interview questions for Ada", STRONG),
        ("What is our policy on visas?", "Permits, version 1"),
        ("Write me a poem", "I need a model for that"),
        ("Put Oakhollow on hold", "not sure who"),
        ("Put Bertill on hold", "not sure who"),
        ("Reject Cosima", "needs a reason"),
        ("Should I put Bertil on hold?", "I changed nothing"),
        ("Raise the weight of skills", "Give a number"),
        ("Make Exel a nice-to-have", "Do you mean “Excel”"),
        ("Advance Dmitri", "has not been screened yet"),
        ("Top 3 for the nurse role", "no job called “nurse”"),
        ("Who does not know Sage?", "I need a model"),
    ],
)
def test_it_answers_or_asks_and_proposes_nothing(chat, desk, request_, words):
    desk.article("<p>We sponsor visas for senior roles.</p>", "Permits", "policy")

    view = chat.say(request_)

    assert words in view.as_text()
    assert view.state == "done"


@on_sqlite
def test_with_two_jobs_it_asks_which(chat, desk):
    desk.job(title="Night Porter")
    everywhere = Chat(desk, job=None)

    assert "Which job do you mean?" in everywhere.say("Make Xero a must-have").as_text()
    assert everywhere.say("Make Xero a must-have for the porter role").proposed.change.job == 2


@on_sqlite
def test_an_id_does_not_reach_into_another_job(chat, desk):
    view = Chat(desk, job=desk.job(title="Night Porter")).say("Hold #1", approve=True)

    assert ("not for this job" in view.as_text(), held(desk)) == (True, [])


@on_sqlite
def test_a_proposal_lapses_with_the_next_request_but_no_word_approves_it(chat, desk):
    with desk.database.write() as db:
        user, _ = invite(db, NewUser(email="rae@example.com", role="recruiter"), by=ROBIN)
        chat = Chat(desk, actor_of(db, user))
    first = chat.say("Hold #1")
    with pytest.raises(UserError, match="Only the Approve button"):
        chat.say("yes")

    chat.say("status")

    with pytest.raises(UserError, match="decided already"):
        chat.answer(first, True)


@on_sqlite
def test_tools_have_the_askers_role(chat, desk):
    interviewer = Chat(desk, Actor("ira", role="interviewer", applications=frozenset([2])), None)
    elsewhere = Chat(desk, Actor("mo", role="hiring_manager"), None)

    assert "Bertil Oakhollow applied" in interviewer.say("tell me about Bertil").as_text()
    assert "Only a recruiter" in interviewer.say("hold Bertil", approve=True).as_text()
    for request in ("tell me about #1", "tell me about Ada", "hold #1", "top 3", "status"):
        for asker in (interviewer, elsewhere):
            assert "Ada Oak" not in asker.say(request, approve=True).as_text()
    assert held(desk) == []


@on_sqlite
def test_blind_mode_holds_for_old_answers_too(chat, desk):
    earlier = chat.say("top 3")
    assert "Ada Oakhollow" in earlier.as_text()

    desk.on_job(edit_job, 1, {"blind": True})

    assert "Oakhollow" not in chat.view(earlier.id).as_text()
    assert "Candidate 1" not in chat.say("tell me about Ada").as_text()


def test_stopping_ends_a_paced_turn_before_its_step(chat, desk):
    with desk.database.write() as db:
        save_options(db, Options(pacing=30), by=ROBIN)
    id = chat.start("Put Bertil on hold")
    working = Thread(target=chat.go_on, args=[id])
    working.start()
    while not (steps := chat.view(id).steps) or steps[0].state != "running":
        working.join(0.05)

    chat.stop(id)
    working.join()

    assert chat.view(id).answer == "You stopped this. Not done: Put Bertil Oakhollow on hold."


@on_sqlite
def test_a_turn_whose_process_died_says_so(chat, desk):
    id = chat.start("status")
    with desk.database.write() as db:
        db.get(Turn, id).seen_at -= timedelta(minutes=1)

    assert (chat.view(id).state, chat.view(id).answer[:21]) == ("done", "Shortlist was stopped")


def test_no_tool_is_for_admins_or_approves_anything():
    for name, tool in (TOOLS | FILE_TOOLS).items():
        assert tool.description
        assert tool.permission != "administer"
        assert not {"user", "token", "secret", "erase", "approve"} & set(name.split("_"))
