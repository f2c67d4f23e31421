import re
from pathlib import Path

import pytest
from typer.main import get_command

from shortlist.cli import app
from shortlist.cli.models import ListedWithOpinion
from shortlist.hiring.accounts.model import Users
from shortlist.hiring.candidates.queries import Proposals
from shortlist.hiring.doctor import Diagnosis
from shortlist.hiring.jobs.model import Jobs
from shortlist.hiring.pipeline.dossier import Dossier
from shortlist.hiring.pipeline.model import Intake, Split, Status, Worked
from shortlist.postings.model import Rubric
from shortlist.screening.model import Audit, Parsing

DOCS = Path(__file__).parents[2] / "docs"
MANUAL = (DOCS / "commands.md").read_text(encoding="utf-8")
PIPELINE = "".join(file.read_text(encoding="utf-8") for file in DOCS.glob("*-commands.md"))
DETAILS = " ".join(re.findall(r"^\| `--.*", PIPELINE, re.MULTILINE))
INTRODUCTION, *PARTS = re.split(r"^## `(.+)`$", MANUAL, flags=re.MULTILINE)
SECTIONS = {"shortlist": INTRODUCTION} | dict(zip(PARTS[::2], PARTS[1::2], strict=True))


def commands(name, command):
    children = getattr(command, "commands", {})
    if command.params or not children:
        yield name, command
    for word, child in children.items():
        yield from commands(f"{name} {word}", child)


def shared(name):
    """The options that a page gives once for all its commands."""
    return "--json" * (not name.endswith("mcp")) + " --workspace --as-of" * name.startswith("seek")


def test_each_command_is_documented_with_exactly_its_options():
    offered = {
        name: {
            flag
            for param in command.params
            for flag in param.opts + param.secondary_opts
            if flag.startswith("--")
        }
        for name, command in commands("shortlist", get_command(app))
    }
    offered["shortlist"] |= {"--help", "--json"}

    texts = SECTIONS | {
        f"shortlist {name}": f"{row} {shared(name)} {DETAILS * ('details below' in row)}"
        for name, row in re.findall(
            r"^\| `([a-z ]+?)(?: [A-Z. \[\]]+)?` (.*\|.*\|.*\|.*\|)$", PIPELINE, re.M
        )
    }
    documented = {name: set(re.findall(r"--[a-z][a-z-]+", text)) for name, text in texts.items()}
    assert documented | {"shortlist mcp": set()} == offered


@pytest.mark.parametrize(
    "model", [Jobs, Intake, Dossier, Proposals, Split, Worked, Status, Diagnosis, Users]
)
def test_each_json_key_of_the_pipeline_is_documented(model):
    pages = PIPELINE + SECTIONS["shortlist screen"]

    assert keys(model) - set(re.findall(r"(\w+)`", pages)) == set()


def keys(model):
    schema = model.model_json_schema()
    # Only `screen` spells out the parts that it shares with a rubric.
    nested = [] if model is Rubric else schema.get("$defs", {}).values()
    return {key for part in [schema, *nested] for key in part.get("properties", ())}


@pytest.mark.parametrize(
    ("command", "model"),
    [("screen", ListedWithOpinion), ("parse", Parsing), ("audit", Audit), ("rubric", Rubric)],
)
def test_each_json_key_is_documented(command, model):
    assert keys(model) - set(re.findall(r"(\w+)[`=]", SECTIONS[f"shortlist {command}"])) == set()
