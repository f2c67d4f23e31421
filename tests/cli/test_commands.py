import json
import os
import subprocess
import sys
from datetime import date
from importlib.metadata import version
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from shortlist.cli.options import parse_day, parse_weights
from shortlist.screening import api
from shortlist.screening.runs import read_rubric
from shortlist.settings import Settings

COMMAND = [sys.executable, "-c", "from shortlist.cli import app; app()"]


def test_version(run):
    assert run("--version").stdout == f"shortlist {version('shortlist')}\n"


def test_help_loads_nothing_heavy():
    script = (
        "import sys; from shortlist.cli import app; app(['--help'], standalone_mode=False); "
        "print(*sys.modules, file=sys.stderr)"
    )
    result = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, check=True
    )

    assert "screen" in result.stdout
    assert {"pydantic", "numpy", "jinja2", "shortlist.screening"}.isdisjoint(result.stderr.split())


def test_options_reach_the_engine(screen, calls):
    screen("--as-of", "2026-03-01", "--weights", "skills=50,experience=30", "--no-cache")

    weights = {"skills": 50, "experience": 30}
    assert calls == [
        {"as_of": date(2026, 3, 1), "weights": weights, "cache": False, "progress": None}
    ]


def test_json_is_alone_on_standard_output(screen, screening):
    result = screen("--json", "--top", 1, "--explain", "--csv", "out.csv")

    expected = screening.model_dump(mode="json")
    assert json.loads(result.stdout) == expected | {
        "candidates": expected["candidates"][:1],
        "not_shown": 1,
    }
    assert result.stderr == "Top 1 only: 1 more candidate not shown.\nWrote out.csv\n"


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--as-of", "03/04/2026"], 'as YYYY-MM-DD, such as 2026-03-31, not "03/04/2026".'),
        (["--as-of", "2026-03"], "as YYYY-MM-DD"),
        (["--as-of", "2026-02-30"], '"2026-02-30" is not a day in the calendar'),
        (["--weights", "skills"], 'cannot read "skills". Write it as skills=50,experience=30.'),
        (["--weights", "skills=12,5"], 'cannot read "5".'),
        (["--weights", "skills=1", "--weights", "Skills=2"], "names skills twice"),
        (["--top", "0"], "--top"),
    ],
)
def test_a_bad_option_is_wrong_use(screen, calls, options, message):
    result = screen(*options)

    assert (result.exit_code, result.stdout, calls) == (2, "", [])
    assert message in result.stderr


@given(st.dates())
def test_any_iso_date_is_read_as_itself(day):
    assert parse_day(day.isoformat()) == day


def test_weights_are_read_as_people_type_them():
    assert parse_weights(["Skills = 50%; ways of working: 12.5,"]) == {
        "skills": 50,
        "ways_of_working": 12.5,
    }


@pytest.mark.parametrize(
    "arguments",
    [
        ("parse", "gone"),
        ("screen", "gone", "cvs"),
        ("screen", "job.md", "gone"),
        ("rubric", "gone"),
    ],
)
def test_a_missing_path_is_named(run, arguments):
    result = run(*arguments)

    assert (result.exit_code, result.stdout) == (2, "")
    assert result.stderr.startswith("Error: ")
    assert "gone" in result.stderr


@pytest.mark.parametrize("command", [["parse"], ["screen", "job.md"]])
def test_reading_nothing_fails_and_still_lists_the_files(run, command):
    Path("empty.pdf").touch()

    result = run(*command, "empty.pdf")

    assert result.exit_code == 1
    assert "1 file could not be read\n  - empty.pdf: " in result.stdout


def test_ctrl_c_is_quiet_and_writes_nothing(run, monkeypatch):
    def interrupted(*_, **__):
        raise KeyboardInterrupt

    monkeypatch.setattr(api, "screen", interrupted)

    result = run("screen", "job.md", "cvs", "--csv", "out.csv")

    assert (result.exit_code, result.output, Path("out.csv").exists()) == (130, "", False)


@pytest.mark.parametrize("options", [[], ["--json"]])
def test_a_closed_pipe_is_quiet(run, options):
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "wb") as pipe:
        result = subprocess.run(
            [*COMMAND, "rubric", "job.md", *options], stdout=pipe, stderr=subprocess.PIPE
        )

    assert (result.returncode, result.stderr) == (1, b"")


def test_rubric_writes_a_file_that_reads_back_and_says_how_to_use_it(run):
    result = run("rubric", "job.md")

    written, advert = read_rubric(Path("job.rubric.yaml")), read_rubric(Path("job.md"))
    assert written.requirements == advert.requirements
    assert result.stderr.endswith("shortlist screen job.rubric.yaml CV...\n")


def test_rubric_keeps_an_edited_file_unless_forced(run):
    Path("job.rubric.yaml").write_text("edited")

    assert run("rubric", "job.md").exit_code == 2
    assert Path("job.rubric.yaml").read_text() == "edited"
    assert run("rubric", "job.md", "--force").exit_code == 0
    assert (
        Path("job.rubric.yaml").read_bytes()
        == run("rubric", "job.md", "--output", "-").stdout_bytes
    )


def test_rubric_never_replaces_its_posting(run):
    assert run("rubric", "job.md", "--output", "job.md", "--force").exit_code == 2
    assert Path("job.md").read_text().startswith("# Payroll Clerk\n\n## Requirements")


def test_rubric_as_json_writes_no_file(run):
    printed = json.loads(run("rubric", "job.md", "--json").stdout)

    assert [item["text"] for item in printed["requirements"]] == ["Sage", "Payroll"]
    assert not Path("job.rubric.yaml").exists()


def test_a_home_that_starts_with_a_tilde_is_in_the_users_folder(monkeypatch):
    monkeypatch.setenv("SHORTLIST_HOME", "~/hiring")

    assert Settings().home == Path.home() / "hiring"


def test_an_impossible_path_is_a_message(run):
    result = run("parse", "x" * 5000)

    assert (result.exit_code, result.stderr[:6]) == (2, "Error:")


def test_cache_clear_counts_what_it_removed(run, examples):
    run("screen", "job.md", examples / "cvs/owen-thistledown.txt")

    assert run("cache", "clear").stdout == "Removed 1 CV from the cache.\n"
    assert json.loads(run("cache", "clear", "--json").stdout) == {"cleared": 0}
