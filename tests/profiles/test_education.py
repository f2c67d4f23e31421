import pytest

from tests.profiles.cvs import TOP, parse, passages


def studies(text):
    entries = parse(TOP + text).education
    return [(e.level, e.field, e.institution, e.end, e.state) for e in entries]


@pytest.mark.parametrize(
    "layout",
    [
        "{degree} in {field}, {school}, {year}",
        "{school}\tSalem, MA\n{degree}, {field}\t2010 - {year}",
        "{year}\n{degree} {field}\n{school}",
        "{degree}\t{school}, {field}\n• Thesis on tides, 2001\nSept 2010 – {year}",
        "{school} — {degree} ({field}) | {year}",
    ],
)
def test_each_degree_keeps_its_own_field_school_and_date(layout):
    first = layout.format(degree="MSc", field="Physics", school="Larch University", year=2016)
    second = layout.format(degree="BA", field="History", school="Birch College", year=2014)
    assert studies(f"Education\n{first}\n{second}") == [
        ("master", "Physics", "Larch University", "2016", "completed"),
        ("bachelor", "History", "Birch College", "2014", "completed"),
    ]


@pytest.mark.parametrize(
    ("line", "state"),
    [
        ("BSc Biology, expected May 2028", "in_progress"),
        ("BSc Biology, 2024 - present", "in_progress"),
        ("BSc Biology (in progress)", "in_progress"),
        ("BSc Biology, left without graduating", "abandoned"),
        ("Coursework towards a BSc in Biology", "abandoned"),
        ("BSc Biology, 2019\nRelevant coursework: genetics, expected values", "completed"),
        ("BSc Biology, 2019\n• Currently mentor for its alumni scheme", "completed"),
    ],
)
def test_reads_whether_studies_were_finished(line, state):
    assert [(s[0], s[4]) for s in studies(f"Education\n{line}")] == [("bachelor", state)]


def test_a_degree_claimed_outside_the_section_counts():
    assert studies("Summary\nI hold a master's degree in social work.") == [
        ("master", "social work", None, None, "completed")
    ]


@pytest.mark.parametrize(
    "line",
    [
        "Supervised four PhD students",
        "Recruited nurses who have completed a BSN",
        "Helped adults earn a GED",
        "Taught on the MBA programme",
        "I plan to start an MBA",
    ],
)
def test_other_peoples_degrees_and_plans_do_not_count(line):
    assert studies(f"Summary\n{line}.\nExperience\nTutor, Larch Ltd, 2019-2021\n• {line}") == []


def test_a_degree_needs_no_heading():
    cv = "Buyer, Larch Foods, 2015-2019\n• Bought flour\nBSc Economics, Birch College, 2011-2014"
    assert passages(TOP + cv) == [
        ("experience", 0, "Buyer, Larch Foods, 2015-2019"),
        ("experience", 0, "Bought flour"),
        ("education", None, "BSc Economics, , 2011-2014"),
    ]


def test_a_field_in_capitals_stays_with_its_degree():
    (entry,) = parse(f"{TOP}Education\nB.S. IN COMPUTER SCIENCE, 2017").education
    assert (entry.field, entry.end) == ("COMPUTER SCIENCE", "2017")


@pytest.mark.parametrize(
    "line",
    [
        "MBA Essentials, Larch College, 2022",
        "Mini MBA, Larch College, 2022",
        "Master's Certificate in Project Management, Larch College, 2022",
        "Started a PhD in Chemistry at Larch University (left in 2004)",
    ],
)
def test_a_short_or_dropped_course_is_no_finished_degree(line):
    education = parse(f"{TOP}Education\n{line}").education
    assert not [entry for entry in education if entry.level and entry.state == "completed"]


def test_some_college_says_nothing_about_the_school_above():
    cv = f"{TOP}Education\nHigh school diploma\nLarch High School\nSome college\nBirch College"
    assert parse(cv).education[0].state == "completed"
