"""`shortlist ask` and `shortlist mcp`."""

import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import cache
from typing import TYPE_CHECKING, Annotated

import typer

from shortlist.cli import options
from shortlist.cli.hiring.mailing import deliver
from shortlist.cli.hiring.session import parse_id
from shortlist.hiring.actors import Actor, system_user

if TYPE_CHECKING:
    from shortlist.assistant.tools.tool import Context
    from shortlist.assistant.turns import TurnView

app = typer.Typer()


@contextmanager
def _context() -> Iterator["Context"]:
    from shortlist.assistant.tools.tool import Context
    from shortlist.hiring.pipeline.processes import start_processes
    from shortlist.store.database import Database

    with Database.open() as database, ExitStack() as stack:
        engine = cache(lambda: stack.enter_context(start_processes(expected=16)))
        yield Context(database, Actor(system_user()), engine, is_local=True)


@app.command()
def ask(
    words: Annotated[list[str], typer.Argument(metavar="TEXT", help="A question or a request.")],
    job: Annotated[
        int | None, typer.Option("--job", metavar="JOB", parser=parse_id, help="The job meant.")
    ] = None,
    yes: Annotated[bool, typer.Option("--yes", help="Approve the changes asked for.")] = False,
    as_json: options.AsJson = False,
) -> None:
    """Ask the assistant a question, or to do something."""
    from shortlist.assistant import turns
    from shortlist.assistant.supervisor import supervise
    from shortlist.cli.hiring.print_turn import Answer, TurnPrinter
    from shortlist.cli.terminal import print_json

    with _context() as context:
        database, me, printer = context.database, context.actor, TurnPrinter()
        with database.write() as db:
            id = turns.start_turn(db, " ".join(words), job, by=me).id

        def look() -> "TurnView":
            with database.read() as db:
                view = turns.turn_view(db, turns.get_turn(db, id, to=me), to=me)
            if not as_json:
                printer.update(view)
            return view

        supervise(context, id, look)
        while (view := look()).proposed:
            approved, refusal = _decide(view, yes)
            with database.write() as db:
                turn = turns.get_turn(db, id, to=me)
                if refusal:
                    turns.stop_turn(db, turn, refusal)
                else:
                    turns.answer_turn(db, turn, view.proposed.id, approved, by=me)
            if not refusal:
                supervise(context, id, look)
    _send_summaries(view, as_json)
    if as_json:
        print_json(Answer.of(view))
    raise typer.Exit(any(step.approval and step.state == "failed" for step in view.steps))


def _send_summaries(view: "TurnView", as_json: bool) -> None:
    """There may be no worker to send what was approved."""
    results = [step.result for step in view.steps if step.tool == "send_shortlist" and step.result]
    ids = [item.data["mail"] for result in results for item in result.items if "mail" in item.data]
    for mail in deliver(ids):
        if mail.status == "sent" and not as_json:
            typer.echo(f"Mail {mail.id} is sent.")


def _decide(view: "TurnView", yes: bool) -> tuple[bool, str | None]:
    """--yes covers only what was planned from the request alone, so no CV can borrow it."""
    from shortlist.cli.terminal import notify

    assert view.proposed
    change, foreseen = view.proposed.change.as_text(), view.left[0].foreseen
    if yes and foreseen:
        return True, None
    if sys.stdin.isatty():
        notify(change + "\nThe model added this step after it had read results." * (not foreseen))
        return typer.confirm("Go ahead?", err=True), None
    remedy = (
        "Add --yes to approve it."
        if foreseen
        else "The model added it after it had read results, so --yes does not cover it."
    )
    return False, f"This needs your approval: {change}\n{remedy}"


@app.command()
def mcp() -> None:
    """Serve the tools by MCP, on standard input and output."""
    import anyio

    from shortlist.mcp.server import build
    from shortlist.mcp.serving import serve_stdio

    with _context() as context:
        anyio.run(serve_stdio, build(context))
