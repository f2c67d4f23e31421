"""Choosing a model, and what a run then costs."""

import pytest
from sqlalchemy import text

from tests.hiring.deep_review import scripted
from tests.hiring.desk import FAIR, cv, person
from tests.llm.double import KEY

on_sqlite = pytest.mark.parametrize("backend", ["sqlite"], indirect=True)


@pytest.fixture
def saved(admin, double, monkeypatch):
    monkeypatch.setenv("SHORTLIST_PRIVATE_HOSTS", "127.0.0.1")
    double.answer = scripted.answer
    new = {"model": "scripted", "url": double.url, "key": KEY}
    assert admin.api("PUT", "/models/providers/compatible", new).status_code == 204
    admin.api("PUT", "/models/limits", {"requests_per_minute": 100_000})
    return new


def test_a_model_is_switched_at_run_time(admin, desk, double, saved):
    desk.screened(cv(work=FAIR))
    assert desk.deep_review()[0].deep_review.model is None

    admin.submit("/settings/models/choose", name="compatible")
    assert desk.deep_review()[0].deep_review.model == "compatible:scripted"

    admin.submit("/settings/models/remove", name="compatible")
    assert desk.deep_review()[0].deep_review.model is None
    assert len(double.requests) == 3


@on_sqlite
def test_a_key_in_the_environment_turns_nothing_on(admin, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-lying-around")

    assert (admin.read("/models")["chosen"], admin.read("/models")["choices"]) == ("none", [])
    for name in ("openai", "environment", ""):
        assert "not set up" in admin.api("PUT", "/models/chosen", {"name": name}).json()["error"]


@on_sqlite
def test_the_environments_model_can_be_switched_off(admin, desk, double, monkeypatch):
    scripted.use(double, monkeypatch)
    assert admin.read("/models")["chosen"] == "environment"
    desk.screened(cv())

    admin.api("PUT", "/models/chosen", {"name": "none"})

    assert (desk.deep_review()[0].deep_review.model, double.requests) == (None, [])


@on_sqlite
def test_applicants_are_told_of_a_model(stranger, desk, double, monkeypatch):
    desk.job(published=True)
    assert "language model" not in stranger.words("/careers/1")

    scripted.use(double, monkeypatch)

    assert "A language model may also read your CV" in stranger.words("/careers/1")


@on_sqlite
def test_a_key_is_never_shown_stored_plain_or_sent_elsewhere(admin, desk, saved):
    stored = desk.ask(lambda db: db.scalar(text("SELECT value FROM preferences")))
    moved = saved | {"url": "https://llm.example.com/v1", "key": ""}

    refused = admin.api("PUT", "/models/providers/compatible", moved)

    assert KEY not in stored + admin.get("/settings/models").text + str(admin.read("/models"))
    assert "Type the key again" in refused.json()["error"]


@on_sqlite
def test_the_button_tests_the_connection_behind_the_guard(admin, double, saved, monkeypatch):
    assert "It answered in" in admin.submit("/settings/models/test", name="compatible").text
    monkeypatch.delenv("SHORTLIST_PRIVATE_HOSTS")

    refused = admin.api("POST", "/models/test", {"name": "compatible"})

    assert "SHORTLIST_PRIVATE_HOSTS" in refused.json()["error"]
    assert len(double.requests) == 1


def test_a_proposed_rubric_quotes_the_posting_and_saves_nothing(admin, desk, double, monkeypatch):
    desk.job()
    assert "No language model" in admin.api("POST", "/jobs/1/rubric/proposal").json()["error"]
    scripted.use(double, monkeypatch)

    proposal = admin.api("POST", "/jobs/1/rubric/proposal").json()

    assert [one["text"] for one in proposal["requirements"]] == ["Sage", "Runs a payroll"]
    assert (proposal["dropped"], admin.read("/jobs/1")["rubric_version"]) == (1, 1)
    assert admin.read(f"/runs/{proposal['run']}/summary")["model_calls"] == 1


def test_a_trace_adds_up_and_holds_no_text(admin, desk, double, monkeypatch):
    scripted.use(double, monkeypatch)
    monkeypatch.setenv("SHORTLIST_LLM", "anthropic:claude-sonnet-4-6")
    desk.screened(cv(work=FAIR))
    desk.deep_review()

    trace, summary = admin.read("/runs/1/trace"), admin.read("/runs/1/summary")

    [candidate] = trace["children"]
    steps = ["from the verdicts", "masking", "second opinion", "round 2", "round 3"]
    assert [step["name"] for step in candidate["children"]] == steps
    assert candidate["children"][2]["children"][0]["model"] == "anthropic:claude-sonnet-4-6"
    assert [summary[key] for key in ("model_calls", "input_tokens", "output_tokens")] == [
        3,
        300,
        60,
    ]
    assert summary["cost"] == pytest.approx(sum(agent["cost"] for agent in summary["agents"]))
    assert summary["cost"] > 0
    assert "payroll" not in str(trace).lower()
    assert "Call to anthropic:claude-sonnet-4-6" in admin.words("/runs/1/trace")


def test_an_upload_has_a_trace_with_no_model(admin, desk):
    files = [("files", ("a.txt", cv(person(1)))), ("files", ("b.pdf", b"%PDF-1.4\0\xff"))]
    admin.api("POST", f"/jobs/{desk.job()}/applications", files=files)
    desk.work()

    trace, summary = admin.read("/runs/1/trace"), admin.read("/runs/1/summary")

    assert {
        agent["name"]: [s["error"] for s in agent["children"]] for agent in trace["children"]
    } == {
        "reading": ["unreadable", None],
        "duplicates": [None],
        "screening": [None],
    }
    assert (summary["model_calls"], summary["cost"]) == (0, 0)
    assert "Upload 1" in admin.words("/runs")
