"""What a person says about the organisation or a user, and what is shown of them."""

from datetime import datetime
from functools import cache
from typing import Annotated, Literal
from zoneinfo import available_timezones

from pydantic import AfterValidator, BaseModel, ConfigDict

from shortlist.hiring.actors import Role
from shortlist.hiring.checking import Email, Line


@cache
def timezones() -> dict[str, str]:
    return {zone.lower(): zone for zone in sorted(available_timezones())}


def _zone(text: str) -> str:
    if zone := timezones().get(text.lower().replace(" ", "_")):
        return zone
    raise ValueError("must be a name such as Europe/London or America/New_York")


def _website(text: str) -> str:
    address = text if "://" in text else f"https://{text}"
    if " " in address or not address.lower().startswith(("http://", "https://")):
        raise ValueError("must look like https://example.com")
    return address


Zone = Annotated[Line, AfterValidator(_zone)]
Notices = Literal["at_once", "daily", "off"]
Login = Annotated[Email, AfterValidator(str.lower)]


class About(BaseModel):
    """The organisation, as applicants see it."""

    model_config = ConfigDict(from_attributes=True, extra="forbid")

    name: Line
    website: Annotated[Line, AfterValidator(_website)] | None = None
    contact_email: Email | None = None


class Profile(BaseModel):
    model_config = ConfigDict(extra="forbid")

    name: Line
    timezone: Zone | None = None


class Founder(BaseModel):
    """What only the first admin is asked."""

    email: Login
    organisation: Line


class NewUser(BaseModel):
    model_config = ConfigDict(extra="forbid")

    email: Login
    role: Role
    name: Line | None = None
    timezone: Zone | None = None


class UserView(BaseModel):
    model_config = ConfigDict(from_attributes=True)

    id: int
    email: str
    name: str
    role: Role
    timezone: str | None
    notices: Notices
    active: bool
    joined: bool  # They have set a password.

    @property
    def standing(self) -> str:
        return "switched off" if not self.active else "active" if self.joined else "invited"


class Users(BaseModel):
    users: list[UserView]


class TokenView(BaseModel):
    id: int
    label: str
    owner: str
    created_at: datetime
