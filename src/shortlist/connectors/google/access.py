"""Consent, tokens, and the ways in which Google's APIs fail."""

from functools import lru_cache
from typing import Literal
from urllib.parse import urlencode

from pydantic import SecretStr

from shortlist.connectors import oauth
from shortlist.connectors.errors import ServiceError, SignInError
from shortlist.connectors.http import Client, Reply, hosted

Purpose = Literal["calendar", "drive"]
_SCOPES = {"calendar": ("calendar.events", "calendar.freebusy"), "drive": ("drive.readonly",)}


def _scopes(purpose: Purpose) -> list[str]:
    return [f"https://www.googleapis.com/auth/{name}" for name in _SCOPES[purpose]]


def consent_url(client_id: str, purpose: Purpose, redirect_uri: str, state: str) -> str:
    query = {"client_id": client_id, "redirect_uri": redirect_uri, "state": state}
    query |= {"response_type": "code", "access_type": "offline", "prompt": "consent"}
    query["scope"] = " ".join(_scopes(purpose))
    return f"{hosted('https://accounts.google.com/o/oauth2/v2/auth')}?{urlencode(query)}"


def redeem(client: dict[str, str], purpose: Purpose, redirect_uri: str, code: str) -> str:
    """Returns the refresh token."""
    form = {"grant_type": "authorization_code", "code": code, "redirect_uri": redirect_uri}
    issued = oauth.exchange(_grant(client["client_id"], client["client_secret"]), form)
    if not issued.refresh_token or set(_scopes(purpose)) - set(issued.scope.split()):
        raise SignInError("Google did not give every permission. Connect again, and tick each box.")
    return issued.refresh_token


def _grant(id: str, secret: str, refresh_token: str | None = None) -> oauth.Grant:
    return oauth.Grant(
        token_url=hosted(oauth.GOOGLE),
        client_id=id,
        client_secret=SecretStr(secret),
        refresh_token=SecretStr(refresh_token) if refresh_token else None,
    )


@lru_cache(200)
def _tokens(id: str, secret: str, refresh_token: str, place: str) -> oauth.Tokens:
    return oauth.Tokens(_grant(id, secret, refresh_token))


class Google(Client):
    def __init__(self, access: dict[str, str], *, patient: bool = True) -> None:
        """`access` has a client's id and secret, and a refresh token."""
        super().__init__("Google", patient=patient)
        if not access["client_secret"]:
            raise SignInError(
                "Google is switched off under Integrations, or has a new client. Once an admin "
                "has set it up, connect the account again."
            )
        given = (access[name] for name in ("client_id", "client_secret", "refresh_token"))
        self._tokens = _tokens(*given, hosted(oauth.GOOGLE))

    def headers(self) -> dict[str, str]:
        return {"Authorization": f"Bearer {self._tokens.get()}"}

    def sign_in_again(self) -> bool:
        self._tokens.forget()
        return True

    def fault(self, reply: Reply) -> ServiceError | None:
        if reply.status == 403 and b"ratelimitexceeded" in reply.content.lower():
            return self.limited(reply)
        return super().fault(reply)
