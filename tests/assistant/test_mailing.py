import pytest

from shortlist.hiring.accounts.actions import invite
from shortlist.hiring.accounts.model import NewUser
from shortlist.hiring.accounts.tables import Member
from shortlist.store.database import Database
from tests.assistant.chat import Chat, follow_plans
from tests.hiring.desk import ROBIN, Desk, cv, person

HOLD = "Don't process the new applicants; notify them instead"
SEND = "Send the top three to the hiring manager"
ASK = "Ask the borderline candidates"


@pytest.fixture(params=["rules", "model"])
def chat(request, double, monkeypatch):
    if request.param == "model":
        plans = {
            HOLD: [("hold_and_notify", {"group": "new"})],
            SEND: [("send_shortlist", {"count": 3})],
            ASK: [("ask_questions", {})],
        }
        double.answer = follow_plans(plans)
        for name, value in double.env().items():
            monkeypatch.setenv(name, value)
    with Database.open() as database:
        yield Chat(Desk(database))


def test_new_applicants_are_held_and_told(chat):
    chat.desk.add(chat.desk.job(on_request=True), cv())

    chat.say(HOLD, approve=True)
    chat.desk.work()

    assert [(row.on_hold, row.score) for row in chat.desk.list()] == [(True, None)]
    assert [mail.kind for mail in chat.desk.mails()] == ["on_hold"]


def test_the_top_three_go_to_the_hiring_manager(chat):
    chat.desk.screened(*(cv(person(n), employer=f"Firm {n}") for n in range(4)))
    with chat.desk.database.write() as db:
        user, _ = invite(db, NewUser(email="lee@example.com", role="hiring_manager"), by=ROBIN)
        db.add(Member(user_id=user.id, job_id=1))

    chat.say(SEND, approve=True)

    [mail] = chat.desk.mails()
    assert (mail.to, mail.body.count("must-haves")) == ("lee@example.com", 3)


def test_only_the_borderline_are_asked_and_only_once_approved(chat):
    chat.desk.screened(cv(person(0)), cv(person(1), "Ran the payroll in Excel."))

    proposed = chat.say(ASK)
    assert chat.desk.mails() == []
    chat.answer(proposed, True)

    assert chat.desk.stages() == {1: "screened", 2: "questions"}
    assert [(mail.kind, mail.application) for mail in chat.desk.mails()] == [("questions", 2)]
