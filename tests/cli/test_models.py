import json
from pathlib import Path

import pytest

from shortlist.store.database import Database
from tests.hiring.deep_review import scripted
from tests.hiring.desk import FAIR, POSTING, Desk, cv
from tests.llm.double import server_error


@pytest.fixture
def files(run):
    Path("job.md").write_text(POSTING)
    Path("cvs/ada.txt").write_text(cv(work=FAIR))
    return "job.md", "cvs"


def test_a_second_opinion_is_stored_and_moves_no_score(run, files, double, monkeypatch, home):
    scripted.use(double, monkeypatch)
    plain = json.loads(run("screen", *files, "--json").stdout)
    assert double.requests == []

    found = json.loads(run("screen", *files, "--model", "--json").stdout)
    printed = run("screen", *files, "--model").stdout

    [said] = found.pop("second_opinion")["candidates"]
    assert found == plain
    assert (said["disagreements"], said["dropped"]) == (["r2"], 1)
    assert "Sage (scored as not stated)" in printed
    assert (len(double.requests), (home / "shortlist.db").exists()) == (1, False)


def test_the_ranking_stands_when_the_provider_is_down(run, files, double, monkeypatch):
    scripted.use(double, monkeypatch, lambda request: server_error())

    result = run("screen", *files, "--model")

    assert (result.exit_code, "No opinion." in result.stdout) == (0, True)
    assert "The ranking stands" in result.stderr


def test_without_a_model_it_says_how_to_choose_one(run, files, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-lying-around")

    result = run("screen", *files, "--model")

    assert (result.exit_code, "Set SHORTLIST_LLM" in result.stderr) == (2, True)


def test_a_model_proposes_a_rubric_file(run, files, double, monkeypatch):
    scripted.use(double, monkeypatch)

    run("rubric", "job.md", "--model")

    screening = json.loads(run("screen", "job.rubric.yaml", "cvs", "--json").stdout)
    assert [one["text"] for one in screening["requirements"]] == ["Sage", "Runs a payroll"]


def test_review_does_the_rounds_with_no_other_worker(run, double, monkeypatch):
    with Database.open() as database:
        Desk(database).screened(cv(work=FAIR))
    scripted.use(double, monkeypatch)

    printed = run("review", 1).stdout

    for words in (
        "1. Pat Example",
        "[model] Owns a whole process.",
        "Sage: partial (scored as not stated)",
    ):
        assert words in printed
