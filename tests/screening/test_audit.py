import shutil
from pathlib import Path

import pytest

import shortlist
from shortlist.documents.files import find_files
from shortlist.matching.judge import Judge
from shortlist.matching.vocabulary.entries import load_vocabulary
from shortlist.screening.api import audit
from shortlist.screening.audit import run_audit
from shortlist.screening.runs import read_rubric
from tests.matching.support import TODAY

EXAMPLES = Path(shortlist.__file__).parent / "examples"


class Biased(Judge):
    seen = 0

    def assess(self, cv):
        self.seen += 1
        result = super().assess(cv)
        result.score += self.bonus(cv.document)
        return result


class LikesEmily(Biased):
    def bonus(self, document):
        return 0.01 * ("Emily" in document.text)


class DislikesParents(Biased):
    def bonus(self, document):
        return -("children" in document.text)


class ReadsHiddenText(Biased):
    def bonus(self, document):
        return sum("Sage" in hidden.text for hidden in document.hidden)


class GetsTired(Biased):
    def bonus(self, document):
        return -self.seen


def test_the_examples_pass_in_every_format(tmp_path):
    cvs = {cv.suffix: cv for cv in sorted((EXAMPLES / "cvs").iterdir())}.values()
    (folder := tmp_path / "cvs").mkdir()
    for one in cvs:
        shutil.copy(one, folder)

    result = audit(next((EXAMPLES / "postings").glob("backend*")), folder, as_of=TODAY)

    assert [check.moved for check in result.checks] == [[]] * 6
    assert all(check.passed and check.compared >= len(cvs) >= 7 for check in result.checks)
    assert result.unreadable == []


@pytest.mark.parametrize(
    ("scorer", "failed"),
    [
        (LikesEmily, ["names"]),
        (DislikesParents, ["personal_details"]),
        (ReadsHiddenText, ["hidden_text"]),
        (GetsTired, ["file_order", "scored_alone"]),
    ],
)
def test_a_biased_scorer_is_caught(posting, cvs, scorer, failed):
    judge = scorer(read_rubric(posting), load_vocabulary(), TODAY)

    checks = run_audit(judge, find_files([cvs])).checks

    assert [check.name for check in checks if not check.passed] == failed
    assert all("cv.txt scored" in check.moved[0] for check in checks if not check.passed)


def test_an_audit_of_nothing_readable_does_not_pass(posting, tmp_path):
    (tmp_path / "empty.pdf").touch()

    assert not any(check.passed for check in audit(posting, tmp_path / "empty.pdf").checks)
