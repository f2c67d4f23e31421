"""What each release stored on the tour: its home, a backup, a workspace and some answers."""

import json
from pathlib import Path

from typer.testing import CliRunner

from shortlist.cli import app

FOLDER = Path(__file__).parent
# None of these depends on the day.
QUESTIONS = (
    "job list",
    "job rubric 1",
    "list 1",
    "show 1",
    "show 2",
    "questions answers 2",
    "outbox list",
    "inbox list",
    "template show passed",
    "user list",
    "seek learn list",
)


def ask(line):
    result = CliRunner().invoke(app, [*line.split(), "--json"], catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


def answers():
    return {line: ask(line) for line in QUESTIONS}
