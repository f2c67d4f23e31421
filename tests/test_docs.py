import re
from pathlib import Path

import pytest

from shortlist.settings import Connections, Settings
from tests.matching.support import cv, verdict

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def page(name):
    return (ROOT / name).read_text(encoding="utf-8")


def example(name):
    return re.search(r"```\w+\n(.*?)```", page(name), re.DOTALL)[1]


@pytest.mark.parametrize("file", PAGES, ids=lambda file: file.name)
def test_each_link_leads_to_a_file(file):
    links = re.findall(r"\]\((?!http)([^)#]+)", page(file))

    assert [link for link in links if not (file.parent / link).exists()] == []


def test_the_readme_lists_every_page():
    assert [file for file in PAGES[1:] if f"(docs/{file.name})" not in page("README.md")] == []


def test_each_setting_is_documented():
    documented = re.findall(r"^\| `SHORTLIST_(\w+)`", page("docs/settings.md"), re.MULTILINE)

    assert set(documented) == {
        name.upper() for name in Settings.model_fields | Connections.model_fields
    }


def test_the_python_example_runs(capsys):
    exec(example("docs/python.md"))

    assert capsys.readouterr().out.splitlines()[0].endswith(" advance")


def test_the_vocabulary_example_teaches_a_term(home):
    text = cv("Kept the accounts in Larch Ledger.")
    assert verdict("Larchbook", text).status != "met"

    home.mkdir()
    (home / "vocabulary.txt").write_text(example("docs/vocabulary.md"))

    assert verdict("Larchbook", text).status == "met"
