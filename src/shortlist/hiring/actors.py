"""Who does something, a named person or one of the agents, and what their role allows."""

import getpass
import os
from dataclasses import dataclass
from datetime import datetime
from typing import Literal, get_args

from shortlist.errors import ForbiddenError, UserError

Role = Literal["admin", "recruiter", "hiring_manager", "interviewer"]
ROLES: tuple[Role, ...] = get_args(Role)
# administer: users and the organisation.  recruit: jobs' terms, their teams, and duplicates.
# manage: one job's rubric, CVs and decisions.  see: one application, and adding notes to it.
Permission = Literal["administer", "recruit", "manage", "see"]
_GRANTS: dict[str, tuple[Permission, ...]] = {
    "admin": ("administer", "recruit", "manage", "see"),
    "recruiter": ("recruit", "manage", "see"),
    "hiring_manager": ("manage", "see"),
    "interviewer": ("see",),
    "applicant": (),
}
_WHO_MAY = {
    "administer": "an admin",
    "recruit": "a recruiter or an admin",
    "manage": "a recruiter, or the job's hiring manager,",
    "see": "the job's team",
}


@dataclass(frozen=True)
class Actor:
    name: str
    is_person: bool = True
    # When they last looked. A decision is refused if someone else has decided since.
    looked_at: datetime | None = None
    role: str = "admin"  # As on the command line, where whoever can open the database is one.
    user_id: int | None = None
    jobs: frozenset[int] = frozenset()  # Those whose team they are in.
    applications: frozenset[int] = frozenset()  # Those that they are to interview.

    def may(
        self, permission: Permission, job: int | None = None, application: int | None = None
    ) -> bool:
        """Without a job: whether they may do it anywhere."""
        if permission not in _GRANTS[self.role]:
            return False
        if job is None or "recruit" in _GRANTS[self.role]:
            return True
        if permission == "see" and application in self.applications:
            return True
        return self.role == "hiring_manager" and job in self.jobs

    def require(
        self, permission: Permission, job: int | None = None, application: int | None = None
    ) -> None:
        if not self.may(permission, job, application):
            raise ForbiddenError(f"Only {_WHO_MAY[permission]} can do this. Ask one of them.")

    def require_person(self) -> None:
        if not self.is_person:
            raise UserError(f"Only a person may decide this, not the {self.name}.")


APPLICANT = Actor("the applicant", role="applicant")


def agent(name: str) -> Actor:
    return Actor(f"{name} agent", is_person=False)


def system_user() -> str:
    try:
        return getpass.getuser()
    except (KeyError, OSError):  # A container may run under a number that has no name.
        return f"user {os.getuid()}"
