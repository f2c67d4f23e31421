import pytest

from shortlist.text.gendered_titles import in_one_form, one_form_of


@pytest.mark.parametrize(
    ("language", "hers", "his"),
    [
        ("de", "Gesundheits- und Krankenpflegerin", "Gesundheits- und Krankenpfleger"),
        ("de", "KÖCHIN", "KOCH"),
        ("de", "Kaufmännische Angestellte", "Kaufmännischer Angestellter"),
        ("de", "Assistenzärztin Innere Medizin", "Assistenzarzt Innere Medizin"),
        ("es", "Directora técnica de cartera", "Director técnico de cartera"),
        ("es", "Analista", "Analista"),
        ("fr", "Infirmière coordinatrice", "Infirmier coordinateur"),
        ("it", "Infermiera", "Infermiere"),
        ("nl", "Schoonmaakster", "Schoonmaker"),
        ("pl", "Księgowa", "Księgowy"),
        ("pt", "Professora", "Professor"),
        ("ro", "Asistentă medicală", "Asistent medical"),
    ],
)
def test_both_forms_of_a_title_are_read_as_one(language, hers, his):
    assert [in_one_form(one, one_form_of([one], language)) for one in (hers, his)] == [his, his]
