"""Puts a failed request in our own words. A provider's may repeat the key or the prompt."""

from pydantic_ai import exceptions as sdk

from shortlist.llm import errors
from shortlist.llm.connection import PROVIDERS, Connection
from shortlist.network import PrivateAddressError

TOO_LONG = "The text is too long for this model. Choose one with a larger context."


def explain(error: Exception, connection: Connection, *, redirected: bool) -> errors.ModelError:
    label = PROVIDERS[connection.provider].label
    who = "The model's server" if connection.provider == "compatible" else label
    if redirected:
        return errors.ModelDownError(f"{who} redirects to another address. Set the URL to that.")
    if isinstance(error, TimeoutError | sdk.ModelTimeoutError):
        return errors.TimedOutError(f"{who} did not answer in time.")
    cause: BaseException | None = error
    while cause:  # An SDK wraps whatever its transport raises.
        if isinstance(cause, PrivateAddressError):
            return errors.ModelDownError(str(cause))
        cause = cause.__cause__
    if isinstance(error, sdk.ModelConnectionError):
        if error.phase in ("read", "write"):
            return errors.ServerError(f"{who} dropped the connection.")
        return errors.ModelDownError(
            f"{who} could not be reached. Check the URL, the network, and that it is running."
        )
    if isinstance(error, sdk.ContentFilterError):
        return errors.BadReplyError(errors.REFUSED)
    if isinstance(error, sdk.ModelHTTPError | sdk.ModelRequestRejectedError):
        return _refusal(error, who)
    return errors.ServerError(f"{who} sent something other than a model's reply. Check the URL.")


def _refusal(error: sdk.ModelAPIError, who: str) -> errors.ModelError:
    status = error.status_code if isinstance(error, sdk.ModelHTTPError) else 400
    codes = {error.provider_error_code, error.provider_error_type}
    if isinstance(error, sdk.ModelQuotaExceededError) or status == 402:
        return errors.ModelDownError(f"{who} says that the quota is used up. Check the billing.")
    if isinstance(error, sdk.ModelContextWindowExceededError) or status == 413:
        return errors.BadReplyError(TOO_LONG)
    if "exceed_context_size_error" in codes:  # llama.cpp's, which the library does not know.
        return errors.BadReplyError(TOO_LONG)
    if codes & {"content_filter", "content_policy_violation", "invalid_prompt"}:
        return errors.BadReplyError(errors.REFUSED)
    if "json_validate_failed" in codes:  # Groq checks the reply itself.
        return errors.InvalidOutputError(errors.INVALID)
    if isinstance(error, sdk.ModelAuthenticationError) or status in (401, 403):
        return errors.ModelDownError(f"{who} refused the key. Check it, and what it may use.")
    if isinstance(error, sdk.ModelNotFoundError) or status == 404:
        return errors.ModelDownError(f"{who} does not know that model. Check its name and the URL.")
    if status == 429:
        return errors.RateLimitedError(f"{who} is limiting requests.", error.retry_after)
    if status == 408 or status >= 500:
        return errors.ServerError(f"{who} failed with HTTP {status}.", error.retry_after)
    return errors.RejectedError(
        f"{who} rejected the request with HTTP {status}. Check that this is a chat model."
    )
