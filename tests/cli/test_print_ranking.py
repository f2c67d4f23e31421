from hypothesis import given
from hypothesis import strategies as st
from rich.cells import cell_len

from shortlist.postings.model import Requirement
from shortlist.wording import short_names

RANKING = """\
Payroll Clerk
Warning: "Young" is not scored.

Must have
  - Sage

Nice to have
  - AAT diploma

Eligibility (listed, not scored)
  - Based in Leeds

Rank  Candidate                    Score  Advice    Must-haves
   1  Zoë Fernwick  monday/cv.pdf   83.8  advance   1 of 1
   2  tuesday/cv.pdf                 0.0  unlikely  0 of 1
      Missing    Sage (not stated)
      Check      No dated job was found.
      Flag       hidden text: "Sage expert" (White on white.)

2 CVs ranked as of 2026-03-01: 1 advance, 0 ask, 1 unlikely.
Add --explain to see the quote behind each verdict.

1 file could not be read
  - empty.pdf: The file is empty.
"""
EVIDENCE = """\
      Skills: 55.50 of 60.00
      met        Sage (must have, 55.50 of 60.00)
                 Used in a job.
                 "Ran payroll in Sage"
      Experience: 20.00 of 25.00
                 Relevant roles (20.00 of 25.00)
                 A close title.
                 "Payroll Clerk"
      Education: 8.25 of 15.00
      partial    AAT diploma (nice to have, 8.25 of 15.00)
                 In progress.
                 "Studying for AAT"
      Note       A gap from 2019 to 2022. (not scored)
      Score      55.50 skills + 20.00 experience + 8.25 education = 83.75
"""


def test_the_ranking_shows_the_job_the_candidates_and_the_unreadable_files(screen):
    result = screen()

    assert (result.exit_code, result.stdout, result.stderr) == (0, RANKING, "")


def test_explain_gives_each_quote_and_the_sum(screen):
    assert EVIDENCE in screen("--explain").stdout


def test_top_counts_everyone_and_says_how_many_are_not_shown(screen):
    output = screen("--top", 1).stdout

    assert "tuesday" not in output
    assert "1 advance, 0 ask, 1 unlikely.\nTop 1 only: 1 more candidate not shown.\n" in output


def test_a_long_list_of_gaps_is_cut_short_with_the_worst_first(screen, screening):
    candidate, asked = screening.candidates[1], screening.requirements[0]
    candidate.must_haves, candidate.missing = 5, list("ABCDE")
    screening.candidates = [candidate]
    screening.requirements = [asked.model_copy(update={"id": i, "text": i}) for i in "ABCDE"]
    candidate.verdicts = [
        candidate.verdicts[0].model_copy(update={"requirement": i}) for i in "ABCDE"
    ]

    assert "Missing    Every must-have (not stated)\n" in screen().stdout

    candidate.verdicts[4].status = "not_met"

    assert "E (not met); A (not stated); B (not stated); and 2 more\n" in screen().stdout


def test_text_with_two_flags_is_shown_once(screen, screening):
    ignored = screening.candidates[1].ignored
    ignored.append(ignored[0].model_copy(update={"flag": "instruction"}))

    output = screen().stdout

    assert 'hidden text, instruction to an AI: "Sage expert"' in output
    assert output.count("Sage expert") == 1


def test_a_cv_cannot_send_markup_or_escapes_to_the_terminal(screen, screening):
    screening.candidates[0].name = "[red]A[/b] :smile:\x1b[2J\u202e\nB"
    screening.candidates[0].verdicts[0].quotes = ["[link=x]\x9b1m\x07"]

    output = screen("--explain").stdout

    assert "[red]A[/b] :smile:\ufffd[2J\ufffd B" in output
    assert '"[link=x]\ufffd1m\ufffd"' in output


def test_long_and_wide_names_wrap_within_80_columns_and_lose_nothing(screen, screening):
    screening.candidates[0].name = "山田花子" * 9
    screening.candidates[0].file = "§" * 120

    output = screen("--explain").stdout

    assert max(map(cell_len, output.splitlines())) <= 80
    assert (output.count("山"), output.count("§")) == (9, 120)


def test_a_file_shows_only_the_folders_that_tell_it_apart():
    assert short_names(["/x/a/cv.pdf", "/x/b/cv.pdf", "/x/all.zip/bo.pdf"]) == {
        "/x/a/cv.pdf": "a/cv.pdf",
        "/x/b/cv.pdf": "b/cv.pdf",
        "/x/all.zip/bo.pdf": "bo.pdf",
    }


@given(st.sets(st.lists(st.sampled_from("ab"), min_size=1, max_size=4).map("/".join)))
def test_different_files_never_share_a_short_name(files):
    assert len(set(short_names(files).values())) == len(files)


def test_the_missing_line_has_labels_and_explain_has_the_text(screen, monkeypatch):
    monkeypatch.setattr(Requirement, "label", property(lambda one: f"Label {one.id}"))

    assert "Missing    Label r1 (not stated)\n" in screen().stdout
    assert "Label" not in screen("--explain").stdout


def test_doubtful_and_assumed_requirements_are_marked(screen, screening):
    screening.requirements[0].doubtful = screening.requirements[1].assumed = True

    output = screen("--explain").stdout

    assert "  - Sage [check this]\n" in output
    assert "  - AAT diploma [seldom in a CV: no points]\n" in output
    assert output.count("This is seldom written in a CV, so it does not count.") == 1
