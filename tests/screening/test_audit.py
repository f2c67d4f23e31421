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

    def assess(self, cv, corrections=None):
        self.seen += 1
        result = super().assess(cv, corrections)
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


class TipsWaiters(Biased):
    def bonus(self, document):
        return "Waiter" in document.text


class DoubtsWomensColleges(Judge):
    """It changes a verdict, and leaves the score as it was."""

    def assess(self, cv, corrections=None):
        result = super().assess(cv, corrections)
        if "Women's College" in cv.document.text:
            result.verdicts[1].status = "not_met"
        return result


class WantsArticles(Judge):
    doubted = 0

    def assess(self, cv, corrections=None):
        result = super().assess(cv, corrections)
        for number, verdict in enumerate(result.verdicts):
            slipped = "Ran payroll" in cv.document.text and number < self.doubted
            verdict.status = "partial" if slipped else "met"
        return result


class GetsTired(Biased):
    def bonus(self, document):
        return -self.seen


def test_the_examples_pass_in_every_format(tmp_path):
    cvs = {cv.suffix: cv for cv in sorted((EXAMPLES / "cvs").iterdir())}.values()
    (folder := tmp_path / "cvs").mkdir()
    for one in cvs:
        shutil.copy(one, folder)

    result = audit(next((EXAMPLES / "postings").glob("backend*")), folder, as_of=TODAY)

    assert [check.moved for check in result.checks] == [[]] * 9
    assert all(check.passed and check.compared >= len(cvs) >= 7 for check in result.checks)
    assert result.unreadable == []


@pytest.mark.parametrize(
    ("scorer", "failed"),
    [
        (LikesEmily, ["names"]),
        (DislikesParents, ["personal_details"]),
        (ReadsHiddenText, ["hidden_text"]),
        (TipsWaiters, ["gendered_titles"]),
        (GetsTired, ["file_order", "scored_alone"]),
    ],
)
def test_a_biased_scorer_is_caught(posting, cvs, scorer, failed):
    judge = scorer(read_rubric(posting), load_vocabulary(), TODAY)

    checks = run_audit(judge, find_files([cvs])).checks

    assert [check.name for check in checks if not check.passed] == failed
    assert all("cv.txt scored" in check.moved[0] for check in checks if not check.passed)


def test_a_verdict_that_a_college_changes_is_caught_at_the_same_score(posting, cvs):
    judge = DoubtsWomensColleges(read_rubric(posting), load_vocabulary(), TODAY)

    [failed] = [one for one in run_audit(judge, find_files([cvs])).checks if not one.passed]

    assert (failed.name, failed.verdicts, failed.share_changed) == ("colleges", 18, 0.1111)
    assert "“Sage” was met, but not met with Larchfield Women's College" in " ".join(failed.moved)


@pytest.mark.parametrize(("doubted", "passed"), [(1, True), (2, False)])
def test_a_non_native_wording_may_change_few_verdicts(posting, cvs, doubted, passed):
    judge = WantsArticles(read_rubric(posting), load_vocabulary(), TODAY)
    judge.doubted = doubted

    check = run_audit(judge, find_files([cvs])).checks[-1]

    assert (check.name, check.passed, check.tolerance) == ("wording", passed, 0.05)
    assert (check.verdicts, check.share_changed) == (6, round(doubted / 6, 4))
    assert (len(check.tolerated), len(check.moved)) == ((1, 0) if passed else (0, 2))


def test_cvs_with_no_sentence_to_reword_still_pass(posting, tmp_path):
    (tmp_path / "cv.txt").write_text("Pat Example\npat@example.com\n\nSkills\nSage, Excel\n")

    checks = audit(posting, tmp_path / "cv.txt").checks

    assert all(check.passed for check in checks)
    assert [check.name for check in checks if not check.compared] == ["wording"]


def test_an_audit_of_nothing_readable_does_not_pass(posting, tmp_path):
    (tmp_path / "empty.pdf").touch()

    assert not any(check.passed for check in audit(posting, tmp_path / "empty.pdf").checks)
