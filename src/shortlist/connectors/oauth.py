"""Access tokens, from a refresh token or from a client's own credentials."""

import time

import httpx2
from pydantic import BaseModel, ConfigDict, SecretStr, ValidationError

from shortlist.connectors.errors import SignInError, UnavailableError

GOOGLE = "https://oauth2.googleapis.com/token"


class Grant(BaseModel):
    model_config = ConfigDict(extra="forbid")

    token_url: str = GOOGLE
    client_id: str
    client_secret: SecretStr
    refresh_token: SecretStr | None = None
    scope: str | None = None


class Issued(BaseModel):
    access_token: str
    expires_in: float = 600
    refresh_token: str | None = None
    scope: str = ""


class Tokens:
    def __init__(self, grant: Grant) -> None:
        self._grant, self._token, self._until = grant, "", 0.0

    def get(self) -> str:
        if time.monotonic() >= self._until:
            if refresh := self._grant.refresh_token:
                form = {"grant_type": "refresh_token", "refresh_token": refresh.get_secret_value()}
            else:
                form = {"grant_type": "client_credentials"}
            issued = exchange(self._grant, form)
            self._token, self._until = (
                issued.access_token,
                time.monotonic() + issued.expires_in - 60,
            )
        return self._token

    def forget(self) -> None:
        self._until = 0.0


def exchange(grant: Grant, form: dict[str, str]) -> Issued:
    client = {"client_id": grant.client_id, "client_secret": grant.client_secret.get_secret_value()}
    scope = {"scope": grant.scope} if grant.scope else {}
    try:
        reply = httpx2.post(grant.token_url, data=form | client | scope, timeout=30)
        if reply.status_code in (400, 401, 403):
            raise SignInError(
                "The sign-in service refuses the client or its refresh token, which may have "
                "expired. Connect the account again."
            )
        return Issued.model_validate_json(reply.raise_for_status().content)
    except (httpx2.HTTPError, httpx2.InvalidURL, ValidationError) as error:
        raise UnavailableError("The sign-in service gave no token. Check its URL.") from error
