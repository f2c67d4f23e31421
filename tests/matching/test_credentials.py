import pytest

from tests.matching.support import cv, verdict


def status(requirement, *entries, **job):
    more = "\n".join(["Licences", *entries]) if entries else ""
    return verdict(requirement, cv(more=more, **job), dimension="education").status


@pytest.mark.parametrize(
    ("entry", "expected"),
    [
        ("Forklift certificate, valid to 03/2028", "met"),
        ("Forklift certificate, valid to 12/2026", "met"),
        ("Forklift certificate, valid to 11/2026", "not_met"),
        ("Forklift certificate (lapsed)", "not_met"),
        ("Forklift certificate (in progress)", "not_stated"),
    ],
)
def test_a_licence_counts_only_while_it_is_held(entry, expected):
    assert status("Current forklift licence", entry) == expected


def test_an_expired_licence_outweighs_a_job_title():
    assert status("RN license", "RN, expired 2020", title="Registered Nurse") == "not_met"


def test_only_a_recent_job_title_shows_a_licence():
    assert status("RN license", title="Registered Nurse") == "met"
    assert status("RN license", title="Registered Nurse", dates="2005 - 2009") == "partial"


def test_one_expiry_does_not_void_another_credential():
    text = cv(more="Summary\nI hold a current BLS certificate, and my ACLS expired in 2021.")

    assert verdict("BLS certification", text).status == "met"


@pytest.mark.parametrize(
    ("requirement", "line"),
    [
        ("Terraform certification", "Designed our Terraform modules."),
        ("CPA license", "Answered questions from shareholders and CPAs."),
    ],
)
def test_using_a_tool_or_meeting_a_holder_is_not_holding_it(requirement, line):
    assert status(requirement, line=line) != "met"


@pytest.mark.parametrize(
    ("requirement", "lower", "enough"),
    [
        ("Master electrician license", "Journeyman electrician license", "Master electrician"),
        ("Full driving licence", "Provisional driving licence", "Driving licence"),
        ("ACCA qualified", "ACCA part-qualified", "ACCA member"),
        ("Six Sigma Black Belt", "Six Sigma Green Belt", "Six Sigma Black Belt"),
        (
            "AWS Certified Solutions Architect Professional",
            "AWS Certified Solutions Architect Associate",
            "AWS Certified Solutions Architect Professional",
        ),
    ],
)
def test_a_lower_grade_does_not_meet_a_higher_one(requirement, lower, enough):
    assert (status(requirement, lower) == "met", status(requirement, enough)) == (False, "met")


@pytest.mark.parametrize(("top", "held"), [(", MBA, ZQT", True), (", ZQT Student", False)])
def test_letters_after_the_name_claim_a_credential(top, held):
    text = cv().replace("Pat Example", f"Pat Example{top}")

    assert (verdict("A ZQT designation", text).status == "met") == held


def test_a_personal_licence_is_no_heading():
    assert status("A personal licence", "Personal licence", "First aid") == "met"


def test_initials_stand_for_a_credential_that_the_vocabulary_lacks():
    assert status("CQT certification", "Certified Quince Taster") == "met"
    assert status("Certified Quince Taster", "CQT, 2021") == "met"


@pytest.mark.parametrize(
    ("entries", "expected"),
    [
        (["RN license, Texas"], "met"),
        (["RN license, TX #12345"], "met"),
        (["RN license, Oregon"], "partial"),
        (["RN license, NY #12345"], "partial"),
        (["RN license, Oregon, multistate"], "met"),
        (["RN license, Texas (expired 2019)", "RN license, Oregon, active"], "partial"),
        (["RN license, Oregon (expired 2019)", "RN license, Texas, active"], "met"),
    ],
)
def test_a_licence_from_another_state_is_a_question(entries, expected):
    assert status("Texas Registered Nurse license", *entries) == expected


def test_an_expired_licence_is_not_met_by_its_other_spelling():
    more = "Summary\nCertified Public Accountant.\n\nLicences\nCPA, expired 2018"
    assert verdict("CPA", cv(more=more), dimension="education").status == "not_met"
