import json
from pathlib import Path

import pytest

from tests.seeker.people import PROFILE, SAFETY


class Seeker:
    """Someone at a terminal, in a folder with their CV."""

    def __init__(self, run):
        self.run, self.root = run, Path("job-search").resolve()
        Path("cv.md").write_text(PROFILE)

    def __call__(self, *arguments):
        return self.run("seek", *arguments)

    def json(self, *arguments, code=0):
        result = self(*arguments, "--json")
        assert result.exit_code == code, result.output
        return json.loads(result.stdout)

    def refusal(self, *arguments):
        result = self(*arguments)
        assert result.exit_code == 2, result.output
        return " ".join(result.stderr.split())

    def apply(self, posting=SAFETY, *options, name="posting.md"):
        Path(name).write_text(posting)
        applied = self.json("apply", name, *options)
        return applied | {"folder": Path(applied["folder"])}

    def edit(self, file, old, new):
        file = self.root / file
        assert old in file.read_text()
        file.write_text(file.read_text().replace(old, new))


@pytest.fixture
def newcomer(run):
    return Seeker(run)


@pytest.fixture
def seek(newcomer):
    newcomer.json("init", "cv.md")
    newcomer.json("confirm", "--yes")
    return newcomer
