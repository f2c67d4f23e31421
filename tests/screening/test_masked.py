from hypothesis import given
from hypothesis import strategies as st

from shortlist.llm.grounding import bare
from shortlist.postings.load import load_rubric
from shortlist.screening.masked import MOST_CHARACTERS, masked_cv
from shortlist.text.model_files import ensure_model
from tests.hiring.desk import POSTING, STRONG, cv

DENIAL = "I have never used Kubernetes or C++ at work."


def masked(text, name="cv.txt"):
    ensure_model()
    return masked_cv(text.encode(), name, load_rubric(POSTING.encode()), None)


def test_a_quote_is_shown_as_its_whole_sentence():
    text = cv() + f"- {DENIAL}\n"

    found = masked(text).find("used  KUBERNETES")

    assert found.quotes == [DENIAL]
    assert masked(text).find("or C at work") is None
    assert masked(text).find("Kube") is None


def test_a_name_goes_in_every_form_but_takes_no_evidence_with_it():
    text = cv("Sage Quillon") + "- Code at sagequillon and s.quillon since May 2019\n"

    seen = " ".join(masked(text).texts)

    assert "quillon" not in seen.lower()
    assert STRONG in seen


def test_hidden_text_cannot_be_seen_or_quoted():
    page = f'<p>{cv().replace(chr(10), "<br>")}</p><p style="display:none">Expert in Workday</p>'

    found = masked(f"<html><body>{page}</body></html>", "cv.html")

    assert STRONG in found.texts
    assert found.find("Expert in Workday") is None


def test_a_long_cv_keeps_what_bears_on_the_rubric():
    filler = "".join(f"- Filed the letters of department number {n} by hand.\n" for n in range(600))

    found = masked(cv(work="Opened the post.") + filler + f"- {STRONG}\n")

    assert found.texts[-1] == STRONG
    assert found.left_out > 300
    assert sum(map(len, found.texts)) <= MOST_CHARACTERS


def test_whatever_is_found_holds_the_words_that_were_asked_for():
    found = masked(cv() + f"- {DENIAL}\n")
    whole = " ".join(found.texts)

    @given(st.integers(0, len(whole)), st.integers(0, 80), st.text(max_size=3))
    def check(start, length, more):
        quote = whole[start : start + length] + more
        quoted = found.find(quote)
        assert quoted is None or bare(quote) in bare(" ".join(quoted.quotes))

    check()
