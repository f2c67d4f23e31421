"""What an admin has set for the assistant and for MCP."""

from typing import Annotated

from pydantic import BaseModel, Field, StringConstraints
from sqlalchemy.orm import Session

from shortlist.hiring import preferences
from shortlist.hiring.actors import Actor

_NAME = "assistant"
ServerName = Annotated[str, StringConstraints(pattern=r"^[a-z][a-z0-9-]{0,29}$")]


class SavedServer(BaseModel):
    url: str
    sealed_token: str | None


class Options(BaseModel):
    pacing: float = Field(default=0, ge=0, le=30)  # Seconds before each step.
    mcp_changes: bool = False
    mcp_masked: bool = False
    servers: dict[ServerName, SavedServer] = {}


def options(db: Session) -> Options:
    return preferences.load(db, _NAME, Options)


def save_options(db: Session, new: Options, *, by: Actor) -> None:
    preferences.store(db, _NAME, new, by=by)
