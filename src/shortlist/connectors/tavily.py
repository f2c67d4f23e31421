"""Web search through Tavily. LinkedIn's pages are never asked for, and never kept."""

from urllib.parse import urlsplit

from pydantic import BaseModel

from shortlist.connectors.errors import ServiceError
from shortlist.connectors.http import Client, Reply, hosted


class Result(BaseModel):
    title: str = ""
    url: str
    content: str = ""

    def is_on(self, *domains: str) -> bool:
        host = urlsplit(self.url.replace("[", "").replace("]", "")).hostname or ""
        return any(f".{host}".endswith(f".{domain}") for domain in domains)


class _Results(BaseModel):
    results: list[Result]


class Tavily(Client):
    def __init__(self, access: dict[str, str], *, patient: bool = True) -> None:
        super().__init__("Tavily", patient=patient)
        self._key = access["key"]

    def headers(self) -> dict[str, str]:
        return {"Authorization": f"Bearer {self._key}"}

    def fault(self, reply: Reply) -> ServiceError | None:
        if reply.status in (432, 433):
            return ServiceError("The Tavily plan's credits are used up.")
        return super().fault(reply)

    def search(self, query: str, limit: int = 20) -> list[Result]:
        asked = {"query": query[:380], "max_results": limit, "exclude_domains": ["linkedin.com"]}
        found = self.send("POST", hosted("https://api.tavily.com/search"), json=asked)
        pages = (
            one
            for one in found.parse(_Results).results
            if one.url.startswith(("http://", "https://"))
        )
        return [one for one in pages if not one.is_on("linkedin.com", "lnkd.in")]
