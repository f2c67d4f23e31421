"""What the seeker's commands share."""

from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from shortlist.cli.options import parse_day
from shortlist.errors import UserError

if TYPE_CHECKING:
    from shortlist.seeker.applying import Applicant

Folder = Annotated[
    Path | None,
    typer.Option("--workspace", metavar="DIR", help="Your files. The default is ./job-search."),
]
Profile = Annotated[
    Path | None,
    typer.Option("--profile", metavar="FILE", help="A CV or profile, in place of your facts."),
]
Position = Annotated[
    str, typer.Argument(metavar="POSITION", help="Its folder, or words from its company or title.")
]
Model = Annotated[bool, typer.Option("--model", help="Let a language model improve the wording.")]


def today(as_of: str | None) -> date:
    return parse_day(as_of) or date.today()


def applicant(folder: Path | None, as_of: str | None, *, model: bool) -> "Applicant":
    """A model is named in the environment alone, since the app's settings are hiring data."""
    from shortlist.llm.client import Client
    from shortlist.llm.connection import Limits, from_environment
    from shortlist.llm.remembering import Asker
    from shortlist.seeker.applying import Applicant
    from shortlist.seeker.workspace.folder import Workspace

    asker = None
    if model:
        if not (connection := from_environment()):
            raise UserError(
                "--model needs SHORTLIST_LLM as provider:model, such as ollama:llama3.2."
            )
        connection.check()
        asker = Asker(Client(connection, Limits()))
    return Applicant(Workspace.at(folder), today(as_of), asker)
