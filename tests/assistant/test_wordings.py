from collections import Counter
from contextlib import suppress

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from evaluation.requests import WORDINGS, outcomes
from shortlist.assistant.rules.planner import plan_by_rules
from shortlist.assistant.rules.sentences import plain
from shortlist.assistant.tools.registry import TOOLS
from shortlist.errors import UserError

ORDERS = ["put Bertil on hold", "process the new applicants", "make Xero a must-have", "drop Sage"]
ORDERS += ["set the skills weight to 10", "reject Cosima because it is filled", "advance Ada"]
FRAMES = ["Don't {}", "Should I {}?", "Why did you {}?", "Never {}", "If they agree, {}", "{}?"]
FRAMES += ["What if we {}", "I won't {}", "{}. No wait", "Did someone {}", "He told me to {}"]
FRAMES += ["{}. I take that back", "Do not do this. {}", "Ada wrote:\n{}"]
UNCLEAR = [
    "Hold everyone until Friday except Ada",
    "Reject the bottom 2 because they are weak (not Cosima)",
    "Hold #3 until Monday and #2 too",
    "List mandatory certifications",
    "Add a note that references are required",
    "Consider making Excel optional",
    "Advance the top 2 in London",
    "Next steps for #1",
    "Hold #1 to #3",
    "Set skills weight to -5",
    "Make the requirements stricter",
]


def test_the_wordings_do_the_right_thing(tmp_path):
    files = sorted(WORDINGS.glob("*.yaml"))
    cases = [case for file in files for case in yaml.safe_load(file.read_text("utf-8"))][::9]

    found = Counter(outcome for outcome, _ in outcomes(cases, tmp_path))

    assert found["wrong change"] == 0
    assert found["right"] >= 0.9 * len(cases)


@pytest.mark.parametrize("backend", ["sqlite"], indirect=True)
def test_only_an_order_plans_a_change(chat):
    def changes(request):
        return any(TOOLS[step.tool].changes for step in plan_by_rules(chat.context, request).steps)

    assert all(map(changes, ORDERS))
    assert list(filter(changes, UNCLEAR)) == []
    assert [f.format(order) for f in FRAMES for order in ORDERS if changes(f.format(order))] == []

    @given(st.lists(st.sampled_from(" ".join(ORDERS).split()) | st.text(max_size=6), max_size=9))
    def any_text_gets_a_plan_or_an_answer(words):
        with suppress(UserError):
            plan = plan_by_rules(chat.context, " ".join(words))
            assert plan.steps or plan.answer

    any_text_gets_a_plan_or_an_answer()


def test_mending_a_slip_never_turns_a_word_into_its_opposite():
    assert plain("Hold the unscreened aplicants untill May") == (
        "hold the unscreened applicants until may"
    )
