"""`shortlist user`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from shortlist.cli import options
from shortlist.cli.hiring.mailing import deliver, warn
from shortlist.cli.hiring.serving import site_address
from shortlist.cli.hiring.session import answer, reading, writing
from shortlist.errors import UserError
from shortlist.hiring.actors import ROLES, Actor, system_user
from shortlist.wording import printable

if TYPE_CHECKING:
    from sqlalchemy.orm import Session

    from shortlist.hiring.accounts.tables import User

app = typer.Typer(help="Invite users of the web app, and reset passwords.", no_args_is_help=True)

Email = Annotated[str, typer.Argument(metavar="EMAIL", help="The user's email.")]
Places = Annotated[
    list[str] | None,
    typer.Option("--calendar", metavar="FILE_OR_URL", help="An .ics file or link, or CalDAV."),
]


@app.command()
def add(
    email: Email,
    role: Annotated[str, typer.Option("--role", metavar="ROLE", help=f"{', '.join(ROLES)}.")],
    name: Annotated[str | None, typer.Option("--name", metavar="TEXT", help="Their name.")] = None,
    timezone: Annotated[
        str | None, typer.Option("--timezone", metavar="ZONE", help="Such as Europe/London.")
    ] = None,
    calendar: Places = None,
    as_json: options.AsJson = False,
) -> None:
    """Invite someone, and print the link to give them."""
    from shortlist.hiring.accounts.actions import invite
    from shortlist.hiring.accounts.model import NewUser
    from shortlist.hiring.checking import checked

    role = role.strip().lower().replace("-", "_").replace(" ", "_")
    role = {"manager": "hiring_manager"}.get(role, role)
    typed = {"email": email, "role": role, "name": name, "timezone": timezone}
    new, address = checked(NewUser, typed, "The user"), site_address()
    with writing() as (db, me):
        user, secret = invite(db, new, by=me)
        if calendar:
            _add_calendars(db, user, calendar, me)
    _warn_of_unreadable(calendar or [])
    _print_link(user, f"{address}/join/{secret}", as_json)


@app.command("calendar")
def add_calendar(email: Email, calendar: Places = None, as_json: options.AsJson = False) -> None:
    """Add calendars to a user, and list theirs."""
    from shortlist.hiring.accounts.queries import user_with
    from shortlist.hiring.scheduling.calendars import calendars_of

    with writing() as (db, me):
        _add_calendars(db, user := user_with(db, email), calendar or [], me)
        own = [{"kind": one.kind, "label": one.label} for one in calendars_of(db, user.id)]
    _warn_of_unreadable(calendar or [])
    said = "\n".join(f"{one['kind']}: {one['label']}" for one in own)
    answer(as_json, said or "They have no calendar.", calendars=own)


def _add_calendars(db: "Session", user: "User", places: list[str], me: Actor) -> None:
    from shortlist.hiring.scheduling import calendars

    for place in places:
        if "://" not in place and not Path(place).expanduser().is_file():
            raise UserError(f"There is no file {place}. Give an .ics file, or a URL.")
        calendars.add_calendar(db, user, calendars.at_place(place), by=me)


def _warn_of_unreadable(places: list[str]) -> None:
    for place in places:
        from shortlist.hiring.scheduling import calendars

        try:
            calendars.check(calendar := calendars.at_place(place))
        except UserError as error:
            warn(f"{calendar.label}: {error} Until it can be read, they cannot be booked.")


@app.command()
def reset(email: Email, as_json: options.AsJson = False) -> None:
    """Print a link with which someone sets a new password."""
    from shortlist.hiring.accounts.actions import reset_password
    from shortlist.hiring.accounts.queries import user_with

    address = site_address()
    with writing() as (db, me):
        secret = reset_password(db, user := user_with(db, email), by=me)
    _print_link(user, f"{address}/join/{secret}", as_json)


def _print_link(user: "User", link: str, as_json: bool) -> None:
    from shortlist.hiring.accounts.model import UserView

    lasts = "a day" if user.joined else "a week"
    sentence = f"Give {user.email} this link. It works once, within {lasts}: {link}"
    if mailed := _mail_link(user):
        sentence = f"Mailed {user.email} this link. It works once, within {lasts}: {link}"
    answer(as_json, sentence, **dict(UserView.model_validate(user)), invite_url=link, mailed=mailed)


def _mail_link(user: "User") -> bool:
    from shortlist.hiring.accounts.links import go_by_mail
    from shortlist.hiring.mail.queries import find
    from shortlist.hiring.mail.tables import Mail

    if not go_by_mail():
        return False
    with reading() as db:
        theirs = Mail.user_id == user.id, Mail.kind == "account"
        ids = [mail.id for mail in find(db, *theirs, to=Actor(system_user()), limit=1)]
    return any(mail.status == "sent" for mail in deliver(ids))


@app.command("list")
def list_users(as_json: options.AsJson = False) -> None:
    """List the users."""
    from shortlist.cli.hiring.print_lists import table
    from shortlist.cli.terminal import print_json
    from shortlist.hiring.accounts.model import Users
    from shortlist.hiring.accounts.queries import users

    with reading() as db:
        found = users(db, to=Actor(system_user()))
    if as_json:
        print_json(Users(users=found))
        return
    cells = [
        (printable(user.email), printable(user.name), user.role, user.standing) for user in found
    ]
    lines = table(("Email", "Name", "Role", "Account"), cells)
    typer.echo("\n".join(lines) if cells else "No users yet: shortlist serve")
