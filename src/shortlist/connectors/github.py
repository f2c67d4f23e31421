"""A public GitHub profile. No address is read from it, as GitHub forbids their use for outreach."""

import time

from pydantic import BaseModel

from shortlist.connectors.errors import ServiceError, UnavailableError
from shortlist.connectors.http import Client, Reply, hosted

API = "https://api.github.com"
MOST_PAGES = 3


class Repository(BaseModel):
    name: str
    description: str | None = None
    language: str | None = None
    fork: bool = False
    stargazers_count: int = 0


class Account(BaseModel):
    login: str
    type: str
    name: str | None = None
    bio: str | None = None
    public_repos: int = 0


class GitHub(Client):
    def __init__(self, access: dict[str, str]) -> None:
        super().__init__("GitHub", patient=False)
        self._key = access.get("key")

    def headers(self) -> dict[str, str]:
        plain = {"Accept": "application/vnd.github+json", "X-GitHub-Api-Version": "2022-11-28"}
        return plain | ({"Authorization": f"Bearer {self._key}"} if self._key else {})

    def fault(self, reply: Reply) -> ServiceError | None:
        if reply.status == 404:
            return ServiceError("GitHub has no such profile.")
        if reply.status not in (403, 429):
            return super().fault(reply)
        if "retry-after" in reply.headers:
            return self.limited(reply)
        reset = reply.headers.get("x-ratelimit-reset", "")
        wait = max(60, int(reset) - time.time() if reset.isdecimal() else 0)
        return UnavailableError(f"GitHub's limit is reached. Try in {wait / 60:.0f} minutes.", wait)

    def account(self, login: str) -> Account:
        return self.send("GET", hosted(f"{API}/users/{login}")).parse(Account)

    def repositories(self, login: str) -> list[Repository]:
        """Their own, of the 300 that were last worked on."""
        found = []
        for page in range(1, MOST_PAGES + 1):
            query = {"type": "owner", "sort": "pushed", "per_page": 100, "page": page}
            reply = self.send("GET", hosted(f"{API}/users/{login}/repos"), params=query)
            found += reply.parse(list[Repository])
            if not reply.next:
                break
        return [one for one in found if not one.fork]
