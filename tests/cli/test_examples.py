import json
from pathlib import Path

import pypdfium2
import pytest

from bench.cvs import write_cvs
from scripts import make_examples


@pytest.mark.parametrize(
    ("posting", "advancing", "to_ask", "unlikely"),
    [
        ("backend-engineer.md", {"amara", "tomasz"}, {"jun"}, {"priya", "owen", "celeste", "rex"}),
        ("ward-nurse.txt", {"marisol", "desmond"}, {"grace"}, {"helen", "luis", "bea"}),
        ("electrician.docx", {"walt", "ingrid"}, {"yusuf"}, {"dale", "sunny"}),
    ],
)
def test_the_strong_matches_advance_and_the_near_misses_do_not(
    run, examples, posting, advancing, to_ask, unlikely
):
    result = run(
        "screen",
        examples / "postings" / posting,
        examples / "cvs",
        "--json",
        "--as-of",
        "2026-12-01",
    )

    ranked = {
        Path(c["file"]).name.split("-")[0]: c for c in json.loads(result.stdout)["candidates"]
    }
    advice = {name: candidate["advice"] for name, candidate in ranked.items()}
    assert len(ranked) == 21
    assert {name for name in advice if advice[name] == "advance"} == advancing
    assert {advice[name] for name in to_ask} == {"ask"}
    assert {advice[name] for name in unlikely} == {"unlikely"}
    assert [name for name in ranked if ranked[name]["flags"]] == ["rex"]


def contents(folder):
    made = [*folder.glob("cvs/*"), *folder.glob("postings/*")]
    return {path.relative_to(folder): path.read_bytes() for path in made}


def test_the_script_makes_the_bundled_examples(tmp_path, examples):
    make_examples.main(tmp_path)

    made, bundled = contents(tmp_path), contents(examples)
    assert made.keys() == bundled.keys()
    # A PDF's bytes change with the version of Typst.
    assert [name for name in made if made[name] != bundled[name] and name.suffix != ".pdf"] == []


def test_the_benchmarks_cvs_differ_and_have_two_pages(tmp_path):
    files = list(write_cvs(tmp_path / "cvs", range(20)).iterdir())

    assert len({file.read_bytes() for file in files}) == 20
    assert {len(pypdfium2.PdfDocument(file.read_bytes())) for file in files} == {2}
