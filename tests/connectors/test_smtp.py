import json
import ssl
from contextlib import closing
from datetime import UTC, datetime, timedelta
from ipaddress import ip_address
from urllib.parse import parse_qsl

import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from shortlist.connectors.errors import ServiceError, SignInError
from shortlist.connectors.mail import accounts
from shortlist.connectors.mail.composing import Letter, compose
from shortlist.connectors.mail.smtp import Line, ServerError
from shortlist.errors import UserError
from shortlist.hiring import doctor
from tests.llm.loopback import Loopback
from tests.mail_servers import Smtp

pytestmark = pytest.mark.filterwarnings("ignore:Session.login_data is deprecated")


@pytest.fixture
def tls(tmp_path):
    """A server's context. Its certificate is `cert.pem`, which nobody trusts yet."""
    key, name = ec.generate_private_key(ec.SECP256R1()), x509.Name.from_rfc4514_string("CN=test")
    today, day, pem = datetime.now(UTC), timedelta(days=1), serialization.Encoding.PEM
    hosts = x509.SubjectAlternativeName([x509.IPAddress(ip_address("127.0.0.1"))])
    builder = x509.CertificateBuilder(name, name, key.public_key(), 1, today - day, today + day)
    certificate = builder.add_extension(hosts, critical=False).sign(key, hashes.SHA256())
    private = key.private_bytes(
        pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
    )
    (tmp_path / "cert.pem").write_bytes(certificate.public_bytes(pem) + private)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(tmp_path / "cert.pem")
    return context


@pytest.fixture
def send(monkeypatch):
    def send(server, login="", to="pat@example.com"):
        monkeypatch.setenv("SHORTLIST_SMTP_URL", server.url.replace("//", f"//{login}"))
        letter = Letter(("", "jobs@example.com"), ("Zoë", to), "Hi", "Hi", datetime.now(UTC))
        with closing(Line(accounts.smtp_account(), "example.com")) as line:
            line.send(compose(letter), "jobs@example.com", to)

    return send


class TokenService(Loopback):
    def respond(self, received):
        client = {"client_id": "id", "client_secret": "secret"}
        wanted = client | {"grant_type": "refresh_token", "refresh_token": "fresh"}
        if dict(parse_qsl(received.body.decode())) != wanted:
            return 400, {}, b'{"error": "invalid_grant"}'
        return 200, {}, b'{"access_token": "good", "expires_in": 3599, "token_type": "Bearer"}'


def test_off_loopback_nothing_goes_without_starttls(send, monkeypatch):
    monkeypatch.setattr(accounts.Account, "is_loopback", False)
    with Smtp() as server, pytest.raises(ServerError, match="STARTTLS"):
        send(server)
    assert server.messages == []


@pytest.mark.parametrize("kind", ["tls_context", "ssl_context"], ids=["starttls", "smtps"])
def test_the_certificate_is_verified(send, tls, kind, monkeypatch, tmp_path):
    monkeypatch.setattr(accounts.Account, "is_loopback", False)
    with Smtp(**{kind: tls}, require_starttls=True) as server:
        with pytest.raises(ServerError, match="certificate that fails the check"):
            send(server)
        monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "cert.pem"))
        send(server)
    assert len(server.messages) == 1


def test_it_signs_in_with_a_password(send):
    with Smtp(password="p/w#1") as server:
        with pytest.raises(SignInError, match="refuses the sign-in: 535") as refusal:
            send(server, "jobs@example.com:hunter2@")
        with pytest.raises(ServerError, match="530"):
            send(server)
        send(server, "jobs@example.com:p%2Fw%231@")
    assert len(server.messages) == 1 and "hunter2" not in str(refusal.value)


@pytest.mark.parametrize(
    ("refresh", "token", "fault"),
    [("fresh", "good", None), ("stale", "good", "may have expired"), ("fresh", "other", "535")],
)
def test_it_signs_in_with_xoauth2(send, monkeypatch, refresh, token, fault):
    with TokenService() as service, Smtp(token=token) as server:
        grant = {"client_id": "id", "client_secret": "secret", "refresh_token": refresh}
        monkeypatch.setenv(
            "SHORTLIST_MAIL_OAUTH", json.dumps(grant | {"token_url": service.origin})
        )
        if fault:
            with pytest.raises(SignInError, match=fault):
                send(server, "jobs@example.com@")
        else:
            send(server, "jobs@example.com@")
    assert len(server.messages) == (fault is None)


def test_an_address_with_accents_needs_a_server_that_takes_it(send):
    with Smtp() as server:
        send(server, to="zoë@example.com")
    assert server.recipients == [["zoë@example.com"]]
    with Smtp(enable_SMTPUTF8=False) as server, pytest.raises(ServiceError, match="such letters"):
        send(server, to="zoë@example.com")


@pytest.mark.parametrize(
    "url", ["localhost", "http://localhost", "smtp://a:hunter2/x@localhost", "smtp://a@localhost"]
)
def test_a_wrong_url_is_named_and_not_shown(monkeypatch, url):
    monkeypatch.setenv("SHORTLIST_SMTP_URL", url)
    with pytest.raises(UserError, match="SHORTLIST_SMTP_URL") as refusal:
        accounts.smtp_account()
    assert "hunter2" not in str(refusal.value)


def test_the_doctor_tries_the_server_and_sends_nothing(smtp):
    [mail] = [check for check in doctor.diagnose().checks if check.name == "mail"]
    assert mail.detail == (
        "127.0.0.1 answers. Mail goes from jobs@example.com, with no limit on the rate."
    )
    assert smtp.messages == []
