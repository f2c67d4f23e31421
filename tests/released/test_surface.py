"""A program written against a release keeps working."""

import json
import shutil
import zipfile
from collections import defaultdict
from importlib.metadata import version
from pathlib import Path

from shortlist.store.database import Database
from tests.doubles.ats import Ashby
from tests.released import stored
from tests.released.surface import COMMANDS, declared
from tests.released.tour import Tour

PINS = Path(__file__).with_name("surface.txt")
# These run until they are stopped, or need a model or a failure. Other tests run them.
NOT_TOURED = {"serve", "demo", "mcp", "seek mcp", "outbox polish", "outbox retry"}


def pinned():
    lines = PINS.read_text(encoding="utf-8").splitlines()
    return {heading: set(words.split()) for heading, _, words in (s.partition(": ") for s in lines)}


def lacking(these, those):
    """A heading counts too, for it may have no words."""
    found = {heading: these[heading] - those.get(heading, set()) for heading in these}
    return {heading: words for heading, words in found.items() if words or heading not in those}


def test_the_public_surface_only_grows(lite, smtp, imap, hosted, home, monkeypatch, request):
    (home.parent / "desk").mkdir()
    monkeypatch.chdir(home.parent / "desk")
    monkeypatch.setenv("LOGNAME", "robin")
    monkeypatch.setattr("shortlist.cli.seek.learning.at_a_terminal", lambda: True)
    tour = Tour()
    tour.files()
    tour.intake(lite)
    tour.review(lite)
    tour.mail(imap)
    tour.decisions(lite, hosted.add(Ashby()))
    tour.seeking()
    monkeypatch.setenv("SHORTLIST_HOME", str(home.parent / "second"))
    tour("restore all.backup")
    monkeypatch.setenv("SHORTLIST_HOME", str(home))

    offered = defaultdict(set)
    for heading, words in (*declared(), *((f"json {n}", keys) for n, keys in tour.keys.items())):
        offered[heading] |= words
    if request.config.getoption("--pin"):
        pin(offered)
        store(lite.database, home)

    assert COMMANDS.keys() - tour.keys.keys() == NOT_TOURED
    assert lacking(pinned(), offered) == {}, "These were released, and must stay."
    assert lacking(offered, pinned()) == {}, "These are new. Run `pytest tests/released --pin`."


def pin(offered):
    old = pinned()
    both = {name: offered.get(name, set()) | old.get(name, set()) for name in {*offered, *old}}
    lines = (f"{name}: {' '.join(sorted(both[name]))}\n" for name in sorted(both))
    PINS.write_text("".join(lines), encoding="utf-8")


def store(database: Database, home):
    """Once for each version, and never again."""
    if (archive := stored.FOLDER / f"{version('shortlist')}.zip").exists():
        return
    database.vacuum()
    shutil.copytree(home, "home", ignore=shutil.ignore_patterns("cache*", "*.lock", "*.db-*"))
    Path("answers.json").write_text(json.dumps(stored.answers()))
    for position in Path("job-search").rglob("position.json"):
        position.write_text(position.read_text().replace(f"{Path.cwd()}/", ""))
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_LZMA) as file:
        for name in ("answers.json", "all.backup", "home", "job-search"):
            for path in [Path(name), *Path(name).rglob("*")]:
                file.write(path)
