from datetime import datetime
from typing import Literal

from pydantic import BaseModel

Kind = Literal["reply", "application", "message", "report", "automatic", "set_aside"]
KINDS: dict[Kind, str] = {
    "reply": "Reply",
    "application": "Application",
    "message": "Message",
    "report": "Delivery report",
    "automatic": "Automatic reply",
    "set_aside": "Set aside",
}


class FileView(BaseModel):
    id: int
    name: str
    role: str


class IncomingView(BaseModel):
    id: int
    kind: Kind
    waits: bool
    cause: str | None
    job: int | None
    application: int | None
    sender: str | None
    name: str | None
    subject: str
    text: str
    files: list[FileView]
    blind: bool
    received_at: datetime


class Inbox(BaseModel):
    messages: list[IncomingView]


class MailboxView(BaseModel):
    is_set: bool
    polled_at: datetime | None = None
    fault: str | None = None
