import json
from pathlib import Path

import pytest

from shortlist.store.database import Database
from tests.hiring.desk import FAIR, POSTING, STRONG, WEAK, Desk, person
from tests.hiring.judging import scripted
from tests.hiring.judging.support import cv
from tests.llm.double import server_error

BEST = ("screen", "job.md", "cvs", "--model-judge", "best")


@pytest.fixture
def model(run, double, monkeypatch):
    Path("job.md").write_text(POSTING)
    Path("cvs/ada.txt").write_text(cv(work=STRONG))
    Path("cvs/bo.txt").write_text(cv(person(1), FAIR))
    scripted.use(double, monkeypatch)
    return double


def test_screen_ranks_by_the_models_verdicts_and_marks_them(run, model, home):
    model.answer = lambda one: scripted.finds("not_met" if STRONG in one.text else "met")(one)

    found = json.loads(run(*BEST, "--judge-best", 1, "--json").stdout)["candidates"]
    printed = run(*BEST, "--csv", "all.csv", "--html", "all.html")

    assert [(one["rank"], Path(one["file"]).name) for one in found] == [
        (1, "bo.txt"),
        (2, "ada.txt"),
    ]
    assert {v["model"] for one in found for v in one["verdicts"]} == {"compatible:scripted"}
    assert "not met, says a model" in printed.stdout
    assert "settled 6 of 6 verdicts" in printed.stderr
    assert f"met, says a model: {FAIR}" in Path("all.csv").read_text()
    assert Path("all.html").read_text().count("Judged by a language model.") == 6
    assert (len(model.requests), (home / "shortlist.db").exists()) == (2, False)
    assert "Pat Example" not in "".join(one.text for one in model.requests)


def test_screen_keeps_the_engines_verdicts_when_the_model_is_down(run, model):
    model.answer = lambda _: server_error()

    result = run(*BEST, "--json")

    found = json.loads(result.stdout)
    assert (result.exit_code, "the engine's stands" in found["warnings"][-1]) == (0, True)
    assert {v["model"] for one in found["candidates"] for v in one["verdicts"]} == {None}
    assert all("could not judge" in one["warnings"][-1] for one in found["candidates"])


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (["--model-judge", "unsure"], "--model-judge needs a language model"),
        (["--judge-best", "3"], "goes with --model-judge best"),
    ],
)
def test_screen_refuses_what_it_cannot_do(run, options, words):
    result = run("screen", "job.md", "cvs", *options)

    assert (result.exit_code, words in result.stderr) == (2, True)


def test_a_worker_has_the_model_judge_a_job(run, model):
    with Database.open() as database:
        Desk(database).screened(cv(work=WEAK))

    run("job", "edit", 1, "--model-judge", "best", "--judge-best", 5)
    run("work", "--until-idle")

    assert json.loads(run("list", 1, "--json").stdout)["applications"][0]["advice"] == "advance"
    assert "0 of the model's 3 verdicts" in run("list", 1).stdout
