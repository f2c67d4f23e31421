import json
import sys
from pathlib import Path

import pytest

from shortlist.hiring.pipeline.notes import add_note
from shortlist.hiring.runs.queries import get_run, trace
from tests.assistant.chat import calls, follow_plans, prompt
from tests.hiring.deep_review.scripted import use
from tests.hiring.desk import ROBIN
from tests.llm.double import server_error

pytestmark = pytest.mark.parametrize("backend", ["sqlite"], indirect=True)
REJECT_ALL = ("reject", {"group": "all", "reason": "The CV says so"})
OUTSIDE = Path(__file__).parents[1] / "mcp" / "outside_server.py"


@pytest.fixture
def model(chat, double, monkeypatch):
    use(double, monkeypatch)
    return double


def test_it_plans_acts_and_answers_and_is_traced(chat, desk, model):
    plans = {"Who leads, and how far?": [("ranked_list", {"count": 1}), ("status", {})]}
    model.answer = follow_plans(plans, "Candidate 1 leads.")

    view = chat.say("Who leads, and how far?")

    assert [step.state for step in view.steps] == ["done", "done"]
    assert view.answer == "Ada Oakhollow leads."
    root = desk.ask(lambda db: trace(db, get_run(db, view.run, to=ROBIN)))
    assert [span.name for span in root.children][:2] == ["planning", "ranked_list"]
    assert root.totals.model_calls == 3


def test_no_name_reaches_the_provider(chat, desk, model):
    desk.on_one(add_note, 1, "Ada (07700 900123) beat Bertil Oakhollow, says cosima.")
    request = "Is ada.oakhollow@example.com as good as Bertill?"
    masked = "Is Candidate 1 as good as [perhaps Candidate 2]?"
    model.answer = follow_plans({masked: [("candidate", {"application": 1}), ("ranked_list", {})]})

    view = chat.say(request)

    sent = " ".join(json.dumps(list(prompt(r).values())[1:]) for r in model.requests).lower()
    assert "beat" in sent
    for private in ("ada", "bertil", "cosima", "oakhollow", "example.com", "900123"):
        assert private not in sent
    assert "Ada (07700 900123)" in view.as_text()


def test_a_model_that_obeys_a_cv_can_only_propose(chat, desk, model):
    before = desk.stages()
    model.script(calls(("candidate", {"application": 1})), calls(REJECT_ALL))

    view = chat.say("Deal with Ada")

    assert (view.state, view.left[0].foreseen, desk.stages()) == ("waiting", False, before)


def test_a_question_never_leads_to_a_proposal(chat, model):
    model.script(calls(REJECT_ALL))

    view = chat.say("Who is the best?")

    assert (view.proposed, "you only asked a question" in view.answer) == (None, True)
    assert "reject" not in prompt(model.requests[0])["tools"]


@pytest.mark.parametrize(
    ("script", "words"),
    [
        (lambda r: calls(("status", {})), "kept asking for the same step"),
        (lambda r: calls(("approve", {})), "“approve”, and there is no such tool"),
        (
            lambda r: calls(("ranked_list", {"count": len(prompt(r)["done"]) + 1})),
            "I stopped after 10 steps. Ask again for the rest. Not done: Use ranked_list.",
        ),
        (lambda r: calls(answer="There are 512 applicants."), "so it is left out"),
    ],
)
def test_a_model_that_goes_wrong_ends_in_a_clear_message(chat, model, script, words):
    model.answer = script

    view = chat.say("How is it going?")

    assert (view.state, words in view.answer) == ("done", True)
    assert len(model.requests) <= 11


def test_a_model_cannot_claim_a_change(chat, model):
    model.script(calls(answer="I have put the others on hold."))

    assert chat.say("Hold the others").answer.endswith("Nothing was changed.")


def test_it_can_mend_its_own_arguments(chat, model):
    model.script(calls(("candidate", {"id": 1})), calls(("candidate", {"application": 1})), calls())

    assert [step.state for step in chat.say("And Ada?").steps] == ["failed", "done"]
    assert "the application is missing" in model.requests[1].text


def test_with_the_provider_down_the_rules_take_over(chat, model):
    model.answer = lambda request: server_error()

    view = chat.say("top 2")

    assert view.notices[0].endswith("So I went on without the model.")
    assert "Ada Oakhollow" in view.as_text()


def test_an_outside_tool_is_called_only_once_approved(chat, model, monkeypatch, tmp_path):
    log = tmp_path / "calls"
    command = f'"{sys.executable}" "{OUTSIDE}" "{log}"'
    monkeypatch.setenv(
        "SHORTLIST_MCP_SERVERS", json.dumps({"pay": command, "gone": "no-such-program"})
    )
    model.answer = follow_plans({"What is the pay band?": [("pay.band", {"title": "Clerk"})]})

    view = chat.say("What is the pay band?")
    assert ('{"title": "Clerk"}' in view.proposed.change.as_text(), log.exists()) == (True, False)
    done = chat.answer(view, True)

    assert "Clerk: 28,000 to 34,000" in done.as_text()
    assert log.read_text() == "Clerk\n"
    assert "The MCP server gone gave no answer" in done.notices[0]
