import json
from pathlib import Path

import pytest

from shortlist.seeker import applying
from shortlist.seeker.workspace import positions
from tests.seeker.people import SAFETY, STRETCH, posting


def stale(seek):
    return {one["file"]: one["why"] for one in seek.json("status")["positions"][0]["stale"]}


def test_the_board_shows_status_notes_and_what_is_due(seek):
    seek.apply(posting("Clerk", "Excel"), "--company", "<b>Лиственница/..</b>")
    note = "<script>alert(1)</script>"
    seek.json("update", "clerk", "--status", "Applied", "--note", note, "--follow-up", "2027/1/4")

    assert not seek.json("status", "--as-of", "2027-01-03")["positions"][0]["due"]
    printed = seek("status", "--as-of", "2027-01-04").stdout
    page = (seek.root / "dashboard.html").read_text()

    assert "2027-01-04, due" in printed and note in printed
    assert (
        "&lt;script&gt;" in page and "<script" not in page and "http" not in page.split("<body")[1]
    )
    assert len(list(seek.root.glob("positions/*/*/sent/resume.pdf"))) == 1


def test_label_changes_are_appended(seek):
    folder = seek.apply(STRETCH)["folder"]
    seek.edit("facts.yaml", "reports in Excel", "reports in Excel and Power BI")
    seek.json("confirm", "--yes")
    seek.json("refresh", "--all")
    seek.json("update", "stock", "--track", "boundary")
    seek.json("refresh", "stock")

    labels = json.loads((folder / "position.json").read_text())["labels"]
    assert [one["track"] for one in labels] == ["stretch", "safety", "boundary"]


def test_changed_facts_make_materials_stale_and_a_refresh_keeps_edits(seek):
    folder = seek.apply()["folder"]
    assert stale(seek) == {}
    seek.edit(folder / "resume.md", "- Answered supplier queries by phone\n", "")
    edited = (folder / "resume.md").read_text()
    seek.edit("facts.yaml", "eleven buyers", "12 buyers")
    seek.json("confirm", "--yes")
    assert stale(seek)["letter.pdf"] == "The facts changed."

    refreshed = seek.json("refresh", "--all", code=1)["positions"][0]

    assert (folder / "resume.md").read_text() == edited
    assert "12 buyers" in (folder / "resume.new.md").read_text()
    assert refreshed["blocked"] == ["resume.md"]  # It still says eleven.
    assert not (folder / "resume.pdf").exists() and not (folder / "resume.docx").exists()

    seek.edit(folder / "resume.md", "eleven", "twelve")
    seek.json("refresh", "--all")
    assert (folder / "resume.pdf").exists()
    assert stale(seek) == {}


def test_a_changed_posting_is_noticed_but_another_advert_in_its_file_is_not(seek):
    seek.apply()
    Path("posting.md").write_text(STRETCH)
    assert stale(seek) == {}

    Path("posting.md").write_text(SAFETY + "- Xero\n")
    assert stale(seek)["resume.md"] == "The posting changed."

    gaps = seek.json("refresh", "--all")["positions"][0]["triage"]["gaps"]
    assert [gap["requirement"] for gap in gaps] == ["Tableau", "Xero"]


def test_a_debrief_and_hearsay_shape_the_next_round(seek):
    notes = seek.apply()["folder"] / "interview.md"
    other = seek.apply(STRETCH, name="other.md")["folder"] / "interview.md"
    seek.json("research", "birch retail", "They set a SQL test", "--source", "Pat, a friend")

    seek.json("debrief", "birch", "--round", "screen", "--hard", "How do you find late orders?")

    again = notes.read_text().partition("## Practise these again")[2].partition("\n## ")[0]
    assert "How do you find late orders?" in again and "late supplier orders" in again
    assert "## The skills interview (next)" in notes.read_text()
    assert "Hearsay on interview (source: Pat, a friend" in notes.read_text()
    assert seek.json("check", notes)["violations"] == []

    notes.write_text(notes.read_text() + "\nI heard that they always ask about Tableau.\n")
    assert [one["rule"] for one in seek.json("check", notes)["violations"]] == ["G5"]

    seek.json("refresh", "alder")
    assert "How do you find" not in other.read_text()
    seek.json("refresh", "alder", "--like", "birch")
    assert "How do you find" in other.read_text()


def test_a_crash_between_the_two_writes_leaves_no_wrong_dashboard(seek, monkeypatch):
    seek.apply()
    seek.apply(STRETCH, name="other.md")
    with monkeypatch.context() as crashing, pytest.raises(ZeroDivisionError):
        crashing.setattr(positions, "_save_dashboard", lambda *_: 1 / 0)
        seek("update", "birch", "--status", "offer")

    seek.json("update", "alder", "--status", "applied")

    board = json.loads((seek.root / "dashboard.json").read_text())["positions"]
    assert [one["status"] for one in board] == ["applied", "offer"]


def test_a_damaged_or_newer_position_is_named_and_left_alone(seek):
    file = seek.apply()["folder"] / "position.json"
    seek.edit(file, '"format": 1', '"format": 2')
    assert "newer Shortlist" in seek.refusal("update", "birch", "--note", "x")

    file.write_text("{")
    assert "is damaged" in seek.json("status")["notices"][0]
    assert "is damaged" in seek.refusal("apply", "posting.md")
    assert file.read_text() == "{"


def test_an_unclear_name_changes_nothing(seek):
    seek.apply()
    seek.apply(STRETCH, name="other.md")

    assert "fits several" in seek.refusal("update", "analyst", "--status", "offer")
    assert "No position" in seek.refusal("update", "../..", "--status", "offer")
    assert "YYYY-MM-DD" in seek.refusal("update", "birch", "--follow-up", "03/04/2027")


def test_a_position_is_found_by_its_company_and_from_inside_its_folder(seek, monkeypatch):
    advert = "# Clerk\n\n## Requirements\n- Excel\n"
    seek.apply(advert)
    monkeypatch.chdir(seek.apply(advert, "--company", "O'Hare & Sons")["folder"])

    assert seek.json("update", "O'Hare & Sons", "--status", "offer")["status"] == "offer"
    assert seek.json("check", "resume.md")["violations"] == []


def test_research_says_which_positions_it_reaches(seek):
    applied = seek.apply()

    missed = seek("research", "Birch", "They set a test", "--source", "Pat").stdout
    reached = seek("research", "Birch Retail Ltd.", "Two rounds", "--source", "Pat").stdout
    seek.json("refresh", "birch")

    assert "No position is at Birch yet" in missed and "Birch Retail" in missed
    assert applied["id"] in reached
    assert "Two rounds" in (applied["folder"] / "interview.md").read_text()


def test_a_new_posting_is_from_the_same_company_and_survives_a_crash(seek, monkeypatch):
    seek.apply()
    Path("other.md").write_text(STRETCH)
    assert "is from Alder Goods" in seek.refusal("refresh", "birch", "--posting", "other.md")

    Path("new.txt").write_text(SAFETY + "- Xero\n")
    with monkeypatch.context() as crashing, pytest.raises(ZeroDivisionError):
        crashing.setattr(applying, "draft", lambda *_, **__: 1 / 0)
        seek("refresh", "birch", "--posting", "new.txt")

    gaps = seek.json("refresh", "birch")["positions"][0]["triage"]["gaps"]
    assert gaps[-1]["requirement"] == "Xero"


def test_only_what_could_be_sent_is_kept_as_sent(seek):
    folder = seek.apply()["folder"]
    (folder / "resume.new.md").write_text("A draft")
    seek.json("update", "birch", "--status", "withdrawn")

    seek.json("update", "birch", "--status", "applied")

    assert {file.name for file in (folder / "sent").iterdir()} == {
        f"{stem}.{kind}" for stem in ("resume", "letter") for kind in ("md", "pdf", "docx")
    }


def test_a_blocked_cv_leaves_no_export_of_ours_beside_an_edited_one(seek):
    folder = seek.apply()["folder"]
    (folder / "resume.docx").write_bytes(b"Edited in Word")
    seek.edit(folder / "resume.md", "- Answered supplier queries by phone\n", "")
    seek.json("refresh", "birch")
    assert (folder / "resume.new.docx").exists()
    seek.edit(folder / "resume.md", "eleven", "ninety")

    notices = seek.json("refresh", "birch", code=1)["positions"][0]["notices"]

    assert [file.name for file in folder.glob("resume*.docx")] == ["resume.docx"]
    assert "You edited resume.docx, so it stays. Check it before you send it." in notices


def test_a_debrief_is_kept_while_the_facts_await_confirming(seek):
    file = seek.apply()["folder"] / "position.json"
    seek.edit("facts.yaml", "eleven", "12")

    assert "is recorded" in seek.refusal("debrief", "birch", "--round", "screen", "--note", "Fine")
    assert len(json.loads(file.read_text())["debriefs"]) == 1
