"""Keeps a URL that was set from a page away from private addresses."""

import asyncio
import socket
import ssl
from contextlib import suppress
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network

import httpx2

from shortlist.errors import UserError
from shortlist.settings import Connections

NAT64 = ip_network("64:ff9b::/96")


class PrivateAddressError(UserError):
    """Nothing was sent."""


def is_public(address: str) -> bool:
    ip = ip_address(address)
    if isinstance(ip, IPv6Address):
        if ip.is_site_local or ip.teredo:
            return False
        # These forms carry an IPv4 address, which is where the packets end up.
        ip = IPv4Address(ip.packed[-4:]) if ip in NAT64 else ip.ipv4_mapped or ip.sixtofour or ip
    if ip in ip_network("192.0.0.0/24"):  # Older Pythons take most of it for global.
        return False
    return ip.is_global and not ip.is_multicast and not ip.is_reserved


def is_allowed(host: str) -> bool:
    listed = Connections().private_hosts.lower().replace(",", " ").split()
    return host.lower() in [entry.strip("[]") for entry in listed]


async def resolve(host: str) -> list[str]:
    found = await asyncio.get_running_loop().getaddrinfo(host, None, type=socket.SOCK_STREAM)
    return list(dict.fromkeys(str(address[0]) for *_, address in found))


async def _routes(request: httpx2.Request) -> list[httpx2.Request]:
    """The request, once for each of its host's addresses."""
    host = request.url.raw_host.decode("ascii")
    try:
        addresses = await resolve(host)
    except (OSError, UnicodeError) as error:
        raise httpx2.ConnectError(f"{host} was not found.") from error
    if not is_allowed(host) and not all(map(is_public, addresses)):
        raise PrivateAddressError(
            f"{host} is a private address, which a URL set from a page may not lead to. "
            f"To allow it, add {host} to SHORTLIST_PRIVATE_HOSTS where Shortlist runs."
        )
    return [
        httpx2.Request(
            request.method,
            request.url.copy_with(host=address),
            headers=request.headers,
            stream=request.stream,
            extensions={**request.extensions, "sni_hostname": host},
        )
        for address in addresses
    ]


class PublicTransport(httpx2.AsyncHTTPTransport):
    """Connects to the very address that it checked, so a second DNS answer changes nothing.

    Each hop of a redirect passes through it. A client that is given a transport uses no proxy.
    """

    def __init__(self) -> None:
        # The pool sees only addresses, and would reuse one name's TLS session for another.
        super().__init__(limits=httpx2.Limits(max_keepalive_connections=0))

    async def handle_async_request(self, request: httpx2.Request) -> httpx2.Response:
        *others, last = await _routes(request)
        for route in others:
            with suppress(httpx2.ConnectError, httpx2.ConnectTimeout):
                return await super().handle_async_request(route)
        return await super().handle_async_request(last)


class SyncPublicTransport(httpx2.HTTPTransport):
    def __init__(self, verify: ssl.SSLContext) -> None:
        super().__init__(verify=verify, limits=httpx2.Limits(max_keepalive_connections=0))

    def handle_request(self, request: httpx2.Request) -> httpx2.Response:
        *others, last = asyncio.run(_routes(request))
        for route in others:
            with suppress(httpx2.ConnectError, httpx2.ConnectTimeout):
                return super().handle_request(route)
        return super().handle_request(last)
