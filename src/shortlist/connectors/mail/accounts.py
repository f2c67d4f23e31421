"""The mail servers and the sender, as the settings give them."""

from dataclasses import dataclass, field
from email.utils import parseaddr
from ipaddress import ip_address
from urllib.parse import unquote, urlsplit

from pydantic import SecretStr, ValidationError

from shortlist.connectors.oauth import Grant, Tokens
from shortlist.errors import UserError
from shortlist.settings import Connections

_PORTS = {"smtp": 587, "smtps": 465, "imap": 143, "imaps": 993}
DEFAULT_RATE = 30  # Microsoft 365's limit.


@dataclass(frozen=True)
class Account:
    host: str
    port: int
    implicit_tls: bool
    user: str | None
    password: str | None = field(repr=False)
    folder: str
    tokens: Tokens | None  # For a user with no password.

    @property
    def is_loopback(self) -> bool:
        try:
            return ip_address(self.host).is_loopback
        except ValueError:
            return self.host == "localhost"

    @property
    def needs_starttls(self) -> bool:
        return not (self.implicit_tls or self.is_loopback)

    def xoauth2(self) -> str:
        assert self.tokens
        return f"user={self.user}\x01auth=Bearer {self.tokens.get()}\x01\x01"


def smtp_account() -> Account | None:
    return _account(Connections().smtp_url, "smtp")


def imap_account() -> Account | None:
    return _account(Connections().imap_url, "imap")


def sender() -> tuple[str, str]:
    """A name, which may be empty, and an address."""
    name, address = parseaddr(Connections().mail_from or "")
    if not (all(address.partition("@")) and address.isascii() and address.count("@") == 1):
        raise UserError(
            "Set SHORTLIST_MAIL_FROM to the sender, such as `Larch Foods <jobs@example.com>`."
        )
    return name, address


def mails_per_minute(account: Account) -> int:
    """0 is no limit. A relay on this machine has a queue, and keeps its own rate."""
    if (given := Connections().mail_per_minute) is None:
        return 0 if account.is_loopback else DEFAULT_RATE
    if not given.strip().isdecimal():
        raise UserError("SHORTLIST_MAIL_PER_MINUTE must be a whole number, or 0 for no limit.")
    return int(given)


def _account(url: SecretStr | None, scheme: str) -> Account | None:
    if url is None:
        return None
    name = f"SHORTLIST_{scheme.upper()}_URL"
    wrong = UserError(
        f"{name} must look like {scheme}s://user:password@host, or {scheme}:// for STARTTLS. In "
        "the password, write / as %2F, # as %23, ? as %3F and % as %25."
    )
    try:
        parts = urlsplit(url.get_secret_value().strip())
        port = parts.port or _PORTS.get(parts.scheme, 0)
    except ValueError:
        raise wrong from None
    is_cut = "@" in parts.path or parts.query or parts.fragment
    if parts.scheme not in (scheme, f"{scheme}s") or not parts.hostname or is_cut:
        raise wrong
    user, password = (unquote(part or "") or None for part in (parts.username, parts.password))
    folder = unquote(parts.path.strip("/")) or "INBOX"
    if not (said := f"{user}{password}{folder}").isascii() or not said.isprintable():
        raise UserError(f"In {name}, the user, password and folder must be plain ASCII.")
    tokens = _tokens(name) if user and not password else None
    return Account(parts.hostname, port, parts.scheme != scheme, user, password, folder, tokens)


def _tokens(name: str) -> Tokens:
    if (given := Connections().mail_oauth) is None:
        raise UserError(f"{name} has a user and no password. Add one, or set SHORTLIST_MAIL_OAUTH.")
    try:
        return Tokens(Grant.model_validate_json(given.get_secret_value()))
    except ValidationError:
        raise UserError(
            "SHORTLIST_MAIL_OAUTH must be JSON with client_id and client_secret, and may have "
            "refresh_token, token_url and scope."
        ) from None
