import re
from datetime import date
from pathlib import Path

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from shortlist.errors import UserError
from shortlist.seeker.facts import Fact, Facts, Job, Section
from shortlist.seeker.markdown import as_markdown
from shortlist.seeker.reading import read_facts, read_with_warnings
from tests.documents.builders import pdf

WORDS = (
    "Built stock C# *all* a_b _x_ <b> &amp; [1](x) 1. 2020 - + > # | `q` \\ ~5 ~~no~~ 14% Zoë 仓库"
)
texts = st.lists(st.sampled_from(WORDS.split()), max_size=6).map(lambda w: " ".join([*w, "done."]))
fact_lists = st.lists(st.builds(Fact, id=st.just(""), text=texts), min_size=1, max_size=3)
TITLES = ["Buyer", "Director, Finance", "Engineer – Payments", "Nurse (nights)", "C# Developer"]
EMPLOYERS = ["Larch Foods", "Birch & Alder", "Fenwick Mills, Inc.", "Expo 2020 Ltd"]
SECTIONS = {"Summary": "summary", "Education": "education", "Skills": "skills", "Boats": "other"}


@st.composite
def profiles(draw):
    job = st.builds(
        Job,
        id=st.just(""),
        title=st.sampled_from(TITLES),
        employer=st.sampled_from(EMPLOYERS),
        location=st.sampled_from([None, "Leeds, UK", "Remote", "Wexcombe"]),
        start=st.sampled_from(["2011", "2011-12", "2015-03"]),
        end=st.sampled_from([None, "2016", "2019-01", "present"]),
        facts=fact_lists | st.just([]),
    )
    facts = Facts(
        name="Ilse Okoro",
        headline=draw(st.sampled_from([None, "Buyer", "Buyer | Planner"])),
        contact=draw(st.sampled_from([[], ["ilse_o@example.com", "+44 7700 900123", "Wexcombe"]])),
        jobs=draw(st.lists(job, min_size=1, max_size=3)),
        sections=[
            Section(kind=kind, title=title, facts=draw(fact_lists))
            for title, kind in SECTIONS.items()
            if draw(st.booleans())
        ],
    )
    return facts.model_copy(deep=True)


def without_ids(facts):
    return re.sub(r'"id":"\w*"', "", facts.model_dump_json())


@given(profiles())
def test_our_markdown_reads_back_the_same(facts):
    assert without_ids(read_facts(as_markdown(facts).encode(), "cv.md")) == without_ids(facts)


@given(profiles())
def test_our_yaml_and_json_read_back_the_same(drawn):
    facts = read_facts(drawn.model_dump_json().encode(), "facts.json")
    for _, fact in facts.all():
        fact.certified, fact.evidence = date(2026, 1, 5), "A payslip"

    assert read_facts(yaml.safe_dump(facts.model_dump()).encode(), "facts.yaml") == facts
    assert as_markdown(facts) == as_markdown(drawn)


def test_markdown_as_people_write_it():
    text = (
        "# Ilse Okoro\n\n[Mail](mailto:ilse@example.com)\n\n## Work history\n\n"
        "### **Larch Foods** — Buyer (2015 to 2017)\n* Bought fruit\n  for twelve shops.\n"
    )
    (job,) = read_facts(text.encode("utf-16"), "cv.md").jobs

    assert (job.title, job.employer, job.start, job.end) == ("Buyer", "Larch Foods", "2015", "2017")
    assert [fact.text for fact in job.facts] == ["Bought fruit for twelve shops."]


def test_a_scan_with_no_text_gives_no_person(monkeypatch):
    monkeypatch.setattr("shortlist.documents.ocr.is_installed", lambda: False)
    scan = Image.effect_noise((200, 280), 60)

    with pytest.raises(UserError, match=r"no text.*type it out in Markdown"):
        read_facts(
            pdf("595 0 0 842 0 0 cm /Picture Do", picture=(200, 280, scan.tobytes())), "scan.pdf"
        )


@pytest.mark.parametrize(
    ("data", "name", "message"),
    [
        (b" \n", "me.md", "is empty"),
        (b"{}", "me.json", "is empty"),
        (b"# To do\n", "me.yaml", "is empty"),
        (b"skills: [SQL]", "me.yaml", "No name was found"),
        (b"## Skills\n- SQL\n- Excel\n", "me.md", "No name was found"),
        (b"name: Ilse Okoro\nskills: []", "me.yaml", "no jobs, education or skills"),
        (b"# Ilse Okoro\n", "me.md", "no jobs, education or skills"),
    ],
)
def test_a_profile_with_no_name_or_no_fact_is_refused(data, name, message):
    with pytest.raises(UserError, match=message):
        read_facts(data, name)


def test_the_manuals_two_examples_say_the_same():
    page = (Path(__file__).parents[2] / "docs/profiles.md").read_text(encoding="utf-8")
    first, second = (
        read_with_warnings(text.encode(), f"me.{kind}")
        for kind, text in re.findall(r"```(\w+)\n(.*?)```", page, re.S)
    )

    assert first == second == (first[0], [])
