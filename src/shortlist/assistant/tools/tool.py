"""What a tool is. It holds no rule of its own: it calls the same actions as the pages."""

import inspect
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from threading import Event
from typing import Annotated, Any, get_type_hints

from pydantic import BaseModel, ConfigDict, Field, ValidationError
from sqlalchemy.orm import Session

from shortlist.assistant.results import Change, Result
from shortlist.errors import UserError
from shortlist.hiring.actors import Actor, Permission
from shortlist.hiring.checking import faults
from shortlist.store.database import Database
from shortlist.workers import Workers

Id = Annotated[int, Field(ge=1, lt=2**31)]


class Arguments(BaseModel):
    model_config = ConfigDict(extra="forbid")


@dataclass
class Context:
    database: Database
    actor: Actor
    engine: Callable[[], Workers]  # A command starts it only if a tool needs it.
    job: int | None = None  # The one that is meant, unless another is named.
    stop: Event = field(default_factory=Event)
    is_local: bool = False  # The asker runs this process, so it may read their files and do work.


@dataclass(frozen=True)
class Tool:
    name: str
    description: str
    permission: Permission
    # Changes nothing. It returns a result, or a `Change` to approve.
    run: Callable[[Context, Any], Result]
    apply: Callable[[Session, Actor, Change], Result] | None = None  # Makes that change.

    @classmethod
    def of(
        cls,
        run: Callable[[Context, Any], Result],
        permission: Permission = "manage",
        apply: Callable[[Session, Actor, Change], Result] | None = None,
    ) -> "Tool":
        """The function gives the name, the description and the schema."""
        return cls(
            run.__name__, " ".join((inspect.getdoc(run) or "").split()), permission, run, apply
        )

    @cached_property
    def _arguments(self) -> type[BaseModel]:
        model: type[BaseModel] = get_type_hints(self.run)["asked"]
        return model

    @property
    def schema(self) -> dict[str, Any]:
        return self._arguments.model_json_schema()

    @property
    def changes(self) -> bool:
        return self.apply is not None

    def call(self, context: Context, arguments: Mapping[str, Any]) -> Result:
        context.actor.require(self.permission)
        try:
            asked = self._arguments.model_validate(arguments)
        except ValidationError as error:
            raise UserError(f"{self.name} cannot be used so: {faults(error.errors())}.") from error
        found = self.run(context, asked)
        if self.apply and isinstance(found, Change):
            with context.database.write() as db:  # Nobody is asked to approve what must fail.
                self.apply(db, context.actor, found)
                db.rollback()
        return found
