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
    "Background: you have sold tractors": ["Sold tractors"],
    "Tools: daily use of a lathe": ["Daily use of a lathe"],
    "Welding: 2 years": ["Welding: 2 years"],
    "Fluent Welsh, for our Bangor branch": ["Fluent Welsh"],
    "You know Rhino inside out": ["Knowledge of Rhino"],
}
IN_PROSE = {
    "To be considered, you must hold a pilot licence.": ["A pilot licence"],
    "We are looking for a joiner with four years of experience.": ["Four years of experience"],
    "Latin would be an advantage, and so would Greek.": ["?Latin", "?Greek"],
    "Latin is a plus. So is Greek.": ["?Latin", "?Greek"],
    "Bonus points if you've worked in a museum.": ["?Worked in a museum"],
    "Revit is essential, while Rhino would be beneficial.": ["Revit", "?Rhino"],
    "Candidates with a teaching licence will be given preference.": ["?A teaching licence"],
    "You have to be skilled at thatching, because our roofs are old.": ["Skilled at thatching"],
    "I expect real experience of hedging.": ["Experience of hedging"],
    "Since we export, you must know Incoterms.": ["Knowledge of Incoterms"],
    "The keeper must be proficient in Morse.": ["Proficient in Morse"],
    "A degree is required, together with two years at sea.": ["A degree", "Two years at sea"],
    "We need a mate with a boat licence who can splice rope.": [
        "A boat licence",
        "Can splice rope",
    ],
    "Essential skills for the job are knitting and Excel.": ["Knitting", "Excel"],
    "The following are preferred but not required: Latin, Greek.": ["?Latin", "?Greek"],
    "Latin is not required, but it would be useful with old deeds.": ["?Latin"],
    "Rigging experience, while not required, is valued.": ["?Rigging experience"],
    "Knowledge of tides would come in handy.": ["?Knowledge of tides"],
    "We will look favourably on experience with kilns.": ["?Experience with kilns"],
    "We would also value, but do not insist on, a degree.": ["?A degree"],
    "Latin is a plus, as is Greek, but neither is essential.": ["?Latin", "?Greek"],
    "Diving experience? Even better.": ["?Diving experience"],
    "A few things would be nice.": [],
    "Housing is available if needed. Two references are required.": [],
    "Successful candidates will be invited to a test.": [],
    "We welcome applications from people with experience of prison.": [],
    "You don't need a degree.": [],
    "Dogs are welcome. Safety is key. You'll get a pension.": [],
    "It's nice, but not essential, if you have experience of kites.": ["?Experience of kites"],
    "You'll have built your own kites.": ["Built your own kites"],
    "Our founders have 20 years of experience in shipping.": [],
    "A cover letter is required. We are an equal opportunity employer.": [],
}


@pytest.mark.parametrize(("line", "expected"), IN_A_LIST.items())
def test_a_cue_in_a_list_sets_the_weight_and_is_dropped(line, expected):
    assert asked(as_item(line)) == expected


@pytest.mark.parametrize(("sentences", "expected"), IN_PROSE.items())
def test_prose_gives_only_what_it_asks_of_the_applicant(sentences, expected):
    assert asked(as_prose(sentences)) == expected


@pytest.mark.parametrize(
    "sentence",
    ["Nobody gets far without real knowledge of tides.", "Nobody sails without a boat licence."],
)
def test_a_sentence_that_may_be_a_requirement_is_not_dropped_silently(sentence):
    rubric = as_prose(sentence)
    assert asked(rubric) == []
    assert rubric.warnings == [
        f'"{sentence}" was not taken for a requirement. If it is one, add it.'
    ]
