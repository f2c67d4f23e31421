import pytest

from tests.postings.reading import as_item, as_prose, asked

IN_A_LIST = {
    "Hackathon wins are a plus": ["?Hackathon wins"],
    "Welsh (desirable)": ["?Welsh"],
    "Ideally, you have a forklift ticket": ["?A forklift ticket"],
    "Xero is helpful but not required": ["?Xero"],
    "Welding experience, though not essential": ["?Welding experience"],
    "Bachelor's degree required, MBA preferred": ["Bachelor's degree", "?MBA"],
    "Bachelor's degree, Master's preferred": ["Bachelor's degree", "?Master's"],
    "A degree, ideally in law": ["A degree", "?A degree in law"],
    "Two years in sales, preferably in wine": ["Two years in sales", "?Experience in wine"],
    "Experience with a CRM (HubSpot preferred)": ["Experience with a CRM", "?HubSpot"],
    "You must have a CSCS card": ["A CSCS card"],
    "You’ll need a CSCS card": ["A CSCS card"],
    "No degree required": [],
    "A degree is not required": [],
    "No experience necessary, but you must have a driving licence": ["A driving licence"],
    "ORIGAMI": [],
}
IN_PROSE = {
    "To be considered, you must hold a pilot licence.": ["A pilot licence"],
    "We are looking for a joiner with four years of experience.": ["Four years of experience"],
    "Latin would be an advantage, and so would Greek.": ["?Latin", "?Greek"],
    "Latin is a plus. So is Greek.": ["?Latin", "?Greek"],
    "Bonus points if you've worked in a museum.": ["?Worked in a museum"],
    "Revit is essential, while Rhino would be beneficial.": ["Revit", "?Rhino"],
    "Candidates with a teaching licence will be given preference.": ["?A teaching licence"],
    "You don't need a degree.": [],
    "Dogs are welcome. Safety is key. You'll get a pension.": [],
    "Our founders have 20 years of experience in shipping.": [],
    "A cover letter is required. We are an equal opportunity employer.": [],
}


@pytest.mark.parametrize(("line", "expected"), IN_A_LIST.items())
def test_a_cue_in_a_list_sets_the_weight_and_is_dropped(line, expected):
    assert asked(as_item(line)) == expected


@pytest.mark.parametrize(("sentences", "expected"), IN_PROSE.items())
def test_prose_gives_only_what_it_asks_of_the_applicant(sentences, expected):
    assert asked(as_prose(sentences)) == expected


def test_a_sentence_that_may_be_a_requirement_is_not_dropped_silently():
    sentence = "Nobody gets far without real knowledge of tides."
    rubric = as_prose(sentence)
    assert asked(rubric) == []
    assert rubric.warnings == [
        f'"{sentence}" was not taken for a requirement. If it is one, add it.'
    ]
