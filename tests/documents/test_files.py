import json
import os
import pickle
from pathlib import Path

import pytest

from shortlist.documents import files
from shortlist.documents.files import find_files
from shortlist.errors import UnreadableError, UserError
from tests.documents.builders import DOCX_CV, docx, packed


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    (tmp_path / "cvs").mkdir()
    monkeypatch.chdir(tmp_path)


def write(contents):
    for name, data in contents.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_bytes(data)


def found(*paths):
    return [(file.name, file.read()) for file in find_files(map(Path, paths))]


def test_files_come_sorted_and_once_without_litter():
    litter = [".DS_Store", "._a.txt", "Thumbs.db", "~$cv.docx", ".~lock.cv.odt#", ".git/HEAD"]
    write({f"cvs/{name}": b"" for name in litter})
    write({"cvs/tuesday/cv.pdf": b"2", "cvs/monday/cv.pdf": b"1"})
    Path("cvs/loop").symlink_to(".")
    assert found("cvs", "cvs/monday/cv.pdf") == [
        ("cvs/monday/cv.pdf", b"1"),
        ("cvs/tuesday/cv.pdf", b"2"),
    ]


@pytest.mark.filterwarnings("ignore:Duplicate name")
def test_a_zip_is_opened_by_content_and_a_docx_is_not():
    members = [("in/a.txt", "1"), ("in/a.txt", "2"), ("in/", ""), ("__MACOSX/in/._a.txt", "")]
    word = docx(DOCX_CV)
    write({"cvs/batch": packed(members), "cvs/word.zip": word})
    assert found("cvs") == [
        ("cvs/batch/in/a.txt", b"1"),
        ("cvs/batch/in/a.txt (2)", b"2"),
        ("cvs/word.zip", word),
    ]


def test_a_member_can_be_sent_to_another_process():
    write({"a.zip": packed({"a.txt": "Ada"})})
    [file] = find_files([Path("a.zip")])
    assert pickle.loads(pickle.dumps(file)).read() == b"Ada"


def test_a_missing_path_is_the_users_mistake():
    with pytest.raises(UserError, match="no file or folder at nowhere"):
        find_files([Path("nowhere")])


def test_a_name_that_is_not_utf8_can_be_printed():
    write({os.fsdecode(b"cvs/Jos\xe9.txt"): b"Ada"})
    assert json.dumps(found("cvs")[0][0], ensure_ascii=False).encode() == rb'"cvs/Jos\\xe9.txt"'


def locked_zip():
    data = bytearray(packed({"a.txt": "Ada"}))
    data[data.index(b"PK\x01\x02") + 8] |= 1
    return data


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (os.mkfifo, "pipe"),
        (lambda path: path.symlink_to("gone"), "link to a file that is not there"),
        (lambda path: path.write_bytes(bytes(25 * 2**20 + 1)), "25 MB"),
        (lambda path: path.write_bytes(packed({"a.txt": bytes(25 * 2**20 + 1)})), "25 MB"),
        (lambda path: path.write_bytes(locked_zip()), "password"),
        (
            lambda path: path.write_bytes(
                packed({"a": "Ada"}).replace(b"PK\x03\x04", b"PK\x03\x04X")
            ),
            "damaged",
        ),
        (lambda path: path.write_bytes(packed({})), "holds no files"),
    ],
)
def test_a_file_that_cannot_be_opened_is_listed_with_its_cause(make, cause):
    make(Path("cvs/a"))
    [file] = find_files([Path("cvs")])
    with pytest.raises(UnreadableError, match=cause):
        file.read()


def test_a_folder_that_cannot_be_listed_is_not_dropped(monkeypatch):
    def refuse(path):
        raise PermissionError

    monkeypatch.setattr(Path, "iterdir", refuse)
    with pytest.raises(UnreadableError, match="no permission"):
        found("cvs")


def test_a_zip_with_too_many_files_is_refused_whole(monkeypatch):
    monkeypatch.setattr(files, "MAX_ZIP_FILES", 2)
    write({"a.zip": packed(dict.fromkeys("abc", "Ada"))})
    with pytest.raises(UnreadableError, match="limit of 2 files"):
        found("a.zip")
