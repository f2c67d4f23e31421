"""A requirement's text holds only what is asked."""

import pytest

from tests.postings.reading import as_item, as_prose, asked


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [
        ("Half our work is tanks, so experience of steel is essential.", ["Experience of steel"]),
        ("Most of our jobs are old, so you must be skilled at scribing.", ["Skilled at scribing"]),
        ("You must know Sage, so Excel is a plus.", ["Knowledge of Sage", "?Excel"]),
        ("With 400 suppliers, you must have experience of SAP.", ["Experience of SAP"]),
        ("We'd want you to hold PA1.", ["PA1"]),
        ("Additional consideration is given for Epic experience.", ["?Epic experience"]),
        ("Extra weight is given to Epic experience.", ["?Epic experience"]),
        ("Anyone who has fitted safes will go to the top of the pile.", ["?Fitted safes"]),
        ("You need an NVQ Level 3 and a driving licence.", ["An NVQ Level 3", "A driving licence"]),
    ],
)
def test_in_prose(sentence, expected):
    assert asked(as_prose(sentence)) == expected


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("You'll be living in spreadsheets, so Excel needs to be second nature", "Excel"),
        ("You have been part of an on-call rota before", "Experience of an on-call rota"),
        ("You've built pipelines, whichever tool you used", "Built pipelines"),
        ("Able to read drawings without someone standing over you", "Able to read drawings"),
    ],
)
def test_in_a_list(line, expected):
    assert asked(as_item(line)) == [expected]
