import errno
import os
from pathlib import Path

import pytest


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--csv", "job.md"], "job.md is one of the inputs."),
        (["--html", "cvs/../cvs/ada.txt"], "is one of the inputs."),
        (["--html", "cvs/report.html"], "would be read as a CV next time"),
        (["--csv", "first-cv.pdf"], "first-cv.pdf is named like a CV."),
        (["--csv", "nowhere/out.csv"], "There is no folder nowhere to write out.csv in."),
        (["--csv", "."], ". is a folder."),
        (["--csv", "x" * 300], "Cannot write"),
        (["--csv", "out", "--html", "cvs/../out"], "Two outputs would go to out."),
        (["--csv", "-", "--json"], "Only one of --json, --csv and --html"),
        (["--csv", "-", "--html", "-"], "Only one of --json, --csv and --html"),
    ],
)
def test_a_bad_output_is_refused_before_the_run(screen, calls, options, message):
    result = screen(*options)

    assert (result.exit_code, result.stdout, calls) == (2, "", [])
    assert message in result.stderr


def test_an_input_under_another_name_is_not_overwritten(screen):
    Path("out.csv").symlink_to("cvs/ada.txt")

    assert screen("--csv", "out.csv").exit_code == 2
    assert Path("cvs/ada.txt").read_text() == "Ada Fernwick"


def test_files_are_written_beside_the_usual_output(screen):
    result = screen("--csv", "out.csv", "--html", "out.html")

    assert result.stdout == screen().stdout
    assert result.stderr == "Wrote out.csv\nWrote out.html\n"
    assert Path("out.csv").read_bytes() == screen("--csv", "-").stdout_bytes
    assert Path("out.html").read_bytes() == screen("--html", "-").stdout_bytes


def test_a_full_disk_leaves_the_old_file_and_nothing_else(screen, monkeypatch):
    def fill_up(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    Path("out.csv").write_text("old")
    monkeypatch.setattr("os.fsync", fill_up)

    result = screen("--csv", "out.csv")

    assert "Cannot write out.csv: No space left on device." in result.stderr
    assert Path("out.csv").read_text() == "old"
    assert sorted(path.name for path in Path().iterdir()) == ["cvs", "job.md", "out.csv"]


def test_a_replaced_file_stays_private(screen):
    Path("out.csv").touch(mode=0o600)

    screen("--csv", "out.csv")

    assert Path("out.csv").stat().st_mode & 0o777 == 0o600


def test_a_named_pipe_is_written_to_and_not_replaced(screen):
    os.mkfifo("pipe")
    with os.fdopen(os.open("pipe", os.O_RDONLY | os.O_NONBLOCK), "rb") as pipe:
        screen("--csv", "pipe")

        assert pipe.read() == screen("--csv", "-").stdout_bytes
