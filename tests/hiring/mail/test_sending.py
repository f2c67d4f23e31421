import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from email import message_from_bytes, policy
from signal import SIGKILL
from threading import Barrier, Event

import pytest

from shortlist.errors import UserError
from shortlist.hiring.mail import actions, sending, tracking
from shortlist.hiring.mail.envelopes import as_eml
from shortlist.hiring.mail.queries import NO_PUBLIC_URL, NO_SERVER
from shortlist.hiring.mail.routine import remind_some
from shortlist.hiring.pipeline import presence
from shortlist.store.backup import back_up, restore
from shortlist.store.database import Database
from shortlist.store.engines import sqlite_engine
from tests.hiring.desk import ROBIN
from tests.hiring.mail.support import PAT, Office, only_sqlite, text
from tests.mail_servers import free_port

THREE = ADA, BEA, CAL = "ada@example.com", "bea@example.com", "cal@example.com"
WORK = [sys.executable, "-c", "from shortlist.cli import app; app()", "work", "--until-idle"]


def test_two_approvals_and_two_senders_at_once_send_each_mail_once(desk, smtp):
    ids, both = desk.write(desk.people(*THREE)), Barrier(2)

    def click(_):
        both.wait()
        approved = desk.approve(ids)
        desk.send()
        return approved

    with ThreadPoolExecutor(2) as threads:
        assert sorted(threads.map(click, range(2))) == [[], ids]
    assert desk.approve(ids, at_once=True) == []
    desk.send()

    assert sorted(smtp.recipients) == [[ADA], [BEA], [CAL]]
    assert desk.statuses() == ["sent"] * 3


@only_sqlite
@pytest.mark.parametrize("at", ["RCPT", "DATA"])
def test_one_refusal_of_three_needs_attention_and_is_retried_alone(desk, smtp, at):
    ids = desk.queued(*THREE)
    smtp.refuse(BEA, times=1, at=at)
    desk.send()
    assert desk.statuses() == ["sent", "failed", "sent"]
    assert desk.mails()[1].cause == "The mail server refused it: 550 5.1.1 No such user."

    desk.on_mails(actions.retry, ids)
    desk.send()
    assert smtp.recipients == [[ADA], [CAL], [BEA]]


@only_sqlite
def test_a_temporary_failure_is_retried_later_and_then_given_up(desk, smtp, monkeypatch):
    monkeypatch.setattr(sending, "RETRY_SECONDS", (0, 60))
    desk.queued(*THREE)
    smtp.delay(ADA, 1), smtp.delay(BEA, 2), smtp.delay(CAL, 3)
    desk.send()
    assert desk.statuses() == ["sent", "queued", "queued"]

    desk.wait(seconds=60)
    desk.send()
    assert desk.statuses() == ["sent", "sent", "failed"]
    assert desk.mails()[2].cause == "The mail server put it off: 451 4.7.1 Try again later."
    assert smtp.recipients == [[ADA], [BEA]]


@only_sqlite
def test_a_bad_address_needs_attention_until_it_is_corrected(desk, smtp):
    ids = desk.queued(None, "pat@example", f"{ADA}, {BEA}", f"{ADA}\nBcc: {BEA}")
    desk.send()
    assert (desk.statuses(), smtp.messages) == (["failed"] * 4, [])

    desk.on_mail(lambda db, mail: setattr(mail.application.candidate, "email", PAT), ids[1])
    desk.on_mails(actions.retry, ids[1:2])
    desk.send()
    assert smtp.recipients == [[PAT]]


@only_sqlite
def test_an_address_that_changes_after_approval_needs_a_new_one(desk, smtp):
    [id] = desk.queued(PAT)
    desk.on_mail(lambda db, mail: setattr(mail.application.candidate, "email", ADA), id)
    desk.send()
    assert (desk.statuses(), smtp.messages) == (["draft"], [])


@only_sqlite
def test_a_lost_reply_is_unknown_until_there_is_news_of_it(desk, smtp):
    ids = desk.queued(*THREE)
    smtp.drop(BEA)
    desk.send()
    desk.wait(days=1)
    desk.approve(ids, at_once=True)
    desk.send()
    assert desk.statuses() == ["sent", "unknown", "sent"]
    assert smtp.recipients == [[ADA], [BEA], [CAL]]

    desk.on_mail(tracking.answered, ids[1])
    assert desk.statuses() == ["sent"] * 3


@only_sqlite
@pytest.mark.parametrize("fault", ["down", "sender", "sign-in", "no sender"])
def test_a_fault_of_the_server_keeps_every_mail_queued(desk, smtp, monkeypatch, fault):
    desk.queued(ADA, BEA)
    with monkeypatch.context() as broken:
        if fault == "down":
            broken.setenv("SHORTLIST_SMTP_URL", f"smtp://127.0.0.1:{free_port()}")
        elif fault == "sender":
            smtp.refuse("jobs@example.com", times=1, at="MAIL")
        elif fault == "sign-in":
            smtp.refuse(ADA, "530 5.7.0 Authentication required", times=1)
        else:
            broken.delenv("SHORTLIST_MAIL_FROM")
        desk.send()
    assert [(mail.status, bool(mail.cause)) for mail in desk.mails()] == [("queued", True)] * 2

    desk.send()
    assert [(mail.status, mail.cause) for mail in desk.mails()] == [("sent", None)] * 2
    assert smtp.recipients == [[ADA], [BEA]]


@only_sqlite
def test_the_rate_is_kept_and_an_invitation_goes_first(desk, smtp, monkeypatch):
    monkeypatch.setenv("SHORTLIST_MAIL_PER_MINUTE", "2")
    desk.queued(*THREE)
    desk.invite(PAT)
    with presence.present(desk.database) as name:
        sender = sending.Sender(desk.database, name, Event())
        sender.send_some(), sender.send_some()
        assert smtp.recipients == [[PAT], [ADA]]
        desk.wait(seconds=61)
        sender.send_some()
    assert desk.statuses() == ["sent"] * 4


@only_sqlite
def test_with_no_server_it_stays_and_can_be_saved(desk):
    [id] = desk.queued(PAT)
    desk.send()
    [mail] = desk.mails()
    assert (mail.status, mail.cause, mail.sent_at) == ("queued", NO_SERVER, None)

    saved = message_from_bytes(desk.on_mail(as_eml, id, to=ROBIN), policy=policy.default)
    assert (saved["To"], saved["Subject"]) == (f"Pat Example <{PAT}>", "Hello")
    assert (saved["X-Unsent"], text(saved)) == ("1", "A word from us.\r\n")


@only_sqlite
def test_a_saved_mail_that_was_answered_is_not_sent_again(desk, smtp):
    [id] = desk.queued(PAT)
    desk.on_mail(tracking.answered, id)
    desk.send()
    assert (desk.statuses(), smtp.messages) == (["withdrawn"], [])


def test_a_link_holds_a_mail_until_there_is_a_public_url(desk, smtp, monkeypatch):
    with monkeypatch.context() as unset:
        unset.delenv("SHORTLIST_PUBLIC_URL")
        desk.invite(ADA)
        desk.queued(PAT)
        desk.send()
        assert [(m.status, m.cause) for m in desk.mails()] == [
            ("held", NO_PUBLIC_URL),
            ("sent", None),
        ]
        with pytest.raises(UserError, match="SHORTLIST_PUBLIC_URL"):
            desk.on_mail(as_eml, 1, to=ROBIN)
    desk.send()
    assert smtp.recipients == [[PAT], [ADA]]


@only_sqlite
def test_a_restore_sends_nothing_that_may_have_gone(desk, smtp, tmp_path):
    desk.queued(CAL, awaits_answer=True)
    desk.send()
    desk.wait(hours=48)
    desk.queued(ADA)
    desk.write(desk.people(BEA))
    back_up(desk.database, tmp_path / "backup")

    with Database.open(sqlite_engine(tmp_path / "new")) as database:
        restore(tmp_path / "backup", database, sending.distrust_restored)
        remind_some(database)
        (restored := Office(database)).send()
        assert restored.statuses() == ["sent", "unknown", "draft"]
        assert "after the backup" in restored.mails()[2].cause
    assert smtp.recipients == [[CAL]]


@only_sqlite
def test_a_worker_killed_in_a_batch_leaves_one_unknown_and_no_duplicate(desk, smtp):
    addresses = [f"person{number}@example.com" for number in range(6)]
    desk.queued(*addresses)
    smtp.stall(addresses[2])
    with subprocess.Popen(WORK, process_group=0) as worker:
        stalled = smtp.stalled.wait(120)
        os.killpg(worker.pid, SIGKILL)
    assert stalled
    smtp.resume.set()

    subprocess.run(WORK, check=True, timeout=120)
    assert smtp.recipients == [[address] for address in addresses]
    assert desk.statuses() == ["sent", "sent", "unknown", "sent", "sent", "sent"]
