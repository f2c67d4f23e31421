"""The one way to ask a model, and the policy for when it fails."""

import threading
from typing import TypeVar

from pydantic import BaseModel

from shortlist.llm.connection import Connection, Limits

T = TypeVar("T", bound=BaseModel)


class Client:
    def __init__(
        self,
        connection: Connection,
        limits: Limits,
        *,
        spent: int = 0,
        stop: threading.Event | None = None,
    ) -> None:
        self.connection, self.limits, self.spent = connection, limits, spent

    def ask(self, name: str, instructions: str, prompt: str, output: type[T]) -> T:
        raise NotImplementedError

    def test(self) -> float:
        raise NotImplementedError
