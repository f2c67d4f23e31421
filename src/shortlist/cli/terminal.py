"""Standard output and standard error. Nothing printed here is read as markup or as an escape."""

import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.text import Text

# Control characters, line separators, overrides of the writing direction, and the surrogates
# that stand for undecodable bytes in a file's name.
UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")


def printable(text: str) -> str:
    """The text on one line, with nothing in it that a terminal would obey."""
    return UNPRINTABLE.sub("\ufffd", " ".join(text.split()))


def plain(text: str, style: str = "") -> Text:
    return Text(printable(text), style=style)


def console(*, stderr: bool = False) -> Console:
    return Console(stderr=stderr, markup=False, emoji=False, highlight=False)


def notify(message: str, style: str = "") -> None:
    for line in message.splitlines():
        console(stderr=True).print(plain(line, style), soft_wrap=True)


@contextmanager
def progress_bar(label: str) -> Iterator[Callable[[int, int], None] | None]:
    """Yields what to call with (done, total), or None when nobody is watching."""
    if not sys.stderr.isatty():
        yield None
        return

    from rich import progress

    with progress.Progress(
        progress.TextColumn(label),
        progress.BarColumn(),
        progress.MofNCompleteColumn(),
        progress.TimeRemainingColumn(),
        console=console(stderr=True),
        transient=True,
        redirect_stdout=False,
    ) as bar:
        task = bar.add_task(label, total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)
