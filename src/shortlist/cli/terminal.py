"""Standard output and standard error. Nothing printed here is read as markup or as an escape."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

import typer
from rich.console import Console
from rich.text import Text

from shortlist.wording import printable

if TYPE_CHECKING:  # Pydantic loads after the workers have been started.
    from pydantic import BaseModel

WIDEST = 110  # Longer lines are hard to follow, however wide the window.


def plain(text: str, style: str = "") -> Text:
    return Text(printable(text), style=style)


class Page:
    """Prints line by line, which stays quick where a table of 10,000 rows would not."""

    def __init__(self) -> None:
        self.console = Console()
        self.width = min(self.console.width, WIDEST)

    def line(self, text: Text | str = "", *, lead: Text | str = "") -> None:
        """Print `lead`, and then `text` wrapped so that it stays clear of the lead."""
        text = plain(text) if isinstance(text, str) else text
        lead = Text(lead) if isinstance(lead, str) else lead
        room = max(self.width - lead.cell_len, 20)
        for row in [text] if text.cell_len <= room else text.wrap(self.console, room):
            joined = Text.assemble(lead, row)
            joined.rstrip()
            self.console.print(joined, soft_wrap=True)
            lead = Text(" " * lead.cell_len)

    def field(self, label: str, text: Text | str, *, indent: int = 2, style: str = "dim") -> None:
        self.line(text, lead=Text(f"{' ' * indent}{label:<10} ", style=style))

    def heading(self, text: str) -> None:
        self.line()
        self.line(plain(text, "bold"))


def print_json(result: "BaseModel") -> None:
    # ASCII survives any encoding of the pipe, and leaves no control character unescaped.
    typer.echo(result.model_dump_json(ensure_ascii=True, indent=2 if sys.stdout.isatty() else None))


def notify(message: str, style: str = "") -> None:
    console = Console(stderr=True)
    for line in message.splitlines():
        console.print(plain(line, style), soft_wrap=True)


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
        console=Console(stderr=True),
        transient=True,
        redirect_stdout=False,
    ) as bar:
        task = bar.add_task(label, total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)
