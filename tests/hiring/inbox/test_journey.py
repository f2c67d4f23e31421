"""From an emailed CV to a rejection, on both databases."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from shortlist.hiring.inbox import filing, queries
from shortlist.hiring.mail.actions import approve
from shortlist.hiring.mail.tables import Mail
from shortlist.hiring.pipeline.decisions import move
from tests.hiring.desk import ROBIN, cv
from tests.letters import letter


def application():
    return letter("Application for Payroll Officer", files={"cv.txt": cv()})


def test_an_emailed_cv_is_acknowledged_replied_to_and_rejected(desk, inbox, smtp):
    inbox.receive(first := application())
    desk.work()
    desk.send()
    [thanks] = smtp.to("pat.example@example.com")
    assert thanks["In-Reply-To"] == first["Message-ID"]

    reply = inbox.receive(letter("Re: it", "In May.\0", sender="p@example.com", to=thanks))[-1]
    assert (reply.kind, reply.application, reply.waits, reply.text) == ("reply", 1, True, "In May.")
    assert desk.mails()[0].answered_at

    desk.on_all(move, [1], to="rejected", reason="Filled")
    with desk.database.write() as db:
        approve(db, [db.get(Mail, 2)], by=ROBIN, at_once=True)
    desk.send()

    assert smtp.recipients == [["pat.example@example.com"]] * 2
    thread = desk.on_one(lambda db, one, by: queries.thread(db, one, to=by), 1)
    assert {one.kind for one in thread} == {"application", "acknowledgement", "reply", "rejection"}
    assert inbox.imap.unseen() == 2


@pytest.mark.parametrize("backend", ["sqlite"], indirect=True)
def test_the_worker_reads_screens_and_acknowledges(desk, inbox, smtp):
    inbox.imap.deliver(b"Subject: Nobody\n\nHi", application())

    command = [Path(sys.executable).with_name("shortlist"), "work", "--until-idle"]
    subprocess.run(command, check=True, capture_output=True)

    assert [mail.kind for mail in inbox.all()] == ["set_aside", "application"]
    assert [(row.name, row.score is not None) for row in desk.list()] == [("Pat Example", True)]
    assert len(smtp.to("pat.example@example.com")) == 1


def test_nothing_is_read_twice_or_skipped(inbox):
    mails = [letter(text=f"Mail {n}", Message_ID="<same@example.com>") for n in range(8)]
    inbox.imap.deliver(*mails[:5])
    with ThreadPoolExecutor(2) as two:
        list(two.map(lambda _: inbox.receive(), range(2)))
    assert len(inbox.receive(b"Received: again\n" + bytes(mails[0]), mails[5])) == 6

    inbox.imap.rebuild()
    found = inbox.receive(mails[6], mails[2], mails[7])

    assert [mail.text for mail in found] == [f"Mail {n}" for n in range(8)]


def test_a_fault_in_filing_leaves_nothing_half_done(desk, inbox, monkeypatch):
    def broken(*arguments, real=filing.open_application, **options):
        real(*arguments, **options)
        raise RuntimeError

    monkeypatch.setattr(filing, "open_application", broken)

    failed, after = inbox.receive(application(), letter())

    assert (failed.kind, failed.application, failed.files[0].role) == ("set_aside", None, "cv")
    assert (after.kind, desk.list(), desk.mails()) == ("message", [], [])
