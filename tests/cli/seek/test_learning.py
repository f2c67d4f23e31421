import pytest
from typer.testing import CliRunner

from shortlist.cli import app
from shortlist.cli.seek import learning

LINE = "Built a sales dashboard in Tableau"
ANSWER = "I did that on my own data at home.\n"


@pytest.fixture
def certify(monkeypatch):
    def at_a_terminal(typed):
        monkeypatch.setattr(learning, "at_a_terminal", lambda: True)
        return CliRunner().invoke(app, ["seek", "learn", "certify", "n1"], input=typed)

    return at_a_terminal


def has_tableau(seek):
    cv = seek.apply()["folder"] / "resume.md"
    return "Tableau" in cv.read_text(), "Tableau" in (seek.root / "master.md").read_text()


def test_something_new_appears_only_after_all_five_steps(seek, certify):
    seek.json("learn", "log", LINE, "--under", "projects")
    questions = [one["question"] for one in seek.json("learn", "challenge", "n1")["challenges"]]
    assert any("Tableau" in question for question in questions)
    assert "n1 is certified" in certify(ANSWER * len(questions)).stdout
    seek.json("learn", "register", "n1", "--evidence", "A course", "--as-of", "2027-01-05")
    assert has_tableau(seek) == (False, False)

    assert seek.json("learn", "merge", "n1")["step"] == "merged"

    assert has_tableau(seek) == (True, True)
    facts = (seek.root / "facts.yaml").read_text()
    assert "2027-01-05" in facts and "evidence: A course" in facts
    assert "n1 is merged" in seek.refusal("learn", "merge", "n1")


def test_no_step_can_be_skipped(seek, certify):
    seek.json("learn", "log", LINE)
    assert "learn challenge n1" in seek.refusal("learn", "certify", "n1")
    seek.json("learn", "challenge", "n1")
    assert "Only you can certify" in seek.refusal("learn", "certify", "n1")

    certify(f"yes\n{ANSWER}" + "\n" * 9)

    done = [one["certified"] for one in seek.json("learn", "list")["items"][0]["challenges"]]
    assert done[0] and not any(done[1:])
    assert "learn certify n1" in seek.refusal("learn", "register", "n1", "--evidence", "A course")
    assert "learn certify n1" in seek.refusal("learn", "merge", "n1")
