from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from shortlist.errors import UserError
from shortlist.seeker.facts import Fact
from shortlist.seeker.guards.aliases import true_synonyms
from shortlist.seeker.guards.guard import Guard
from shortlist.seeker.guards.quantities import quantities
from shortlist.seeker.markdown import as_markdown

TODAY = date(2026, 12, 1)
PIECES = """Led helped by and I At As , ; : . ( ) $ % + 0 1.5 11 k 2019 – twice half a years decade
    from to up Excel Larch Foods Skills expired basic across doubled * # - \\ _ é 漢 ² ٣""".split()
TEXTS = st.lists(st.sampled_from(PIECES), min_size=1, max_size=9).map(" ".join) | st.text(
    min_size=1
)
LETTER = """Dear Hiring Team,

I am applying for the Senior Operations Analyst II position at Birchmere Bank Ltd. \
Office coordinator who keeps tidy records. Calm under pressure.

As Office Coordinator at Larch Foods, I trained eleven clerks in Excel. \
I also helped with the stock audit. At Pim & Co., I served about 60 customers a day.

You ask for “5+ years of Tableau. Led teams”. I have not done this yet. \
The nearest that I have is this. At Larch Foods: Moved 300 supplier records into PostgreSQL. \
My CV lists this: Tools: Excel, SQL. My CV lists this: First Aid certificate (expired).

I am applying for the advertised position. As Assistant Manager, I served about 60 customers a day.
You ask for “A licence”. I do not have this. You ask for “SQL and R”. I do not have all of this yet.

I would welcome the chance to discuss the role.

Yours sincerely,
Wren Oakhollow
"""


def some(data, things):
    return data.draw(st.permutations(things))[: data.draw(st.integers(0, len(things)))]


@given(data=st.data())
def test_the_facts_pass_in_any_order_and_subset_whatever_they_say(facts, data):
    facts = facts.model_copy(deep=True)
    for number, owner in enumerate([*facts.jobs, *facts.sections]):
        owner.facts.append(Fact(id=f"x{number}", text=data.draw(TEXTS)))
    chosen = facts.model_copy(deep=True)
    chosen.jobs, chosen.sections = some(data, chosen.jobs), some(data, chosen.sections)
    for owner in [*chosen.jobs, *chosen.sections]:
        owner.facts = some(data, owner.facts)

    assert Guard(facts, TODAY).check(as_markdown(chosen)) == []


@given(st.sampled_from(["", "## Skills", "## Education", "### Larch Foods"]), TEXTS)
def test_any_text_gets_a_verdict_on_its_own_lines(guard, heading, text):
    assert all(found.line > 1 for found in guard.check(f"{heading}\n{text}"))


@given(st.integers(0, 10**7).filter(lambda number: number != 11))
def test_no_other_number_passes(guard, number):
    found = guard.check_rewording("f3", f"Taught Excel to {number:,} clerks.")

    assert [one.rule for one in found] == ["G3"]


def test_a_letter_passes(guard):
    assert guard.check(LETTER) == []


def test_each_passing_line_traces_to_its_facts(guard):
    draft = """### Office Coordinator, Larch Foods
    - Taught Excel to 11 clerks and helped with the stock audit.
    - Led the stock audit."""

    assert guard.trace(draft) == {1: ["j1"], 2: ["f3", "f1"]}


def test_a_rewording_rests_on_its_own_fact_alone(guard):
    text = "Moved 300 supplier records into Postgres."

    assert guard.check_rewording("f5", text) == []
    assert {found.fact for found in guard.check_rewording("f3", text)} == {"f3"}


def test_bad_input_says_what_is_wrong(guard):
    with pytest.raises(UserError, match="no fact with the id f99"):
        guard.check_rewording("f99", "Anything")
    with pytest.raises(UserError, match="one CV or letter at a time"):
        guard.check("word " * 30_000)


@pytest.mark.parametrize(
    ("text", "value", "unit"),
    [
        ("$1.2M", 1_200_000, "$"),
        ("fifty-two", 52, ""),
        ("two dozen", 24, ""),
        ("18 per cent", 18, "%"),
        ("a decade", 10, "year"),
        ("an 8-minute job", 8, "minute"),
    ],
)
def test_numbers_are_read_in_any_form(text, value, unit):
    assert [(found.value, found.unit) for found in quantities(text)] == [(value, unit)]


@pytest.mark.parametrize(
    ("term", "synonyms"),
    [
        ("Postgres", {"postgresql"}),
        ("amazon web services", {"aws"}),
        ("ETL", {"extract transform load"}),
        ("Java", set()),
        ("CPA", {"c.p.a."}),
        ("", set()),
    ],
)
def test_true_synonyms_name_the_very_same_thing(term, synonyms):
    assert true_synonyms(term) == synonyms


@pytest.mark.parametrize("term", ["PostgreSQL", "TypeScript", "influenza", "Amazon Web Services"])
def test_a_true_synonym_may_replace_its_term(facts, term):
    facts = facts.model_copy(deep=True)
    facts.jobs[0].facts.append(Fact(id="x", text=f"Wrote a guide to {term}."))
    guard = Guard(facts, TODAY)

    found = [guard.check_rewording("x", f"Wrote a guide to {s}.") for s in true_synonyms(term)]

    assert {len(violations) for violations in found} == {0}
