import json

import pytest

from shortlist.documents.model import HiddenText
from shortlist.profiles.profile import Education, Job, Licence
from shortlist.screening import api
from shortlist.screening.model import Audit, Check, FileProfile, Parsing

PROFILE = """\
No name found
  File       cvs/ada.txt
  Email      -
  Years      2.5 in dated jobs
  Jobs       Nurse, Elm Clinic (2020-01 to present)
             Porter (no dates)
  Education  BSN, Nursing (not completed)
  Licences   RN (not valid, expiry 2021)
  Skills     Triage, Epic
  Check      Very little text.
  Hidden     "ACLS" (page 2, too small to read)

1 CV read.
"""


def test_parse_shows_what_was_found_and_what_was_not(run, monkeypatch):
    profile = FileProfile(
        **dict.fromkeys(["name", "email", "phone", "location", "headline", "highest_degree"]),
        file="cvs/ada.txt",
        links=[],
        jobs=[
            Job(title="Nurse", employer="Elm Clinic", start="2020-01", end="present"),
            Job(title="Porter", employer=None, start=None, end=None),
        ],
        education=[
            Education(
                level="bachelor",
                name="BSN",
                field="Nursing",
                institution=None,
                end=None,
                completed=False,
            )
        ],
        licences=[Licence(name="RN", expires="2021", valid=False)],
        skills=["Triage", "Epic"],
        total_years=2.5,
        language="en",
        hidden_text=[HiddenText(text="ACLS", how="too small to read", page=2)],
        warnings=["Very little text."],
    )
    monkeypatch.setattr(api, "parse", lambda *_, **__: Parsing(profiles=[profile], unreadable=[]))

    assert run("parse", "cvs").stdout == PROFILE


def test_an_audit_says_how_many_verdicts_changed_within_a_tolerance(run, monkeypatch):
    figures = {"verdicts": 80, "share_changed": 0.025, "tolerance": 0.05, "tolerated": ["Sage."]}
    check = Check(name="wording", description="", passed=True, compared=8, moved=[], **figures)
    monkeypatch.setattr(api, "audit", lambda *_, **__: Audit(checks=[check], unreadable=[]))

    printed = run("audit", "job.md", "cvs")

    assert printed.exit_code == 0
    said = " ".join(printed.stdout.split())
    assert "2.5% of 80 verdicts changed. Up to 5% may, or just one. Sage." in said


@pytest.mark.parametrize(
    ("compared", "moved", "status", "ending"),
    [
        (2, [], 0, "Swaps names.\n\nEvery check passed.\n"),
        (2, ["a.pdf went from 50 to 40."], 1, "from 50 to 40.\n\n1 of 1 check failed.\n"),
        (0, [], 1, "No CV could be read, so nothing was checked.\n"),
    ],
)
def test_an_audit_passes_only_if_it_compared_scores_and_none_moved(
    run, monkeypatch, compared, moved, status, ending
):
    check = Check(
        name="names", description="Swaps names.", passed=not moved, compared=compared, moved=moved
    )
    monkeypatch.setattr(api, "audit", lambda *_, **__: Audit(checks=[check], unreadable=[]))

    printed, as_json = run("audit", "job.md", "cvs"), run("audit", "job.md", "cvs", "--json")

    assert printed.stdout.endswith(ending)
    assert json.loads(as_json.stdout)["checks"] == [check.model_dump()]
    assert (printed.exit_code, as_json.exit_code) == (status, status)
