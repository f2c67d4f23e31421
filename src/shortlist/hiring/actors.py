"""Who does something: a named person, or one of the agents."""

import getpass
import os
from dataclasses import dataclass
from datetime import datetime

from shortlist.errors import UserError


@dataclass(frozen=True)
class Actor:
    name: str
    is_person: bool = True
    # When they last looked. A decision is refused if someone else has decided since.
    looked_at: datetime | None = None

    def require_person(self) -> None:
        if not self.is_person:
            raise UserError(f"Only a person may decide this, not the {self.name}.")


def agent(name: str) -> Actor:
    return Actor(f"{name} agent", is_person=False)


def system_user() -> str:
    try:
        return getpass.getuser()
    except (KeyError, OSError):  # A container may run under a number that has no name.
        return f"user {os.getuid()}"
