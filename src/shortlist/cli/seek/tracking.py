"""The search over time."""

import json
from pathlib import Path
from typing import Annotated, Literal

import typer

from shortlist.cli.options import AsJson, AsOf, parse_day
from shortlist.cli.seek import options
from shortlist.errors import UserError

app = typer.Typer()
Note = Annotated[str | None, typer.Option("--note", metavar="TEXT", help="Add a note.")]


@app.command()
def status(folder: options.Folder = None, as_json: AsJson = False, as_of: AsOf = None) -> None:
    """Print the board, and write it as dashboard.html."""
    from shortlist.cli.report import render
    from shortlist.cli.seek.printing import print_board, say
    from shortlist.cli.terminal import print_json
    from shortlist.seeker import tracking
    from shortlist.seeker.workspace.folder import Workspace, write

    workspace = Workspace.at(folder)
    board = tracking.board(workspace, options.today(as_of))
    write(page := workspace.root / "dashboard.html", render("board.html", board=board))
    if as_json:
        print_json(board)
        return
    print_board(board)
    say(f"\nThe dashboard is {page}")


@app.command()
def update(
    position: options.Position,
    status: Annotated[
        Literal["draft", "applied", "interviewing", "offer", "accepted", "rejected", "withdrawn"]
        | None,
        typer.Option(case_sensitive=False, help="Where it stands."),
    ] = None,
    note: Note = None,
    follow_up: Annotated[
        str | None, typer.Option(metavar="DATE", help="When to follow up: YYYY-MM-DD, or none.")
    ] = None,
    track: Annotated[
        Literal["safety", "stretch", "boundary"] | None,
        typer.Option(case_sensitive=False, help="Overrule the triage."),
    ] = None,
    folder: options.Folder = None,
    as_json: AsJson = False,
    as_of: AsOf = None,
) -> None:
    """Change a position's status, follow-up date or track, or add a note."""
    from shortlist.cli.seek.printing import say
    from shortlist.cli.terminal import print_json
    from shortlist.seeker import tracking
    from shortlist.seeker.workspace.folder import Workspace

    cleared = (follow_up or "").lower() == "none"
    day = None if cleared else parse_day(follow_up, "--follow-up")
    change = tracking.Update(status, note, day, cleared, track)
    found = tracking.update(Workspace.at(folder), position, change, options.today(as_of))
    if as_json:
        print_json(found)
        return
    then = f" Follow up on {found.follow_up}." if found.follow_up else ""
    say(f"{found.id} is {found.status}, on the {found.track} track.{then}")
    if track:
        say(f"To tailor for that track, run `shortlist seek refresh {found.id}`.")


@app.command()
def refresh(
    position: Annotated[str | None, typer.Argument(metavar="[POSITION]")] = None,
    everything: Annotated[bool, typer.Option("--all", help="Each one that is stale.")] = False,
    posting: Annotated[Path | None, typer.Option(metavar="FILE", help="Its new posting.")] = None,
    like: Annotated[
        list[str] | None,
        typer.Option(metavar="POSITION", help="Prepare with that position's debriefs too."),
    ] = None,
    model: options.Model = False,
    folder: options.Folder = None,
    as_json: AsJson = False,
    as_of: AsOf = None,
) -> None:
    """Make a position's materials again. Your edits stay, and are checked and exported."""
    from shortlist.cli.seek.printing import print_applied, say, warn
    from shortlist.seeker import tracking

    if everything == bool(position) or (everything and posting):
        raise UserError("Name one position, or give --all without --posting.")
    applicant, done, faults = options.applicant(folder, as_of, model=model), [], []
    if position:
        done.append(applicant.refresh(position, like=like or [], file=posting))
    else:
        board = tracking.board(applicant.workspace, applicant.as_of)
        warn(board.notices)
        for id in [row.id for row in board.positions if row.stale]:
            try:
                done.append(applicant.refresh(id, like=like or []))
            except UserError as error:
                faults.append(f"{id}: {error}")
    if as_json:
        results = [one.model_dump(mode="json") for one in done]
        typer.echo(json.dumps({"positions": results, "notices": faults}))
    else:
        for one in done:
            print_applied(one)
        warn(faults)
        if not (done or faults):
            say("Nothing is known to be stale.")
    raise typer.Exit(bool(faults) or any(one.blocked for one in done))


@app.command()
def debrief(
    position: options.Position,
    held: Annotated[
        Literal["screen", "skills", "final"],
        typer.Option("--round", case_sensitive=False, help="The round that you had."),
    ],
    asked: Annotated[list[str] | None, typer.Option(metavar="TEXT", help="A question.")] = None,
    hard: Annotated[
        list[str] | None, typer.Option(metavar="TEXT", help="A question that went badly.")
    ] = None,
    note: Note = None,
    folder: options.Folder = None,
    as_json: AsJson = False,
    as_of: AsOf = None,
) -> None:
    """Record an interview, and prepare the next round with it."""
    from shortlist.cli.seek.printing import say, warn
    from shortlist.seeker import tracking
    from shortlist.seeker.model import Debrief

    applicant = options.applicant(folder, as_of, model=False)
    said = Debrief(on=applicant.as_of, round=held, asked=asked or [], hard=hard or [], note=note)
    found = tracking.record(applicant.workspace, position, said)
    try:
        file, notices = applicant.prepare(found.id)
    except UserError as error:
        raise UserError(
            f"The debrief is recorded, but interview.md is not made again. {error} Then run "
            f"`shortlist seek refresh {found.id}`."
        ) from error
    if as_json:
        typer.echo(json.dumps({"file": str(file), "notices": notices}))
        return
    say(f"Recorded. The next round's preparation is {file}")
    warn(notices)


@app.command()
def research(
    company: Annotated[str, typer.Argument(metavar="COMPANY")],
    text: Annotated[str, typer.Argument(metavar="TEXT", help="What you heard or read.")],
    source: Annotated[str, typer.Option(metavar="TEXT", help="Who said it, or where.")],
    topic: Annotated[
        Literal["interview", "pay", "company"], typer.Option(case_sensitive=False)
    ] = "interview",
    folder: options.Folder = None,
    as_json: AsJson = False,
    as_of: AsOf = None,
) -> None:
    """Note what you heard about a company. It shows as hearsay, with its source."""
    from shortlist.cli.seek.printing import say
    from shortlist.cli.terminal import print_json
    from shortlist.seeker.model import Finding
    from shortlist.seeker.workspace import research
    from shortlist.seeker.workspace.folder import Workspace

    finding = Finding(on=options.today(as_of), topic=topic, text=text, source=source)
    workspace = Workspace.at(folder)
    found = research.add(workspace, company, finding)
    if as_json:
        print_json(found)
        return
    for line in ["Noted.", *research.reach(workspace, company)]:
        say(line)
