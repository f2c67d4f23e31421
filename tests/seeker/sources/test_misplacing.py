"""A line that is not plainly a job's own is moved or named, and never given to it silently."""

import pytest

from shortlist.seeker.reading import read_with_warnings

CV = (
    "Ilse Okoro\nilse@example.com\n\nEXPERIENCE\nBuyer, Larch Foods, 2015-2017\n- Bought fruit.\n\n"
)
BUYER = ("Buyer", "2015", ["Bought fruit."])


def read(text, name):
    facts, warnings = read_with_warnings(text.encode(), name)
    jobs = [(job.title, job.start, [fact.text for fact in job.facts]) for job in facts.jobs]
    sections = {one.title: [fact.text for fact in one.facts] for one in facts.sections}
    return jobs, sections, " ".join(warnings)


@pytest.mark.parametrize("heading", ["Earlier roles", "Career break, 2013-2014"])
def test_what_follows_a_job_is_not_put_under_it(heading):
    jobs, sections, warnings = read(f"{CV}{heading}\n- Kept a market stall.\n", "cv.txt")

    assert (jobs, list(sections)) == ([BUYER], ["Other experience"])
    assert " ".join(sections["Other experience"]).startswith(heading)
    assert "belong to no job" in warnings


def test_a_line_that_may_be_a_project_or_a_job_is_named():
    warnings = read(f"{CV}Wexcombe Zoo\n- Fed the lions.\n", "cv.txt")[2]

    assert '"Wexcombe Zoo" and the lines under it were put with "Buyer"' in warnings


def test_what_follows_the_references_is_named():
    warnings = read(f"{CV}REFERENCES\nAvailable on request\n\nForklift ticket\n", "cv.txt")[2]

    assert 'Left out "Forklift ticket"' in warnings


@pytest.mark.parametrize(
    "text",
    [
        "### Buyer, Larch Foods\n2015 – 2017\n- Bought fruit.\n\n"
        "**Clerk, Birch Ltd** (2010 – 2012)\n- Filed invoices for the team",
        "- Buyer, Larch Foods, 2015-2017\n  - Bought fruit.\n"
        "- Clerk, Birch Ltd, 2010-2012\n  - Filed invoices for the team",
        "### Buyer, Larch Foods\n- 2015 – 2017\n- Bought fruit.\n\n"
        "### Clerk at Birch Ltd\n*2010 - 2012*\nFiled invoices for the team",
    ],
)
def test_markdown_jobs_stay_apart_however_they_are_headed(text):
    assert read(f"# Ilse Okoro\n\n## Experience\n{text}\n", "cv.md")[0] == [
        BUYER,
        ("Clerk", "2010", ["Filed invoices for the team"]),
    ]


def test_what_is_said_of_an_employer_goes_to_none_of_its_roles():
    jobs, sections, _ = read(
        "name: Ilse Okoro\njobs: [{company: Larch, bullets: [Ran audits.], roles: ["
        "{title: Buyer, dates: 2015-2017, bullets: [Bought fruit.]}, "
        "{title: Clerk, dates: 2010-2012 (part time)}]}]",
        "me.yaml",
    )

    assert jobs == [BUYER, ("Clerk", "2010", ["Part time"])]
    assert sections == {"Other experience": ["Larch: Ran audits."]}
