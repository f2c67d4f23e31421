"""After a corrected verdict: the applications like it, and accepting its wording."""

import pytest
from lxml import html

from tests.doubts import doubt
from tests.hiring.desk import STRONG, WEAK, cv, person
from tests.rubrics import add_checked_job
from tests.web.site import words
from tests.web.test_jobs import rubric_form

XERO, INVOICES = "Ran the payroll in Xero.", "Raised <b>invoices</b> in Xero."
URL = "/applications/1/corrections/1"
WORDING = {"wording": "Xero", "version": 1}


def correct(admin, id=1, status="met", reason="Ada Oakhollow used Xero, which is as good"):
    fix = {"requirement": "Sage", "status": status, "reason": reason}
    assert admin.api("POST", f"/applications/{id}/corrections/verdict", fix).status_code == 204


@pytest.fixture
def corrected(admin, desk):
    """The first three have Xero, the fourth nothing, and the fifth Sage too."""
    lines = XERO, INVOICES, XERO, WEAK, f"{STRONG} Also used Xero."
    cvs = (cv(person(number), line) for number, line in enumerate(lines))
    desk.screened(*cvs, job=add_checked_job(desk))
    correct(admin)
    desk.work()


def offered(admin, query=""):
    return sorted(
        one["application"]["id"] for one in admin.read(f"{URL}/similar{query}")["similar"]
    )


def meeting(admin):
    return sorted(row["id"] for row in admin.read("/jobs/1/applications?requirement=r2")["items"])


def accepted(admin):
    return admin.read("/jobs/1/rubric")["requirements"][1]["accepted"]


@pytest.mark.both_databases
def test_others_with_that_evidence_and_verdict_are_offered_and_nothing_changes(admin, corrected):
    found = admin.read(f"{URL}/similar")

    assert {one["application"]["id"]: one["quote"] for one in found["similar"]} == {
        2: INVOICES,
        3: XERO,
    }
    assert (found["was"], found["status"], found["quote"]) == ("not_stated", "met", XERO)
    assert (found["words"], found["wording"]) == ("Xero", "Xero")
    assert INVOICES in admin.words(f"{URL}/similar")
    assert offered(admin, "?words=opened+post") == [4]
    assert (meeting(admin), accepted(admin)) == ([1, 5], [])


def test_closed_corrected_and_other_jobs_applications_are_not_offered(admin, desk, corrected):
    desk.screened(cv(person(6), XERO), job=add_checked_job(desk))
    admin.api("POST", "/decisions", {"applications": [2], "deed": "withdrawn"})
    correct(admin, 3, "not_stated", "Asked, and it was only a trial")

    assert offered(admin) == []


def test_each_ticked_one_gets_a_correction_with_their_own_quote(site, admin, desk, corrected):
    sasha = site.user("recruiter", "sasha")
    [form] = sasha.page(f"{URL}/similar").xpath("//form[@id='ticked']")

    response = sasha.submit(form.action, **dict(form.form_values()) | {"id": 2, "reason": "Fine."})
    desk.work()

    assert response.status_code == 303
    second = admin.read("/applications/2")
    assert second["assessments"][-1]["verdicts"][1]["quotes"] == [
        f"Fine. The CV says: “{INVOICES}”"
    ]
    assert [one["author"] for one in second["corrections"]] == ["sasha"]
    assert [event.actor for event in desk.events(2, "corrected")] == ["sasha"]
    assert (meeting(admin), offered(admin)) == ([1, 2, 5], [3])
    assert "Tick the applications" in words(sasha.submit(form.action))


@pytest.mark.parametrize(
    ("id", "cv_id", "problem"),
    [(5, 5, "has changed"), (3, 99, "has changed"), (1, 1, "already"), (6, 6, "another job")],
)
def test_a_bulk_correction_is_refused_whole(admin, desk, corrected, id, cv_id, problem):
    desk.screened(cv(person(6), XERO), job=add_checked_job(desk))
    ticked = [{"id": 2, "cv": 2, "quote": XERO}, {"id": id, "cv": cv_id, "quote": XERO}]

    response = admin.api("POST", f"{URL}/similar", {"applications": ticked})

    assert problem in response.json()["error"]
    assert admin.read("/applications/2")["corrections"] == []


def test_a_lowered_verdict_offers_others_and_no_wording(admin, desk):
    lines = STRONG, STRONG, WEAK
    desk.screened(*(cv(person(n), one) for n, one in enumerate(lines)), job=add_checked_job(desk))
    correct(admin, status="partial", reason="Too little")

    assert (offered(admin), admin.read(f"{URL}/similar")["wording"]) == ([2], None)
    assert "corrected to met" in admin.api("POST", f"{URL}/wording", WORDING).json()["error"]


def test_a_confirmed_verdict_offers_only_the_unsure(admin, desk, monkeypatch):
    doubt(monkeypatch, "Sage", where=person(2))
    desk.screened(*(cv(person(number)) for number in range(3)), job=add_checked_job(desk))
    correct(admin, reason="It is right")

    assert offered(admin) == [3]


def test_blind_mode_names_nobody(admin, desk):
    job = add_checked_job(desk)
    admin.api("PATCH", "/jobs/1", {"blind": True})
    desk.screened(*(cv(person(n), f"{person(n)} ran Xero.") for n in range(2)), job=job)
    correct(admin)

    for path in (f"{URL}/similar", f"{URL}/offer"):
        page = admin.get(path).text
        assert "Candidate 2" in page and "Xero" in page
        assert "Oakhollow" not in page


def test_a_wording_is_previewed_and_only_then_accepted(admin, desk, corrected):
    assert not admin.page(f"{URL}/similar").xpath(f"//form[@action='{URL}/wording']")

    shown = html.fromstring(admin.submit(f"{URL}/wording/preview", **WORDING).text)

    assert "“Sage” accepts “Xero”: met" in shown.text_content()
    assert (meeting(admin), accepted(admin)) == ([1, 5], [])

    [form] = shown.xpath("//form")
    admin.submit(form.action, **dict(form.form_values()))
    desk.screened(cv(person(6), XERO), job=1)

    assert (meeting(admin), accepted(admin)) == ([1, 2, 3, 5, 6], ["Xero"])
    assert admin.read("/jobs/1/rubric?version=1")["requirements"][1]["accepted"] == []
    assert admin.read("/jobs/1/rubric")["requirements"][1]["doubtful"]


def test_a_wording_that_is_unfit_or_stale_is_refused(admin, corrected):
    for change, problem in [
        ({"wording": "native English speaker"}, "protected trait"),
        ({"wording": "Oakhollow's Xero"}, "name the candidate"),
        ({"wording": "sage"}, "already"),
        ({"wording": "of the"}, "No CV could show"),
        ({"wording": " "}, "wording is missing"),
        ({"version": 7}, "Someone has changed the rubric"),
    ]:
        for path in ("wording", "wording/preview"):
            assert problem in admin.api("POST", f"{URL}/{path}", WORDING | change).json()["error"]
    assert accepted(admin) == []


def test_the_proposed_wording_keeps_the_years_that_were_asked(admin, desk):
    desk.screened(cv(work=XERO), job=add_checked_job(desk))
    admin.api("PUT", "/jobs/1/rubric", {"requirements": [{"text": "3 years of Sage"}]})
    desk.work()
    fix = {"requirement": "3 years of Sage", "status": "met", "reason": "Xero counts"}
    admin.api("POST", "/applications/1/corrections/verdict", fix)

    assert admin.read(f"{URL}/similar")["wording"] == "3 years of Xero"


def test_wordings_are_kept_added_and_removed_by_the_rubrics_page_and_api(admin, desk):
    add_checked_job(desk)

    def put(**sage):
        rows = [{"text": "Excel"}, {"id": "r2", "text": "Sage"} | sage]
        admin.api("PUT", "/jobs/1/rubric", {"requirements": rows})
        return accepted(admin)

    def save(typed=None):
        fields = rubric_form(admin)
        if typed is not None:
            fields["accepted"][1] = typed
        assert admin.submit("/jobs/1/rubric", **fields).status_code == 303
        return accepted(admin)

    assert put(accepted=["Xero", "Iris"]) == put() == save() == ["Xero", "Iris"]
    assert save("Iris\r\n\r\nQuickBooks") == ["Iris", "QuickBooks"]
    assert save("") == []
    assert (put(accepted=["Xero"]), put(text="Python")) == (["Xero"], [])
