from base64 import b64decode
from socketserver import StreamRequestHandler, TCPServer
from threading import Thread
from unittest.mock import create_autospec

import pytest

from shortlist.connectors.errors import SignInError
from shortlist.connectors.mail.accounts import Account
from shortlist.connectors.mail.imap import opened
from shortlist.connectors.oauth import Tokens


class LikeGmail(StreamRequestHandler):
    def handle(self):
        self.wfile.write(b"* OK ready\r\n")
        for line in self.rfile:
            tag, command, *rest = line.split()
            said = {
                b"CAPABILITY": b"* CAPABILITY IMAP4rev1 AUTH=XOAUTH2\r\n",
                b"EXAMINE": b"* 0 EXISTS\r\n* OK [UIDVALIDITY 7] ok\r\n",
                b"AUTHENTICATE": b"",
                b"LOGOUT": b"* BYE\r\n",
            }[command]
            is_ok = command != b"AUTHENTICATE" or (rest == [b"XOAUTH2"] and self.signs_in())
            self.wfile.write(said + tag + (b" OK done\r\n" if is_ok else b" NO refused\r\n"))

    def signs_in(self):
        self.wfile.write(b"+ \r\n")
        if b64decode(self.rfile.readline()) == b"user=jobs@example.com\1auth=Bearer good\1\1":
            return True
        self.wfile.write(b"+ eyJzdGF0dXMiOiI0MDEifQ==\r\n")
        assert self.rfile.readline() == b"\r\n"
        return False


@pytest.fixture
def account():
    with TCPServer(("127.0.0.1", 0), LikeGmail) as server:
        Thread(target=server.handle_request, daemon=True).start()
        tokens = create_autospec(Tokens, instance=True)
        yield Account(*server.server_address, False, "jobs@example.com", None, "INBOX", tokens)


def test_a_token_signs_in(account):
    account.tokens.get.return_value = "good"

    with opened(account) as mailbox:
        assert mailbox.validity == "7"


def test_a_refused_token_is_forgotten(account):
    account.tokens.get.return_value = "stale"

    with pytest.raises(SignInError, match="refuses the sign-in"), opened(account):
        pass

    account.tokens.forget.assert_called_once_with()
