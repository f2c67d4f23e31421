"""Why a model gave no answer. No message holds a key, a prompt or a provider's own words."""

from shortlist.errors import UserError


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
