"""A real SMTP server on loopback, which can be told to misbehave."""

import asyncio
import socket
from base64 import b64decode
from email import message_from_bytes, policy
from threading import Event

from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult

SENDER = "Larch Foods <jobs@example.com>"
PUBLIC_URL = "https://hiring.example.com"


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


class Smtp:
    """`options` go to aiosmtpd. With a `password` or a `token`, it takes mail only from `user`."""

    def __init__(self, user="jobs@example.com", password=None, token=None, **options):
        self.messages, self.recipients = [], []
        self.stalled, self.resume = Event(), Event()
        self._login, self._token = (user, password), token
        self._replies, self._dropped, self._stalled = {}, set(), set()
        if password or token:
            options |= {"authenticator": self._authenticate}
            options.setdefault("auth_require_tls", False)
        self._needs_sign_in = bool(password or token)
        self.port = free_port()
        self._server = Controller(
            self, "127.0.0.1", self.port, server_hostname="mail.example.com", **options
        )
        self.url = f"smtp{'s' * ('ssl_context' in options)}://127.0.0.1:{self.port}"

    def __enter__(self):
        self._server.start()
        return self

    def __exit__(self, *_):
        self.resume.set()
        self._server.stop()

    def env(self):
        return {
            "SHORTLIST_SMTP_URL": self.url,
            "SHORTLIST_MAIL_FROM": SENDER,
            "SHORTLIST_PUBLIC_URL": PUBLIC_URL,
        }

    def to(self, address):
        arrived = zip(self.messages, self.recipients, strict=False)  # One may be arriving.
        return [message for message, to in arrived if address in to]

    def refuse(self, address, reply="550 5.1.1 No such user", times=99, at="RCPT"):
        """`at` is MAIL (for a sender), RCPT or DATA."""
        self._replies[at, address] = [reply] * times

    def delay(self, address, times=1):
        self.refuse(address, "451 4.7.1 Try again later", times)

    def drop(self, address):
        """It keeps their next mail, and hangs up without saying so."""
        self._dropped.add(address)

    def stall(self, address):
        """It keeps their mail, sets `stalled`, and says nothing until `resume` is set."""
        self._stalled.add(address)

    def _refusal(self, at, address):
        replies = self._replies.get((at, address))
        return replies.pop() if replies else None

    def _authenticate(self, server, session, envelope, mechanism, given):
        login = given.login.decode(), given.password.decode()
        return AuthResult(success=login == self._login, handled=False)

    async def auth_XOAUTH2(self, server, arguments):
        wanted = f"user={self._login[0]}\x01auth=Bearer {self._token}\x01\x01"
        if self._token and b64decode(arguments[1]).decode() == wanted:
            return AuthResult(success=True)
        await server.challenge_auth('{"status":"401"}')  # As Gmail does.
        return AuthResult(success=False, handled=False)

    async def handle_MAIL(self, server, session, envelope, address, options):
        if self._needs_sign_in and not session.authenticated:
            return "530 5.7.0 Authentication required"
        if refusal := self._refusal("MAIL", address):
            return refusal
        envelope.mail_from = address
        return "250 OK"

    async def handle_RCPT(self, server, session, envelope, address, options):
        if refusal := self._refusal("RCPT", address):
            return refusal
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, server, session, envelope):
        address = envelope.rcpt_tos[0]
        if refusal := self._refusal("DATA", address):
            return refusal
        content = envelope.content.replace(b"\r\n", b"\n")
        self.recipients.append(envelope.rcpt_tos)
        self.messages.append(message_from_bytes(content, policy=policy.default))
        if address in self._dropped:
            self._dropped.remove(address)
            server.transport.abort()
        while address in self._stalled and not self.resume.is_set():
            self.stalled.set()
            await asyncio.sleep(0.02)
        return "250 OK"
