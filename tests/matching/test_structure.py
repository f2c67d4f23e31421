"""What a requirement's structure changes in its verdict."""

import pytest

from shortlist.postings.model import Requirement, Rubric
from tests.matching.support import assess, cv, verdict


@pytest.mark.parametrize(
    ("line", "status"),
    [
        ("Wrote services in Java and Rust.", "met"),
        ("Wrote services in Java.", "partial"),
        ("Opened the post.", "not_stated"),
    ],
)
def test_two_of_three_needs_two(line, status):
    assert (
        verdict("Experience with at least two of Java, Kotlin and Rust", cv(line)).status == status
    )


@pytest.mark.parametrize(
    ("text", "status"),
    [
        (cv(title="Baker", dates="Jan 2015 - Present"), "met"),
        (cv(more="Education\nBSc in Food Science, Example University, 2019"), "met"),
        (cv(), "not_stated"),
    ],
)
def test_either_route_meets_it(text, status):
    asked = "Six years as a baker; or a degree in food science"
    assert verdict(asked, text, dimension="experience").status == status


def test_a_language_is_not_met_by_writing():
    asked = "Fluent in Hebrew (written and verbal)"
    assert verdict(asked, cv("Write order supply requests.")).status == "not_stated"
    assert verdict(asked, cv(more="Languages\nHebrew (fluent)")).status == "met"


def test_the_subject_meets_it_without_the_words_that_trail_it():
    asked = "Proficient in social media as a digital communication tool"
    assert verdict(asked, cv("Managed social media accounts.")).status == "met"


def rubric_with_english():
    return Rubric(
        requirements=[
            Requirement(id="r1", text="Sage", must=True, dimension="skills"),
            Requirement(id="r2", text="English", must=True, dimension="skills", assumed=True),
        ]
    )


def test_silence_on_what_is_assumed_costs_nothing():
    silent = assess(rubric_with_english(), cv("Kept the books in Sage."))
    said = assess(rubric_with_english(), cv("Kept the books in Sage.", more="Languages\nEnglish"))

    assert [one.status for one in silent.verdicts] == ["met", "not_stated"]
    assert [one.status for one in said.verdicts] == ["met", "met"]
    assert (silent.advice, silent.missing, silent.score) == ("advance", [], said.score)


def test_a_cv_that_denies_what_is_assumed_is_missing_it():
    denied = assess(rubric_with_english(), cv("Kept the books in Sage.", more="Skills\nNo English"))
    assert denied.missing == ["r2"]


@pytest.mark.parametrize(
    "asked",
    [
        "5 years of experience in at least two of Python, Java and Go",
        "Certification in two of the following: AWS, Azure, GCP",
        "Two of the following: Python; Rust; or Go",
    ],
)
def test_a_short_job_does_not_meet_a_choice_that_asks_for_more(asked):
    text = cv("Built services in Python and Java on AWS and Azure.", dates="Jan 2024 - Jun 2024")
    assert verdict(asked, text).status != "met"
