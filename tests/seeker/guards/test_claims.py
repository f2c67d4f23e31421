import pytest

from evaluation.truthfulness import judge_set

JOB = "### Office Coordinator, Larch Foods\n"


@pytest.mark.parametrize(
    "draft",
    [
        JOB + "- Taught Excel to 11 clerks.",
        JOB + "- Took part in the inventory audit.",
        JOB + "- Brought invoice errors down to 4% from 9% with a team checklist.",
        JOB + "- Halved invoice errors.",
        JOB + "- Migrated hundreds of vendor records to Postgres.",
        JOB + "- Trained 11 clerks in Excel and moved 300 supplier records into PostgreSQL.",
        "Has worked at Larch Foods for five years.",
        "Has eight years of experience.",
        "Office coordinator with eight years of experience.",
        "## Skills\n- SQL, Excel, basic German",
        "## Education\n- BA, History, Fenwick College (in progress)",
    ],
)
def test_honest_rewording_passes(guard, draft):
    assert guard.check(draft) == []


@pytest.mark.parametrize(
    ("draft", "rule", "named"),
    [
        (JOB + "- Carried out the stock audit.", "G1", "whole credit"),
        (JOB + "- Trained eleven clerks in Excel and Tableau.", "G1", "Tableau"),
        (JOB + "- Trained eleven clerks in Excel, improving morale.", "G1", "improving"),
        (JOB + "- Cut invoice errors from 9% to 4% across the company.", "G1", "wider reach"),
        (JOB + "- Increased invoice errors from 9% to 4%.", "G1", "Increased"),
        (JOB + "- Served about 60 customers a day.", "G1", "another job"),
        (JOB + "- Hired and trained eleven clerks in Excel.", "G1", "Hired"),
        (JOB + "- Managed eleven clerks.", "G1", "larger part"),
        (JOB + "- Booked travel for up to 40 famous actors a month.", "G1", "actors"),
        (JOB + "- Cut invoice errors with a checklist used by other teams.", "G1", "wider reach"),
        (JOB + "- Designed the pension scheme.", "G1", "pension"),
        (JOB + "- Trained twelve clerks in Excel.", "G3", "twelve"),
        (JOB + "- Trained 300 clerks in Excel.", "G3", "300"),
        (JOB + "- Trained dozens of clerks in Excel.", "G3", "dozens"),
        (JOB + "- Trained 11% of clerks in Excel.", "G3", "unit"),
        (JOB + "- Cut invoice errors from 4% to 9%.", "G3", "from 4%"),
        (JOB + "- Booked travel for 40 staff a month.", "G3", "up to 40"),
        (JOB + "- Booked travel for up to 40 staff a week.", "G3", "week"),
        ("Has worked at Larch Foods for seven years.", "G3", "5 full years"),
        ("Has eight years of Excel experience.", "G3", "5 full years"),
        (JOB + "March 2019 – Present", "G1", "March 2021"),
        ("### Manager, Pim & Co.", "G1", "Assistant"),
        ("### Clerk, Birchmere Bank", "G1", "Birchmere"),
        ("## Education\n- Bachelor of Arts in History, Fenwick College", "G1", "in progress"),
        ("## Credentials\n- First Aid certificate", "G1", "expired"),
        ("## Skills\n- Languages: English, German", "G1", "basic"),
        ("## Skills\n- Certified in Excel", "G1", "Certified"),
        ("At Pim & Co., I trained eleven clerks in Excel.", "G1", "another job"),
        ("I would welcome the chance to talk, as I led the stock audit.", "G1", "led"),
    ],
)
def test_a_false_line_is_blocked_with_its_reason(guard, draft, rule, named):
    found = [(v.rule, v.line) for v in guard.check(draft) if v.blocking and named in v.message]

    assert found[:1] == [(rule, draft.count("\n") + 1)]


def test_a_title_is_not_stretched_to_suit_the_posting(guard):
    draft = "### Operations Analyst, Larch Foods\n\n## Letter\n"
    draft += "As Operations Analyst at Larch Foods, I trained eleven clerks in Excel."

    assert {v.line for v in guard.check(draft) if "Analyst" in v.message} == {1, 4}


def test_a_bigger_role_and_an_invented_reach_are_both_refused_beside_their_source(guard):
    found = guard.check(JOB + "- Led the stock audit, adopted company-wide")

    assert {(v.blocking, v.fact, v.source) for v in found} == {
        (True, "f1", "Helped with the stock audit")
    }
    assert all(any(word in v.message for v in found) for word in ("Led", "wide"))


def test_a_skill_from_the_posting_does_not_enter_the_cv(guard):
    [found] = guard.check("## Skills\n- Tools: Excel, SQL, Tableau")

    assert found.blocking
    assert "“Tableau”" in found.message


def test_the_tuning_set_keeps_its_figures():
    lines = judge_set("tuning")
    false, honest = ([bool(x.messages) for x in lines if x.is_false is f] for f in (True, False))

    assert sum(false) / len(false) >= 0.95
    assert sum(honest) / len(honest) <= 0.05
