"""Why a model gave no answer. No message holds a key, a prompt or a provider's own words."""

from shortlist.errors import UserError

REFUSED = "The model declined to answer about this text."
INVALID = "The model's reply was not in the form asked for. A more capable model may do better."


class ModelError(UserError):
    """The local result stands."""


class BadReplyError(ModelError):
    """This one prompt failed. The next may not."""


class ModelDownError(ModelError):
    """No prompt can succeed just now, so stop asking."""


class TokenCapError(ModelError):
    """The run has too few tokens left for this prompt."""


class StoppedError(ModelError):
    """The client's `stop` event was set."""


# `Client` deals with the rest by trying again. Their names show in a trace.


class InvalidOutputError(BadReplyError):
    """The reply does not fit the output type."""


class RejectedError(ModelDownError):
    """The provider does not accept the request's form. The schema may be to blame."""


class PassingError(ModelDownError):
    """A wait may mend it."""

    def __init__(self, message: str, retry_after: float | None = None) -> None:
        super().__init__(message)
        self.retry_after = retry_after


class RateLimitedError(PassingError):
    pass


class ServerError(PassingError):
    pass


class TimedOutError(PassingError):
    pass
