"""YAML or JSON as plain texts, lists and mappings, with every value as it was typed."""

import json
from collections.abc import Iterable, Iterator
from itertools import count
from typing import TypeAlias

import yaml

from shortlist.errors import UserError
from shortlist.postings.yaml_syntax import compose

Value: TypeAlias = "str | list[Value] | dict[str, Value]"
_MOST_VALUES = 50_000  # A few lines of YAML aliases can stand for billions.
_TOO_BIG = "The profile is too large or too deeply nested. Write it out as plain lists."


def load_json(text: str) -> Value:
    try:
        return _plain(json.loads(text, parse_int=str, parse_float=str, object_pairs_hook=_mapping))
    except json.JSONDecodeError as error:
        raise UserError(
            f"Line {error.lineno} is not valid JSON: {error.msg}. Mend it, and try again."
        ) from error
    except RecursionError as error:
        raise UserError(_TOO_BIG) from error


def load_yaml(text: str) -> tuple[Value, list[str]]:
    """With warnings about lines that are valid, but may not mean what they seem to."""
    problems = [f"Line {line}: {what}" for line, what in compose(text)[1]]
    try:
        root = yaml.compose(text, Loader=yaml.BaseLoader)
        value = _from_node(root, count()) if root else ""
    except yaml.YAMLError as error:
        raise UserError("\n".join(["The profile is not valid YAML.", *problems])) from error
    except RecursionError as error:
        raise UserError(_TOO_BIG) from error
    return value, [one for one in problems if "cut off" in one or "runs into" in one]


def _mapping(pairs: Iterable[tuple[str, Value]]) -> dict[str, Value]:
    mapping: dict[str, Value] = {}
    for key, value in pairs:
        if key in mapping:
            raise UserError(
                f'"{key}" stands twice in one entry, so one would be lost. Merge the two, or '
                "start a new entry."
            )
        mapping[key] = value
    return mapping


def _plain(value: object) -> Value:
    if isinstance(value, dict):
        return {key: _plain(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_plain(item) for item in value]
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "" if value is None else str(value)


def _from_node(node: yaml.Node, counter: Iterator[int]) -> Value:
    if next(counter) > _MOST_VALUES:
        raise UserError(_TOO_BIG)
    if isinstance(node, yaml.ScalarNode):
        return "" if not node.style and node.value in ("~", "null", "Null", "NULL") else node.value
    if isinstance(node, yaml.SequenceNode):
        return [_from_node(item, counter) for item in node.value]
    return _mapping(
        (str(_from_node(key, counter)), _from_node(item, counter)) for key, item in node.value
    )
