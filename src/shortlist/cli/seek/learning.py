"""The promotion gate's steps."""

import sys
from typing import TYPE_CHECKING, Annotated

import typer

from shortlist.cli.options import AsJson, AsOf
from shortlist.cli.seek import options
from shortlist.errors import UserError

if TYPE_CHECKING:
    from shortlist.seeker.learning import Item

app = typer.Typer(
    help="Take something newly learned through five steps, into your facts.", no_args_is_help=True
)
Id = Annotated[str, typer.Argument(metavar="ID", help="The item, such as n1.")]


def show(item: "Item", as_json: bool) -> None:
    from shortlist.cli.seek.printing import print_item
    from shortlist.cli.terminal import print_json

    (print_json if as_json else print_item)(item)


@app.command()
def log(
    text: Annotated[str, typer.Argument(metavar="TEXT", help="The line that your CV should have.")],
    under: Annotated[
        str,
        typer.Option(
            metavar="PLACE", help="skills, projects, credentials, education or a job's id."
        ),
    ] = "skills",
    folder: options.Folder = None,
    as_json: AsJson = False,
    as_of: AsOf = None,
) -> None:
    """1. Write it down."""
    from shortlist.seeker import learning
    from shortlist.seeker.workspace.folder import Workspace

    show(learning.log(Workspace.at(folder), text, under, options.today(as_of)), as_json)


@app.command()
def challenge(
    id: Id, folder: options.Folder = None, as_json: AsJson = False, as_of: AsOf = None
) -> None:
    """2. See the hard questions."""
    from shortlist.seeker import learning
    from shortlist.seeker.workspace.folder import Workspace

    show(learning.challenge(Workspace.at(folder), id), as_json)


def at_a_terminal() -> bool:
    return sys.stdin.isatty()


@app.command()
def certify(
    id: Id, folder: options.Folder = None, as_json: AsJson = False, as_of: AsOf = None
) -> None:
    """3. Answer each one yourself, at a terminal."""
    from shortlist.cli.terminal import notify
    from shortlist.seeker import learning
    from shortlist.seeker.workspace.folder import Workspace

    workspace, day = Workspace.at(folder), options.today(as_of)
    item = learning.at_step(learning.learning(workspace).items, id, "challenged")
    if not at_a_terminal():
        raise UserError("Only you can certify, so run this yourself in a terminal.")
    notify(f"{item.text}\nLeave an answer empty if you cannot give it yet.")
    for number, one in enumerate(item.challenges):
        while not item.challenges[number].certified:
            notify(one.question, style="bold")
            if not (answer := typer.prompt("Answer", "", show_default=False, err=True).strip()):
                break
            try:
                item = learning.certify(workspace, id, number, answer, day)
            except UserError as error:
                notify(str(error), style="yellow")
    show(item, as_json)


@app.command()
def register(
    id: Id,
    evidence: Annotated[
        str, typer.Option(metavar="TEXT", help="A certificate, a link, or who saw the work.")
    ],
    folder: options.Folder = None,
    as_json: AsJson = False,
    as_of: AsOf = None,
) -> None:
    """4. Give it today's date and its evidence."""
    from shortlist.seeker import learning
    from shortlist.seeker.workspace.folder import Workspace

    show(learning.register(Workspace.at(folder), id, evidence, options.today(as_of)), as_json)


@app.command()
def merge(
    id: Id, folder: options.Folder = None, as_json: AsJson = False, as_of: AsOf = None
) -> None:
    """5. Add it to your facts and your master CV."""
    from shortlist.cli.seek.printing import warn
    from shortlist.seeker import learning
    from shortlist.seeker.workspace.folder import Workspace

    item, notices = learning.merge(Workspace.at(folder), id, options.today(as_of))
    show(item, as_json)
    warn(notices)


@app.command("list")
def list_items(folder: options.Folder = None, as_json: AsJson = False, as_of: AsOf = None) -> None:
    """Show where each item stands."""
    from shortlist.cli.seek.printing import print_item, say
    from shortlist.cli.terminal import print_json
    from shortlist.seeker.learning import learning
    from shortlist.seeker.workspace.folder import Workspace

    found = learning(Workspace.at(folder))
    if as_json:
        print_json(found)
        return
    for item in found.items:
        print_item(item)
    if not found.items:
        say('Nothing is logged. Start with `shortlist seek learn log "TEXT"`.')
