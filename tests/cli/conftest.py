from datetime import date
from pathlib import Path

import pytest
from typer.testing import CliRunner

import shortlist
from shortlist.cli import app
from shortlist.matching.model import IgnoredText, Part, Source, Verdict
from shortlist.postings.model import EligibilityItem, Requirement, Weights
from shortlist.screening import api
from shortlist.screening.model import Candidate, Screening, Unreadable


@pytest.fixture
def examples():
    return Path(shortlist.__file__).parent / "examples"


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Runs the command at 80 columns, in a folder that holds job.md and cvs/ada.txt."""
    folder = tmp_path / "desk"
    (folder / "cvs").mkdir(parents=True)
    (folder / "job.md").write_text("# Payroll Clerk\n\n## Requirements\n\n- Sage\n- Payroll\n")
    (folder / "cvs/ada.txt").write_text("Ada Fernwick")
    monkeypatch.chdir(folder)
    monkeypatch.setenv("COLUMNS", "80")
    monkeypatch.delenv("FORCE_COLOR", raising=False)
    return lambda *arguments: CliRunner().invoke(
        app, [*map(str, arguments)], catch_exceptions=False
    )


@pytest.fixture
def calls():
    return []


@pytest.fixture
def screen(run, screening, calls, monkeypatch):
    """Runs `screen` on an engine that returns the `screening` fixture, and notes its calls."""

    def engine(*paths, **options):
        calls.append(options)
        return screening

    monkeypatch.setattr(api, "screen", engine)
    return lambda *options: run("screen", "job.md", "cvs", *options)


@pytest.fixture
def screening():
    zoe = Candidate(
        file="/home/recruiter/monday/cv.pdf",
        rank=1,
        name="Zoë Fernwick",
        email="zoe@example.com",
        score=83.75,
        advice="advance",
        must_haves=1,
        must_haves_met=1,
        missing=[],
        verdicts=[
            verdict("r1", "met", "skills", "Used in a job.", "Ran payroll in Sage", 55.5, 60),
            verdict("r2", "partial", "education", "In progress.", "Studying for AAT", 8.25, 15),
        ],
        relevant_roles=Part(**part("experience", "A close title.", "Payroll Clerk", 20, 25)),
        flags=[],
        ignored=[],
        notes=["A gap from 2019 to 2022."],
        warnings=[],
    )
    nameless = Candidate(
        file="/home/recruiter/tuesday/cv.pdf",
        rank=2,
        name=None,
        email=None,
        score=0,
        advice="unlikely",
        must_haves=1,
        must_haves_met=0,
        missing=["r1"],
        verdicts=[
            verdict("r1", "not_stated", "skills", "Not mentioned.", None, 0, 60),
            verdict("r2", "not_stated", "education", "Not mentioned.", None, 0, 15),
        ],
        relevant_roles=Part(**part("experience", "No job was found.", None, 0, 25)),
        flags=["hidden_text"],
        ignored=[IgnoredText(flag="hidden_text", text="Sage expert", reason="White on white.")],
        notes=[],
        warnings=["No dated job was found."],
    )
    return Screening(
        title="Payroll Clerk",
        as_of=date(2026, 3, 1),
        engine_version="1",
        vocabulary_version="2",
        weights=Weights(),
        requirements=[
            Requirement(id="r1", text="Sage", must=True, dimension="skills"),
            Requirement(id="r2", text="AAT diploma", must=False, dimension="education"),
        ],
        eligibility=[EligibilityItem(kind="location", text="Based in Leeds")],
        warnings=['"Young" is not scored.'],
        candidates=[zoe, nameless],
        unreadable=[Unreadable(file="/home/recruiter/empty.pdf", error="The file is empty.")],
    )


def part(dimension, reason, quote, points, possible):
    quotes = [quote] if quote else []
    return {
        "dimension": dimension,
        "reason": reason,
        "quotes": quotes,
        "sources": [Source(start=0, end=len(quote), page=1) for quote in quotes],
        "points": points,
        "possible": possible,
    }


def verdict(requirement, status, *rest):
    return Verdict(requirement=requirement, status=status, **part(*rest))
