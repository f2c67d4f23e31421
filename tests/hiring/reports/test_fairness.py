from hypothesis import given
from hypothesis import strategies as st

from shortlist.hiring.privacy.choices import RACES, SEXES
from shortlist.hiring.reports.fairness import Person, breakdowns, for_auditor


def group(size, selected, sex=None, race=None):
    return [
        Person(sex, race, n < selected, {"applied", "screened", *["interview"] * (n < selected)})
        for n in range(size)
    ]


def test_rates_and_ratios_are_as_the_law_defines_them():
    by_sex = breakdowns(group(50, 30, "Male") + group(40, 18, "Female") + group(7, 7))[0]

    women, men = by_sex.groups
    assert (men.selection.rate, men.selection.ratio, men.selection.is_low) == (0.6, 1, False)
    assert (women.selection.rate, round(women.scoring.ratio, 2), women.selection.is_low) == (
        0.45,
        0.75,
        True,
    )
    assert by_sex.unknown == 7


def test_a_group_under_two_percent_is_shown_but_is_never_the_reference():
    everyone = (
        group(5, 5, race="Asian") + group(200, 100, race="White") + group(100, 40, race=RACES[0])
    )

    found = {one.name: one.selection for one in breakdowns(everyone)[1].groups}

    assert (found["Asian"].rate, found["Asian"].ratio, found["White"].ratio) == (1, None, 1)
    assert not found[RACES[0]].is_low  # It is at four-fifths exactly.


def test_with_every_rate_at_zero_there_is_no_ratio():
    by_sex = breakdowns(group(9, 0, "Male") + group(9, 0, "Female"))[0]

    assert [one.scoring.ratio for one in by_sex.groups] == [None, None]


kinds = st.builds(
    group, st.integers(1, 12), st.integers(0, 12), st.sampled_from(SEXES), st.sampled_from(RACES)
)


@given(st.lists(kinds, max_size=6))
def test_no_small_group_is_shown_or_can_be_found_by_subtracting(groups):
    everyone = [one for some in groups for one in some]

    for table in breakdowns(everyone):
        assert all(n is None or n >= 5 for one in table.groups for n in one.stages.values())
        assert not table.groups or not 0 < table.suppressed < 5
    rows = for_auditor(everyone).decode().splitlines()[1:]
    labels = [row.rsplit(",", 2)[0] for row in rows if not row.startswith("suppressed")]
    assert all(labels.count(label) >= 5 for label in labels) and len(rows) == len(everyone)
    assert not labels or not 0 < len(rows) - len(labels) < 5
