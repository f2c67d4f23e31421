import os
import shutil
import stat
import subprocess
import sys

import pytest

import shortlist
from shortlist.screening.cache import clear_cache
from tests.matching.support import TODAY


def screen(*paths, **options):
    return shortlist.screen(*paths, as_of=TODAY, **options)


def test_files_with_one_name_are_two_people_and_a_broken_file_gets_no_score(posting, cvs):
    (cvs / "empty.pdf").touch()
    shutil.copy(posting, cvs)

    result = screen(cvs / posting.name, cvs)

    assert [(c.rank, c.name, c.advice) for c in result.candidates] == [
        (1, "Pat Example", "advance"),
        (2, "Sam Sample", "unlikely"),
    ]
    assert [file.file for file in result.unreadable] == [str(cvs / "empty.pdf")]


def test_neither_the_cache_nor_its_damage_nor_the_order_changes_a_result(posting, cvs, home):
    uncached = screen(posting, cvs / "tuesday", cvs / "monday", cache=False)
    assert not (home / "cache").exists()

    assert screen(posting, cvs) == uncached
    first, second = (home / "cache").iterdir()
    first.write_bytes(first.read_bytes()[:200])
    kept = second.stat().st_ino
    assert screen(posting, cvs) == uncached
    assert second.stat().st_ino == kept


def test_the_cache_is_private_and_can_be_emptied(posting, cvs, home):
    screen(posting, cvs)

    paths = [home / "cache", *(home / "cache").iterdir()]
    assert [stat.S_IMODE(path.stat().st_mode) for path in paths] == [0o700, 0o600, 0o600]
    assert (clear_cache(), list(home.iterdir())) == (2, [])


def test_weights_move_the_points(posting, cvs):
    best = screen(posting, cvs, weights={"experience": 0}).candidates[0]

    assert best.relevant_roles.possible == 0


@pytest.mark.parametrize("weights", [{"skils": 1}, {"skills": -1}, {"skills": float("nan")}])
def test_bad_weights_are_refused(posting, cvs, weights):
    with pytest.raises(shortlist.UserError, match="These weights cannot be used: skil"):
        screen(posting, cvs, weights=weights)


def test_without_the_model_it_stops_with_instructions(posting, cvs, tmp_path, monkeypatch):
    monkeypatch.setenv("SHORTLIST_MODEL_DIR", str(tmp_path))

    with pytest.raises(shortlist.UserError, match=r"lacks onnx/model\.onnx and tokenizer\.json"):
        screen(posting, cvs)


def test_a_plain_script_works_offline_once_the_model_is_there(posting, cvs, tmp_path):
    expected = screen(posting, cvs).candidates[0].score
    script = tmp_path / "script.py"
    script.write_text(
        "import datetime, sys, shortlist\n"
        "day = datetime.date(2026, 12, 1)\n"
        "print(shortlist.parse(sys.argv[2]).profiles[0].name)\n"
        "print(shortlist.screen(*sys.argv[1:], as_of=day, cache=False).candidates[0].score)\n"
    )

    printed = subprocess.check_output(
        [sys.executable, script, posting, cvs], text=True, env=os.environ | {"HF_HUB_OFFLINE": "1"}
    )

    assert printed.splitlines() == ["Pat Example", str(expected)]


def test_onnx_runtime_keeps_no_telemetry(tmp_path):
    env = {"HOME": str(tmp_path), "XDG_CACHE_HOME": str(tmp_path)}

    subprocess.run([sys.executable, "-c", "import shortlist, onnxruntime"], env=env, check=True)

    assert list(tmp_path.iterdir()) == []
