import pytest
from sqlalchemy import func, select

from shortlist.documents.files import find_files
from shortlist.documents.limits import MAX_BYTES
from shortlist.errors import UserError
from shortlist.hiring.pipeline import flow, intake
from shortlist.hiring.pipeline.dossier import attachments, content
from shortlist.hiring.pipeline.queries import get_application
from shortlist.hiring.pipeline.tables import File
from shortlist.hiring.pipeline.undoing import undo
from shortlist.hiring.uploads.actions import add_files
from tests.hiring.desk import ROBIN, WEAK, cv


def add_folder(desk, folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    found = add_files(desk.database, 1, find_files([folder]), by=ROBIN)
    return {kind: [file.id for file in listed] for kind, listed in found if kind != "run"}


def test_files_are_known_by_content_and_never_by_name(desk, tmp_path):
    desk.job()
    files = {"monday/cv.txt": cv(), "tuesday/cv.txt": cv("Sam Sample"), "tuesday/z.txt": cv()}

    first, again = (add_folder(desk, tmp_path / "in", files) for _ in range(2))

    assert first == {"added": [1, 2], "duplicates": [1], "unreadable": []}
    assert again == {"added": [], "duplicates": [1, 2, 1], "unreadable": []}


def test_each_empty_file_is_kept_and_one_past_the_limit_is_refused(desk, tmp_path):
    desk.job()
    files = {"ada.pdf": "", "ben.pdf": "", "huge.txt": "x" * (MAX_BYTES + 1)}

    assert add_folder(desk, tmp_path / "in", files)["unreadable"] == [1, 2, None]
    assert [row.attention for row in desk.list()] == ["The file is empty. Ask for a new copy."] * 2


def test_an_application_is_never_stored_without_its_file_and_task(desk, monkeypatch):
    job = desk.job()
    monkeypatch.setattr(intake.tasks, "plan", lambda *_, **__: 1 / 0)

    with pytest.raises(ZeroDivisionError):
        desk.add(job, cv())

    assert desk.list() == []
    assert desk.ask(lambda db: db.scalar(select(func.count(File.id)))) == 0


def test_an_unreadable_cv_is_kept_and_a_new_one_mends_it(desk):
    [id] = desk.screened(b"%PDF-1.4 cut short")
    assert (desk.show(id).stage, desk.show(id).score) == ("applied", None)
    assert "damaged" in desk.show(id).attention

    desk.on_one(intake.attach, id, "cv", "again.txt", cv().encode())
    desk.work()

    shown = desk.show(id)
    assert (shown.stage, shown.attention, shown.name) == ("screened", None, "Pat Example")


def test_a_newer_cv_is_scored_and_the_older_one_stays(desk):
    [id] = desk.screened(cv(work=WEAK))

    desk.on_one(intake.attach, id, "cv", "new.txt", cv().encode())
    desk.work()

    shown = desk.show(id)
    assert [file.file for file in shown.files] == ["cv.txt", "new.txt"]
    assert [a.cv for a in shown.assessments] == [file.id for file in shown.files]
    assert (shown.file, shown.advice) == ("new.txt", "advance")


def test_a_result_for_a_cv_that_was_replaced_meanwhile_is_thrown_away(desk):
    id = desk.add(desk.job(), cv("Sam Sample"))
    reading = desk.take()

    desk.on_one(intake.attach, id, "cv", "new.txt", cv().encode())
    desk.finish(*reading)
    desk.work()

    assert desk.show(id).name == "Pat Example"


def test_a_cover_letter_is_stored_once_and_whole(desk):
    [id] = desk.screened(cv())
    letter = b"Dear team,\0\xff"

    results = [desk.on_one(intake.attach, id, "letter", "l.txt", letter) for _ in range(2)]

    stored = desk.ask(lambda db: [content(db, a) for a in attachments(db, get_application(db, id))])
    assert (results, stored) == ([True, False], [cv().encode(), letter])
    assert desk.show(id).waiting_for is None


def test_a_job_on_request_waits_until_someone_says_so(desk):
    job = desk.job(on_request=True)
    [id] = desk.screened(cv(), job=job)
    assert (desk.show(id).waiting_for, desk.show(id).name) == ("request", None)

    desk.on_job(intake.process_new, job)
    [later] = desk.screened(cv("Sam Sample"), job=job)

    assert desk.stages() == {id: "screened", later: "applied"}


def test_an_empty_file_cannot_replace_a_cv(desk):
    with pytest.raises(UserError, match="empty"):
        desk.on_one(intake.attach, desk.add(desk.job(), cv()), "cv", "new.pdf", b"")


def test_a_cv_attached_to_the_wrong_person_stops_for_attention_and_can_be_taken_back(desk):
    [id] = desk.screened(cv(work=WEAK))
    before = desk.list()
    desk.on_one(intake.attach, id, "cv", "sam.txt", cv("Sam Sample").encode())
    desk.work()
    assert desk.show(id).name == "Pat Example"
    assert "another person's name" in desk.show(id).attention

    desk.on_one(undo, id)
    desk.work()
    assert desk.list() == before

    desk.screened(cv("Sam Sample"), job=1)
    assert [row.name for row in desk.list()] == ["Sam Sample", "Pat Example"]


def test_a_newer_cv_under_a_new_name_goes_on_after_a_retry(desk):
    [id] = desk.screened(cv(work=WEAK))
    desk.on_one(intake.attach, id, "cv", "new.txt", cv("Sam Sample").encode())
    desk.work()

    desk.on_all(flow.retry, [id])
    desk.work()

    assert [(row.name, row.advice) for row in desk.list()] == [("Sam Sample", "advance")]


def test_another_applicants_cv_cannot_be_attached(desk):
    pat, sam = desk.screened(cv(), cv("Sam Sample"))

    with pytest.raises(UserError, match=f"the CV of application {sam}"):
        desk.on_one(intake.attach, pat, "cv", "sam.txt", cv("Sam Sample").encode())
