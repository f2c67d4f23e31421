"""Encrypts the secrets that must be read again. The key is in no database and no backup."""

import hmac
import os
import tempfile
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from cryptography.fernet import Fernet, InvalidToken

from shortlist.errors import UserError
from shortlist.settings import Settings


def seal(secret: str) -> str:
    return _cipher().encrypt(secret.encode()).decode()


def unseal(sealed: str) -> str:
    try:
        return _cipher().decrypt(sealed).decode()
    except InvalidToken as error:
        raise UserError(
            "A stored secret was encrypted with another key. Copy secret.key from the first "
            "SHORTLIST_HOME, or set SHORTLIST_SECRET_KEY to its text."
        ) from error


def keyed(texts: Iterable[str]) -> list[str]:
    """Hashes that nobody can test a guess against without the key."""
    key = _key()
    return [hmac.new(key, text.encode(errors="replace"), "sha256").hexdigest() for text in texts]


def check_key() -> None:
    _cipher()


def _cipher() -> Fernet:
    return Fernet(_key())


def _key() -> bytes:
    settings = Settings()
    given, file = settings.secret_key, settings.home / "secret.key"
    try:
        Fernet(key := given.get_secret_value().strip().encode() if given else _own_key(file))
        return key
    except ValueError as error:
        raise UserError(
            f"{'SHORTLIST_SECRET_KEY' if given else file} does not hold a key. Restore it, or make "
            "a new one with `openssl rand -base64 32`."
        ) from error


def _own_key(file: Path) -> bytes:
    if not file.exists():
        file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with tempfile.NamedTemporaryFile(dir=file.parent) as draft:  # For its owner alone.
            draft.write(Fernet.generate_key())
            draft.flush()
            os.fsync(draft.fileno())
            with suppress(FileExistsError):  # Of two processes that start together, one wins.
                file.hardlink_to(draft.name)
    return file.read_bytes().strip()
