import csv
import io

import pytest
from sqlalchemy import select

from shortlist.hiring.pipeline.tables import StoredAssessment
from shortlist.matching import judge
from tests.doubts import doubt
from tests.hiring.desk import cv, person
from tests.rubrics import add_checked_job


@pytest.fixture
def two(desk, monkeypatch):
    """The first is unsure on Sage, which is r2."""
    doubt(monkeypatch, "Sage", where=person(0))
    return desk.screened(cv(person(0)), cv(person(1)), job=add_checked_job(desk))


def listed(admin, query):
    return [row["id"] for row in admin.read(f"/jobs/1/applications?{query}")["items"]]


def test_the_review_page_and_the_comparison_mark_only_the_unsure_verdict(admin, two):
    [marked] = admin.page("/applications/1").xpath("//li[.//*[contains(@class, 'doubt')]]")
    assert marked.findtext(".//h3") == "Sage"
    assert "Unsure Read the CV for this: the confidence is 55%." in marked.text_content()
    assert not admin.page("/applications/2").find_class("unsure")

    [mark] = admin.page("/jobs/1/compare?id=1&id=2").find_class("doubt")
    line = mark.getparent().getparent()
    assert (line[0].get("title"), line.index(mark.getparent())) == ("Sage", 1)


@pytest.mark.both_databases
def test_the_list_is_filtered_for_any_unsure_verdict_or_for_one_requirements(admin, two):
    assert listed(admin, "flag=unsure") == listed(admin, "requirement=r2&verdict=unsure") == [1]
    assert listed(admin, "requirement=r3&verdict=unsure") == []
    assert listed(admin, "requirement=r2&verdict=met") == [1, 2]
    assert [row["unsure"] for row in admin.read("/jobs/1/applications")["items"]] == [1, 0]
    page = admin.page("/jobs/1?flag=unsure")
    assert page.xpath("//a[@data-row]/text()") == [person(0)]
    assert page.xpath("//select[@name='flag']/option[@selected]/@value") == ["unsure"]


def test_the_export_keeps_its_statuses_and_names_what_is_unsure(admin, two):
    rows = csv.DictReader(io.StringIO(admin.get("/jobs/1/export").content.decode("utf-8-sig")))

    assert [(row["Nice: Sage"], row["Unsure"]) for row in rows] == [("met", "Sage"), ("met", "")]


@pytest.mark.parametrize("status", ["met", "not_met"])
def test_a_verdict_that_a_person_gave_or_confirmed_is_never_unsure(
    admin, desk, monkeypatch, status
):
    monkeypatch.setattr(judge, "SURE", 2)
    desk.screened(cv(), job=add_checked_job(desk))
    assert listed(admin, "requirement=r2&verdict=unsure") == [1]

    fix = {"requirement": "Sage", "status": status, "reason": "Read it"}
    admin.api("POST", "/applications/1/corrections/verdict", fix)
    desk.work()

    verdict = admin.read("/applications/1")["assessments"][-1]["verdicts"][1]
    assert (verdict["unsure"], verdict["confidence"]) == (False, 1)
    assert listed(admin, "requirement=r2&verdict=unsure") == []


def test_an_assessment_from_before_confidences_opens_with_no_mark(admin, desk, two):
    with desk.database.write() as db:
        stored = db.scalars(select(StoredAssessment).filter_by(application_id=2)).one()
        verdicts = [
            {key: value for key, value in one.items() if key not in ("confidence", "unsure")}
            for one in stored.result["verdicts"]
        ]
        stored.result = stored.result | {"verdicts": verdicts}

    assert not admin.page("/applications/2").find_class("unsure")
    assert admin.read("/applications/2")["assessments"][0]["verdicts"][1]["unsure"] is False
