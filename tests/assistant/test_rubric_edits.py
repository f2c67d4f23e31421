"""An edit through the assistant changes only what was asked for."""

from shortlist.assistant.tools.registry import TOOLS
from shortlist.hiring.jobs.queries import get_job, get_rubric
from tests.assistant.chat import Chat
from tests.rubrics import VAN, WEEKENDS, add_checked_job, rubric


def test_sources_doubts_and_questions_outlast_an_edit(desk):
    add_checked_job(desk)

    Chat(desk).say("Make Excel a nice-to-have", approve=True)

    expected = rubric()
    expected.requirements[2].must = False
    assert desk.ask(lambda db: get_rubric(db, get_job(db, 1))) == expected


def test_repeating_a_condition_does_not_tick_it(desk):
    add_checked_job(desk)
    rows = [
        one.model_dump(include={"id", "text", "must", "dimension"}) for one in rubric().requirements
    ]
    edit = {"job": 1, "requirements": rows, "conditions": [WEEKENDS, VAN, "You can swim"]}

    change = TOOLS["edit_rubric"].call(Chat(desk).context, edit)

    assert [item.text for item in change.items] == [
        f"Conditions: {WEEKENDS}; {VAN}; You can swim",
        "Ask on the application form: Can you swim?",
    ]
