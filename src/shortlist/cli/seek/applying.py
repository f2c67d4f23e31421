"""From a CV to an application."""

import json
from pathlib import Path
from typing import Annotated, Literal

import typer

from shortlist.cli.options import AsJson, AsOf, Posting
from shortlist.cli.seek import options
from shortlist.errors import UserError

app = typer.Typer()


@app.command()
def init(
    cv: Annotated[Path, typer.Argument(metavar="CV", help="Your CV, or a profile.")],
    folder: options.Folder = None,
    as_json: AsJson = False,
    as_of: AsOf = None,
) -> None:
    """Build your facts from a CV, for you to check."""
    from shortlist.cli.seek.printing import say, warn
    from shortlist.seeker.workspace import confirming
    from shortlist.seeker.workspace.folder import Workspace
    from shortlist.wording import count

    options.today(as_of)
    workspace = Workspace.at(folder)
    found = confirming.start(workspace, cv)
    if as_json:
        result = {"file": str(workspace.facts), "facts": found.facts.model_dump(mode="json")}
        typer.echo(json.dumps(result | {"notices": found.warnings}))
        return
    read = f"{count(len(found.facts.jobs), 'job')} and {count(len([*found.facts.all()]), 'fact')}"
    say(f"Read {read} of {found.facts.name} into {workspace.facts}")
    warn(found.warnings)
    say("Check that file against your CV, correct it, and run `shortlist seek confirm`.")


@app.command()
def confirm(
    yes: Annotated[bool, typer.Option("--yes", help="You have read them: do not ask.")] = False,
    folder: options.Folder = None,
    as_json: AsJson = False,
    as_of: AsOf = None,
) -> None:
    """Vouch for your facts, or for your changes to them."""
    from shortlist.cli.seek.printing import say, warn
    from shortlist.cli.terminal import notify
    from shortlist.seeker.workspace import confirming
    from shortlist.seeker.workspace.folder import Workspace

    workspace, day = Workspace.at(folder), options.today(as_of)
    written, changes = confirming.to_confirm(workspace)
    warn(written.warnings)
    if changes and not yes:
        notify("\n".join(changes))
        if not typer.confirm("Is all of this true?", err=True):
            raise UserError(f"Nothing is confirmed. Correct {workspace.facts}, and try again.")
    with workspace.locked():
        notices = confirming.confirm(workspace, written.facts, day)
    if as_json:
        typer.echo(json.dumps({"changes": changes, "notices": notices}))
        return
    say(f"Confirmed. Your master CV is {workspace.master}")
    warn(notices)


@app.command()
def apply(
    posting: Posting,
    profile: options.Profile = None,
    company: Annotated[
        str | None, typer.Option(metavar="NAME", help="Whose posting it is.")
    ] = None,
    title: Annotated[str | None, typer.Option(metavar="TEXT", help="The position's title.")] = None,
    pay: Annotated[
        str | None, typer.Option(metavar="AMOUNT", help="What you want, in the posting's terms.")
    ] = None,
    paper: Annotated[
        Literal["a4", "letter"] | None, typer.Option(case_sensitive=False, help="A4 by default.")
    ] = None,
    model: options.Model = False,
    folder: options.Folder = None,
    as_json: AsJson = False,
    as_of: AsOf = None,
) -> None:
    """Triage a posting, tailor a CV and a letter, and prepare for the interview."""
    from shortlist.cli.seek.printing import print_applied
    from shortlist.cli.terminal import print_json
    from shortlist.seeker.agents.pay import parse_pay
    from shortlist.seeker.applying import Wishes

    wishes = Wishes(company, title, parse_pay(pay) if pay else None, paper)
    applied = options.applicant(folder, as_of, model=model).apply(posting, profile, wishes)
    (print_json if as_json else print_applied)(applied)
    raise typer.Exit(bool(applied.blocked))


@app.command()
def check(
    draft: Annotated[Path, typer.Argument(metavar="DRAFT", help="A CV or a cover letter.")],
    profile: options.Profile = None,
    track: Annotated[
        Literal["safety", "stretch", "boundary"] | None,
        typer.Option(case_sensitive=False, help="With safety, stretch framing is pointed out."),
    ] = None,
    folder: options.Folder = None,
    as_json: AsJson = False,
    as_of: AsOf = None,
) -> None:
    """Check that a draft claims nothing beyond your facts."""
    from shortlist.cli.seek.printing import print_checked
    from shortlist.cli.terminal import print_json
    from shortlist.seeker.checking import check_file, position_beside
    from shortlist.seeker.workspace import confirming
    from shortlist.seeker.workspace.folder import Workspace

    workspace, day = Workspace.at(folder), options.today(as_of)
    if not profile and (position := position_beside(draft)):
        profile = position.profile
    checked = check_file(draft, workspace, confirming.profile(workspace, profile), track, day)
    (print_json if as_json else print_checked)(checked)
    raise typer.Exit(bool(checked.blocked))


@app.command()
def mcp(profile: options.Profile = None, folder: options.Folder = None, as_of: AsOf = None) -> None:
    """Serve triage, tailor and prepare by MCP. They write nothing."""
    import anyio

    from shortlist.cli.options import parse_day
    from shortlist.mcp.seeker import Seeker, build
    from shortlist.mcp.serving import serve_stdio
    from shortlist.seeker.workspace.folder import Workspace

    anyio.run(serve_stdio, build(Seeker(Workspace.at(folder), profile, parse_day(as_of))))
