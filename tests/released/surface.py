"""What a program can rely on, as sets of words by heading."""

import inspect

from fastapi.routing import iter_route_contexts
from typer.main import get_command

import shortlist
from shortlist.assistant.tools.registry import FILE_TOOLS, TOOLS
from shortlist.cli import app
from shortlist.screening.model import Parsing, Screening
from shortlist.settings import Connections, Settings
from shortlist.web.app import create_app


def _leaves(words, command):
    children = getattr(command, "commands", {})
    if not children:
        yield " ".join(words), command
    for word, child in children.items():
        yield from _leaves([*words, word], child)


COMMANDS = dict(_leaves([], get_command(app)))


def paths(value, above=""):
    """Such as `jobs.stages.hired`. A key that is a date, a name or a number is data."""
    if isinstance(value, list):
        for item in value:
            yield from paths(item, above)
    elif isinstance(value, dict):
        for key, item in value.items():
            if key[:1].islower():
                yield above + key
                yield from paths(item, f"{above}{key}.")


def _fields(schema):
    return set(schema.get("properties", ())) | {f"={value}" for value in schema.get("enum", ())}


def _commands():
    for name, command in COMMANDS.items():
        flags = {flag for p in command.params for flag in p.opts + p.secondary_opts}
        yield f"command {name}", {flag for flag in flags if flag.startswith("-")}


def _routes():
    web = create_app(None)
    described = web.openapi()
    for route in iter_route_contexts(web.routes):
        for method in getattr(route, "methods", None) or ():
            operation = described["paths"].get(route.path, {}).get(method.lower(), {})
            asked = {one["name"] for one in operation.get("parameters", ()) if one["in"] == "query"}
            yield f"route {route.path}", {method, *asked}
    for name, schema in described["components"]["schemas"].items():
        yield f"api {name}", _fields(schema)


def _python():
    yield "python shortlist", set(shortlist.__all__)
    for function in (shortlist.parse, shortlist.screen):
        yield f"python {function.__name__}", set(inspect.signature(function).parameters)
    for model in (Parsing, Screening):
        schema = model.model_json_schema(mode="serialization")
        for name, part in ({model.__name__: schema} | schema["$defs"]).items():
            yield f"python {name}", _fields(part)


def declared():
    """Pairs of a heading and some of its words."""
    yield from (*_commands(), *_routes(), *_python())
    yield from ((f"tool {name}", _fields(t.schema)) for name, t in (TOOLS | FILE_TOOLS).items())
    yield "settings", {name.upper() for name in Settings.model_fields | Connections.model_fields}
