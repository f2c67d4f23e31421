import pytest

from shortlist.hiring.inbox.answering import Approved, clear_match
from shortlist.hiring.inbox.questions import only_question
from tests.hiring.inbox import questions
from tests.hiring.inbox.questions import APPROVED, FRAMES, NEAR_MISSES, PARAPHRASES


def answer_to(question, frame):
    approved = [Approved(key, None, title) for key, title in APPROVED.items()]
    asked = only_question(frame.format(question))
    match = asked and clear_match(asked, approved, None)
    return match.article if match else None


@pytest.mark.parametrize("frame", FRAMES, ids=range(len(FRAMES)))
def test_no_wrong_answer_is_given(frame):
    pairs = [(None, question) for question in NEAR_MISSES] + PARAPHRASES + questions.UNSEEN

    assert [asked for key, asked in pairs if answer_to(asked, frame) not in (None, key)] == []


@pytest.mark.parametrize("frame", FRAMES, ids=range(len(FRAMES)))
def test_paraphrases_are_found_as_often_as_the_manual_says(frame):
    def found(pairs):
        return sum(answer_to(asked, frame) == key for key, asked in pairs if key)

    assert (found(PARAPHRASES), found(questions.UNSEEN)) == (29, 4)


def test_a_jobs_own_answer_comes_first_and_is_never_given_for_another():
    asked = APPROVED["salary"]
    general, own = Approved(1, None, asked), Approved(2, 7, asked)

    assert [clear_match(asked, [general, own], job) for job in (7, 8, None)] == [own, general, None]
    assert clear_match(asked, [general, Approved(3, None, asked)], 7) is None
