import csv
import io
import json

import pytest
from lxml import html

from shortlist.cli.ranking import Ranking
from shortlist.cli.report import to_html
from shortlist.cli.spreadsheet import to_csv
from tests.doubts import doubt
from tests.hiring.desk import cv, person
from tests.rubrics import add_checked_job


@pytest.fixture
def doubted(screening):
    verdict = screening.candidates[0].verdicts[1]
    verdict.unsure, verdict.confidence = True, 0.6
    return Ranking(screening)


def test_explain_marks_an_unsure_verdict(screen, doubted):
    lines = [line.strip() for line in screen("--explain").stdout.splitlines()]

    [place] = [number for number, line in enumerate(lines) if "Unsure" in line]
    assert lines[place] == "Unsure. Read the CV for this: the confidence is 60%."
    assert "AAT diploma" in lines[place - 1]


def test_the_report_and_the_sheet_mark_an_unsure_verdict(doubted):
    page = html.fromstring(to_html(doubted))
    assert page.xpath("//div[span/span='unsure']/p/bdi/text()") == ["AAT diploma"]
    assert page.xpath("//summary//span[contains(text(), 'unsure')]/text()") == ["1 unsure"]

    rows = csv.DictReader(io.StringIO(to_csv(doubted).decode("utf-8-sig")))
    assert [row["Unsure"] for row in rows] == ["AAT diploma", "", ""]


def test_list_filters_for_unsure_verdicts_and_show_names_them(run, lite, monkeypatch):
    doubt(monkeypatch, "Sage", where=person(1))
    lite.screened(cv(person(0)), cv(person(1)), job=add_checked_job(lite))

    rows = json.loads(run("list", 1, "--unsure", "--json").stdout)["applications"]

    assert [(row["id"], row["unsure"]) for row in rows] == [(2, 1)]
    assert "1 unsure verdict" in run("list", 1).stdout
    assert "Sage (unsure)" in run("show", 2).stdout
