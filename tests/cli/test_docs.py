import re
from pathlib import Path

import pytest
from typer.main import get_command

from shortlist.cli import app
from shortlist.cli.ranking import Listed
from shortlist.postings.model import Rubric
from shortlist.screening.model import Audit, Parsing

MANUAL = (Path(__file__).parents[2] / "docs/commands.md").read_text(encoding="utf-8")
INTRODUCTION, *PARTS = re.split(r"^## `(.+)`$", MANUAL, flags=re.MULTILINE)
SECTIONS = {"shortlist": INTRODUCTION} | dict(zip(PARTS[::2], PARTS[1::2], strict=True))


def commands(name, command):
    children = getattr(command, "commands", {})
    if command.params or not children:
        yield name, command
    for word, child in children.items():
        yield from commands(f"{name} {word}", child)


def test_each_command_has_a_section_with_exactly_its_options():
    offered = {
        name: {flag for param in command.params for flag in param.opts if flag.startswith("--")}
        for name, command in commands("shortlist", get_command(app))
    }
    offered["shortlist"] |= {"--help", "--json"}

    assert {
        name: set(re.findall(r"--[a-z][a-z-]+", text)) for name, text in SECTIONS.items()
    } == offered


@pytest.mark.parametrize(
    ("command", "model"),
    [("screen", Listed), ("parse", Parsing), ("audit", Audit), ("rubric", Rubric)],
)
def test_each_json_key_is_documented(command, model):
    schema = model.model_json_schema()
    # Only `screen` spells out the parts that it shares with a rubric.
    nested = [] if model is Rubric else schema["$defs"].values()
    keys = {key for part in [schema, *nested] for key in part.get("properties", ())}

    assert keys - set(re.findall(r"(\w+)[`=]", SECTIONS[f"shortlist {command}"])) == set()
