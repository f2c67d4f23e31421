import getpass
import json
import re
import shlex
from pathlib import Path

import pytest

from tests.hiring.desk import FAIR, WEAK, cv, person


@pytest.fixture
def keys(run):
    def keys(*arguments):
        result = run(*arguments, "--json")
        assert result.exit_code == 0, result.output
        return json.loads(result.stdout)

    return keys


@pytest.fixture
def desk(lite):
    return lite


@pytest.fixture
def three(desk):
    return desk.screened(cv(person(0)), cv(person(1), FAIR), cv(person(2), WEAK))


def test_the_manuals_walk_through_runs(backend, run, keys):
    manual = (Path(__file__).parents[3] / "docs/pipeline.md").read_text(encoding="utf-8")
    Path("job.md").rename("posting.md")
    Path("cvs/ben.txt").write_text(cv("Ben Okoro"))

    for line in re.search(r"```sh\n(.*?)```", manual, re.DOTALL)[1].splitlines():
        assert run(*shlex.split(line, comments=True)[1:]).exit_code == 0, line

    [job] = keys("status")["jobs"]
    assert (job["id"], job["title"]) == (1, "Payroll Clerk")
    assert {s: n for s, n in job["stages"].items() if n} == {"screened": 1, "interview": 1}
    best = keys("list", 1)["applications"][0]
    assert best.items() <= keys("show", 2).items()
    assert best["score"] == keys("screen", "posting.md", "cvs")["candidates"][0]["score"]
    assert (best["file"], best["name"]) == ("cvs/ben.txt", "Ben Okoro")
    assert keys("show", 2)["events"][-1]["actor"] == getpass.getuser()


def test_a_jobs_details_are_set_shown_and_cleared(run, keys):
    options = "--location Leeds --remote Hybrid --pay-min 18.5 --pay-max 21 --currency gbp"
    run("job", "add", "job.md", *options.split(), "--pay-period", "hour", "--on-request", "--draft")
    assert run("job", "list").stdout.splitlines()[1] == (
        "1   Payroll Clerk  draft  1         "
        "Leeds; hybrid; 18.50 to 21 GBP per hour; on request; rubric 1"
    )

    run("job", "edit", 1, "--location", "", "--pay-max", 0, "--automatic", "--openings", 2)
    run("job", "open", 1)

    [job] = keys("job", "list")["jobs"]
    kept = {"remote": "hybrid", "pay_min": 18.5, "state": "open", "openings": 2}
    assert job.items() >= (kept | {"location": None, "pay_max": None, "on_request": False}).items()


def test_a_rubric_goes_out_to_a_file_and_back(run, keys, three):
    text = run("job", "rubric", 1).stdout
    Path("same.yaml").write_text(text)
    Path("edited.yaml").write_text(text.replace("text: Sage", "text: Xero"))

    assert keys("job", "edit", 1, "--rubric", "same.yaml")["rubric_version"] == 1
    assert keys("job", "edit", 1, "--rubric", "edited.yaml")["rescoring"] == 3
    assert run("job", "rubric", 1, "--version", 1).stdout == text


def test_the_list_marks_the_shortlist_and_what_waits(run, desk):
    job = desk.job(shortlist_size=1)
    desk.screened(cv(person(0)), cv(person(1), FAIR), b"%PDF-1.4", job=job)
    desk.add(job, cv(), name="in/\x1b[2Jnew.txt")
    run("hold", 2)

    lines = run("list", 1).stdout.splitlines()

    assert [re.sub(r"\d+\.\d", "SCORE", " ".join(line.split())) for line in lines[3:]] == [
        "1* 1 Ada Oakhollow SCORE advance screened",
        "2 2 Bertil Oakhollow SCORE ask screened on hold",
        "- 3 cv.txt - - applied needs attention",
        "- 4 \ufffd[2Jnew.txt - - applied queued",
        "",
        "4 applications. * marks the proposed shortlist.",
    ]


def test_show_tells_who_decided_and_why_and_saves_the_files(run, three):
    Path("letter.txt").write_text("Dear team")
    run("attach", 2, "letter.txt", "--letter")
    run("note", 2, "Rang [bold]twice")
    run("reject", 2, "--reason", "No {Sage}")
    run("sent", 2)

    shown = run("show", 2, "--explain", "--save", "out").stdout

    assert "- [x] Decision sent" in shown
    assert '"Ran the payroll."' in shown
    assert "Rang [bold]twice" in shown
    assert "rejected it at screened: No {Sage}" in shown
    assert {file.name: file.read_text() for file in Path("out").iterdir()} == {
        "2-cv.txt": cv(person(1), FAIR),
        "4-letter.txt": "Dear team",
    }


def test_continue_shows_the_count_before_it_changes_anything(run, keys, desk, three):
    refused = run("continue", 1)
    assert "moves application 1 to interview, and holds 2 applications (2, 3)" in refused.stderr
    assert set(desk.stages().values()) == {"screened"}

    assert keys("continue", 1, "--yes") == {"advanced": [1], "held": [2, 3], "pending": []}
    assert keys("release", "--job", 1) == {"changed": [2, 3]}


def test_a_proposal_is_listed_merged_and_undone(run, keys, desk):
    desk.screened(cv(), cv(email="pat@work.example.com"))
    assert run("duplicates").stdout.startswith("Names and employers 100% alike:")

    assert "Application 1 goes on" in run("merge", 1, 2).stdout
    assert keys("undo", 2) == {"id": 2, "undone": "merged", "stage": "screened"}


def test_failures_are_listed_and_retried(run, keys, desk):
    desk.screened(b"%PDF-1.4")
    assert "damaged or cut short" in run("attention").stdout

    assert keys("retry", "--all") == {"changed": [1]}
    assert keys("attention") == {"applications": []}


def test_a_backup_moves_to_another_home(run, keys, three, monkeypatch, tmp_path):
    before = keys("list", 1)
    run("backup", "all.backup")
    assert "--force" in run("backup", "all.backup").stderr

    monkeypatch.setenv("SHORTLIST_HOME", str(tmp_path / "new"))

    assert keys("restore", "all.backup") == {"file": "all.backup", "jobs": 1, "applications": 3}
    assert keys("list", 1) == before


def test_a_backup_never_replaces_the_database(run, desk, home):
    assert "cannot go to" in run("backup", home / "shortlist.db", "--force").stderr


def test_the_doctor_names_each_fault(run, keys, home, monkeypatch):
    assert all(check["passed"] for check in keys("doctor")["checks"])
    monkeypatch.setenv("SHORTLIST_MODEL_DIR", str(home))
    (home / "shortlist.db").write_text("Not a database. " * 100)

    result = run("doctor", "--json")

    failed = [check["name"] for check in json.loads(result.stdout)["checks"] if not check["passed"]]
    assert (result.exit_code, failed) == (1, ["database", "work", "model"])


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("list 9", "There is no job 9"),
        ("add 9 cvs", "There is no job 9"),
        ("show 9", "There is no application 9"),
        ("show ada", "is not an id"),
        ("show 99999999999999999999", "is not an id"),
        ("job edit 1", "Say what to change"),
        ("job edit 1 --openings 99999999999", "less than or equal to 1000000"),
        ("job rubric 1 --version 5", "versions 1 to 1"),
        ("merge 1 1", "two different"),
        ("retry", "Give either"),
        ("restore job.md", "not a whole Shortlist backup"),
        ("restore nothing", "no file at nothing"),
        ("backup nowhere/file", "no folder nowhere"),
    ],
)
def test_wrong_use_is_a_message(run, desk, arguments, message):
    desk.job()

    result = run(*arguments.split())

    assert (result.exit_code, result.stdout) == (2, "")
    assert message in result.stderr
