import pytest

from shortlist.connectors.mail import imap as connector
from shortlist.errors import ForbiddenError, UserError
from shortlist.hiring.accounts.actions import invite
from shortlist.hiring.accounts.model import NewUser
from shortlist.hiring.actors import Actor
from shortlist.hiring.inbox import actions, queries
from shortlist.hiring.jobs.actions import edit_job, set_state
from shortlist.hiring.jobs.queries import get_job
from shortlist.hiring.mail.actions import set_job_mail
from shortlist.hiring.mail.model import Wording
from shortlist.hiring.pipeline.queries import get_application
from tests.documents.builders import pdf
from tests.hiring.desk import FAIR, ROBIN, cv
from tests.letters import letter, plain_report, status_report

pytestmark = pytest.mark.parametrize("backend", ["sqlite"], indirect=True)
JOB, AGENCY = "Payroll Officer", "Kim Agent <kim@agency.example.com>"
INVOICE = pdf("BT /F1 12 Tf 72 700 Td (Invoice 42. One advertisement. Total due: 300.) Tj ET")


def job(db):
    return get_job(db, 1)


@pytest.fixture
def thanks(desk, inbox, smtp):
    """The acknowledgement of application 1."""
    inbox.receive(letter(JOB, files={"cv.txt": cv()}))
    desk.send()
    return smtp.messages[0]


def test_a_cv_for_no_clear_job_waits_until_a_person_chooses(desk, inbox):
    [mail] = inbox.receive(letter("My CV", files={"cv.txt": cv()}))
    assert (mail.waits, desk.list(), desk.mails()) == (True, [], [])
    with pytest.raises(ForbiddenError):
        inbox.act(
            actions.choose_job, 1, job, by=Actor("lee", role="hiring_manager", jobs=frozenset([1]))
        )

    inbox.act(actions.choose_job, 1, job)

    with pytest.raises(UserError, match="no CV that is still"):
        inbox.act(actions.choose_job, 1, job)
    assert (inbox.all()[0].waits, len(desk.list()), len(desk.mails())) == (False, 1, 1)


def test_a_cv_for_a_closed_job_waits(desk, inbox):
    desk.on_job(set_state, 1, "closed")

    [mail] = inbox.receive(letter(JOB, files={"cv.txt": cv()}))

    assert (mail.waits, mail.cause) == (True, "It has a CV for Payroll Officer, which is closed.")


@pytest.mark.parametrize("sender", [AGENCY, "kim@agency.example.com"])
def test_an_agency_is_thanked_and_is_not_taken_for_the_candidate(desk, inbox, sender):
    inbox.receive(letter(JOB, sender=sender, files={"cv.txt": cv(email="")}))

    assert [(row.name, row.email) for row in desk.list()] == [("Pat Example", None)]
    assert [mail.to for mail in desk.mails()] == ["kim@agency.example.com"]


def test_a_colleague_forwards_a_mail_with_a_cv_and_nobody_is_thanked(desk, inbox):
    with desk.database.write() as db:
        invite(db, NewUser(email="lee@example.com", role="recruiter"), by=ROBIN)
    forward = letter("Fwd", "See this.", sender="lee@example.com")
    forward.add_attachment(letter("Hi", f"I am applying for {JOB}.", files={"cv.txt": cv()}))

    inbox.receive(forward)

    assert [row.email for row in desk.list()] == ["pat.example@example.com"]
    assert "acknowledgement" not in [mail.kind for mail in desk.mails()]


@pytest.mark.parametrize("names", [("Pat Example", "Sam Example"), ("", "")])
def test_several_peoples_cvs_wait_until_each_is_taken(desk, inbox, names):
    files = {"a.txt": cv(names[0], email=""), "b.txt": cv(names[1], FAIR, email="")}
    inbox.receive(letter(JOB, sender=AGENCY, files=files))

    for taken in range(2):
        assert (inbox.all()[0].waits, len(desk.list())) == (True, taken)
        inbox.act(actions.choose_job, 1, job)

    assert (inbox.all()[0].waits, len(desk.list())) == (False, 2)


@pytest.mark.parametrize("content", [INVOICE, b"%PDF-1.4 broken"], ids=["invoice", "broken"])
def test_a_file_that_is_no_cv_makes_no_application_by_itself(desk, inbox, content):
    [mail] = inbox.receive(letter(JOB, files={"file.pdf": content}))

    assert (mail.kind, mail.waits, desk.list(), desk.mails()) == ("message", True, [], [])
    inbox.act(actions.choose_job, 1, job)
    assert len(desk.list()) == 1


def test_an_old_mail_gets_no_automatic_reply(desk, inbox):
    inbox.receive(letter(JOB, files={"cv.txt": cv()}), at='"01-Jan-2020 09:00:00 +0000"')

    assert (len(desk.list()), desk.mails()) == (1, [])


@pytest.mark.parametrize(
    ("report", "says", "outcome"),
    [
        (status_report, "failed", ("bounced", False)),
        (status_report, "delayed", ("sent", False)),
        (status_report, "relayed", ("sent", False)),
        (status_report, "delivered", ("sent", True)),
        (plain_report, "Failure notice", ("bounced", False)),
        (plain_report, "Warning: message delayed", ("sent", False)),
        (plain_report, "Successful Mail Delivery Report", ("sent", True)),
    ],
)
def test_a_report_is_tracked_and_gets_no_reply(desk, inbox, thanks, report, says, outcome):
    mail = inbox.receive(report(says, thanks["Message-ID"]))[-1]

    assert (mail.kind, mail.waits) == ("report", False)
    assert [(one.status, bool(one.delivered_at)) for one in desk.mails()] == [outcome]
    with pytest.raises(UserError, match="gets no reply"):
        inbox.act(actions.reply, mail.id, Wording(subject="Hi", body="Hi"))


def test_only_a_persons_plain_question_gets_the_approved_answer(desk, inbox, smtp, thanks):
    asked = "Do you sponsor visas?"
    desk.article("<p>Yes, for every job.</p>", asked, "answer")
    desk.on_job(set_job_mail, 1, {"automatic": ["answer"]})
    marks = {"Auto_Submitted": "auto-replied", "Return_Path": "<>", "List_Id": "<l.example.com>"}
    marks["Precedence"] = "bulk"
    inbox.receive(*(letter("Re:", asked, to=thanks, **{k: v}) for k, v in marks.items()))
    assert [mail.answered_at for mail in desk.mails()] == [None]
    assert inbox.receive(letter("I withdraw", asked))[-1].waits
    assert len(desk.mails()) == 1

    mail = inbox.receive(letter(f"Re: {thanks['Subject']}", asked, to=thanks))[-1]
    desk.send()

    assert not mail.waits
    assert ["Yes, for every job." in one.get_content() for one in smtp.messages] == [False, True]


def test_bad_mail_is_set_aside_with_its_cause_and_blocks_nothing(inbox, monkeypatch):
    monkeypatch.setattr(connector, "LARGEST_MEGABYTES", 0.1)
    broken = b"From: a@example.com\nContent-Type: multipart/mixed; boundary=b\n\nNo parts"

    found = inbox.receive(broken, letter("Big", files={"a.bin": bytes(100_000)}), letter())

    assert [(mail.kind, mail.sender, mail.cause and mail.cause[:20]) for mail in found] == [
        ("set_aside", "a@example.com", "Its parts are not wh"),
        ("set_aside", "pat.example@example.com", "It is over the limit"),
        ("message", "pat.example@example.com", None),
    ]


def test_a_wrong_password_is_the_mailboxs_fault_until_it_is_mended(desk, inbox, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setenv("SHORTLIST_IMAP_URL", inbox.imap.url.replace("demopass", "wrong"))
        assert inbox.receive(letter()) == []
        assert "refuses the sign-in" in desk.ask(queries.mailbox).fault

    assert (len(inbox.receive()), desk.ask(queries.mailbox).fault) == (1, None)


def test_blind_mode_hides_who_wrote(desk, inbox, thanks):
    desk.on_job(edit_job, 1, {"blind": True})

    found = inbox.receive(letter("Pat Example", "Trish", sender="Trish <t@example.com>", to=thanks))

    shown = "".join(mail.model_dump_json() for mail in found).lower()
    assert [word for word in ("pat", "example", "trish", "cv.txt") if word in shown] == []
    with pytest.raises(ForbiddenError):
        inbox.act(lambda db, mail, by: queries.original(db, mail, 1), 1)


def test_a_newer_cv_is_used_only_when_a_person_says_so(desk, inbox, thanks):
    def in_use():
        return desk.ask(lambda db: get_application(db, 1).cv.file_name)

    mail = inbox.receive(letter("Re:", files={"new.txt": cv(work=FAIR)}, to=thanks))[-1]
    assert (mail.waits, in_use()) == (True, "cv.txt")

    inbox.act(actions.use_as_cv, mail.id, mail.files[0].id)
    inbox.act(lambda db, one, by: actions.mark_done(db, [one], by=by), mail.id)

    assert (inbox.all()[-1].waits, in_use()) == (False, "new.txt")


def test_a_stray_mail_is_joined_to_a_thread_and_replied_to_once(desk, inbox, thanks):
    inbox.receive(letter(sender="other@example.com"))

    inbox.act(actions.join_thread, 2, lambda db: get_application(db, 1))
    for _ in range(2):
        inbox.act(actions.reply, 2, Wording(subject="Re: Hello", body="Thank you."))

    assert [(m.to, m.status, m.application) for m in desk.mails()[1:]] == [
        ("other@example.com", "draft", 1)
    ]
    assert (inbox.all()[1].kind, inbox.all()[1].waits) == ("reply", False)
