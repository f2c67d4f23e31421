import re

import pytest

from shortlist.errors import ForbiddenError, UserError
from shortlist.hiring.actors import Actor, agent
from shortlist.hiring.mail import actions, outbox, tracking
from shortlist.hiring.mail.model import Wording
from shortlist.hiring.mail.routine import remind_some
from shortlist.hiring.pipeline.flow import hold, release
from shortlist.hiring.pipeline.undoing import undo
from tests.hiring.desk import ROBIN, cv
from tests.hiring.mail.support import HELLO, PAT, only_sqlite, text

pytestmark = only_sqlite


def test_by_default_only_the_forms_acknowledgement_goes_by_itself(desk, smtp):
    job = desk.job()
    secret = desk.apply(job)
    desk.screened(cv("Ada Fernwick"), job=job)
    desk.on_all(hold, [1, 2])
    desk.send()

    assert desk.kinds() == [("acknowledgement", "sent")]
    [message] = smtp.to(PAT)
    assert message["Subject"] == "We have your application for Payroll Officer"
    assert message["Auto-Submitted"] == "auto-generated"
    [link] = re.findall(r"https://hiring\.example\.com/m/(\S+)", text(message))
    assert desk.ask(lambda db: outbox.link_of(tracking.by_link(db, link)))[1] == f"/status/{secret}"
    assert "- [x] Acknowledged" in desk.show(1).checklist
    assert "Acknowledged" not in desk.show(2).checklist


def test_a_job_can_add_kinds_but_never_for_the_uploaded(desk, smtp):
    job = desk.job()
    desk.on_job(actions.set_job_mail, job, {"automatic": ["passed", "on_hold"]})
    desk.apply(job)
    desk.screened(cv("Ada Fernwick"), job=job)
    desk.on_all(hold, [1, 2])
    desk.on_all(release, [1])
    desk.wait(minutes=10)
    desk.send()
    assert desk.kinds() == [("passed", "sent"), ("on_hold", "withdrawn")]
    assert smtp.recipients == [[PAT]]


def test_a_rejection_waits_ten_minutes_after_approval(desk, smtp):
    desk.reject(desk.people(PAT))
    desk.send()
    assert desk.kinds() == [("rejection", "draft")]

    desk.approve([1])
    desk.wait(minutes=9)
    desk.send()
    assert "- [ ] Decision sent" in desk.show(1).checklist
    desk.wait(minutes=1)
    desk.send()
    assert "Too little payroll" not in text(*smtp.to(PAT))
    assert "- [x] Decision sent" in desk.show(1).checklist


def test_undo_withdraws_the_rejection_and_nobody_is_told_twice(desk, smtp):
    desk.reject(ids := desk.screened(cv()))
    desk.approve([1])
    desk.on_one(undo, 1)
    desk.wait(minutes=10)
    desk.send()
    assert (desk.statuses(), smtp.messages) == (["withdrawn"], [])

    desk.reject(ids)
    desk.approve([2], at_once=True)
    desk.send()
    desk.on_one(undo, 1)
    desk.reject(ids)
    assert (desk.statuses(), len(smtp.messages)) == (["withdrawn", "sent", "held"], 1)


def test_one_person_with_two_applications_gets_one_rejection(desk):
    desk.reject(desk.people(PAT, PAT))
    assert desk.statuses() == ["draft", "held"]


def test_a_double_click_writes_one_mail(desk):
    ids, typed = desk.people(PAT), Wording(subject="Two  spaces", body="One\r\nTwo")
    assert desk.write(ids, typed) == desk.write(ids, typed) == [1]


def test_an_edit_takes_back_the_approval(desk):
    [id] = desk.queued(PAT)
    desk.on_mail(actions.edit, id, HELLO, by=ROBIN)
    with pytest.raises(UserError, match="has just been edited"):
        desk.approve([id], versions={id: 1})
    assert desk.statuses() == ["draft"]


def test_only_a_person_who_manages_the_job_approves(desk):
    ids = desk.write(desk.people(PAT))
    with pytest.raises(UserError, match="Only a person"):
        desk.approve(ids, by=agent("mail"))
    with pytest.raises(ForbiddenError):
        desk.approve(ids, by=Actor("ira", role="interviewer"))
    assert desk.mails(Actor("max", role="hiring_manager", jobs=frozenset([2]))) == []


def test_unsubscribing_stops_outreach_and_its_reminder(desk, smtp):
    [first] = desk.screened(cv())
    [second], [third] = desk.screened(cv(phone="020 7946 0000")), desk.people(PAT.upper())
    desk.approve(desk.draft([first], "outreach"))
    desk.send()
    desk.approve(desk.draft([second], "outreach"))
    [message] = smtp.messages
    url = message["List-Unsubscribe"].strip("<>")
    assert url in text(message)
    assert message["List-Unsubscribe-Post"] == "List-Unsubscribe=One-Click"

    desk.do(lambda db: tracking.unsubscribe(db, tracking.by_tag(db, url.split("/")[-2])))
    desk.wait(hours=48)
    remind_some(desk.database)
    assert desk.statuses() == ["sent", "withdrawn"]
    with pytest.raises(UserError, match="unsubscribed"):
        desk.draft([third], "outreach")


def test_there_is_one_reminder_after_48_hours(desk, smtp):
    desk.on_job(actions.set_job_mail, desk.job(), {"automatic": ["reminder"]})
    desk.apply(1)
    desk.approve(desk.write([1], awaits_answer=True))
    for hours, sent in ((0, 1), (47, 1), (1, 2), (100, 2)):
        desk.wait(hours=hours)
        remind_some(desk.database)
        desk.send()
        assert len(smtp.messages) == sent
    first, reminder = smtp.to(PAT)
    assert reminder["Subject"] == "Reminder: Hello"
    assert reminder["In-Reply-To"] == first["Message-ID"]


@pytest.mark.parametrize("news", [tracking.answered, lambda db, m: tracking.bounced(db, m, "No.")])
def test_an_answer_or_a_bounce_withdraws_the_reminder(desk, smtp, news):
    [id] = desk.queued(PAT, awaits_answer=True)
    desk.send()
    desk.wait(hours=48)
    remind_some(desk.database)
    assert desk.kinds()[1] == ("reminder", "draft")
    desk.on_mail(news, id)
    assert desk.kinds()[1] == ("reminder", "withdrawn")


def test_a_mail_sent_by_hand_gets_its_reminder_at_the_same_address(desk, smtp):
    ids = desk.write(desk.people(PAT), awaits_answer=True, address="home@example.com")
    desk.on_mails(actions.mark_sent, ids)
    desk.wait(hours=48)
    remind_some(desk.database)
    desk.approve([2])
    desk.send()
    assert smtp.recipients == [["home@example.com"]]


def test_open_tracking_is_opt_in(desk, smtp, monkeypatch):
    desk.queued(PAT)
    desk.send()
    monkeypatch.setenv("SHORTLIST_MAIL_TRACK_OPENS", "true")
    desk.queued(PAT, wording=Wording(subject="Hello", body="<b>Text</b>"))
    desk.send()

    plain, tracked = smtp.messages
    assert plain.get_content_type() == "text/plain"
    html = tracked.get_body(["html"]).get_content()
    tag = re.match(r'&lt;b&gt;Text&lt;/b&gt;<img src="https://[^/]+/mail/(\w+)/open.gif"', html)[1]
    desk.do(lambda db: tracking.opened(db, tracking.by_tag(db, tag)))
    assert [bool(m.opened_at and m.delivered_at) for m in desk.mails()] == [False, True]
