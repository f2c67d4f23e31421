"""A stored result as one reader may have it now: with names, blind, or masked for a provider."""

from collections.abc import Callable
from functools import cache
from typing import TypeVar

from sqlalchemy.orm import Session

from shortlist.assistant.names import Names
from shortlist.assistant.results import REF, Item, Result
from shortlist.hiring.actors import Actor
from shortlist.hiring.pipeline.blind import Veil
from shortlist.hiring.pipeline.queries import rows
from shortlist.hiring.pipeline.tables import Application

Shown = TypeVar("Shown", bound=Result)


def for_person(db: Session, result: Shown, *, to: Actor) -> Shown:
    ids = {int(id) for id in REF.findall(result.as_text())}
    ids |= {item.application for item in result.items if item.application}
    found = rows(db, Application.id.in_(ids)) if ids else []
    seen = {row.id: row for row in found if to.may("see", row.job, row.id)}
    veil = _veils(db)

    def name(text: str) -> str:
        return REF.sub(lambda ref: row.who if (row := seen.get(int(ref[1]))) else ref[0], text)

    def show(item: Item) -> Item:
        if item.application and item.application not in seen:
            return Item(text="An application that you can no longer see.")
        if item.application and seen[item.application].blind:
            item = _covered(item, veil(item.application))
        return item.model_copy(update={"text": name(item.text)})

    shown = {"text": name(result.text), "items": list(map(show, result.items))}
    return result.model_copy(update=shown)


def for_provider(db: Session, result: Result, names: Names) -> Result:
    """A note about one candidate may name another, so every known name is looked for."""
    veil = _veils(db)
    items = (_covered(i, veil(i.application)) if i.application else i for i in result.items)
    return Result(text=names.mask(result.text), items=[_covered(i, names.mask) for i in items])


def _veils(db: Session) -> Callable[[int], Callable[[str], str]]:
    return cache(lambda id: Veil(db, db.get_one(Application, id)).cover)


def _covered(item: Item, cover: Callable[[str], str]) -> Item:
    covered = {"text": cover(item.text), "quotes": list(map(cover, item.quotes))}
    return item.model_copy(update=covered)
