"""The `shortlist` commands in the docs, each page's in its order, on one small desk."""

import re
import shlex
from pathlib import Path

import pytest
from typer.testing import CliRunner

from shortlist.cli import app
from tests.documents.builders import column, packed, pdf
from tests.hiring.desk import POSTING, cv, person
from tests.hiring.judging import scripted
from tests.released.surface import COMMANDS
from tests.seeker.people import PROFILE, SAFETY
from tests.test_docs import PAGES, page

# These run until they are stopped, or belong on another machine. Only their words are checked.
ELSEWHERE = re.compile(r"^(serve|demo|work|restore .*)$|/var/|/srv/")
# The pipeline's page starts from nothing, and has a test of its own.
NOT_RUN = ("deployment.md", "pipeline.md")


def commands_in(file):
    blocks = "".join(re.findall(r"^```sh\n(.*?)^```", page(file), re.DOTALL | re.MULTILINE))
    lines = re.findall(r"^(?:\w+=\S+ )?shortlist (.*)", blocks, re.MULTILINE)
    return [shlex.split(line, comments=True) for line in lines]


def lay_out(desk):
    ada = cv(person(0), email="ada@example.com")
    files = {
        "posting.md": POSTING.encode(),
        "posting.pdf": pdf(column(POSTING.splitlines())),
        "posting.txt": SAFETY.encode(),
        "cvs/ada.txt": ada.encode(),
        "cv.pdf": pdf(column(ada.splitlines())),
        "cvs.zip": packed({"ada.txt": ada}),
        "applications.zip": packed({"ada.txt": ada}),
        "candidates.xlsx": b"Name,Email\nJoao Fernwick,joao@example.com\n",
        "profile.md": PROFILE.encode(),
        "draft.md": PROFILE.encode(),
    }
    for name, content in files.items():
        Path(name).write_bytes(content)
    job = desk.job(f"{POSTING}\nNice to have\n- Python\n")
    desk.screened(ada, *(cv(person(n), employer=f"Firm {n}") for n in range(1, 7)), job=job)


@pytest.mark.parametrize("file", [f for f in PAGES if commands_in(f)], ids=lambda file: file.name)
def test_a_pages_commands_run(file, run, lite, smtp, monkeypatch, request):
    monkeypatch.setattr("shortlist.cli.seek.learning.at_a_terminal", lambda: True)
    lay_out(lite)
    if file.name == "models.md":
        scripted.use(request.getfixturevalue("double"), monkeypatch)
    if file.name == "search.md":
        lite.job()
    if file.name == "seeking.md":
        run("seek", "init", "profile.md"), run("seek", "confirm", "--yes")

    for words in commands_in(file):
        if file.name in NOT_RUN or ELSEWHERE.search(" ".join(words)):
            name = max((n for n in COMMANDS if words[: len(n.split())] == n.split()), key=len)
            COMMANDS[name].make_context(name, words[len(name.split()) :])
        else:
            typed = "I did that on my own data at home.\n" if "certify" in words else "y\n"
            words += ["--yes"] * (words[0] == "erase")  # It asks only at a terminal.
            result = CliRunner().invoke(app, words, input=typed * 20, catch_exceptions=False)
            assert result.exit_code == 0, f"{words}: {result.output}"
