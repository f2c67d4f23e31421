from datetime import date

import pytest
from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st

from shortlist.errors import ForbiddenError, UserError
from shortlist.hiring.actors import Actor
from shortlist.hiring.pipeline.decisions import move
from shortlist.hiring.reviews.corrections import correct
from shortlist.hiring.reviews.model import NewDegree, NewJob
from shortlist.hiring.search import memory
from tests.hiring.desk import cv, person
from tests.hiring.search.support import career, found, index, indexed, search

NURSE = career(0, "Staff Nurse", "Gave medicines and wound care to patients on a surgical ward.")
CHEF = career(1, "Sous Chef", "Ran the grill and wrote seasonal menus for a busy restaurant.")
JAVA = career(2, "Software Developer", "Built payment services in Java on PostgreSQL.")
SCRIPT = career(3, "Software Developer", "Built shop fronts in JavaScript.")


def test_meaning_finds_someone_who_uses_other_words(desk):
    _, chef, _ = indexed(desk, NURSE, CHEF, JAVA)

    assert found(desk, "cooking in a kitchen") == [chef]
    assert found(desk, "gourmet meals", semantic=0) == []
    assert search(desk, "gourmet meals").candidates[0].passage in CHEF.replace("\n", " ")


def test_the_passage_is_quoted_word_for_word_with_its_match_marked(desk):
    indexed(desk, NURSE, JAVA)

    [match] = search(desk, "postgres").candidates

    assert match.passage == "Built payment services in Java on PostgreSQL."
    assert [match.passage[start:end] for start, end in match.highlights] == ["PostgreSQL"]


def test_the_default_mix_is_sixty_to_forty(desk):
    indexed(desk, NURSE)

    meaning, words, mixed = (
        search(desk, "wound care nurse", **mix).candidates[0].relevance
        for mix in ({"semantic": 100}, {"semantic": 0}, {})
    )

    assert meaning != words
    assert mixed == pytest.approx(0.6 * meaning + 0.4 * words, abs=0.11)


def test_lookalikes_stay_apart(desk):
    others = [
        career(4 + n, "Developer", f"Wrote drivers in {name}.")
        for n, name in enumerate(("C", "C++", "C#"))
    ]
    praised = career(7, "Clerk", "Gave excellent service.")
    java, script, c, plus, sharp, _ = indexed(desk, JAVA, SCRIPT, *others, praised)

    wanted = {"Java": java, "JavaScript": script, "C": c, "C++": plus, "C#": sharp}
    for name, id in wanted.items():
        for typed in (name, name.lower()):
            assert found(desk, typed) == found(desk, skills=[typed]) == [id], typed
            assert found(desk, f"{typed} developer") == [id], typed
    assert found(desk, "Excel") == found(desk, skills=["excel"]) == []


def test_nonsense_finds_nobody(desk):
    indexed(desk, NURSE, CHEF, JAVA)

    for text in ("xqzvbn", "asdf qwer", "purple elephant banana", "the", "*", "🙂", "", "a@b.c"):
        assert found(desk, text) == [], text
    assert found(desk, "*", years=1) == []


def test_only_a_claim_satisfies_a_skills_filter(desk):
    lines = (
        "Ran services on K8s.",
        "I have no experience with Kubernetes or Zorblax.",
        "Keen to learn Kubernetes and Zorblax.",
        "Recruited Kubernetes engineers.",
        "Ran Zorblax Studio with no downtime.",
    )
    hidden = "<html><body><p>Femi Ash</p><p>Clerk</p><p style='display:none'>Kubernetes</p></body>"
    ids = indexed(desk, *(career(n, "Engineer", line) for n, line in enumerate(lines)), hidden)

    assert found(desk, skills=["Kubernetes"]) == [ids[0]]
    assert sorted(found(desk, "Kubernetes")) == [ids[0], ids[3]]
    assert found(desk, skills=["zorblax studio"]) == found(desk, "Zorblax") == [ids[4]]
    assert search(desk, skills=["Zorblax"]).unknown_skills == ["Zorblax"]


def test_all_skills_are_needed_and_one_may_be_implied(desk):
    java, _ = indexed(desk, JAVA, SCRIPT)

    assert found(desk, skills=["SQL, Java"]) == [java]
    assert found(desk, skills=["Java", "JavaScript"]) == []
    assert "PostgreSQL" in search(desk, skills=["SQL"]).candidates[0].passage
    for unclear in ("Java or JavaScript", "no Java", "???"):
        with pytest.raises(UserError, match="skill"):
            search(desk, skills=[unclear])


def test_an_expired_licence_is_not_held(desk):
    held, _ = indexed(
        desk,
        *(
            career(n, "Warehouse Operative", "Picked orders.", more=f"Certifications\n- CPR, {end}")
            for n, end in enumerate(("expires May 2090", "expired May 2019"))
        ),
    )

    assert found(desk, skills=["CPR"]) == [held]


def test_unknown_years_and_degrees_are_left_out_and_counted(desk):
    master = "Education\nMSc Finance, Leeds University, 2012"
    long, short, undated = indexed(
        desk,
        career(0, "Clerk", "Ran the payroll.", dates="Jan 2013 - Dec 2020", more=master),
        career(1, "Clerk", "Ran the payroll.", dates="Jan 2019 - Dec 2020"),
        f"{person(2)}\n\nSkills\nPayroll, Sage\n",
    )

    by_years, by_degree = search(desk, "payroll", years=8), search(desk, degree="bachelor")

    assert [(m.id, m.years, m.degree) for m in by_years.candidates] == [(long, 8, "master")]
    assert (by_years.years_unknown, by_degree.degree_unknown, by_degree.total) == (1, 2, 1)
    assert found(desk, degree="doctorate") == []
    years = {match.id: match.years for match in search(desk, "payroll").candidates}
    assert years == {long: 8, short: 2, undated: None}


def test_a_current_job_grows_with_the_date(desk, monkeypatch):
    indexed(desk, NURSE)

    class Later(date):
        @classmethod
        def today(cls):
            return date(2059, 12, 1)

    assert found(desk, years=40) == []
    monkeypatch.setattr(memory, "date", Later)
    assert found(desk, years=40) == [1]


def test_corrections_count(desk):
    [id] = indexed(desk, cv())
    job = NewJob(number=0, title="Beekeeper", employer="Larch", start="1990-01", end="2019-12")

    desk.on_one(correct, id, job)
    desk.on_one(correct, id, NewDegree(level="master"))
    assert (found(desk, years=1), search(desk).not_indexed) == ([], 1)
    desk.work()
    index(desk)

    [match] = search(desk, "beekeeper", years=30, degree="master").candidates
    assert (match.years, match.corrected) == (30, True)


def test_a_name_or_an_email_finds_the_person(desk):
    nurse, chef = indexed(desk, NURSE, CHEF.replace("Bertil", "Zoë"))

    assert found(desk, "ada OAKHOLLOW") == found(desk, "Ada.Oakhollow@example.com") == [nurse]
    assert found(desk, "zoe") == [chef]
    assert found(desk, "example") == found(desk, "nobody@example.com") == []


def test_someone_named_ruby_comes_after_those_who_know_it(desk):
    named, knows = indexed(desk, cv("Ruby Ash"), career(1, "Developer", "Built shops in Ruby."))

    assert found(desk, "ruby") == [knows, named]


def test_a_person_is_one_result_with_all_their_applications(desk):
    indexed(desk, NURSE)
    indexed(desk, NURSE, job=desk.job(title="Ward Sister"))

    [match] = search(desk, "nurse").candidates

    applied = [(one.id, one.job_title, one.stage) for one in match.applications]
    assert applied == [(2, "Ward Sister", "screened"), (1, "Payroll Officer", "screened")]


def test_a_hiring_manager_searches_only_their_jobs(desk):
    indexed(desk, NURSE, CHEF)
    [own] = indexed(desk, NURSE, job=desk.job())
    manager = Actor("max", role="hiring_manager", jobs=frozenset({2}))

    results = search(desk, "nurse", to=manager)

    assert [[one.id for one in match.applications] for match in results.candidates] == [[own]]
    assert results.searched == 1
    assert found(desk, "chef", to=manager) == found(desk, person(1), to=manager) == []
    with pytest.raises(ForbiddenError):
        search(desk, "nurse", to=Actor("ivy", role="interviewer", applications=frozenset({1})))


def test_blind_mode_holds(desk):
    own_firm = career(0, "Plumber", "Fitted boilers.", employer="Oakhollow Plumbing Ltd")
    [id] = indexed(desk, own_firm, job=desk.job(blind=True))

    for text in (person(0), "Oakhollow", "Oakhollows", "ada.oakhollow@example.com"):
        assert found(desk, text) == [], text
    results = search(desk, "plumber")
    assert [(m.who, m.candidate) for m in results.candidates] == [("Candidate 1", None)]
    assert "oakhollow" not in results.model_dump_json().lower()

    desk.on_all(move, [id], to="interview")
    assert found(desk, "Oakhollow") == [id]


def test_a_blind_application_is_never_shown_beside_a_named_one(desk):
    [named] = indexed(desk, NURSE)
    [blind] = indexed(desk, NURSE + "Skills\nPhlebotomy\n", job=desk.job(blind=True))
    assert (
        desk.ask(
            lambda db: (
                db.connection()
                .exec_driver_sql("SELECT count(DISTINCT candidate_id) FROM applications")
                .scalar()
            )
        )
        == 1
    )

    for text, id in (("nurse", named), (person(0), named)):
        [match] = search(desk, text).candidates
        assert (match.id, [one.id for one in match.applications]) == (id, [id])
    [match] = search(desk, skills=["phlebotomy"]).candidates
    assert (match.name, [one.id for one in match.applications]) == (None, [blind])


def test_any_text_stays_text(desk):
    indexed(desk, NURSE, JAVA)
    pieces = [
        "java",
        "nurse",
        '"',
        "'",
        "*",
        "%",
        "_",
        "\\",
        " OR ",
        "NEAR(",
        ":",
        "\0",
        "\ud800",
        "🙂",
        " ",
        "-",
        "/",
        "C++",
        "@",
        "看護",
    ]
    texts = st.text(max_size=60) | st.lists(st.sampled_from(pieces), max_size=8).map("".join)

    @given(texts)
    @example("'; DROP TABLE applications; --")
    @settings(max_examples=150, suppress_health_check=[HealthCheck.differing_executors])
    def check(text):
        for match in search(desk, text).candidates:
            assert match.passage is None or match.passage in " ".join((NURSE + JAVA).split())
        try:
            search(desk, skills=[text])
        except UserError as error:
            assert "skill" in str(error)

    check()
    assert found(desk, '"java"* \0') == [2]
