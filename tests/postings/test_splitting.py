import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.postings.reading import as_item, asked

SPLIT = {
    "Strong Rust and Erlang skills": "Strong Rust skills|Strong Erlang skills",
    "Valid IPAF and PASMA certificates": "Valid IPAF certificate|Valid PASMA certificates",
    "C++ and C#": "C++|C#",
    "Both Jira and Confluence": "Jira|Confluence",
    "Knowledge of Git, Docker & Helm": "Knowledge of Git|Knowledge of Docker|Knowledge of Helm",
    "A law degree and 3 years of conveyancing": "A law degree|3 years of conveyancing",
    "Five years of baking, including two as a head baker": (
        "Five years of baking|Two years as a head baker"
    ),
    "Two years with Xero and Sage": "Two years with Xero|Two years with Sage",
    "Experience with Python and Oracle or MySQL": (
        "Experience with Python|Experience with Oracle or MySQL"
    ),
    "Experience fitting and servicing boilers and heat pumps": (
        "Experience fitting and servicing boilers|Experience fitting and servicing heat pumps"
    ),
    "Experience managing budgets and hiring crews": (
        "Experience managing budgets|Experience hiring crews"
    ),
    "Domestic and industrial wiring experience": (
        "Domestic wiring experience|Industrial wiring experience"
    ),
    "Knowledge of state and federal tax law": (
        "Knowledge of state tax law|Knowledge of federal tax law"
    ),
    "Able to read drawings and operate a lathe": "Able to read drawings|Able to operate a lathe",
    "Able to read blueprints and bend conduit": "Able to read blueprints|Able to bend conduit",
    "At home in Vue and Svelte": "Vue|Svelte",
    "You have led a team of five and set a budget": "Led a team of five|Set a budget",
    "Is expert in minutes and in booking travel": "Expert in minutes|Expert in booking travel",
    "Two years of care experience and CPR and BLS certification": (
        "Two years of care experience|CPR certification|BLS certification"
    ),
    "A degree in law and a driving licence": "A degree in law|A driving licence",
    "A nursing degree and registration with the NMC": "A nursing degree|Registration with the NMC",
    "Knowledge of health and safety and first aid": (
        "Knowledge of health and safety|Knowledge of first aid"
    ),
}
WHOLE = [
    "Knowledge of Office, including Word and Visio",
    "Diagnosing and repairing printers",
    "Experience of scaling and root planing",
    "Designed and ran field trials",
    "Experience operating and maintaining tractors",
    "Experience with a child who has autism",
    "Experience with Xero, Sage or MYOB",
    "Knowledge of GDPR and/or CCPA",
    "Experience with design tools such as Figma, Sketch and Penpot",
    "Fluency in one of French, Dutch and German",
    "Knowledge of health and safety",
    "Experience of profit and loss ownership",
    "Airframe and Powerplant certificate",
    "Food and Beverage background",
    "City & Guilds Level 2",
    "Knowledge of the Police and Criminal Evidence Act",
    "A degree in history, politics and economics",
    "A degree or equivalent experience",
    "BSc, MSc or PhD",
    "A degree and two years of auditing, or six years of auditing",
    "Three years of retail, trade or online sales experience",
    "Experience with database design and maintenance",
    "Knowledge of the building code, Parts 4 and 7",
    "Proficiency in Adobe tools (Photoshop, InDesign and Illustrator)",
    "Excellent written and verbal communication skills",
    "A calm, patient and friendly manner",
    "IT support experience",
    "US GAAP",
    "WHO guidelines",
    "Show jumping",
    "Proof of concept work",
]


@pytest.mark.parametrize(("line", "parts"), SPLIT.items())
def test_and_makes_requirements_that_each_stand_alone(line, parts):
    assert asked(as_item(line)) == parts.split("|")


@pytest.mark.parametrize("line", WHOLE)
def test_alternatives_names_and_fixed_pairs_stay_whole(line):
    assert asked(as_item(line)) == [line]


names = st.lists(
    st.sampled_from(["Revit", "SQL", "Go", "C#", "Node.js", "Power BI", "AutoCAD", "R", "SAP"]),
    min_size=2,
    max_size=5,
    unique=True,
)


@given(names, st.sampled_from([" ", ", "]))
def test_a_list_of_names_gives_one_requirement_each(names, gap):
    line = f"Experience with {', '.join(names[:-1])}{gap}and {names[-1]}"
    assert asked(as_item(line)) == [f"Experience with {name}" for name in names]


@given(names, st.sampled_from([" ", ", "]))
def test_a_choice_of_names_is_one_requirement(names, gap):
    line = f"Experience with {', '.join(names[:-1])}{gap}or {names[-1]}"
    assert asked(as_item(line)) == [line]
