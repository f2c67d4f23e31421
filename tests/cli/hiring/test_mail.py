import json
from pathlib import Path

import pytest

from shortlist.store.database import Database
from tests.hiring.desk import Desk, cv, person


@pytest.fixture
def ask(run, smtp):
    with Database.open() as database:
        Desk(database).screened(cv(person(0)), cv(person(1), "Ran the payroll in Excel."))

    def ask(*arguments):
        result = run(*arguments, "--json")
        assert result.exit_code == 0, result.output
        return json.loads(result.stdout)

    return ask


def test_a_rejection_is_drafted_and_goes_once(ask, smtp):
    ask("reject", 1, "--reason", "Filled")
    [draft] = ask("outbox", "list")["messages"]
    [sent] = ask("outbox", "approve", "--all")["messages"]
    ask("outbox", "approve", 1)

    assert (draft["status"], sent["status"]) == ("draft", "sent")
    assert smtp.recipients == [[draft["to"]]] == [["ada.oakhollow@example.com"]]


def test_with_no_server_nothing_claims_to_be_sent(ask, monkeypatch):
    monkeypatch.delenv("SHORTLIST_SMTP_URL")
    ask("outbox", "write", 1, "--subject", "News", "--text", "Dear [name], hello.")

    assert ask("outbox", "approve", "--all")["messages"][0]["status"] == "queued"
    ask("outbox", "show", 1, "--save", "mail.eml")
    assert f"Dear {person(0)}, hello." in Path("mail.eml").read_text()
    assert ask("outbox", "sent", 1)["messages"][0]["status"] == "sent"


def test_a_template_is_changed_used_and_reset(ask):
    tone = "--tone", "formal"
    ask("job", "mail", 1, "--team", "the pay office", *tone)
    ask("template", "set", "passed", *tone, "--text", "Join {{ team }}.")
    [draft] = ask("outbox", "draft", 1, "--kind", "passed")["messages"]

    assert draft["body"] == "Join the pay office."
    assert ask("outbox", "edit", 1, "--text", "Other.")["body"] == "Other."
    assert ask("outbox", "discard", 1)["messages"][0]["status"] == "withdrawn"
    assert not ask("template", "reset", "passed", *tone)["edited"]


def test_questions_are_listed_and_asked(ask, smtp):
    [proposal] = ask("questions", "list", 1)["proposals"]
    [mail] = ask("questions", "ask", "--job", 1)["messages"]

    assert (proposal["application"], proposal["questions"][0]["requirement"]) == (2, "Sage")
    assert (mail["status"], len(smtp.messages)) == ("sent", 1)
    assert ask("questions", "answers", 2)["questionnaires"][0]["state"] == "open"
    assert ask("questions", "ask", "--job", 1)["messages"] == []
