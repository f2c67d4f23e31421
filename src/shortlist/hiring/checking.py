"""The kinds of value that people type, and what to tell them about a wrong one."""

import re
from collections.abc import Iterable, Mapping
from typing import Annotated, Any, TypeVar

from pydantic import AfterValidator, BaseModel, StringConstraints, ValidationError

from shortlist.errors import UserError

Model = TypeVar("Model", bound=BaseModel)
_ADDRESS = re.compile(r'[^\s@<>,;:"\x00-\x1f]+@[\w-]+(\.[\w-]+)+')


def _address(text: str) -> str:
    if not _ADDRESS.fullmatch(text):
        raise ValueError("must look like name@example.com")
    return text


Line = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=200)]
Email = Annotated[Line, AfterValidator(_address)]


def checked(model: type[Model], values: Mapping[str, object], lead: str = "This") -> Model:
    try:
        return model.model_validate(values)
    except ValidationError as error:
        raise UserError(f"{lead} cannot be saved: {faults(error.errors())}.") from error


def faults(problems: Iterable[Mapping[str, Any]]) -> str:
    return "; ".join(list(dict.fromkeys(map(fault, problems)))[:10])


def fault(problem: Mapping[str, Any]) -> str:
    names = [part for part in problem["loc"] if isinstance(part, str)]
    field = (names[-1] if names else "value").replace("_", " ")[:40]
    match problem["type"]:
        case "missing" | "string_too_short":
            return f"the {field} is missing"
        case "value_error":
            return f"the {field} {problem['ctx']['error']}"
        case "extra_forbidden":
            return f'there is no field "{field}"'
        case "json_invalid":
            return "the body is not valid JSON"
        case _:
            return f"the {field} {problem['msg'].partition(' ')[2]}"
