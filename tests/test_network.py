import asyncio
from concurrent.futures import ThreadPoolExecutor

import httpx2
import pytest

from shortlist import network
from shortlist.network import PrivateAddressError, PublicTransport, is_public
from tests.llm.loopback import Loopback

PRIVATE = """127.0.0.1 0.0.0.0 10.1.2.3 172.16.0.1 192.168.1.1 169.254.1.1 100.64.0.1 192.0.0.100
    224.0.0.1 255.255.255.255 :: ::1 fe80::1%1 fd00::1 fec0::1 ff02::1 ::ffff:10.0.0.1 ::10.0.0.1
    64:ff9b::10.0.0.1 64:ff9b:1::1 2002:a00:1::"""


def get(url):
    async def call():
        async with httpx2.AsyncClient(transport=PublicTransport(), follow_redirects=True) as http:
            return await http.get(url)

    with ThreadPoolExecutor(1) as pool:  # Playwright may be running a loop on this thread.
        return pool.submit(asyncio.run, call()).result()


def test_addresses_are_told_apart():
    assert [address for address in PRIVATE.split() if is_public(address)] == []
    assert all(map(is_public, ["8.8.8.8", "2606:4700::1", "::ffff:8.8.8.8", "64:ff9b::8.8.8.8"]))


@pytest.mark.parametrize("host", ["127.0.0.1", "localhost", "[::ffff:127.0.0.1]"])
def test_a_private_address_is_refused(host):
    with Loopback() as server, pytest.raises(PrivateAddressError, match="SHORTLIST_PRIVATE_HOSTS"):
        get(f"http://{host}:{server.port}")

    assert server.received == []


def test_a_listed_host_is_allowed_but_not_where_it_redirects_to(monkeypatch):
    monkeypatch.setenv("SHORTLIST_PRIVATE_HOSTS", "llm.internal, 127.0.0.1")
    with (
        Loopback() as inner,
        Loopback(302, {"location": f"http://localhost:{inner.port}"}) as outer,
        pytest.raises(PrivateAddressError, match="add localhost to"),
    ):
        get(outer.origin)

    assert (len(outer.received), inner.received) == (1, [])


def test_it_connects_to_the_address_that_it_checked(monkeypatch):
    asked = []

    async def resolve(host):
        asked.append(host)
        return ["127.0.0.1"]

    monkeypatch.setattr(network, "resolve", resolve)
    monkeypatch.setattr(network, "is_public", lambda address: True)
    with Loopback() as server:
        monkeypatch.setenv("HTTP_PROXY", server.origin)
        get(f"http://models.invalid:{server.port}/v1")

    [received] = server.received
    assert (received.path, received.headers["host"]) == ("/v1", f"models.invalid:{server.port}")
    assert asked == ["models.invalid"]
