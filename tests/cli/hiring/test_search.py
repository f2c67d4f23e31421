import json

import pytest

from tests.hiring.desk import cv


def test_it_indexes_first_and_gives_ids_that_show_takes(desk, run):
    desk.screened(cv())
    desk.add(1, cv("Ben Okoro"))

    results = json.loads(run("search", "payroll", "clerk", "--skill", "sage", "--json").stdout)

    [match] = results["candidates"]
    shown = json.loads(run("show", match["id"], "--json").stdout)
    assert all(match[key] == shown[key] for key in ("id", "candidate", "name", "email"))
    assert results["not_indexed"] == 1
    printed = run("search", "Sage").stdout
    assert '"Ran the payroll in Sage and Excel."' in printed
    assert "shortlist work --until-idle" in printed


def test_it_suggests_and_adds_a_past_applicant(desk, run):
    desk.screened(cv())
    desk.job()

    assert "Pat Example" in run("search", "--for-job", 2).stdout
    assert run("search", "--for-job", 2, "--add", 1).stdout == "Added to job 2 as application 2.\n"


def test_an_empty_database_has_nobody(run):
    assert json.loads(run("search", "nurse", "--years", 2, "--json").stdout)["candidates"] == []


@pytest.mark.parametrize(
    "arguments", [(), ("--add", 1), ("nurse", "--for-job", 1), ("--years", -1), ("x" * 501,)]
)
def test_wrong_use_is_refused(run, arguments):
    assert run("search", *arguments).exit_code == 2
