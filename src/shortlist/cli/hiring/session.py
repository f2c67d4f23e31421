"""What the pipeline's commands share: their arguments, their transaction and their answer."""

import json
import time
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from typing import TYPE_CHECKING, Annotated

import typer

from shortlist.hiring.actors import Actor, system_user
from shortlist.wording import printable

if TYPE_CHECKING:
    from sqlalchemy.orm import Session

    from shortlist.hiring.pipeline.tables import Application

LARGEST_ID = 2**31 - 1
MOST_NAMED = 20


def _id(name: str, help: str) -> typer.models.ArgumentInfo:
    argument: typer.models.ArgumentInfo = typer.Argument(metavar=name, help=help, parser=parse_id)
    return argument


def parse_id(text: str) -> int:
    digits = text.strip().removeprefix("#")
    if not (digits.isdecimal() and len(digits) <= 10 and int(digits) <= LARGEST_ID):
        raise typer.BadParameter(
            f'"{printable(text)}" is not an id. `shortlist job list` and `shortlist list JOB` '
            "show the ids."
        )
    return int(digits)


JobId = Annotated[int, _id("JOB", "A job's id.")]
ApplicationId = Annotated[int, _id("APPLICATION", "An application's id.")]
ApplicationIds = Annotated[list[int], _id("APPLICATION", "The ids of applications.")]


@contextmanager
def reading() -> Iterator["Session"]:
    from shortlist.store.database import Database

    with Database.open() as database, database.read() as db:
        yield db


@contextmanager
def writing() -> Iterator[tuple["Session", Actor]]:
    """The actor is the system's user, who last looked when they started this command."""
    started = time.monotonic()
    from shortlist.store.database import Database, now

    with Database.open() as database, database.write() as db:
        looked_at = now(db) - timedelta(seconds=time.monotonic() - started)
        yield db, Actor(system_user(), looked_at=looked_at)


@contextmanager
def changing(ids: list[int]) -> Iterator[tuple["Session", list["Application"], Actor]]:
    with writing() as (db, me):
        from shortlist.hiring.pipeline.queries import get_applications

        yield db, get_applications(db, ids), me


def answer(as_json: bool, sentence: str, **keys: object) -> None:
    typer.echo(json.dumps(keys) if as_json else printable(sentence))


def named(ids: list[int]) -> str:
    if len(ids) == 1:
        return f"application {ids[0]}"
    listed = f" ({', '.join(map(str, ids))})" if 0 < len(ids) <= MOST_NAMED else ""
    return f"{len(ids):,} applications{listed}"
