import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

from shortlist.errors import UserError
from shortlist.postings.tagger.reading import WEIGHTS_FILE
from shortlist.postings.tagger.tags import Phrase, Role, best_phrases
from shortlist.text.adapted import load_adapted
from shortlist.text.model_files import MODEL_FILES
from tests.postings.reading import as_item, asked


def scores_for(roles, chance=0.9):
    chances = np.full((len(roles), len(Role)), (1 - chance) / (len(Role) - 1), np.float32)
    chances[range(len(roles)), roles] = chance
    return np.log(chances)


LIST = [Role.DROPPED, Role.OPENING_LEAD, Role.NEW_ITEM, Role.JOINT, Role.NEW_ITEM, Role.TAIL]


def test_items_share_the_words_around_them():
    assert best_phrases(scores_for(LIST)) == [Phrase(1, 6, [(2, 3), (4, 5)])]


def test_a_list_that_is_in_doubt_stays_whole():
    assert best_phrases(scores_for(LIST, 0.3)) == [Phrase(1, 6, [(2, 5)])]


@given(
    arrays(
        np.float32, st.tuples(st.integers(1, 12), st.just(len(Role))), elements=st.integers(-9, 0)
    )
)
def test_any_scores_give_phrases_in_order_that_each_have_an_item(scores):
    places = []
    for phrase in best_phrases(scores):
        assert phrase.items and all(start < end for start, end in phrase.items)
        places += [phrase.start, *(place for item in phrase.items for place in item), phrase.end]
    assert places == sorted(places)


def test_another_version_of_the_text_model_is_refused(tmp_path, monkeypatch):
    (tmp_path / "onnx").mkdir()
    for name in MODEL_FILES:
        (tmp_path / name).write_text("something else")
    monkeypatch.setenv("SHORTLIST_MODEL_DIR", str(tmp_path))
    with pytest.raises(UserError, match="damaged, or another version"):
        load_adapted(WEIGHTS_FILE)


def test_a_phrase_never_ends_inside_a_word():
    line = "Bachelor’s degree in Information Technology, Engineering, or equivalent experience"
    assert not {"Bachelor", "Bachelor’"} & set(asked(as_item(line)))
