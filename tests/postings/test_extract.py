import textwrap

import pytest
from hypothesis import given
from hypothesis import strategies as st

from shortlist.documents.model import Document, HiddenText, Line
from shortlist.errors import UserError
from shortlist.postings.extract import extract_rubric
from shortlist.postings.model import ONLY_ASSUMED, EligibilityItem, Requirement
from tests.postings.reading import asked, rubric_of, tagged

ADVERT = """\
Head Gardener
Location: Example Hall

About us
The gardens were laid out in 1780, and our team has 90 years of experience between them.

Responsibilities
- Plan the planting of twelve acres
- Lead four gardeners

Requirements
- Five years of experience in a garden that is open to the public, or in a botanic garden
- Knowledge of pruning and propagation

Nice to have
- A chainsaw certificate

Benefits
- A cottage
- Paid training

Send your CV to jobs@example.com. We are an equal opportunity employer.
"""
ASKED = [
    "Five years of experience in a garden that is open to the public, or in a botanic garden",
    "Knowledge of pruning",
    "Knowledge of propagation",
    "?A chainsaw certificate",
]


def document(*texts, **fields):
    return Document(lines=[Line(text=text) for text in texts], **fields)


def test_an_advert_gives_its_title_duties_requirements_and_conditions():
    rubric = rubric_of(ADVERT)
    assert rubric.title == "Head Gardener"
    assert rubric.duties == ["Plan the planting of twelve acres", "Lead four gardeners"]
    assert asked(rubric) == ASKED
    assert rubric.requirements[3] == Requirement(
        id="r4",
        text="A chainsaw certificate",
        must=False,
        dimension="education",
        source="A chainsaw certificate",
    )
    assert rubric.eligibility == [EligibilityItem(kind="location", text="Location: Example Hall")]
    assert rubric.warnings == []
    assert rubric.posting == "\n".join(filter(None, ADVERT.splitlines()))


def wrapped(text):
    return "\n".join(textwrap.fill(line, 50) for line in text.splitlines())


@pytest.mark.parametrize(
    "retype",
    [
        *(lambda text, m=m: text.replace("- ", m) for m in ("", "• ", "* ", "1. ", "(a) ", "✅ ")),
        *(lambda text, m=m: text.replace("- ", m) for m in ("B. ", "** ", "✦ ", "2.1 ")),
        lambda text: text.replace("Nice to have", "It helps if you have"),
        wrapped,
        lambda text: text.replace("\n\n", "\n"),
        lambda text: text.replace("\n", "\n\n"),
        lambda text: text.replace("\n", "\r\n"),
        lambda text: text.replace("Requirements", "**WHAT YOU’LL BRING:**"),
        lambda text: text.replace("Nice to have", "## It would be great if you had"),
    ],
)
def test_the_way_an_advert_is_typed_changes_nothing(retype):
    assert asked(rubric_of(retype(ADVERT))) == ASKED


@pytest.mark.parametrize("heading", ["YOU BRING:", "About you", "Your profile"])
def test_headings_in_other_words_are_known(heading):
    rubric = extract_rubric(document("Clerk", heading, "- Payroll for 200+ staff", "- Sage"))
    assert (asked(rubric), rubric.warnings) == (["Payroll for 200+ staff", "Sage"], [])


def test_a_list_under_an_unknown_heading_is_read_by_its_items():
    rubric = extract_rubric(
        document("Clerk", "The grind", "- Run the payroll", "Your magic", "- Sage 50", "- Excel")
    )
    assert (asked(rubric), rubric.duties) == (["Sage 50", "Excel"], ["Run the payroll"])


def test_a_list_of_conditions_under_an_unknown_heading_needs_no_warning():
    conditions = ["You must have the right to work here", "Hybrid working"]
    lines = ["Requirements", "- Sage", "Practicalities", *(f"- {text}" for text in conditions)]
    rubric = extract_rubric(document("Clerk", *lines))
    assert (asked(rubric), rubric.warnings) == (["Sage"], [])
    assert [item.text for item in rubric.eligibility] == conditions


def test_headings_and_items_may_run_on_inside_paragraphs():
    rubric = rubric_of("""
        NOTICE OF VACANCY: ARCHIVIST

        REQUIREMENTS. Candidates shall possess: (a) a degree; and (b) experience with deeds.

        PREFERENCES. Latin is desirable.

        GENERAL. Nothing said here binds the Society, which keeps every application for a year.
    """)
    assert rubric.title == "ARCHIVIST"
    assert asked(rubric) == ["A degree", "Experience with deeds", "?Latin"]


@pytest.mark.parametrize("name", ["posting.txt", "posting.md"])
def test_numbered_clauses_stand_under_their_numbered_headings(name):
    clauses = {
        "Essential Functions": "Files deeds.",
        "Minimum Qualifications": "Latin.",
        "Desired Qualifications": "Greek.",
        "Notices": "Records stay public.",
    }
    body = [f"{n}. {head}\n{n}.1 {text}" for n, (head, text) in enumerate(clauses.items(), 1)]
    rubric = rubric_of("\n\n".join(["Archivist", *body]), name)
    assert (asked(rubric), rubric.duties) == (["Latin", "?Greek"], ["Files deeds."])


def test_items_that_share_words_with_headings_are_kept():
    items = ["Benefits administration", "IT skills", "SE licence", "HACCP", "Sales experience"]
    assert asked(extract_rubric(document("Clerk", "Requirements", *items))) == items


def test_subheadings_keep_the_weight_of_the_heading_above():
    lines = ["Essential", "Skills:", "- Sage", "Desirable", "Education:", "- A degree"]
    assert asked(extract_rubric(document("Clerk", *lines))) == ["Sage", "?A degree"]


@pytest.mark.parametrize(
    "table",
    [
        ["Criteria\tEssential/Desirable\tAssessed by", "Shorthand\tE\tA/I", "Welsh\tD\tI"],
        ["Shorthand\tEssential", "Welsh\tDesirable"],
        ["Area\tEssential\tDesirable", "Skills\tShorthand\tWelsh"],
        ["| Criteria | Essential | Desirable |", "| Shorthand | X | |", "| Welsh | | X |"],
    ],
)
def test_a_person_specification_table_gives_each_criterion_its_weight(table):
    rubric = extract_rubric(document("Clerk", "Person specification", *table))
    assert (asked(rubric), rubric.warnings) == (["Shorthand", "?Welsh"], [])


def test_a_table_whose_columns_cannot_be_told_is_reported():
    rubric = extract_rubric(
        document("Job title: Clerk", "Criteria\tEssential\tDesirable", "Welsh\tX")
    )
    assert asked(rubric) == ["Welsh"]
    assert rubric.warnings == [
        "The table of essential and desirable criteria has rows whose column could not be told, "
        "and they were taken for must-haves. Check them."
    ]


@pytest.mark.parametrize("separator", ["\n", "\r\n", "\n\n", ", ", "; ", ",", ",\n", "\t"])
def test_every_keyword_is_a_must_have(separator):
    keywords = ["Recruiter", "Benefits", "Education", "design & build", "Travel", "C#", "IT"]
    rubric = rubric_of(separator.join([*keywords, "recruiter"]))
    assert (asked(rubric), rubric.title, rubric.warnings) == (keywords, None, [])


@pytest.mark.parametrize(
    ("language", "advert"),
    [
        ("es", "Funciones|Preparar informes|Requisitos|Se valorará SAP|Se ofrece|Coche de empresa"),
        ("fr", "Vos missions|Tenir les comptes|Profil|SAP serait un plus|Avantages|Mutuelle"),
        ("de", "Aufgaben|Berichte erstellen|Profil|SAP von Vorteil|Wir bieten|30 Tage Urlaub"),
        ("pt", "Atividades|Elaborar relatórios|Requisitos|Desejável SAP|Oferecemos|Plano de saúde"),
        ("it", "Mansioni|Redigere i report|Requisiti|Gradito SAP|Offriamo|Buoni pasto"),
        ("nl", "Taken|Je stelt rapporten op|Functie-eisen|SAP is een pré|Wij bieden|Een bonus"),
        ("ro", "Atribuții|Întocmirea rapoartelor|Cerințe|SAP constituie un plus|Oferim|Prime"),
        ("pl", "Obowiązki|Tworzenie raportów|Wymagania|Mile widziany SAP|Oferujemy|Kartę sportową"),
        ("hu", "Feladatok|Riportok készítése|Elvárások|SAP előnyt jelent|Amit kínálunk|Cafeteria"),
    ],
)
def test_other_languages_give_requirements_and_a_warning(language, advert):
    duties, duty, must, wish, offer, perk = advert.split("|")
    lines = ["Controller", duties, f"- {duty}", must, "- Excel", f"- {wish}", offer, f"- {perk}"]
    rubric = extract_rubric(document(*lines, language=language))
    assert (asked(rubric), rubric.duties, rubric.language) == (["Excel", "?SAP"], [duty], language)
    assert rubric.warnings == [
        "The posting is not in English, so every verdict on a CV is marked as unsure. Check the "
        "requirements and their quotes."
    ]


def test_a_heading_in_another_language_makes_wishes():
    rubric = rubric_of("""
        Clerk

        Elvárások
        - Könyvelési tapasztalat
        - Excel ismerete

        Előnyt jelent
        - B2 német nyelvtudás
    """)
    assert asked(rubric) == ["Könyvelési tapasztalat", "Excel ismerete", "?B2 német nyelvtudás"]


def test_a_language_that_cannot_be_read_gives_no_must_have_and_says_so():
    rubric = rubric_of("""
        Kirjanpitäjä

        Odotamme sinulta
        - Vähintään kolmen vuoden kokemusta kirjanpidosta
        - Hyvää suomen kielen taitoa
    """)
    assert rubric.requirements
    assert all(one.doubtful and not one.must for one in rubric.requirements)
    assert "a language that Shortlist cannot read" in rubric.warnings[-1]


def test_duties_stand_in_as_wishes_when_nothing_is_asked():
    duties = ["Clean the hall and the stairs", "Empty the bins"]
    rubric = extract_rubric(document("Cleaner", "Duties", *(f"- {duty}" for duty in duties)))
    assert asked(rubric) == [f"?{duty}" for duty in duties]
    assert rubric.warnings == [
        "The posting lists no requirements, so its duties stand in for them, as nice-to-haves. "
        "Add the must-haves."
    ]


def test_the_title_stands_in_when_there_are_no_duties_either():
    rubric = rubric_of("Clerk\n\nWe are a friendly firm by the sea. We offer free parking.")
    assert asked(rubric) == ["?Clerk"]
    assert "its title stands in" in rubric.warnings[-1]


def test_a_boards_other_jobs_are_not_asked_for():
    page = """
        <html><body><h1>Stock Controller</h1><p>Example Foods supplies grocers.</p>
        <h3>Requirements</h3><ul><li>Excel</li><li>SAP</li></ul>
        <h2>People also viewed</h2>
        <ul><li>Senior Python Developer<br>Example Systems</li>
        <li>Head Chef<br>Example Inn</li></ul>
        </body></html>
    """
    assert asked(rubric_of(page, "posting.html")) == ["Excel", "SAP"]


def test_lost_line_breaks_change_nothing():
    title, body = ADVERT.split("\n", 1)
    assert asked(rubric_of(f"{title}\n" + body.replace("\n- ", "").replace("\n", ""))) == ASKED


def test_the_documents_doubts_are_passed_on():
    hidden = [HiddenText(text="Juggling", how="too small")]
    rubric = extract_rubric(document("Sage", hidden=hidden, warnings=["Read by OCR."]))
    assert asked(rubric) == ["Sage"]
    assert rubric.warnings == ["Read by OCR.", "The posting has hidden text, which was left out."]


def test_a_posting_without_must_haves_is_reported():
    assert extract_rubric(document("Clerk", "Nice to have", "- Sage")).warnings == [
        "The posting has no must-haves, so every CV passes screening. Check that this is right."
    ]


@pytest.mark.parametrize("lines", [["word " * 20_001], ["OR"] * 3_001])
def test_an_overlong_posting_is_refused(lines):
    with pytest.raises(UserError, match="longer than 100,000 characters or 3,000 lines"):
        extract_rubric(document(*lines))


WORDS = (
    "and or , ; : ( ) . - • | \t Requirements Essential Desirable must have you we is a plus not "
    "required ideally including experience with of to 5 years degree SQL young ß İ OR"
).split(" ")
lines = st.lists(st.sampled_from(WORDS), min_size=1, max_size=14).map(" ".join).filter(str.strip)


@given(st.lists(lines, min_size=1, max_size=8), st.sampled_from(["en", "de"]))
def test_any_text_gives_numbered_distinct_requirements(texts, language):
    requirements = extract_rubric(document(*texts, language=language)).requirements
    assert [item.id for item in requirements] == [f"r{n + 1}" for n in range(len(requirements))]
    assert len({item.text.strip() for item in requirements} - {""}) == len(requirements)


def test_the_posting_is_kept_as_it_was_written():
    lines = [
        "Clerk",
        "See [us](https://example.com/aboutUs).",
        "SkillsSage.Good Welsh",
        "Hours\t37",
    ]
    assert extract_rubric(document(*lines)).posting == "\n".join(lines)


@pytest.mark.parametrize(
    "posting",
    [
        "会计\n我们公司位于上海。\n负责日常账务处理和报表编制。\n提供五险一金和带薪年假。",
        "経理スタッフ募集\n当社は東京にある貿易会社です。\n経理経験3年以上\n交通費支給",
    ],
)
def test_a_script_without_spaces_is_no_list_of_keywords(posting):
    rubric = rubric_of(posting)
    assert not any(one.must for one in rubric.requirements)
    assert "a language that Shortlist cannot read" in rubric.warnings[-1]


def read_as(monkeypatch, *sentences):
    monkeypatch.setattr("shortlist.postings.extract.tag", lambda _: list(sentences))
    return extract_rubric(document("Requirements:", *(one.text for one in sentences)))


def test_a_sentence_that_asks_and_gives_nothing_is_reported_unless_it_is_negated(monkeypatch):
    barred = "Applicants without a licence will not be considered"
    sentences = tagged("Sage"), tagged(barred, "a licence"), tagged("No degree needed", "degree")

    rubric = read_as(monkeypatch, *sentences)

    assert asked(rubric) == ["Sage"]
    assert rubric.warnings == [f'"{barred}" was not taken for a requirement. If it is one, add it.']


def test_must_haves_that_are_all_assumed_are_reported(monkeypatch):
    monkeypatch.setattr("shortlist.postings.extract.is_assumed", lambda *_: True)
    assert read_as(monkeypatch, tagged("Basic maths")).warnings == [ONLY_ASSUMED]


@pytest.mark.parametrize(("mark", "warnings"), [("", [ONLY_ASSUMED]), ("assumed: false", [])])
def test_so_are_those_of_an_older_rubric_file_until_it_is_marked(monkeypatch, mark, warnings):
    monkeypatch.setattr("shortlist.postings.rubric_file.is_assumed", lambda *_: True)
    file = f"format: 1\nrequirements:\n  - text: Basic maths\n    {mark}"
    assert rubric_of(file, "rubric.yaml").warnings == warnings
