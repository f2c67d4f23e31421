"""What one request sends and gets back, in no SDK's terms."""

import json
import re
from dataclasses import dataclass
from typing import TypeVar

from pydantic import BaseModel, ValidationError

T = TypeVar("T", bound=BaseModel)


@dataclass
class Question:
    instructions: str
    prompt: str
    output: type[BaseModel]
    correction: tuple[str, str] | None = None  # The last reply, and what was wrong with it.

    @property
    def system(self) -> str:
        # Some servers enforce a schema without showing it to the model, and some ignore it.
        schema = json.dumps(self.output.model_json_schema(), separators=(",", ":"))
        return f"{self.instructions}\n\nReply with one JSON object that fits this schema:\n{schema}"

    @property
    def tokens(self) -> int:
        return estimate_tokens("".join([self.system, self.prompt, *(self.correction or ())]))


@dataclass
class Reply:
    text: str
    input_tokens: int
    output_tokens: int
    estimated: bool  # The server reported no usage.
    cost: float | None
    cut_short: bool
    refused: bool


def estimate_tokens(text: str) -> int:
    """On the high side: English has about four bytes to a token."""
    return len(text.encode(errors="replace")) // 3 + 1


def parse(text: str, output: type[T]) -> T:
    """A model that is only asked for JSON often wraps it in a fence or a sentence."""
    start, end = text.find("{"), text.rfind("}")
    return output.model_validate_json(text[start : end + 1] if 0 <= start < end else text)


def correction(text: str, error: ValidationError) -> tuple[str, str]:
    faults = [
        f"- {'.'.join(map(str, fault['loc'])) or 'The reply'}: {fault['msg']}"
        for fault in error.errors()[:10]
    ]
    request = "\n".join(["That reply is not valid.", *faults, "Send all of it again, corrected."])
    return text.strip() or "(nothing)", request


def schema_name(output: type[BaseModel]) -> str:
    return re.sub(r"\W", "_", output.__name__, flags=re.ASCII)[:64]
