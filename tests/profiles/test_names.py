import pytest

from tests.profiles.cvs import masked, parse

BODY = "\nExperience\nBuyer, Larch Foods, 2015-2017"


@pytest.mark.parametrize(
    ("top", "name"),
    [
        ("Curriculum Vitae\nIlse van der Okoro  Mobile: 07700 900123", "Ilse van der Okoro"),
        ("RESUME\nName: Tova Quill", "Tova Quill"),
        ("Resume of Dr. Tova Quill, PhD", "Tova Quill"),
        ("Quill, Tova", "Tova Quill"),
        ("Tova\nQuill\nBuyer", "Tova Quill"),
        ("First name: Tova\nSurname: Quill", "Tova Quill"),
        ("Senior Buyer\nTova Quill", "Tova Quill"),
        ("Senior Buyer | Tova Quill (she/her)", "Tova Quill"),
        ("Tova Quill RN BSN", "Tova Quill"),
        ("Tova Quill CEng MRICS", "Tova Quill"),
        ("Tova Quill FCIPD", "Tova Quill"),
        ("Tova Ann MILLER", "Tova Ann MILLER"),
        ("Milo Quill, Jr.", "Milo Quill, Jr."),
        ("Etta", "Etta"),
        ("Mason Baker", "Mason Baker"),
        ("Nguyễn Thị Ví Dụ", "Nguyễn Thị Ví Dụ"),
        ("张伟", "张伟"),
        ("[NAME]", None),
        ("Your Name", None),
        ("Company Name", None),
        ("Head Baker", None),
        ("INFORMATION TECHNOLOGY", None),
    ],
)
def test_gives_the_whole_name_without_titles_or_labels_or_none(top, name):
    assert parse(f"{top}\napplicant@example.com{BODY}").name == name


def test_a_job_title_on_the_first_line_is_the_headline():
    parsed = parse("ADJUNCT FACULTY\nExperience\nAdjunct Faculty, Birch College, 2015-2017")
    assert (parsed.name, masked(parsed, parsed.headline)) == (None, "ADJUNCT FACULTY")


def test_the_name_may_follow_a_sidebar():
    parsed = parse(
        f"Contact\ntova.quill@example.com\nInterests\nChess\nRowing\nTova Quill\nBuyer{BODY}"
    )
    assert (parsed.name, masked(parsed, parsed.headline)) == ("Tova Quill", "Buyer")


def test_reads_the_contact_details():
    parsed = parse(
        "Tova Quill\n12 Mill Lane, Wexcombe WX1 2AB\n"
        f"Email: tova@example.com | Tel: +1 202 555 0101 | https://example.com/tova{BODY}"
    )
    assert (parsed.email, parsed.phone, parsed.location, parsed.links) == (
        "tova@example.com",
        "+1 202 555 0101",
        "12 Mill Lane, Wexcombe WX1 2AB",
        ["https://example.com/tova"],
    )


def test_a_referees_details_are_not_the_applicants():
    parsed = parse(f"Tova Quill{BODY}\nReferences\nMilo Ash\nmilo.ash@example.com\n202-555-0199")
    assert (parsed.name, parsed.email, parsed.phone) == ("Tova Quill", None, None)


def test_a_sign_beside_the_contact_is_no_name():
    top = "Ada Quill\nada@example.com | 202-555-0101\nExperience\nBuyer, Larch Foods\n"

    assert parse(f"{top}March 2018 - Presen\t¹").name == "Ada Quill"
