"""The rubric beside its advert, and what a person decides there."""

import pytest

from shortlist.postings.model import Requirement
from shortlist.web.advert_view import Advert
from shortlist.wording import SELDOM_WRITTEN
from tests.hiring.desk import cv, person
from tests.rubrics import PAYROLL, VAN, WEEKENDS, WELDING, add_checked_job, rubric
from tests.web.site import words
from tests.web.test_jobs import rubric_form


@pytest.fixture
def job(desk):
    return add_checked_job(desk)


def stored(admin, field):
    return [one[field] for one in admin.read("/jobs/1/rubric")["requirements"]]


def asked(stranger):
    return stranger.page("/careers/1").xpath("//legend/text()")


def test_each_sentence_shows_what_was_made_of_it(admin, job):
    page = admin.page("/jobs/1/rubric")

    assert [(one.text, one.get("data-uses")) for one in page.xpath("//*[@data-sentence]")] == [
        ("Payroll Officer", ""),
        ("We pay 900 people, in Excel and on time.", ""),
        (PAYROLL, "must nice"),
        ("Requirements:", ""),
        ("Excel", "must"),
        ("Basic numeracy", "must"),
        (WELDING, ""),
        (WEEKENDS, "condition"),
        (VAN, "condition"),
    ]
    assert page.xpath("//ul/li/@data-sentences") == ["2", "2", "4", "5", "7", "8"]


def test_words_are_found_across_wrapped_lines_and_not_inside_others():
    advert = Advert(rubric("Excellent pay\nYou need payroll\nexperience.\n\n- "))

    assert advert.of_requirements == [[1, 2], [], [], []]


def test_sources_are_lit_in_an_advert_with_markup_and_lost_line_breaks():
    posting = (
        "Join our firm.You have run a **payroll** in [Sage](https://example.com).\n1. Excel\tE"
    )
    advert = Advert(rubric(posting))

    assert [[one.text for one in line.sentences] for line in advert.lines] == [
        ["Join our firm."],
        [PAYROLL],
        ["Excel", "E"],
    ]
    assert advert.of_requirements == [[1], [1], [2], []]


def test_a_clicked_sentence_is_a_source_though_the_advert_has_markup_in_it(admin, desk):
    add_checked_job(desk, posting="You can **weld** well.")

    edit = [{"text": "Welding", "source": "You can weld well."}]
    admin.api("PUT", "/jobs/1/rubric", {"requirements": edit})

    assert stored(admin, "source") == ["You can weld well."]


def test_without_a_posting_there_is_no_advert(admin, desk):
    add_checked_job(desk, posting="")

    assert not admin.page("/jobs/1/rubric").find_class("advert")


def test_saving_clears_the_doubts_and_scores_nobody_again(admin, desk, job):
    desk.screened(cv(), job=job)
    assert "1 requirement to check" in admin.words("/jobs/1/rubric")

    admin.submit("/jobs/1/rubric", **rubric_form(admin))

    expected = rubric().model_dump()
    expected["requirements"][1]["doubtful"] = False
    assert admin.read("/jobs/1/rubric") == expected
    assert (admin.read("/jobs/1")["rubric_version"], desk.take()) == (1, None)
    assert "Check this" not in admin.words("/jobs/1/rubric")


def test_a_tick_decides_what_is_assumed_and_else_new_words_do(admin, job, monkeypatch):
    monkeypatch.setattr(
        "shortlist.hiring.jobs.rubric_edit.is_assumed", lambda text, _: text == "English"
    )
    texts = ["Payroll experience", "English", "Excel", "Calculus"]

    admin.submit("/jobs/1/rubric", **rubric_form(admin) | {"text": texts, "assumed": ["3", "4"]})

    assert stored(admin, "assumed") == [False, True, True, False]
    assert stored(admin, "source") == [PAYROLL, PAYROLL, "", "Basic numeracy"]
    admin.submit("/jobs/1/rubric", **rubric_form(admin) | {"assumed": []})
    assert stored(admin, "assumed") == [False] * 4


def test_the_api_keeps_what_an_edit_leaves_out_and_takes_back_what_it_gave(admin, job):
    given = admin.read("/jobs/1/rubric")["requirements"]
    saved = admin.api("PUT", "/jobs/1/rubric", {"requirements": given})
    assert saved.json() == {"rubric_version": 1, "rescoring": 0}
    assert stored(admin, "doubtful") == [False] * 4

    edit = [{"text": "Basic numeracy"}, {"text": "Welding", "source": f"{WELDING}\nMade up."}]
    admin.api("PUT", "/jobs/1/rubric", {"requirements": edit})

    assert stored(admin, "assumed") == [True, False]
    assert stored(admin, "source") == ["Basic numeracy", WELDING]


def test_the_form_asks_only_what_is_ticked(admin, stranger, job):
    assert asked(stranger) == ["Do you have a van?"]

    admin.submit("/jobs/1/rubric", **rubric_form(admin) | {"ask": ["1"]})

    assert asked(stranger) == ["Are you available to work weekends?"]


def test_the_api_asks_plain_conditions_and_obeys_objects(admin, stranger, job):
    def put(*conditions):
        edit = {"requirements": [{"text": "Sage"}], "conditions": conditions}
        return admin.api("PUT", "/jobs/1/rubric", edit)

    put(WEEKENDS, VAN)
    assert asked(stranger) == ["Are you available to work weekends?", "Do you have a van?"]
    put({"text": WEEKENDS, "question": "Sundays too?"}, {"text": VAN, "question": None})
    assert asked(stranger) == ["Sundays too?"]
    assert "protected trait" in put({"text": VAN, "question": "Are you under 30 years old?"}).text
    assert "question is missing" in put({"text": VAN}).text


def test_someone_who_was_asked_nothing_is_neither_eligible_nor_not(admin, stranger, job):
    admin.submit("/jobs/1/rubric", **rubric_form(admin) | {"ask": []})
    form = {"name": "Pat Example", "email": "pat@example.com"}

    stranger.post("/careers/1", data=form, files={"cv": ("cv.txt", cv())})

    [row] = admin.read("/jobs/1/applications?eligible=not_asked")["items"]
    assert (row["eligible"], admin.read("/applications/1")["answers"]) == (None, [])


def test_lists_show_labels_and_the_review_shows_the_text(admin, desk, job, monkeypatch):
    desk.screened(cv(person(0)), cv(person(1), "Opened the post."), job=job)
    monkeypatch.setattr(Requirement, "label", property(lambda one: f"Label {one.id}"))

    for url in ("/jobs/1", "/jobs/1/compare?id=1&id=2"):
        assert admin.page(url).xpath("//*[@title='Payroll experience']/text()") == ["Label r1"]
    review = words(admin.page("/applications/1"))
    assert "Payroll experience" in review and "Label r1" not in review
    assert review.count(SELDOM_WRITTEN) == 1
