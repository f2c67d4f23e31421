import pytest

from shortlist.postings.cues import read_cue
from tests.postings.reading import as_item, asked, rubric_of


@pytest.mark.parametrize(
    ("line", "wish"),
    [
        ("Docker (not essential)", "Docker"),
        ("Docker preferred, but not required", "Docker"),
        ("Ein Studium ist wünschenswert, aber nicht erforderlich", "Ein Studium"),
        ("SAP ist nicht zwingend erforderlich", "SAP"),
        ("La connaissance de SAP est appréciée mais pas obligatoire", "La connaissance de SAP"),
        ("Inglés valorable, no imprescindible", "Inglés"),
        ("Du hast idealerweise Erfahrung mit DATEV", "Erfahrung mit DATEV"),
        ("Vous avez idéalement une expérience en cabinet", "une expérience en cabinet"),
    ],
)
def test_a_softened_cue_makes_a_wish(line, wish):
    assert read_cue(line) == (wish, False, False)


@pytest.mark.parametrize(
    "line",
    [
        "Degree not required",
        "No experience required",
        "Erfahrung mit SAP ist nicht erforderlich",
        "Keine Erfahrung erforderlich",
        "No se requiere experiencia",
    ],
)
def test_a_negated_cue_asks_for_nothing(line):
    assert read_cue(line).waived


@pytest.mark.parametrize(
    "line",
    [
        "No fewer than two years required",
        "No mínimo dois anos obrigatório",
        "Experiência no setor obrigatória",
        "Non-profit experience required",
    ],
)
def test_a_word_that_only_looks_like_a_negation_leaves_a_must_have(line):
    assert read_cue(line).must is True


def test_keywords_and_list_items_follow_their_cues():
    keywords = "Python\nDegree not required\nDocker (not essential)\nNo experience required"
    assert asked(rubric_of(keywords)) == ["Python", "?Docker"]
    assert asked(as_item("Degree not required")) == []
