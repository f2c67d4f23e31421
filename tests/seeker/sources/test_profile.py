import json

import pytest

from shortlist.errors import UserError
from shortlist.seeker.markdown import as_markdown
from shortlist.seeker.reading import read_facts, read_with_warnings

TOP = "name: Ilse Okoro\nemail: ilse@example.com\n"


def read(text):
    return read_with_warnings((TOP + text).encode(), "me.yaml")


def body(text):
    return as_markdown(read(text)[0]).split("\n", 3)[3].replace("\n\n", "\n")


@pytest.mark.parametrize(
    "text",
    [
        "experience: [{title: Buyer, company: Larch, dates: Mar 2021 to now, bullets: [Bought.]}]",
        "Work History: [{Job Title: Buyer, EMPLOYER: Larch, From: 3/2021, To: Current, "
        "Highlights: '- Bought.'}]",
        "jobs: {Larch: {role: Buyer, start_date: 2021-03-15, current: true, duties: Bought.}}",
        "work: [{company: Larch, period: {from: March '21, to: present}, "
        "roles: [{title: Buyer, summary: Bought.}]}]",
    ],
)
def test_a_job_is_read_however_it_is_typed(text):
    assert body(text) == "## Experience\n### Buyer, Larch\nMarch 2021 – Present\n- Bought.\n"
    assert read(text)[1] == []


def test_values_stay_as_typed():
    facts, _ = read("phone: 0770012345\nskills: [No, 3.10, {Tools: [Excel, SAP]}]")

    assert facts.contact == ["ilse@example.com", "0770012345"]
    assert [fact.text for _, fact in facts.all()] == ["No", "3.10", "Tools: Excel, SAP"]


def test_no_unknown_key_is_dropped():
    text = (
        "notice_period: 4 weeks\nboats: [Wren]\neducation: [{degree: BA, tutor: Dr Birch}]\n"
        "jobs: [{title: Buyer, company: Larch, start: 2020, budget: 2m}]"
    )

    assert sorted(fact.text for _, fact in read(text)[0].all()) == [
        "BA. Tutor: Dr Birch",
        "Budget: 2m",
        "Notice period: 4 weeks",
        "Wren",
    ]
    assert [one.split('"')[1] for one in read(text)[1]] == ["notice_period", "boats", "budget"]


def test_given_ids_are_kept_and_new_ones_count_on():
    facts, warnings = read(
        "format: 1\nconfirmed: true\nwants: {pay: 50000}\n"
        "sections: [{kind: skills, title: Tools, facts: [SQL, {id: f7, text: SAP}, {text: R}]}]"
    )

    assert [(f.id, f.text) for _, f in facts.all()] == [("f8", "SQL"), ("f7", "SAP"), ("f9", "R")]
    assert warnings == []


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("skills: [{id: f1, text: SQL}, {id: f1, text: R}]", '"f1" is used more than once'),
        ("jobs: [{id: j1, title: Buyer}, {id: j1, title: Clerk}]", '"j1" is used more than once'),
        ("skills: [SQL]\nskills: [R]", '"skills" stands twice'),
        ("skills: [{id: f1}]", 'needs a "text"'),
        ("sections: [{kind: boats, facts: [Wren]}]", "not a kind of section"),
        ("jobs: [{title: Buyer, start: a while ago}]", 'date "a while ago" of "Buyer"'),
        ("summary: Buyer: fruit", "Line 3: the text holds a colon"),
        ("skills: &loop [*loop]", "too deeply nested"),
    ],
)
def test_a_fault_is_named(text, message):
    with pytest.raises(UserError, match=message):
        read(text)


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        ("jobs: [{title: Buyer, company: Larch, start: 03/04/2020}]", "Only the year of"),
        ("awards:\n- Ranked #1 of 40", 'Line 4: the text would be cut off at "#"'),
        ("skills: [SQL]\ndate_of_birth: 1990-05-04", "personal detail"),
    ],
)
def test_a_doubt_is_told(text, warning):
    (told,) = read(text)[1]

    assert warning in told


@pytest.mark.parametrize(("employer", "site"), [("name", "url"), ("company", "website")])
def test_json_resume_is_read_with_new_and_old_keys(employer, site):
    resume = {
        "$schema": "https://example.com/schema.json",
        "basics": {
            "name": "Ilse Okoro",
            "label": "Buyer",
            "email": "ilse@example.com",
            site: "https://example.com",
            "summary": "I buy fruit.",
            "location": {"city": "Leeds", "countryCode": "GB"},
            "profiles": [{"network": "Mastodon", "username": "ilse"}],
        },
        "work": [
            {employer: "Larch", "position": "Buyer", "startDate": "2011-12", "highlights": ["Won."]}
        ],
        "education": [
            {"institution": "Wexcombe", "area": "Art", "studyType": "BA", "endDate": "2010-06-01"}
        ],
        "skills": [{"name": "Data", "level": "Good", "keywords": ["SQL", "Excel"]}],
        "languages": [{"language": "Dutch", "fluency": "Native"}],
        "certificates": [{"name": "CIPS 4", "issuer": "CIPS", "date": "2015"}],
    }

    facts, warnings = read_with_warnings(json.dumps(resume).encode(), "resume.json")

    assert [line for line in as_markdown(facts).splitlines() if line and line[:3] != "## "] == [
        "# Ilse Okoro",
        "Buyer",
        "ilse@example.com | https://example.com | Leeds, GB | Mastodon: ilse",
        "I buy fruit.",
        "### Buyer, Larch",
        "December 2011 – Present",
        "- Won.",
        "- BA in Art, Wexcombe, June 2010",
        "- Data (Good): SQL, Excel",
        "- Dutch (Native)",
        "- CIPS 4, CIPS, 2015",
    ]
    assert warnings == ['"Buyer" has no end date, so it is taken to be your job now.']


def test_broken_json_names_its_line():
    with pytest.raises(UserError, match="Line 2 is not valid JSON"):
        read_facts(b'{"name": "Ilse Okoro",\n}', "me.json")
