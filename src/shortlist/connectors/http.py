"""Calling an outside service: its failures, the waits between tries, and the size of a reply."""

import os
import time
from base64 import b64encode
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass
from email.utils import mktime_tz, parsedate_tz
from functools import lru_cache
from typing import Any, TypeVar

import httpx2
from pydantic import TypeAdapter, ValidationError

from shortlist.connectors.errors import LostReplyError, ServiceError, SignInError, UnavailableError
from shortlist.network import SyncPublicTransport
from shortlist.settings import Connections

WAITS = (2, 4, 8)  # Seconds.
LONGEST_WAIT = 60  # A service that asks for more is tried again in a later run.
DAY = 24 * 3600
TIMEOUT, DEADLINE = 20, 120
MAX_BYTES = 26 * 10**6
Shape = TypeVar("Shape")
_TLS = httpx2.create_ssl_context()


def pause(seconds: float) -> None:
    time.sleep(seconds)


def basic(user: str, password: str = "") -> dict[str, str]:
    return {"Authorization": f"Basic {b64encode(f'{user}:{password}'.encode()).decode()}"}


@lru_cache(1)
def _proxy(variable: str | None) -> str | None:
    """Loading the settings for each call would take longer than some calls do."""
    return Connections().service_proxy


def hosted(url: str) -> str:
    """A hosted service's address, or its place under SHORTLIST_SERVICE_PROXY."""
    proxy = _proxy(os.environ.get("SHORTLIST_SERVICE_PROXY"))
    return f"{proxy.rstrip('/')}/{url.removeprefix('https://')}" if proxy else url


@dataclass
class Reply:
    service: str
    status: int
    headers: httpx2.Headers
    content: bytes
    url: httpx2.URL
    next: str | None  # From the Link header.
    writes: bool

    @property
    def retry_after(self) -> float | None:
        """It may come as seconds or as a date."""
        asked = self.headers.get("retry-after", "")
        with suppress(ValueError, OverflowError):
            seconds = (
                mktime_tz(date) - time.time() if (date := parsedate_tz(asked)) else float(asked)
            )
            return min(max(0, seconds), DAY)
        return None

    def parse(self, shape: type[Shape]) -> Shape:
        try:
            return TypeAdapter(shape).validate_json(self.content)
        except ValidationError as error:
            kind = LostReplyError if self.writes else UnavailableError
            raise kind(f"{self.service} gave a reply that Shortlist cannot read.") from error


class Client:
    """A service with ways of its own overrides `headers` and `fault`."""

    def __init__(self, service: str, *, guarded: bool = False, patient: bool = True) -> None:
        """`guarded` is for a URL set from a page. Unless `patient`, a person is waiting."""
        self.service, self._guarded = service, guarded
        self._waits: tuple[float, ...] = WAITS if patient else (0.5,)
        self._longest = LONGEST_WAIT if patient else 2

    def headers(self) -> dict[str, str]:
        return {}

    def sign_in_again(self) -> bool:
        """Whether a refused sign-in is worth another try."""
        return False

    def send(
        self,
        method: str,
        url: str,
        *,
        writes: bool = False,
        accept: Collection[int] = (),
        **request: Any,
    ) -> Reply:
        """With `writes`, a request that may have been carried out is never repeated."""
        waits, may_sign_in = list(self._waits), True
        while True:
            try:
                reply = self._once(method, url, writes, request)
                if reply.status not in accept and (fault := self.fault(reply)):
                    raise fault
                return reply
            except SignInError:
                if not (may_sign_in and self.sign_in_again()):
                    raise
                may_sign_in = False
            except UnavailableError as error:
                if not waits or (error.retry_after or 0) > self._longest:
                    raise
                pause(max(waits.pop(0), error.retry_after or 0))

    def fault(self, reply: Reply) -> ServiceError | None:
        if 200 <= reply.status < 300:
            return None
        if reply.status == 401:
            return SignInError(f"{self.service} does not take the key or password. Set it again.")
        if reply.status == 429:
            return self.limited(reply)
        if reply.status >= 500:
            said = f"{self.service} has a fault of its own (HTTP {reply.status})."
            if reply.writes:
                return LostReplyError(said)
            return UnavailableError(said, reply.retry_after)
        return ServiceError(f"{self.service} refused the request (HTTP {reply.status}).")

    def limited(self, reply: Reply) -> UnavailableError:
        said = f"{self.service} asks for fewer requests just now."
        return UnavailableError(said, reply.retry_after)

    def _once(self, method: str, url: str, writes: bool, request: dict[str, Any]) -> Reply:
        request = request | {"headers": self.headers() | request.get("headers", {})}
        transport = SyncPublicTransport(_TLS) if self._guarded else None
        terms: dict[str, Any] = {"timeout": TIMEOUT, "follow_redirects": not writes, "verify": _TLS}
        try:
            with (
                httpx2.Client(transport=transport, **terms) as client,
                client.stream(method, url, **request) as got,
            ):
                content, deadline = bytearray(), time.monotonic() + DEADLINE
                for part in got.iter_bytes():
                    content += part
                    if len(content) > MAX_BYTES:
                        raise ServiceError(f"{self.service} sent over 25 MB, which is the limit.")
                    if time.monotonic() > deadline:
                        raise httpx2.ReadTimeout("")
        except (httpx2.InvalidURL, httpx2.UnsupportedProtocol) as error:
            raise ServiceError(f"{self.service} has no valid http or https address.") from error
        except (httpx2.ConnectError, httpx2.ConnectTimeout) as error:
            raise UnavailableError(f"{self.service} cannot be reached.") from error
        except httpx2.HTTPError as error:
            kind = LostReplyError if writes else UnavailableError
            raise kind(f"{self.service} did not answer.") from error
        more = got.links.get("next", {}).get("url")
        return Reply(
            self.service, got.status_code, got.headers, bytes(content), got.url, more, writes
        )
