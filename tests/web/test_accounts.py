from datetime import timedelta

import pytest
from sqlalchemy import select, update

from shortlist.hiring.accounts.entering import setup_link
from shortlist.hiring.accounts.tables import Credential, User
from shortlist.store.database import now
from tests.web.site import words

PASSWORD = "correct horse battery"
FOUNDER = {"name": "Ada", "email": "Ada@Example.com", "organisation": "Larch Foods"}


def first_link(site):
    with site.desk.database.write() as db:
        secret = setup_link(db)
    return secret and f"/join/{secret}"


def signs_in(site, password=PASSWORD, email="ada@example.com"):
    return site.visitor().submit("/sign-in", email=email, password=password).status_code == 303


@pytest.fixture
def ada(site):
    visitor = site.visitor()
    visitor.submit(first_link(site), **FOUNDER, password=PASSWORD, timezone="Asia/Tokyo")
    visitor.csrf = visitor.page("/").xpath("//input[@name='csrf']/@value")[0]
    return visitor


def test_the_first_link_makes_the_admin_once(site, stranger):
    old, link = first_link(site), first_link(site)
    assert stranger.get(old).status_code == 404

    refused = stranger.submit(link, **FOUNDER, password="short")
    assert "Choose a password of 12" in words(refused)
    assert 'value="Larch Foods"' in refused.text
    cookie = stranger.submit(link, **FOUNDER, password=PASSWORD).headers["set-cookie"]

    assert "HttpOnly" in cookie and "SameSite=lax" in cookie
    assert "ada@example.com Active" in stranger.words("/settings/users").replace(
        "Interviewer Hiring manager Recruiter Admin Save ", ""
    )
    assert site.visitor().submit(link, **FOUNDER, password=PASSWORD).status_code == 404
    assert first_link(site) is None


def test_no_password_or_secret_is_stored_as_it_is(ada, desk):
    assert desk.ask(lambda db: db.scalar(select(User.password_hash))).startswith("$argon2id$")
    assert ada.cookies["shortlist"] not in desk.ask(
        lambda db: db.scalars(select(Credential.digest)).all()
    )


def test_signing_out_ends_the_session_on_the_server(site, ada):
    copy = site.visitor(cookies={"shortlist": ada.cookies["shortlist"]})
    assert copy.get("/").status_code == 200

    ada.submit("/sign-out")

    assert copy.get("/").headers["location"] == "/sign-in"
    assert signs_in(site, email=" ADA@example.com ")


def test_a_wrong_password_and_an_unknown_email_get_one_answer(ada, stranger):
    answers = [
        stranger.submit("/sign-in", email=email, password="wrong")
        for email in ("ada@example.com", "nobody@example.com")
    ]

    assert words(answers[0]) == words(answers[1])
    assert "The email or the password is wrong" in words(answers[0])


def test_guessing_is_throttled_without_locking_the_owner_out(site, ada):
    guesser = site.visitor(client=("192.0.2.7", 1))
    tries = [*["wrong"] * 5, PASSWORD]

    answers = [guesser.submit("/sign-in", email="ada@example.com", password=one) for one in tries]

    assert [answer.status_code for answer in answers] == [400] * 5 + [429]
    assert "Wait 15 minutes" in words(answers[-1])
    assert signs_in(site)


def test_an_invitation_works_once_and_expires(site, admin, desk):
    early, late = (
        admin.api("POST", "/users", {"email": email, "role": "recruiter"}).json()["invite_url"]
        for email in ("ada@example.com", "bo@example.com")
    )

    assert site.visitor().submit(early, name="Ada", password=PASSWORD).status_code == 303
    assert site.visitor().get(early).status_code == 404
    assert site.visitor().get(late).status_code == 200
    with desk.database.write() as db:
        db.execute(update(Credential).values(expires_at=now(db) - timedelta(seconds=1)))
    assert "This link has expired" in words(site.visitor().get(late))
    assert admin.get("/").headers["location"] == "/sign-in"


def test_a_reset_ends_the_old_password_and_its_sessions(site, ada):
    link = site.user("admin").api("POST", "/users/1/reset").json()["invite_url"]

    site.visitor().submit(link, name="Ada", password="another few words")

    assert not signs_in(site)
    assert signs_in(site, "another few words")
    assert ada.get("/").status_code == 303


def test_changing_a_password_needs_the_old_one(site, ada):
    assert ada.submit("/settings/password", old="wrong", new="another few words").status_code == 400
    ada.submit("/settings/password", old=PASSWORD, new="another few words")

    assert ada.get("/").status_code == 200
    assert signs_in(site, "another few words")


def test_a_change_of_role_or_a_switch_off_holds_at_once(site, admin):
    rae = site.user("recruiter")

    admin.submit(f"/settings/users/{rae.id}", role="interviewer")
    assert rae.api("GET", "/jobs").status_code == 403
    admin.submit(f"/settings/users/{rae.id}", active="False")

    assert (rae.get("/").status_code, rae.api("GET", "/me").status_code) == (303, 401)


def test_the_last_admin_stays_one(admin):
    refused = admin.api("PATCH", f"/users/{admin.id}", {"role": "recruiter"})

    assert "is the only admin" in refused.json()["error"]


def test_a_token_is_shown_once_and_can_be_revoked(site, admin, stranger):
    made = admin.submit("/settings/tokens", label="Weekly report")
    stranger.token = made.text.split('id="secret" value="')[1].split('"')[0]
    assert stranger.read("/me")["role"] == "admin"
    assert stranger.token not in admin.get("/settings/tokens").text
    id = admin.read("/tokens")["items"][-1]["id"]

    assert site.user("recruiter").api("DELETE", f"/tokens/{id}").status_code == 404
    admin.submit(f"/settings/tokens/{id}/revoke")

    assert stranger.api("GET", "/me").status_code == 401


def test_behind_an_https_proxy_one_setting_governs_origin_cookie_and_links(site, ada):
    public = "https://hiring.example.com"
    proxy = site.visitor(headers={"Origin": public})
    password = {"email": "ada@example.com", "password": PASSWORD}
    assert "set SHORTLIST_PUBLIC_URL" in words(proxy.submit("/sign-in", **password))

    site.app.state.services.public_origin = public

    cookie = proxy.submit("/sign-in", **password).headers["set-cookie"]
    assert cookie.startswith("__Host-shortlist=") and "Secure" in cookie
    assert site.user("admin").api("POST", "/users/1/reset").json()["invite_url"].startswith(public)
