"""What each service is for, and what an admin must give for it."""

from typing import NamedTuple


class Field(NamedTuple):
    name: str
    label: str
    secret: bool = False
    required: bool = True
    hint: str | None = None


class Service(NamedTuple):
    label: str
    about: str
    fields: tuple[Field, ...]


_KEY = Field("key", "API key", secret=True)
_CLIENT = Field("client_id", "Client ID"), Field("client_secret", "Client secret", secret=True)
SERVICES = {
    "google": Service(
        "Google", "Lets people connect Google Calendar, and jobs read Drive.", _CLIENT
    ),
    "tavily": Service("Tavily", "Searches the web for prospects, and for context.", (_KEY,)),
    "github": Service(
        "GitHub",
        "Shows the profile that an applicant's CV links.",
        (Field("key", "Token", True, False, "Without one, GitHub allows 60 requests an hour."),),
    ),
    "ashby": Service("Ashby", "Keeps jobs and applicants in step.", (_KEY,)),
    "lever": Service(
        "Lever",
        "Keeps jobs and applicants in step.",
        (_KEY, Field("user", "Lever user", hint="The email of whoever owns what is sent.")),
    ),
    "greenhouse": Service("Greenhouse", "Keeps jobs and applicants in step.", _CLIENT),
    "webhook": Service(
        "Webhook",
        "Tells any other system of each event.",
        (Field("url", "URL"), Field("key", "Signing secret", secret=True)),
    ),
}
