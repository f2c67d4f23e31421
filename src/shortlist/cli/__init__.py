"""The command line: it parses input, calls one function and presents the result."""

from shortlist.cli.main import app

__all__ = ["app"]
