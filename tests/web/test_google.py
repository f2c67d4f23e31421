from urllib.parse import urlsplit

import httpx2
import pytest

from shortlist.errors import UserError
from shortlist.hiring.integrations import actions as integrations
from shortlist.hiring.scheduling import calendars
from tests.doubles.google import CLIENT, Google
from tests.hiring.desk import ROBIN

pytestmark = pytest.mark.parametrize("backend", ["sqlite"], indirect=True)


@pytest.fixture
def google(desk, hosted):
    save(desk, CLIENT)
    return hosted.add(Google())


def save(desk, client):
    with desk.database.write() as db:
        integrations.save(db, "google", client, by=ROBIN)


def consent(visitor, purpose="calendar"):
    """Where Google sends them back to."""
    there = visitor.get(f"/settings/google/connect?purpose={purpose}").headers["location"]
    back = urlsplit(httpx2.get(there).headers["location"])
    return f"{back.path}?{back.query}"


def connected(desk, visitor):
    return desk.ask(lambda db: calendars.calendars_of(db, visitor.id))


def stored(desk):
    return desk.ask(lambda db: integrations.access(db, "google"))


def test_an_interviewer_connects_a_calendar_but_not_drive(site, desk, google):
    ida = site.user("interviewer")
    for _ in range(2):
        assert ida.get(consent(ida)).status_code == 303

    [calendar] = connected(desk, ida)
    calendars.check(calendar)
    assert "drive" not in google.scope and stored(desk) == CLIENT
    assert ida.get("/settings/google/connect?purpose=drive").status_code == 403


def test_drive_stays_connected_until_the_client_changes(admin, desk, google):
    admin.get(consent(admin, "drive"))
    save(desk, CLIENT)
    assert (stored(desk), connected(desk, admin)) == (google.access, [])

    save(desk, CLIENT | {"client_id": "another"})
    assert "refresh_token" not in stored(desk)


def test_a_refusal_a_missing_scope_or_anothers_answer_connects_nothing(site, admin, desk, google):
    ida = site.user("interviewer")
    back = consent(ida)

    assert "was not connected" in admin.get(back).text
    assert "was not connected" in ida.get(back.replace("code=ok", "error=access_denied")).text
    google.scope = google.scope.split()[0]
    assert "tick each box" in ida.get(back).text
    assert connected(desk, ida) == connected(desk, admin) == []


def test_a_calendar_follows_the_clients_secret_and_is_unknown_while_google_is_off(
    admin, desk, google, hosted
):
    admin.get(consent(admin))
    with desk.database.write() as db:
        integrations.switch_off(db, "google", by=ROBIN)
    hosted.calls.clear()

    with pytest.raises(UserError, match="switched off"):
        calendars.check(connected(desk, admin)[0])
    assert hosted.calls == []
    save(desk, CLIENT)
    calendars.check(connected(desk, admin)[0])
