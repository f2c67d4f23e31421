"""Setting a job up, and adding CVs to it."""

import json
from datetime import timedelta
from threading import Timer

import pytest
from lxml import html

from shortlist.hiring.uploads import queries
from tests.documents.builders import packed
from tests.hiring.desk import POSTING, cv, person
from tests.web.site import words


def rubric_form(admin):
    fields = {}
    form = admin.page("/jobs/1/rubric").get_element_by_id("rubric")
    for template in form.xpath("//template"):
        template.drop_tree()
    for name, value in form.form_values():
        fields.setdefault(name, []).append(value)
    return fields


@pytest.mark.parametrize("as_file", [False, True])
def test_a_posting_becomes_a_draft_with_a_team_and_a_rubric_to_check(admin, as_file):
    given = {"files": {"file": ("a.txt", POSTING)}} if as_file else {"posting": f"# {POSTING}"}

    made = admin.submit("/jobs/new", team=[admin.id], **given)

    assert made.headers["location"] == "/jobs/1/rubric"
    assert rubric_form(admin)["text"] == ["Payroll experience", "Sage", "Excel"]
    assert (admin.read("/jobs/1")["state"], admin.read("/jobs/1/team")["total"]) == ("draft", 1)
    admin.submit("/jobs/1/rubric", **rubric_form(admin), open="yes")
    job = admin.read("/jobs/1")
    assert (job["state"], job["rubric_version"]) == ("open", 1)
    assert job["description"] == "## Requirements\n\n- Payroll experience\n- Sage\n- Excel"


def test_a_posting_that_cannot_be_used_says_why(admin):
    assert "Paste the posting or choose" in words(admin.submit("/jobs/new"))
    assert "cannot be read" in words(
        admin.submit("/jobs/new", {"file": ("a.pdf", b"%PDF-1.7 cut")})
    )


def test_the_settings_form_sets_and_clears(admin, desk):
    desk.job(location="Leeds", blind=True)
    form = dict(admin.page("/jobs/1/settings").find_class("sections")[0].form_values())
    del form["blind"]

    admin.submit(
        "/jobs/1/settings", **form | {"location": "", "pay_min": "18.5", "published": "on"}
    )

    job = admin.read("/jobs/1")
    assert [job[key] for key in ("location", "pay_min", "blind", "published")] == [
        None,
        18.5,
        False,
        True,
    ]
    assert "title is missing" in words(admin.submit("/jobs/1/settings", **form | {"title": " "}))


def test_a_preview_says_who_moves_and_why_and_saving_bears_it_out(admin, desk):
    works = ["Ran the payroll in Sage and Excel.", "Ran the payroll in Xero.", "Opened the post."]
    job = desk.job(shortlist_size=1)
    desk.screened(*(cv(person(n), work) for n, work in enumerate(works)), job=job)
    form = rubric_form(admin) | {"text": ["Payroll experience", "Xero", ""]}
    edit = {"requirements": [{"text": "Payroll experience"}, {"text": "Xero"}]}

    shown = words(admin.submit("/jobs/1/rubric/preview", **form))
    shifts = admin.api("POST", "/jobs/1/rubric/preview", edit).json()["shifts"]

    assert f"{person(1)} Enters 2 → 1" in shown and f"{person(0)} Leaves 1 → 2" in shown
    assert "New must-have “Xero”: met" in shown and "“Sage” no longer counts: it was met" in shown
    assert [s["why"][0].partition(" (")[0] for s in shifts if s["way"] == "enters"] == [
        "New must-have “Xero”: met"
    ]
    assert admin.read("/jobs/1")["rubric_version"] == 1
    admin.submit("/jobs/1/rubric", **form)
    desk.work()
    assert {s["application"]["id"]: (s["rank"], s["score"]) for s in shifts} == {
        row.id: (row.rank, row.score)
        for row in desk.list()
        if row.id != 3  # Who stays second.
    }


def test_a_preview_lists_new_advice_and_lapsing_corrections_at_the_same_rank(admin, desk):
    desk.screened(cv(work="Ran the payroll in Excel."))
    seen = {"requirement": "Sage", "status": "met", "reason": "Seen"}
    admin.api("POST", "/applications/1/corrections/verdict", seen)
    desk.work()
    form = rubric_form(admin) | {"text": ["Payroll experience", "Xero", "Excel"]}

    shown = words(admin.submit("/jobs/1/rubric/preview", **form))

    assert "1 corrected verdict would stop counting" in shown
    assert "Stays 1 → 1" in shown and "Advance → Ask" in shown
    assert "New must-have “Xero”: not stated" in shown
    admin.submit("/jobs/1/rubric", **form)
    desk.work()
    assert "A correction does not count now" in admin.words("/applications/1")


@pytest.mark.parametrize(
    ("changes", "said"),
    [
        ({"text": ["", "", ""]}, "at least one requirement"),
        ({"text": ["Sage", "SAGE", "Excel"]}, "is there twice"),
        ({"text": ["Must be under 30 years old", "", ""]}, "protected trait"),
        ({"skills": "-1"}, "the skills should be greater than or equal to 0"),
        ({"version": "7"}, "Someone has changed the rubric"),
    ],
)
def test_a_bad_rubric_is_refused_with_its_cause(admin, desk, changes, said):
    desk.job()

    assert said in words(admin.submit("/jobs/1/rubric", **rubric_form(admin) | changes))
    assert admin.read("/jobs/1")["rubric_version"] == 1


def test_every_dropped_file_is_accounted_for(admin, desk):
    desk.job()
    archive = packed({"a.txt": cv(), "copy.txt": cv(), "__MACOSX/._a.txt": "litter"})
    files = {"cvs.zip": archive, "in/twin.txt": cv(email="pat@work.example.com")}
    files |= {"cut.pdf": b"%PDF-1.7 cut", "huge.pdf": b"a" * 26 * 2**20, "in/.DS_Store": "litter"}

    run = admin.submit("/jobs/1/runs", [("files", pair) for pair in files.items()])
    desk.work()

    assert {one["file"]: one["outcome"] for one in admin.read("/runs/1/files")["items"]} == {
        "cvs.zip/a.txt": "added",
        "cvs.zip/copy.txt": "copy",
        "in/twin.txt": "proposed",
        "cut.pdf": "failed",
        "huge.pdf": "refused",
    }
    page = admin.words(run.headers["location"])
    assert "damaged or cut short" in page and "larger than the limit" in page


def test_the_strip_shows_each_agent_waiting_working_or_done(admin, desk):
    admin.api("POST", f"/jobs/{desk.job()}/applications", files={"files": ("a.txt", cv())})

    def states():
        return " ".join(step["state"] for step in admin.read("/runs/1")["steps"])

    seen = [states()]
    while taken := desk.take():
        desk.finish(*taken)
        seen.append(states())

    assert seen == [
        "working waiting waiting waiting",
        "done working waiting waiting",
        "done done working working",
        "done done done done",
    ]
    strip, end, _ = admin.get("/runs/1/events").text.split("\n\n")
    assert len(html.fromstring(json.loads(strip.removeprefix("data: "))).find_class("done")) == 4
    assert end.startswith("event: done")


def test_a_stream_ends_when_its_reader_is_switched_off(site, admin, desk):
    rae = site.user("recruiter")
    rae.api("POST", f"/jobs/{desk.job()}/applications", files={"files": ("a.txt", cv())})
    Timer(1, admin.api, ["PATCH", f"/users/{rae.id}", {"active": False}]).start()

    assert "event: done" not in rae.get("/runs/1/events").text


def test_an_upload_that_stopped_half_way_says_so(admin, desk, monkeypatch):
    desk.job()
    admin.submit("/jobs/1/runs", parts=2)
    admin.submit("/runs/1", {"files": ("a.txt", cv())})
    assert admin.read("/runs/1")["upload"] == "arriving"

    monkeypatch.setattr(queries, "SILENCE", timedelta(0))

    assert "some files never arrived" in admin.words("/runs/1")


def test_the_api_describes_each_of_its_routes(stranger):
    described = stranger.get("/openapi.json").json()

    operations = [one for path in described["paths"].values() for one in path.values()]
    assert all(path.startswith("/api/v1/") for path in described["paths"])
    assert all(one["security"] == [{"HTTPBearer": []}] for one in operations)
    assert len({one["operationId"] for one in operations}) == len(operations) > 40
