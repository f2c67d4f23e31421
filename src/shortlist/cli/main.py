"""The `shortlist` command, and the one place where it shows a user's mistake."""

import atexit
import gc
import io
import sys
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from shortlist.cli import commands
from shortlist.cli.hiring import (
    applications,
    asking,
    decisions,
    deep_review,
    inbox,
    intake,
    interviews,
    jobs,
    outbox,
    questions,
    reporting,
    running,
    search,
    serving,
    syncing,
    templates,
    users,
)
from shortlist.cli.seek import applying, learning, tracking
from shortlist.errors import StoreError, UserError


class ShowsMistakes(TyperGroup):
    def invoke(self, ctx: Any) -> Any:
        try:
            return super().invoke(ctx)
        except BrokenPipeError:
            raise
        except typer.BadParameter as error:
            error.message = error.message.removeprefix("Value error, ")
            raise
        except (UserError, OSError) as error:  # Such as a full disk, or an impossible path.
            from shortlist.cli.terminal import notify

            notify(f"Error: {error}", style="red")
            raise typer.Exit(1 if isinstance(error, StoreError) else 2) from error


app = typer.Typer(
    name="shortlist",
    cls=ShowsMistakes,
    help="Rank CVs against a job posting, with the quote behind every judgement, and keep the "
    "hiring pipeline.",
    no_args_is_help=True,
    # Plain help starts faster, and never cuts or wraps a file's name in a box.
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.command()(commands.screen)
app.command()(commands.parse)
app.command()(commands.rubric)
app.command()(commands.audit)

jobs.app.command("mail")(templates.job_mail)
app.add_typer(jobs.app, name="job")
app.add_typer(users.app, name="user")
app.add_typer(outbox.app, name="outbox")
app.add_typer(inbox.app, name="inbox")
app.add_typer(questions.app, name="questions")
app.add_typer(templates.app, name="template")
for group in (
    serving,
    asking,
    applications,
    intake,
    search,
    deep_review,
    decisions,
    interviews,
    syncing,
    reporting,
    running,
):
    app.add_typer(group.app)

seek = typer.Typer(help="Apply with a CV that claims nothing untrue.", no_args_is_help=True)
seek.add_typer(applying.app)
seek.add_typer(tracking.app)
seek.add_typer(learning.app, name="learn")
app.add_typer(seek, name="seek")

cache = typer.Typer(help="Manage the cache of CVs that were read.", no_args_is_help=True)
cache.command()(commands.clear)
app.add_typer(cache, name="cache")


def show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        typer.echo(f"shortlist {version('shortlist')}")
        raise typer.Exit


@app.callback()
def main(
    version: Annotated[
        bool,
        typer.Option("--version", callback=show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    # Searching freshly imported libraries for garbage would double a short command's time.
    gc.set_threshold(50_000)
    atexit.register(gc.freeze)
    # A pipe may have an encoding that lacks the letters of someone's name.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
