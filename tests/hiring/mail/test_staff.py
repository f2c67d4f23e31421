import re

from shortlist.hiring.accounts import credentials
from shortlist.hiring.accounts.actions import change_user
from shortlist.hiring.accounts.links import ask_for_reset
from shortlist.hiring.accounts.tables import User
from shortlist.hiring.accounts.teams import set_team
from shortlist.hiring.actors import Actor
from shortlist.hiring.mail import outbox, tracking
from shortlist.hiring.mail.notices import notify_some
from tests.hiring.desk import ROBIN, cv
from tests.hiring.mail.support import PAT, only_sqlite, text

pytestmark = only_sqlite
SAM = "sam@example.com"


def tell(desk):
    notify_some(desk.database)
    desk.send()


def secret_in(desk, message):
    link = re.search(r"https://hiring\.example\.com/m/(\S+)", text(message))[1]
    return desk.ask(lambda db: outbox.link_of(tracking.by_link(db, link)))[1].removeprefix("/join/")


def test_staff_hear_of_their_own_jobs_with_no_names(desk, smtp):
    job = desk.job()
    desk.staff(SAM), desk.staff("off@example.com", notices="off")
    desk.staff("other@example.com", "hiring_manager")
    team = [desk.staff(f"{role}@example.com", role) for role in ("hiring_manager", "interviewer")]
    desk.on_job(set_team, job, team)
    desk.screened(cv(), job=job)
    tell(desk)

    assert smtp.recipients == [[SAM], ["hiring_manager@example.com"]]
    assert text(smtp.messages[0]).startswith(
        "Payroll Officer\n- New applicants: 1\n- Screened: 1\n"
        "- Of those, passing screening: 1\n\nWhat waits for you: https://"
    )


def test_news_is_gathered_for_five_minutes_or_a_day(desk, smtp):
    desk.staff(SAM), desk.staff("daily@example.com", notices="daily")
    desk.people(PAT)
    tell(desk)
    desk.queued(None)
    for minutes, counts in ((0, [1, 1]), (5, [2, 1]), (25 * 60, [2, 2]), (25 * 60, [2, 2])):
        desk.wait(minutes=minutes)
        tell(desk)
        if minutes != 5:  # Those five minutes could reach across the digest's hour.
            assert [len(smtp.to(to)) for to in (SAM, "daily@example.com")] == counts
    digest = smtp.to("daily@example.com")[1]
    assert digest["Subject"] == "Your daily hiring digest"
    assert "- Mails that could not be sent: 1" in text(digest)


def test_a_notice_that_fails_causes_no_other(desk, smtp):
    desk.staff(SAM)
    desk.people(PAT)
    smtp.refuse(SAM)
    for _ in range(2):
        tell(desk)
        desk.wait(hours=1)
    assert desk.kinds() == [("notice", "failed")]


def test_an_account_that_is_switched_off_gets_nothing_more(desk, smtp):
    id = desk.staff(SAM)
    desk.people(PAT)
    notify_some(desk.database)
    desk.do(lambda db: change_user(db, db.get_one(User, id), active=False, by=ROBIN))
    desk.send()
    assert desk.kinds() == [("notice", "withdrawn")]


def test_only_the_latest_invitation_goes_and_only_an_admin_sees_it(desk, smtp):
    desk.invite(SAM)
    secret = desk.invite(SAM)
    desk.send()
    assert desk.statuses() == ["withdrawn", "sent"]
    assert secret_in(desk, *smtp.to(SAM)) == secret
    assert "/m/" not in desk.mails()[1].body
    assert desk.mails(Actor("rae", role="recruiter")) == []


def test_anyone_can_ask_for_a_reset_but_not_flood_an_address(desk, smtp):
    desk.staff(SAM)
    for email in (SAM.upper(), SAM, "nobody@example.com"):
        desk.do(lambda db, email=email: ask_for_reset(db, email))
        desk.send()
    [message] = smtp.messages
    secret = secret_in(desk, message)
    assert desk.ask(lambda db: credentials.find(db, secret, "reset").user.email) == SAM


def test_an_expired_invitation_is_not_sent(desk, smtp):
    desk.invite(SAM)
    desk.wait(days=8)
    desk.send()
    assert desk.statuses() == ["withdrawn"]
