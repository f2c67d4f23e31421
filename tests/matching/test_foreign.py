"""Those above the last heading run the real multilingual model, which the first one downloads."""

import numpy as np
import pytest

from evaluation.twins import TWINS, cv_of, judge_of, text_of
from shortlist.errors import UserError
from shortlist.matching import foreign
from shortlist.matching.corrections import Corrections, VerdictCorrection
from shortlist.screening import tasks
from shortlist.screening.cache import Cache
from shortlist.text import multilingual, multilingual_files
from shortlist.text.model_files import MODEL_FILES, ensure_model, model_folder
from tests.matching.support import assess, verdict


def german(line, more=""):
    return text_of("cook", "de") + f"- {line}\n\n{more}\n"


@pytest.mark.parametrize(("advert", "language"), [("en", "de"), ("de", "en"), ("de", "de")])
def test_the_right_person_ranks_first_in_any_pairing_of_languages(advert, language):
    cvs = {person: cv_of(person, language) for person in TWINS["cvs"]}
    for job in TWINS["jobs"]:
        judge = judge_of(job, advert)
        scores = {person: judge.assess(cv).score for person, cv in cvs.items()}

        assert max(scores, key=scores.get) == job
        assert scores["cook"] < 20


def test_a_german_cv_scores_about_as_its_english_twin():
    judge = judge_of("nurse", "en")

    english, twin = (judge.assess(cv_of("nurse", language)) for language in ("en", "de"))

    assert twin.score == pytest.approx(english.score, abs=20)
    assert twin.verdicts[3].status == "met"
    assert "Gabe von Medikamenten" in twin.verdicts[3].quotes[0]
    assert twin.warnings == [foreign.BY_MEANING]


def test_a_gendered_title_does_not_move_the_score():
    rubric, his = judge_of("nurse", "en").rubric, text_of("carer", "de")
    hers = his.replace("Pflegehelfer", "Pflegehelferin")

    assert assess(rubric, hers).score == assess(rubric, his).score


def test_nobody_is_unlikely_until_a_person_finds_the_shortfall():
    judge, cook = judge_of("nurse", "en"), cv_of("cook", "de")
    fixes = [
        VerdictCorrection(requirement=asked.text, status="not_met", reason="Never nursed.")
        for asked in judge.rubric.requirements
    ]

    result = judge.assess(cook)

    assert all(one.unsure for one in result.verdicts)
    assert result.advice == "ask"
    assert judge.assess(cook, Corrections(verdicts=fixes)).advice == "unlikely"


@pytest.mark.parametrize(
    ("requirement", "line"),
    [
        ("Java", "Programmierung in JavaScript."),
        ("Kubernetes", "Mit Kubernetes habe ich noch nie gearbeitet."),
        ("Kubernetes", "Ich möchte Kubernetes lernen."),
        ("Payroll", "Keine Erfahrung mit der Lohnabrechnung."),
    ],
)
def test_a_lookalike_a_denial_or_a_hope_shows_nothing(requirement, line):
    assert verdict(requirement, german(line)).status in ("not_stated", "not_met")


def test_years_are_counted_from_the_dates():
    text = text_of("nurse", "de") + "\nKoch, Gasthaus zur Linde\n01/2000 - 01/2015\n"
    enough, too_many = (
        verdict(f"{years} years of nursing", text, dimension="experience", title="Nurse")
        for years in (5, 12)
    )

    assert enough.status == "met"
    assert too_many.status != "met"


def test_meaning_does_not_raise_a_degree():
    text = text_of("accountant", "de")
    bachelor, master = (
        verdict(f"{level} degree in business", text, dimension="education", title="Accountant")
        for level in ("Bachelor's", "Master's")
    )

    assert bachelor.status == "met"
    assert master.status != "met"


def test_a_vector_does_not_depend_on_its_batch():
    multilingual_files.ensure_present()
    text = "Reinigung von Wunden und Verbandswechsel."

    together = multilingual.embed(["Ein ganz anderer und viel längerer Satz. " * 9, text, ""])

    assert np.array_equal(together[1], multilingual.embed([text])[0])
    assert not together[2].any()


@pytest.mark.parametrize(("advert", "language"), [("en", "de"), ("de", "en")])
def test_a_cached_result_equals_a_fresh_one(advert, language, tmp_path):
    judge, cache = judge_of("nurse", advert), Cache.at(tmp_path)
    data = text_of("carer", language).encode()
    tasks.load_for(judge.rubric, data, "cv.txt", cache)

    cached = cache.get(cache.entry(data, "cv.txt"))

    assert cached.multilingual_vectors is not None
    assert judge.assess(cached) == judge.assess(tasks.load(data, "cv.txt", None))


# Without the model.


@pytest.fixture
def offline(tmp_path, monkeypatch):
    """A SHORTLIST_MODEL_DIR with only the English model."""
    ensure_model()
    (tmp_path / "onnx").mkdir()
    for name in MODEL_FILES:
        (tmp_path / name).symlink_to(model_folder() / name)
    monkeypatch.setenv("SHORTLIST_MODEL_DIR", str(tmp_path))
    monkeypatch.setattr(multilingual_files, "_next_try", 0)
    return tmp_path


def test_english_alone_never_asks_for_the_model(offline, caplog):
    judge, data = judge_of("nurse", "en"), text_of("nurse", "en").encode()

    result = judge.assess(tasks.load_for(judge.rubric, data, "cv.txt", Cache.at()))

    assert (result.warnings, caplog.messages) == ([], [])


def test_a_machine_without_the_model_ranks_by_words_and_says_so(offline, caplog):
    result = assess(judge_of("developer", "en").rubric, text_of("developer", "de"))

    assert result.score > 0
    assert result.advice == "ask"
    assert all(one.unsure for one in result.verdicts)
    assert result.warnings == [foreign.BY_WORDS]
    assert str(offline / "multilingual") in caplog.text


def test_a_damaged_model_scores_nobody(offline):
    (offline / "multilingual").mkdir()
    for name in multilingual_files.FILES:
        (offline / "multilingual" / name).write_text("Cut short")

    with pytest.raises(UserError, match=r"multilingual model in .* is damaged"):
        judge_of("nurse", "en").assess(cv_of("nurse", "de"))
