import pytest

from shortlist.postings.rows import Row
from shortlist.postings.tables import flatten_tables

TABLE = [Row("Criteria\tEssential\tDesirable"), Row("Sage\t\tX")]


@pytest.mark.parametrize(
    "after",
    [
        [Row("Salary\t£30,000"), Row("Hours\t37")],
        [Row("Terms", spaced=True), Row("Parking\tFree")],
    ],
)
def test_what_follows_a_table_of_criteria_is_no_part_of_it(after):
    rows, warnings = flatten_tables(TABLE + after)
    assert (rows[2:], warnings) == (after, [])


def test_a_table_goes_on_under_a_heading_of_its_own():
    rows, _ = flatten_tables([*TABLE, Row("Languages", bold=True), Row("Welsh\t\tX")])
    assert rows[-1] == Row("Welsh", "•", must=False)
