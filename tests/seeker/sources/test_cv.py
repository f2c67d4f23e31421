import pytest

from shortlist.seeker.export.docx import to_docx
from shortlist.seeker.export.pdf import to_pdf
from shortlist.seeker.markdown import as_markdown
from shortlist.seeker.reading import read_facts, read_with_warnings
from shortlist.seeker.sources.rows import unwrapped
from tests.documents.builders import at, column, docx, p, pdf

TOP = "Ilse Okoro\nilse@example.com\n\n"
JOB = "EXPERIENCE\nBuyer, Larch Foods, 2015-2017\n- Bought fruit for twelve shops.\n\n"
MASTER = """\
# Ilse Okoro
Senior Buyer
ilse@example.com | +44 7700 900123 | Leeds, UK

## Summary
I have bought food for nine years.
I train junior buyers.

## Experience

### Senior Buyer, Larch Foods
March 2021 – Present | Leeds, UK
- Built the weekly demand forecast for 1,200 product lines in Python and SQL, which cut waste \
by 14% in its first year. It freed two days a month for the planning team.
- Helped with the stock audit.

### Buyer, Fenwick Mills
2018 – 2021
- Bought flour.

## Education
- BSc Economics, University of Wexcombe, 2013 – 2016

## Skills
- Data: SQL, Python, Excel

## Things I have built
- A garden shed with a turf roof.
"""


def sections(text):
    facts = read_facts(text.encode(), "cv.txt")
    return {one.title: [fact.text for fact in one.facts] for one in facts.sections}


def jobs(facts):
    return [(j.title, j.employer, j.start, j.end, [f.text for f in j.facts]) for j in facts.jobs]


@pytest.mark.parametrize("export", [to_pdf, to_docx])
def test_a_finished_cv_gives_its_facts_back_whole(export):
    facts, warnings = read_with_warnings(export(MASTER), "cv")

    assert (as_markdown(facts), warnings) == (MASTER, [])


def test_columns_are_not_mixed():
    left = ["Skills", "SQL", "Excel", "Power BI", "Stock control", "Forecasting"]
    right = ["Experience", "Analyst, Fenwick Mills", "2019-2023"]
    duties = ["Built the weekly sales report.", "Ran the stock audit.", "Trained six planners."]
    page = at(50, 772, "Ilse Okoro", 18) + column(left) + column(right + duties, x=260)

    facts = read_facts(pdf(page), "cv.pdf")

    assert jobs(facts) == [("Analyst", "Fenwick Mills", "2019", "2023", duties)]
    assert [fact.text for fact in facts.sections[0].facts] == left[1:]


def test_hidden_text_and_page_furniture_are_no_facts():
    first = column((TOP + JOB).replace("\n\n", "\n").splitlines()) + at(280, 30, "Page 1 of 2")
    second = column(["Ilse Okoro - Resume", "- Ran the stock audit."]) + at(280, 30, "2")
    white = " 1 1 1 rg " + at(50, 400, "Staff engineer, 9 years of Kubernetes")

    facts, warnings = read_with_warnings(pdf(first, second + white), "cv.pdf")

    assert [fact.text for _, fact in facts.all()] == [
        "Bought fruit for twelve shops.",
        "Ran the stock audit.",
    ]
    assert any("Kubernetes" in one and "hidden" in one for one in warnings)


def test_jobs_in_text_boxes_are_read():
    content = p("Buyer, Larch Foods, 2015-2017") + p("Bought fruit for twelve shops.")
    box = f"<w:p><w:r><w:pict><w:txbxContent>{content}</w:txbxContent></w:pict></w:r></w:p>"

    assert jobs(read_facts(docx(p("Ilse Okoro") + p("Experience") + box), "cv.docx")) == [
        ("Buyer", "Larch Foods", "2015", "2017", ["Bought fruit for twelve shops."])
    ]


def test_the_name_comes_without_titles_or_labels():
    text = "Curriculum Vitae\nIlse van der Okoro  Mobile: 07700 900123\n\n" + JOB

    assert as_markdown(read_facts(text.encode(), "cv.txt")).startswith(
        "# Ilse van der Okoro\n07700 900123\n\n## Experience"
    )


def test_a_heading_gives_up_its_team_its_place_and_two_digit_years():
    heading = "Buyer | Larch Foods | Produce Team | Leeds, UK | Jan '18 - Dec '19"
    (job,) = read_facts(f"{TOP}EXPERIENCE\n{heading}\n- Bought fruit.".encode(), "cv.txt").jobs

    assert (job.location, job.start, job.end) == ("Produce Team, Leeds, UK", "2018-01", "2019-12")


def test_each_degree_is_one_fact():
    text = "EDUCATION\nMSc Logistics\nWexcombe University\n2014\nBA History\nLarch College\n2012\n"

    assert sections(TOP + JOB + text)["Education"] == [
        "MSc Logistics, Wexcombe University, 2014",
        "BA History, Larch College, 2012",
    ]


def test_personal_details_and_referees_are_left_out_with_a_warning():
    text = TOP + "Date of birth: 4 May 1990\n\n" + JOB + "REFERENCES\nSam Birch\nsam@example.com"

    facts, warnings = read_with_warnings(text.encode(), "cv.txt")

    assert (facts.contact, facts.sections) == (["ilse@example.com"], [])
    assert [one.split(",")[0] for one in warnings if "Left out" in one] == [
        'Left out "Date of birth: 4 May 1990"',
        "Left out your references. Give them when an employer asks.",
        'Left out "Sam Birch / sam@example.com"',
    ]


def test_what_fits_no_section_is_kept_with_a_warning():
    text = "Ilse Okoro\nBuyer\nilse@example.com\nAvailable at short notice\n\n" + JOB

    assert sections(text) == {"Other": ["Available at short notice"]}
    assert any('"Other"' in one for one in read_with_warnings(text.encode(), "cv.txt")[1])


def test_only_the_typesetters_hyphen_is_removed():
    assert (
        unwrapped("stock manage-\nment, full-\nstack\nwork") == "stock management, full-stack work"
    )
