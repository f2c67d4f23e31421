import json
import re
from pathlib import Path

import pytest
from PIL import Image

import shortlist
from shortlist.documents.read import read_document
from shortlist.seeker.advice import NOTES
from tests.hiring.deep_review.scripted import use
from tests.seeker.people import BOUNDARY, SAFETY, STRETCH, posting

MATERIALS = [f"{stem}.{kind}" for stem in ("resume", "letter") for kind in ("md", "pdf", "docx")]


def text_of(file):
    if file.suffix in (".pdf", ".docx"):
        return " ".join(read_document(file.read_bytes(), name=file.name).text.split())
    return file.read_text()


def test_an_application_is_true_to_the_facts_in_every_format(newcomer, home):
    applied = newcomer.apply(SAFETY, "--profile", "cv.md")
    folder = applied["folder"]

    assert applied["track"] == "safety"
    assert [gap["requirement"] for gap in applied["triage"]["gaps"]] == ["Tableau"]
    for name in MATERIALS:
        assert "Tableau" not in text_of(folder / name)
        assert "Office Coordinator" in text_of(folder / name)
    assert "Operations Analyst" not in text_of(folder / "resume.pdf")
    assert "Certified in cash flow and office finance" in text_of(folder / "resume.pdf")
    jobs = shortlist.parse(folder / "resume.pdf").profiles[0].jobs
    assert [(job.title, job.employer, job.start, job.end) for job in jobs] == [
        ("Office Coordinator", "Larch Foods", "2021-03", "present"),
        ("Accounts Clerk", "Fenwick Mills", "2017-06", "2021-02"),
    ]
    assert not (home / "shortlist.db").exists()


@pytest.mark.parametrize(
    ("advert", "track"), [(SAFETY, "safety"), (STRETCH, "stretch"), (BOUNDARY, "boundary")]
)
def test_our_own_output_passes_the_check_on_each_track(seek, advert, track):
    applied = seek.apply(advert)

    assert applied["track"] == track
    for name in [*MATERIALS, "interview.md", "report.md"]:
        found = seek.json("check", applied["folder"] / name)["violations"]
        assert [one for one in found if one["blocking"]] == []


def test_tailoring_uses_their_word_and_says_what_it_did(seek):
    applied = seek.apply()
    cv, diff = (text_of(applied["folder"] / name) for name in ("resume.md", "resume.diff"))

    assert "- Wrote SQL queries on PostgreSQL to find late supplier orders" in cv
    assert "- Excel, SQL, Sage, Word" in cv
    assert "-- Wrote SQL queries on Postgres to" in diff
    assert applied["coverage"]["before"] == {"met": 3, "words": 2}
    assert applied["coverage"]["after"] == {"met": 3, "words": 3}
    assert [one["word"] for one in applied["stock_words"]] == ["Spearheaded"]
    assert "Eager to learn" not in cv


def test_a_relevant_fact_with_no_room_is_named(newcomer):
    more = "".join(
        f"- Counted warehouse stock in {town}\n" for town in "York Hull Bath Ely".split()
    )
    Path("cv.md").write_text(Path("cv.md").read_text().replace("- Booked", f"{more}- Booked"))
    duties = "## Responsibilities\n- Count warehouse stock\n"

    applied = newcomer.apply(posting("Clerk", "Excel", "SQL", more=duties), "--profile", "cv.md")

    assert applied["left_out"]
    for fact in applied["left_out"]:
        assert fact["text"] not in text_of(applied["folder"] / "resume.md")
        assert fact["text"] in text_of(applied["folder"] / "report.md")


def test_the_preparation_has_rounds_follow_ups_and_an_honest_answer_for_each_gap(seek):
    notes = text_of(seek.apply(STRETCH)["folder"] / "interview.md")

    for heading in ("The first screen (next)", "The skills interview", "The final round"):
        assert f"## {heading}" in notes
    assert "“Power BI”. Do you have it?**\n\nIf you lack it, say" in notes
    assert "> I have not" not in notes
    trees = notes.partition("## Follow-ups on each claim\n\n")[2].strip().split("\n\n")
    assert len(trees) > 8
    assert {len(tree.splitlines()) - 1 for tree in trees} == {2, 3}


def test_a_bigger_role_is_refused_beside_its_source(seek):
    draft = (seek.root / "master.md").read_text()
    Path("draft.md").write_text(
        draft.replace("Helped with the stock audit at 3 warehouses", "Led the stock audit")
    )

    result = seek("check", "draft.md")

    assert result.exit_code == 1
    assert "Led the stock audit" in result.stdout
    assert "Helped with the stock audit at 3 warehouses" in result.stdout


def test_advice_does_not_block(seek):
    seek.edit("master.md", "- Ordered office furniture\n", "")
    Path("notes.md").write_text((seek.root / "master.md").read_text())

    found = seek.json("check", "notes.md", "--track", "safety")["violations"]

    assert {(one["rule"], one["blocking"]) for one in found} == {("G2", False), ("G4", False)}
    assert any("Ordered office furniture" in one["message"] for one in found)


def test_nothing_that_a_model_invents_reaches_a_file(seek, double, monkeypatch):
    inventions = {
        "Built weekly": "Built weekly stock reports in Excel and Kubernetes for eleven buyers",
        "Wrote SQL": "Wrote SQL queries on Postgres to find late supplier orders, saving 37%",
        "Helped with": "Promoted to Audit Director and led the stock audit at 3 warehouses",
        "Reconciled": "Reconciled supplier invoices monthly in Sage",
    }
    asked = []

    def model(request):
        asked.append(request.text)
        lines = re.findall(r'"id": ?"(\w+)", ?"text": ?"([^"]+)"', request.text)
        return {
            "lines": [
                {"id": id, "text": new}
                for id, text in lines
                for start, new in inventions.items()
                if text.startswith(start)
            ]
        }

    use(double, monkeypatch, model)
    applied = seek.apply(SAFETY, "--model")

    written = " ".join(text_of(file) for file in seek.root.rglob("*.*") if file.is_file())
    assert re.findall("Kubernetes|37%|Director", written) == []
    cv = text_of(applied["folder"] / "resume.md")
    assert "Helped with the stock audit at 3 warehouses" in cv
    assert "Reconciled supplier invoices monthly in Sage" in cv
    assert sum("was blocked" in notice for notice in applied["notices"]) == 3
    assert len(asked) == 2
    assert "G1" in asked[1] and "G3" in asked[1]
    assert not any("Fernwick" in prompt or "example.com" in prompt for prompt in asked)


def test_a_model_must_be_named(seek):
    assert "SHORTLIST_LLM" in seek.refusal("apply", "job.md", "--model")


@pytest.mark.parametrize("name", ["scan.pdf", "empty.yaml", "bare.json"])
def test_no_person_is_made_up(newcomer, name):
    Image.new("RGB", (600, 800), "white").save("scan.pdf")
    Path("empty.yaml").write_text("")
    Path("bare.json").write_text("{}")

    assert newcomer.refusal("init", name)
    assert newcomer.refusal("apply", "job.md", "--profile", name)
    assert list(Path().rglob("facts.yaml")) == list(Path().rglob("resume.*")) == []


def test_only_confirmed_facts_are_used(newcomer):
    newcomer.json("init", "cv.md")
    assert "seek confirm" in newcomer.refusal("apply", "job.md")

    newcomer.json("confirm", "--yes")
    newcomer.edit("facts.yaml", "Sage, Word", "Sage, Tableau, Word")

    assert "has changed since you confirmed" in newcomer.refusal("apply", "job.md")
    assert "+- Sage, Tableau, Word, Excel, SQL" in newcomer.json("confirm", "--yes")["changes"]
    assert "there already" in newcomer.refusal("init", "cv.md")


def test_two_roles_at_one_company_are_both_kept(seek):
    first = seek.apply(posting("Full Stack Engineer, Billing", "SQL", company="Larch Foods"))
    seek.json("update", first["id"], "--status", "applied")
    seek.apply(posting("Full Stack Engineer, Search", "SQL", company="Larch Foods"))
    seek.apply(posting("Full Stack Engineer, Billing", "SQL", company="Larch Foods"), name="b.txt")

    board = json.loads((seek.root / "dashboard.json").read_text())
    assert board["format"] == 1
    assert [(one["title"], one["status"]) for one in board["positions"]] == [
        ("Full Stack Engineer, Billing", "applied"),
        ("Full Stack Engineer, Search", "draft"),
    ]


def test_work_on_one_position_reads_no_other(seek, monkeypatch):
    other, opened, read = seek.apply(STRETCH, name="other.md")["folder"], [], Path.read_bytes
    monkeypatch.setattr(Path, "read_bytes", lambda file: opened.append(file) or read(file))

    mine = seek.apply()
    seek.json("update", mine["id"], "--note", "Rang them")
    seek.json("refresh", mine["id"])

    assert any(mine["folder"] in file.parents for file in opened)
    assert [file for file in opened if other in file.parents] == []


def test_an_indented_answer_in_the_notes_is_checked(seek):
    Path("notes.md").write_text(f"{NOTES}\n\n  > I led a team of 40 engineers.\n")

    assert seek.json("check", "notes.md", code=1)["violations"]


def test_a_posting_of_soft_traits_alone_promises_no_pass(seek):
    triage = seek.apply(posting("Clerk", "Team player", "Positive attitude"))["triage"]

    assert triage["pass_today"].startswith("There is no telling")


def test_a_cv_or_a_folder_is_no_posting(seek):
    assert "your own CV" in seek.refusal("apply", "cv.md")
    assert "the posting's own file" in seek.refusal("apply", ".")
