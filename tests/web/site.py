"""The real app and database, visited without a browser."""

import hmac

from fastapi.testclient import TestClient
from lxml import html

from shortlist.hiring.accounts import credentials
from shortlist.hiring.accounts.actions import invite
from shortlist.hiring.accounts.model import NewUser
from tests.hiring.desk import ROBIN


class Visitor(TestClient):
    id, csrf, token = None, "", ""

    def page(self, url):
        response = self.get(url)
        assert response.status_code == 200, response.text
        return html.fromstring(response.text)

    def words(self, url):
        return words(self.page(url))

    def submit(self, url, /, files=None, **fields):
        return self.post(url, data={"csrf": self.csrf} | fields, files=files)

    def api(self, method, url, json=None, **options):
        headers = {"Authorization": f"Bearer {self.token}"}
        return self.request(method, f"/api/v1{url}", json=json, headers=headers, **options)

    def read(self, url):
        response = self.api("GET", url)
        assert response.status_code == 200, response.text
        return response.json()


def words(page):
    page = html.fromstring(page.text) if hasattr(page, "status_code") else page
    return " ".join(" ".join(page.xpath("//body//text()")).split())


class Site:
    def __init__(self, app, desk):
        self.app, self.desk = app, desk

    def visitor(self, **options):
        return Visitor(self.app, follow_redirects=False, **options)

    def user(self, role, name=None):
        visitor = self.visitor()
        name = name or role
        new = NewUser(email=f"{name}@example.com", role=role, name=name)
        with self.desk.database.write() as db:
            user, _ = invite(db, new, by=ROBIN)
            user.password_hash = "$argon2id$none that matches"
            session = credentials.issue(db, "session", user)
            visitor.id, visitor.token = user.id, credentials.issue(db, "api", user, "Tests")
        visitor.cookies.set("shortlist", session)
        visitor.csrf = hmac.new(session.encode(), b"csrf", "sha256").hexdigest()
        return visitor
