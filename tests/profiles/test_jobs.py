import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.profiles.cvs import TOP, jobs, parse, passages

LAYOUTS = [
    "{title}, {employer}, {dates}",
    "{employer} | {title} | {dates}",
    "{title} at {employer} ({dates})",
    "{dates}: {title} - {employer}",
    "{dates}\t{title}, {employer}, {place}",
    "{title}\t{dates}\n{employer}\t{place}",
    "{employer}\t{place}\n{title}\t{dates}",
    "{employer} — {place}\t{dates}\n{title}",
    "{title}\n{employer}\n{dates}\n{place}",
    "{employer}\n{title}\n{dates} | {place}",
    "{dates}\n{title}\n{employer}, {place}",
    "{title}\n{dates}\n{employer} – {place}",
    "{employer}\n{dates}\n{title}",
    "{dates}\n• {title}, {employer}",
    "{employer}, {place}, {title}\n{dates}",
    "Employer: {employer}\nRole: {title}\nDates: {dates}",
    "Dates\t{dates}\nPosition\t{title}\nEmployer\t{employer}",
]
TITLES = [
    "Staff Nurse",
    "Sous Chef",
    "Head of Payroll",
    "Electrician",
    "Dog Walker",
    "UX Designer II",
]
EMPLOYERS = ["Larch Foods", "Nimbus", "St. Orla Hospital", "Birch & Vale", "Quillon, Inc.", "ZKL"]
BODIES = ["• Kept the records straight", "Kept the records straight for a team of nine."]


@pytest.mark.parametrize("layout", LAYOUTS)
@settings(max_examples=12)
@given(
    st.permutations(TITLES),
    st.permutations(EMPLOYERS),
    st.sampled_from(BODIES),
    st.sampled_from(["Wexcombe, OH", "London, UK", "Remote"]),
    st.sampled_from(["\n", "\n\n"]),
)
def test_reads_every_layout(layout, titles, employers, body, place, gap):
    expected = [(titles[n], employers[n], f"202{4 - n}-03", f"202{5 - n}-02") for n in range(3)]
    entries = [
        layout.format(title=t, employer=e, place=place, dates=f"Mar {s[:4]} - Feb {end[:4]}")
        for t, e, s, end in expected
    ]
    cv = f"{TOP}Experience\n" + gap.join(f"{entry}\n{body}" for entry in entries)
    assert jobs(cv) == expected
    assert [job for _, job, text in passages(cv) if text.startswith("Kept")] == [0, 1, 2]


def test_a_word_in_brackets_is_a_part_of_the_title_and_no_employer():
    cv = f"{TOP}Experience\nNIMBUS\t2019 - 2022\nField Engineer (Systems)\n• Laid cable"
    assert jobs(cv) == [("Field Engineer (Systems)", "NIMBUS", "2019", "2022")]


def test_an_associate_degree_below_the_jobs_is_no_job():
    cv = f"""{TOP}Experience
        Buyer, Larch Foods, 2019 - 2022
        • Bought flour

        Associate of Arts, History, Birch Community College, 2018"""
    assert jobs(cv) == [("Buyer", "Larch Foods", "2019", "2022")]


def test_finds_all_of_five_evenly_spaced_jobs():
    years = range(2015, 2025, 2)
    lines = [f"Buyer, Larch Foods, {year}-{year + 2}\n• Bought flour" for year in years]
    assert jobs(f"{TOP}Experience\n" + "\n".join(lines)) == [
        ("Buyer", "Larch Foods", str(year), str(year + 2)) for year in years
    ]


@pytest.mark.parametrize("banner", ["Fenwick Mills", "Fenwick Mills, Leeds\t2012 – 2022"])
def test_one_employer_stands_over_several_roles(banner):
    cv = f"""{TOP}Experience
        {banner}
        Senior Buyer, Packaging\t2018 – 2022
        • Ran tenders
        Buyer, Ingredients\t2012 – 2018
        • Bought flour
        Nimbus Ltd
        Clerk, Orders\t2010 – 2012"""
    assert jobs(cv) == [
        ("Senior Buyer", "Fenwick Mills", "2018", "2022"),
        ("Buyer", "Fenwick Mills", "2012", "2018"),
        ("Clerk", "Nimbus Ltd", "2010", "2012"),
    ]


def test_dates_may_follow_the_description():
    cv = f"""{TOP}Experience
        Larch Foods, Buyer
        • Bought flour
        2018 – 2022
        Nimbus, Clerk
        • Filed orders
        2015 – 2018"""
    assert jobs(cv) == [
        ("Buyer", "Larch Foods", "2018", "2022"),
        ("Clerk", "Nimbus", "2015", "2018"),
    ]


@pytest.mark.parametrize(
    "entry",
    [
        "May 2018\nto\nJune 2020\nBuyer, Larch Foods",
        "May 2018 –\tBuyer\nJune 2020\tLarch Foods",
        "Buyer, Larch Foods\nMay 2018 -\nJune 2020",
    ],
)
def test_a_range_may_be_split_over_lines(entry):
    assert jobs(f"{TOP}Experience\n{entry}") == [("Buyer", "Larch Foods", "2018-05", "2020-06")]


def test_reads_a_table():
    cv = (
        f"{TOP}Employment\nDates\tEmployer\tPosition\n"
        "2020-2023\tLarch Foods\tPacking\n2018-2020\tNimbus\tCleaner"
    )
    assert jobs(cv) == [
        ("Packing", "Larch Foods", "2020", "2023"),
        ("Cleaner", "Nimbus", "2018", "2020"),
    ]


def test_reads_jobs_told_in_sentences():
    cv = (
        f"{TOP}From 2015 to 2019 I worked as a courier for Nimbus Parcels. "
        "I made forty drops a day. "
        "Since March 2019 I have been a lorry driver at Fenwick Haulage."
    )
    assert jobs(cv) == [
        ("courier", "Nimbus Parcels", "2015", "2019"),
        ("lorry driver", "Fenwick Haulage", "2019-03", "present"),
    ]


def test_reads_jobs_without_dates():
    cv = f"{TOP}Experience\nUsher\nLarch Theatre\n• Seated guests\nCashier\nNimbus\n• Ran the till"
    assert jobs(cv) == [("Usher", "Larch Theatre", None, None), ("Cashier", "Nimbus", None, None)]


def test_dates_and_labels_within_a_description_start_no_job():
    cv = f"""{TOP}Experience
        Buyer, Larch Foods, 2015-2022
        Key achievements:
        • Employee of the Year, 2017
        • Led the 2018-2019 tender for the Finance Director
        Tools: Excel, Sage
        Clerk, Nimbus, 2012-2015"""
    assert [job for _, job, _ in passages(cv)] == [0, 0, 0, 0, 0, 1]


def test_studies_projects_volunteering_and_breaks_are_not_jobs():
    cv = f"""{TOP}Experience
        Buyer, Larch Foods, 2015-2017
        Career break, 2013-2015
        Volunteer Driver, Birch Hospice, 2012-2013
        Projects
        Lead Developer, Tide Tables, 2018-2019
        Education
        Student Representative, Birch College, 2009-2012"""
    assert jobs(cv) == [("Buyer", "Larch Foods", "2015", "2017")]


def test_a_department_stays_readable_outside_the_employer():
    parsed = parse(f"{TOP}Experience\nStaff Nurse, Adult ICU, Larch Hospital, Java, SD, 2019-2022")
    assert parsed.masked[slice(*parsed.jobs[0].employer_span)] == "Larch Hospital"
    heading = parsed.masked[slice(*parsed.passages[0].span)]
    assert (
        heading.replace(",", " ").split()
        == "Staff Nurse Adult ICU Larch Hospital 2019-2022".split()
    )


def test_a_placeholder_is_no_employer():
    cv = "SALES\nExperience\nCompany Name City , State Director, Sales 01/2013 to 11/2014"
    assert jobs(cv) == [("Director, Sales", None, "2013-01", "2014-11")]


def test_reads_jobs_told_in_bullets():
    cv = f"""{TOP}WORK EXPERIENCE:
    • Currently working as Accountant in Larch Traders Ltd, Pune from June 2020 to till date.
    • Worked as an Accounts Executive at M/s. Birch Agencies from Aug 2016 to May 2020.
    EDUCATIONAL QUALIFICATION:
    Intermediate\tLarch Junior College\t2008"""
    assert jobs(cv) == [
        ("Accountant", "Larch Traders Ltd", "2020-06", "present"),
        ("Accounts Executive", "Birch Agencies", "2016-08", "2020-05"),
    ]


def test_a_dated_duty_is_no_job():
    cv = f"""{TOP}Experience
    Buyer, Larch Foods, 2015-2020
    • Worked as the lead buyer for Project Birch from 2017 to 2018."""
    assert jobs(cv) == [("Buyer", "Larch Foods", "2015", "2020")]


def test_reads_europass_entries():
    cv = f"""{TOP}WORK EXPERIENCE
    15/09/2019 – CURRENT Wexcombe, Hungary
    QUALITY ENGINEER Larchwerk
    • Led supplier audits
    Business or sector Manufacturing
    [ 15/02/2015 – 31/08/2019 ] Laboratory technician
    Birch Chemicals
    City: Wexcombe | Country: Hungary"""
    assert jobs(cv) == [
        ("QUALITY ENGINEER", "Larchwerk", "2019-09", "present"),
        ("Laboratory technician", "Birch Chemicals", "2015-02", "2019-08"),
    ]


@pytest.mark.parametrize(
    "entries",
    [
        "Buyer, Larch Foods (2015-2018) • Driver, Birch Dairy (2012-2015)",
        "Buyer, Larch Foods, 2015-2018\nMiscellaneous\nDriver, Birch Dairy, 2012-2015",
        "Buyer, Larch Foods, 2015/16 - 2017/18\nDriver, Birch Dairy, 2012-2015",
        "Buyer, Larch Foods, 2015-2018\nDriver, Birch Dairy, 2012-2015\n"
        "Student, Larch College, 2010-2012\nWork History\nBuyer, Larch Foods, 2015-2018",
    ],
)
def test_each_job_is_read_once(entries):
    assert jobs(f"{TOP}Experience\n{entries}") == [
        ("Buyer", "Larch Foods", "2015", "2018"),
        ("Driver", "Birch Dairy", "2012", "2015"),
    ]


def test_self_employment_is_not_under_the_employer_above():
    cv = f"{TOP}Experience\nNimbus\nEngineer\n2017 - 2019\n\nDeveloper\nSelf-employed\n2015 - 2016"
    assert [employer for _, employer, *_ in jobs(cv)] == ["Nimbus", "Self-employed"]


@pytest.mark.parametrize(
    "entry",
    [
        "Buyer\nLarch Foods-Wexcombe, OH\nMay 2018 to June 2020",
        "Buyer\nLarch Foods\nWilkes-Barre, PA\nMay 2018 to June 2020",
        "\n1) Larch Foods – Doha, Qatar\nDesignation: Buyer\nMay 2018 - June 2020",
        "Larch Foods\nDesignation – Buyer\nFrom: May 2018  To: June 2020",
    ],
)
def test_reads_job_board_and_form_entries(entry):
    assert jobs(f"{TOP}Experience\n{entry}") == [("Buyer", "Larch Foods", "2018-05", "2020-06")]
