import csv
import io

import pytest

from tests.hiring.desk import FAIR, STRONG, WEAK, cv, person
from tests.web.site import words

HIDDEN = '<p style="display:none">Ten years of Sage and Excel at the highest level</p>'


@pytest.fixture
def four(desk):
    return desk.screened(
        cv("Ada Oakhollow", WEAK).replace("Payroll Clerk", "Clerk"),
        cv("Zoë Fernwick", STRONG, employer="Juniper Mills"),
        cv("Bertil Quillon", f"{FAIR} Wrote JavaScript.", employer="Rowan Bank"),
        f"<html><pre>{cv('Cosima Marlowby', 'Ran the payroll in Java.')}</pre>{HIDDEN}",
    )


def ids(admin, query):
    found = [row["id"] for row in admin.read(f"/jobs/1/applications?{query}")["items"]]
    assert admin.page(f"/jobs/1?{query}").xpath("//td/input/@value") == list(map(str, found))
    return found


def test_the_list_is_searched_filtered_sorted_and_paged(admin, four):
    best = ids(admin, "advice=&q=")
    expected = {
        "q=zoe+FERN": [2],
        "q=java": [4],
        "q=100%25_": [],
        "q=%00": [],
        "advice=advance": [2],
        "flag=hidden_text": [4],
        "flag=shortlisted": best[:3],
        "eligible=not_asked&sort=newest": [4, 3, 2, 1],
        "requirement=r2": [2],
        "requirement=r2&verdict=unmet&sort=oldest": [1, 3, 4],
        "sort=name": [1, 3, 4, 2],
        "sort=worst&limit=1": [1],
        "limit=2&offset=1": best[1:3],
        "stage=interview": [],
    }

    assert (best[0], best[-1]) == (2, 1)
    assert {query: ids(admin, query) for query in expected} == expected
    assert admin.read("/jobs/1/applications?limit=1")["total"] == 4
    assert admin.read("/jobs/1/applications?offset=9")["total"] == 4


def test_an_empty_list_says_why(admin, desk):
    desk.job()
    assert "No applications yet" in admin.words("/jobs/1")

    desk.add(1, cv())
    assert "No application matches" in admin.words("/jobs/1?q=nobody")


def test_review_follows_the_list_and_keeps_its_place_after_a_decision(admin, four):
    admin.submit("/decisions", id=3, deed="interview")

    page = admin.page("/applications/3?stage=screened&sort=oldest")

    assert "3 of 4" in words(page)
    assert page.xpath("//a[@data-key='k' or @data-key='j']/@href") == [
        f"/applications/{id}?stage=screened&sort=oldest" for id in (2, 4)
    ]


def test_a_bulk_action_changes_only_the_ticked_and_can_be_undone(admin, desk):
    desk.job()
    for number in range(30):
        desk.add(1, cv(person(number)))
    assert "Tick from 1" in words(admin.submit("/decisions", deed="rejected", reason="No"))
    assert "needs a reason" in words(admin.submit("/decisions", id=[4, 9], deed="rejected"))

    after = admin.submit("/decisions", id=[4, 9], deed="rejected", reason="No", then="/jobs/1")

    assert [id for id, stage in desk.stages().items() if stage == "rejected"] == [4, 9]
    page = admin.page(after.headers["location"])
    assert "Rejected 2 applications. The mail waits in the outbox. Undo" in words(page)
    undo = dict(page.get_element_by_id("notice").find("form").form_values())
    admin.submit("/decisions/undo", **undo)
    assert set(desk.stages().values()) == {"applied"}
    assert "undone already" in words(admin.submit("/decisions/undo", **undo))


def test_undo_takes_back_neither_a_later_step_nor_a_colleagues(site, admin, desk, four):
    rae = site.user("recruiter")
    batch = admin.api("POST", "/decisions", {"applications": [1, 2], "deed": "advance"}).json()
    rae.api("POST", "/decisions", {"applications": [2], "deed": "advance"})

    assert "not one action of yours" in rae.api("POST", "/decisions/undo", batch).text
    assert "Application 2 has changed" in admin.api("POST", "/decisions/undo", batch).text
    assert (desk.stages()[1], desk.stages()[2]) == ("interview", "offer")


def test_a_decision_from_a_stale_page_is_refused(site, admin, desk, four):
    [seen, *_] = admin.page("/applications/2").xpath("//input[@name='seen']/@value")
    site.user("recruiter").submit("/decisions", id=2, deed="interview")

    refused = admin.submit("/decisions", id=2, deed="rejected", reason="No", seen=seen)

    assert "already at interview: advanced by recruiter" in words(refused)


def test_continuing_advances_those_who_passed(admin, desk, four):
    [shown] = admin.page("/jobs/1/continue").xpath("//input[@name='shown']/@value")

    admin.submit("/jobs/1/continue", shown=shown)

    assert (ids(admin, "stage=interview"), len(ids(admin, "flag=on_hold"))) == ([2], 3)
    assert admin.page("/jobs/1/board").xpath("//*[@data-stage='interview']//b/text()") == [
        "Zoë Fernwick"
    ]


def test_an_export_has_every_match_as_text(admin, four):
    admin.api("POST", "/applications/2/corrections/contact", {"name": "=2+3"})

    sheet = admin.get("/jobs/1/export?limit=1&requirement=r1").content.decode("utf-8-sig")

    rows = list(csv.DictReader(io.StringIO(sheet)))
    assert len(rows) > 1
    assert (rows[0]["Name"], rows[0]["Rank"], rows[0]["Must: Sage"]) == ("'=2+3", "1", "met")


def test_two_to_five_of_one_job_are_compared_with_quotes(admin, desk, four):
    [other] = desk.screened(cv("Imke Tamarind"))

    sage = admin.read("/jobs/1/compare?id=2&id=1")["lines"][1]

    assert [verdict["status"] for verdict in sage["verdicts"]] == ["met", "not_stated"]
    assert STRONG in admin.words("/jobs/1/compare?id=2&id=1")
    assert "Tick 2 to 5" in words(admin.get("/jobs/1/compare?id=2&id=2"))
    assert "another job" in words(admin.get(f"/jobs/1/compare?id=2&id={other}"))


def test_duplicates_are_shown_side_by_side_and_answered(admin, desk):
    desk.screened(cv(), cv(email="pat@work.example.com"))
    assert ids(admin, "flag=duplicate") == [1, 2]
    assert len(admin.page("/duplicates").find_class("paper")) == 2

    admin.submit("/duplicates", one=1, other=2, same="true")

    assert [row.id for row in desk.list()] == [1]
    assert "No duplicates are proposed" in admin.words("/duplicates")
    admin.submit("/applications/1/undo", merge="true")
    assert len(desk.list()) == 2
