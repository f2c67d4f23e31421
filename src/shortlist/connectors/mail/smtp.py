"""Handing mail to a server. Each failure says whether the mail could have gone."""

import smtplib
import ssl
from contextlib import suppress
from email.message import EmailMessage

from shortlist.connectors.errors import LostReplyError, ServiceError, SignInError, UnavailableError
from shortlist.connectors.mail.accounts import Account

TIMEOUT = 60


class ServerError(ServiceError):
    """No mail can go just now, and this one has not."""


class Line:
    """One connection, signed in."""

    def __init__(self, account: Account, own_domain: str) -> None:
        self._account = account
        self._place = f"The mail server {account.host}:{account.port}"
        tls, at = ssl.create_default_context(), (account.host, account.port, own_domain)
        try:
            if account.implicit_tls:
                self._smtp: smtplib.SMTP = smtplib.SMTP_SSL(*at, timeout=TIMEOUT, context=tls)
            else:
                self._smtp = smtplib.SMTP(*at, timeout=TIMEOUT)
            try:
                self._begin(tls)
            except BaseException:
                self._smtp.close()
                raise
        except ssl.SSLCertVerificationError as error:
            raise ServerError(
                f"{self._place} has a certificate that fails the check: {error.verify_message}."
            ) from error
        except smtplib.SMTPAuthenticationError as error:
            if account.tokens:
                account.tokens.forget()
            said = _said(error.smtp_code, error.smtp_error)
            raise SignInError(f"{self._place} refuses the sign-in: {said}") from error
        except (OSError, UnicodeError) as error:
            raise ServerError(
                f"{self._place} cannot be used: {str(error).rstrip('.')}. Check SHORTLIST_SMTP_URL."
            ) from error

    def _begin(self, tls: ssl.SSLContext) -> None:
        account, smtp = self._account, self._smtp
        smtp.ehlo_or_helo_if_needed()
        # A relay on this machine seldom has a certificate for its address.
        wants_tls = account.user and not account.implicit_tls and not smtp.has_extn("auth")
        if account.needs_starttls or (wants_tls and smtp.has_extn("starttls")):
            smtp.starttls(context=tls)
            smtp.ehlo()
        if account.tokens:
            first = account.xoauth2()  # A challenge means a refusal, and wants an empty line.
            smtp.auth("XOAUTH2", lambda challenge=None: first if challenge is None else "")
        elif account.user and account.password:
            smtp.login(account.user, account.password)

    def send(self, message: EmailMessage, sender: str, to: str, *, report: bool = False) -> None:
        """With `report`, it asks to be told of the delivery too."""
        smtp = self._smtp
        if not (to.isascii() or smtp.has_extn("smtputf8")):
            raise ServiceError("The mail server does not take addresses with such letters.")
        content = message.as_bytes()
        notify = ["NOTIFY=SUCCESS,FAILURE"] * (report and smtp.has_extn("dsn"))
        try:
            code, text = smtp.mail(sender, ["SMTPUTF8"] * (not to.isascii()))
            if code != 250:
                raise ServerError(f"{self._place} refuses the sender: {_said(code, text)}")
            self._check(*smtp.rcpt(to, notify))
        except OSError as error:
            raise UnavailableError(f"{self._place} broke off before it had the mail.") from error
        try:
            self._check(*smtp.data(content))
        except smtplib.SMTPDataError as error:  # Before any of the text.
            self._check(max(error.smtp_code, 400), error.smtp_error)
        except OSError as error:
            raise LostReplyError(
                "The mail server broke off before it said whether it had the mail."
            ) from error

    def _check(self, code: int, text: bytes | str) -> None:
        if code == 530:  # It would say so of every mail.
            raise ServerError(f"{self._place} wants a sign-in or TLS: {_said(code, text)}")
        if 400 <= code < 500:
            raise UnavailableError(f"The mail server put it off: {_said(code, text)}")
        if code >= 500:
            raise ServiceError(f"The mail server refused it: {_said(code, text)}")
        if not 200 <= code < 300:
            raise smtplib.SMTPServerDisconnected

    def close(self) -> None:
        with suppress(OSError):
            self._smtp.quit()
        self._smtp.close()


def _said(code: int, text: bytes | str) -> str:
    words = text.decode(errors="replace") if isinstance(text, bytes) else text
    return f"{code} {' '.join(words.split())[:300].rstrip('.')}."
