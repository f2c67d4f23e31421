"""Argon2. It is slow on purpose, so keep it out of a transaction."""

import secrets
import unicodedata
from functools import cache
from threading import Lock

from argon2 import PasswordHasher
from argon2.exceptions import VerificationError

from shortlist.errors import UserError

SHORTEST, LONGEST = 12, 1000
_HASHER = PasswordHasher()
_ONE_AT_A_TIME = Lock()  # Each takes 64 MB.


def hash_password(password: str) -> str:
    if not SHORTEST <= len(password) <= LONGEST or len(set(password)) < 5:
        raise UserError(
            f"Choose a password of {SHORTEST} or more varied characters. A few words will do."
        )
    with _ONE_AT_A_TIME:
        return _HASHER.hash(_spelled(password))


def matches(password: str, hash: str | None) -> bool:
    """It takes as long without a hash, so that the time does not tell who has an account."""
    against = hash or _decoy()
    try:
        with _ONE_AT_A_TIME:
            return _HASHER.verify(against, _spelled(password))
    except VerificationError:
        return False


@cache
def _decoy() -> str:
    return hash_password(secrets.token_urlsafe())


def _spelled(password: str) -> bytes:
    """Keyboards differ in how they make an accented letter."""
    return unicodedata.normalize("NFKC", password).encode(errors="replace")
