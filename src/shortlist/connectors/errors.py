"""How an outside service fails. Each message is fit for an admin, and holds no secret."""

from shortlist.errors import UserError


class ServiceError(UserError):
    """It refused this request, and would again."""


class UnavailableError(ServiceError):
    """Nothing was changed there, and a later try may succeed."""

    def __init__(self, message: str, retry_after: float | None = None) -> None:
        super().__init__(message)
        self.retry_after = retry_after


class SignInError(ServiceError):
    """It does not take the password, key or token. Nothing works until a person mends that."""


class LostReplyError(ServiceError):
    """The request went out and no answer came, so it may have been carried out."""
