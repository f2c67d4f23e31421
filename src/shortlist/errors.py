"""Mistakes that a user can mend. Anything else is a bug, and keeps its traceback."""


class UserError(Exception):
    """Says what is wrong and what to do next."""


class UnreadableError(UserError):
    """One file gives no usable text. The message is its cause, without the file's name."""


class ReaderFailedError(UnreadableError):
    """The reader crashed or hung. The machine may be to blame, so another try can succeed."""


class StoreError(UserError):
    """The database cannot be used just now. The transaction in hand changed nothing."""


class NotFoundError(UserError):
    """It is not there, or this person may not know that it is."""


class ForbiddenError(UserError):
    """This person's role does not allow it."""
