"""Mistakes that a user can mend. Anything else is a bug, and keeps its traceback."""


class UserError(Exception):
    """Says what is wrong and what to do next."""


class UnreadableError(UserError):
    """One file gives no usable text. The message is its cause, without the file's name."""
