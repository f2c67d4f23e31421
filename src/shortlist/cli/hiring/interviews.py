"""`shortlist slots` and `shortlist invite`."""

from typing import Annotated

import typer

from shortlist.cli import options
from shortlist.cli.hiring.session import ApplicationIds, answer, changing, named
from shortlist.errors import UserError
from shortlist.wording import printable

app = typer.Typer()


@app.command()
def slots(
    emails: Annotated[list[str], typer.Argument(metavar="EMAIL", help="The interviewers.")],
    first: Annotated[str, typer.Option("--from", metavar="DATE", help="The first day.")],
    last: Annotated[str, typer.Option("--to", metavar="DATE", help="The last day, which counts.")],
    timezone: Annotated[
        str | None, typer.Option("--timezone", metavar="ZONE", help="The candidate's.")
    ] = None,
    minutes: Annotated[int, typer.Option("--minutes", metavar="N", help="The length.")] = 60,
    as_json: options.AsJson = False,
) -> None:
    """Print every time at which all of these people are free, best first."""
    from shortlist.cli.terminal import notify, print_json
    from shortlist.hiring.accounts.model import Profile
    from shortlist.hiring.accounts.queries import user_with
    from shortlist.hiring.checking import checked
    from shortlist.hiring.scheduling.availability import between
    from shortlist.hiring.scheduling.model import Round
    from shortlist.store.database import Database

    start, end = options.parse_day(first, "--from"), options.parse_day(last, "--to")
    if not (start and end):
        raise UserError("Give --from and --to as dates, such as 2027-03-15.")
    zone = checked(Profile, {"name": "-", "timezone": timezone}, "The search").timezone
    with Database.open() as database:
        with database.read() as db:
            panel = [user_with(db, email).id for email in emails]
        round = checked(Round, {"panel": panel, "minutes": minutes}, "The search")
        found = between(database, round, start, end, zone)
    if as_json:
        print_json(found)
    else:
        lines = [f"{s.start:%a %Y-%m-%d %H:%M} to {s.end:%H:%M %z}  {s.why}" for s in found.slots]
        typer.echo("\n".join(lines) or "No time fits.")
    for blocker in found.blockers:
        notify(printable(blocker))
    raise typer.Exit(int(found.unknown))


@app.command()
def invite(ids: ApplicationIds, as_json: options.AsJson = False) -> None:
    """Invite candidates to choose a time for their next interview."""
    from shortlist.hiring.scheduling import actions

    with changing(ids) as (db, applications, me):
        actions.invite(db, applications, by=me)
    said = f"Invited {named(ids)}. A worker finds the times, and sends the mail."
    answer(as_json, said, changed=ids)
