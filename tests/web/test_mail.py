"""The pages and the API of the outbox, and the links in a mail."""

import re
from email import message_from_bytes, policy

import pytest

from shortlist.hiring.pipeline.decisions import move
from tests.hiring.desk import cv, person
from tests.web.site import words

pytestmark = pytest.mark.parametrize("backend", ["sqlite"], indirect=True)


def rejected(desk, number=1, **job):
    ids = desk.screened(
        *(cv(person(n), employer=f"Mill {n}") for n in range(number)), job=desk.job(**job)
    )
    desk.on_all(move, ids, to="rejected", reason="Others are closer")


def statuses(desk):
    return [mail.status for mail in desk.mails()]


def link_in(message, word=""):
    return re.search(
        rf"https://hiring.example.com(\S*{word}\S*)", message.get_body().get_content()
    )[1]


def test_only_the_ticked_drafts_are_approved_and_a_second_click_changes_nothing(admin, desk, smtp):
    rejected(desk, 3)

    for _ in range(2):
        assert admin.submit("/outbox", id=[1, 3], deed="approve").status_code == 303

    assert statuses(desk) == ["queued", "draft", "queued"]
    assert len(desk.events(1, "mail_approved")) == 1
    assert "Tick from 1" in admin.submit("/outbox", deed="approve").text


def test_undo_withdraws_an_approved_rejection(admin, desk, smtp):
    rejected(desk)
    admin.submit("/outbox", id=1, deed="approve")
    desk.send()

    admin.submit("/applications/1/undo")

    assert (statuses(desk), smtp.messages) == (["withdrawn"], [])


def test_a_draft_that_a_colleague_has_edited_must_be_read_again(admin, desk):
    rejected(desk)
    admin.submit("/outbox/1", subject="News", body="Dear [name], <b>no</b>.", version=1)

    assert "has just been edited" in admin.submit("/outbox", id=1, deed="approve").text
    assert f"Dear {person(0)}, <b>no</b>." in admin.words("/outbox/1")


def test_with_no_server_the_page_says_so_and_offers_the_file(admin, desk):
    rejected(desk)

    shown = admin.words(
        admin.submit("/outbox", id=1, deed="approve", then="/outbox").headers["location"]
    )
    saved = message_from_bytes(admin.get("/outbox/1/eml").content, policy=policy.default)

    assert "nothing is sent" in shown
    assert saved["To"] == "Ada Oakhollow <ada.oakhollow@example.com>"
    assert statuses(desk) == ["queued"]


def test_a_blind_job_s_mail_names_nobody(admin, desk):
    rejected(desk, blind=True)

    for url in ("/outbox", "/outbox/1", "/applications/1"):
        assert "oakhollow" not in admin.get(url).text.lower()
    assert admin.get("/outbox/1/eml").status_code == 403


def test_an_applicant_s_link_leads_to_their_status_and_its_use_is_recorded(stranger, desk, smtp):
    desk.job(published=True)
    stranger.post(
        "/careers/1",
        data={"name": "Ada", "email": "ada@example.com"},
        files={"cv": ("a.txt", cv())},
    )
    desk.send()

    onward = stranger.get(link_in(smtp.messages[0])).headers["location"]

    assert "We have your application" in stranger.words(onward)
    assert desk.mails()[0].link_used_at
    assert stranger.get("/m/other").status_code == 404


def test_only_a_post_unsubscribes(admin, stranger, desk, smtp):
    desk.screened(cv())
    admin.submit("/outbox/new", id=1, kind="outreach")
    admin.submit("/outbox/1", subject="A job", body="Shall we talk?")
    admin.api("POST", "/outbox", {"messages": [1], "deed": "approve"})
    desk.send()
    url = link_in(smtp.messages[0], "unsubscribe")

    stranger.get(url)
    assert "Hear no more" in stranger.words(url)
    assert "You are unsubscribed" in words(
        stranger.post(url, data={"List-Unsubscribe": "One-Click"})
    )
    assert "They have unsubscribed" in admin.submit("/outbox/new", id=1, kind="outreach").text


def test_a_template_is_previewed_before_it_is_saved(admin, desk):
    url, typed = "/templates/rejection/relaxed", {"subject": "{{ job }}", "body": "No, {{ name }}."}

    assert "No, Ada Fernwick." in words(admin.submit(url, deed="preview", **typed))
    assert "No, Ada" not in admin.words(url)
    assert "does more than" in admin.submit(url, subject="A", body="{{ name.__class__ }}").text
    admin.submit(url, **typed)
    rejected(desk)

    assert desk.mails()[0].body == f"No, {person(0)}."


def test_a_job_s_details_reach_its_mail(admin, desk):
    desk.screened(cv())
    admin.submit("/jobs/1/mail", benefits="a bicycle", tone="formal", automatic=["reminder"])

    [mail] = admin.api("POST", "/outbox/new", {"applications": [1], "wording": "outreach"}).json()[
        "messages"
    ]

    assert "We offer a bicycle." in mail["body"]
    assert admin.read("/jobs/1/mail")["automatic"] == ["reminder"]


def test_a_forgotten_password_is_reset_by_mail_and_tells_a_stranger_nothing(
    admin, stranger, desk, smtp
):
    answers = [stranger.post("/forgot", data={"email": f"{n}@example.com"}) for n in ("admin", "x")]
    desk.send()

    [message] = smtp.messages
    onward = stranger.get(link_in(message)).headers["location"]

    assert answers[0].text == answers[1].text
    assert (
        stranger.post(onward, data={"name": "Ada", "password": "correct horse battery"}).status_code
        == 303
    )


def test_a_manager_sees_no_other_job_s_mail_and_a_recruiter_no_invitation(site, desk, smtp):
    manager, recruiter = site.user("hiring_manager"), site.user("recruiter")
    rejected(desk)

    assert manager.read("/outbox?folder=all")["items"] == []
    assert [mail["kind"] for mail in recruiter.read("/outbox?folder=all")["items"]] == ["rejection"]
    assert recruiter.get("/outbox/1/eml").status_code == 404


def test_the_home_page_counts_what_waits(admin, desk):
    rejected(desk, 2)

    assert "2 mails to approve" in admin.words("/")
