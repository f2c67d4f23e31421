import pytest

from shortlist.seeker.posting import Posting
from tests.seeker.people import posting


def test_a_letter_is_dated_and_reads_as_prose(seek):
    advert = posting("HEAD OF HR RECORDS", "Excel", "Bachelor's degree")
    folder = seek.apply(advert, "--as-of", "2027-01-05")["folder"]
    letter = (folder / "letter.md").read_text()

    assert "\n\n5 January 2027\n\nDear" in letter
    assert "the Head of HR Records position at Birch Retail." in letter
    assert "I hold a BA in History, University of Exampleton, 2017." in letter


def test_a_new_day_alone_makes_no_second_letter(seek):
    folder = seek.apply(posting("Clerk", "Excel"), "--as-of", "2027-01-05")["folder"]
    seek.edit(folder / "letter.md", "Hiring Team", "Ms Rowan")

    seek.json("refresh", "clerk", "--as-of", "2027-01-09")

    assert not (folder / "letter.new.md").exists()


@pytest.mark.parametrize(
    ("head", "company"),
    [
        ("Clerk\nBirch Home Goods - Reno, Nevada\nBirch ships rugs.", "Birch Home Goods"),
        ("Cook wanted at The Gilded Pear\nWe cook.", "The Gilded Pear"),
        ("Clerk\nReno, Nevada\nReno is a fine town.", None),
        ("Clerk\nAbout The Role\nYou file.", None),
    ],
)
def test_the_company_is_named_only_when_the_advert_is_plain(tmp_path, head, company):
    file = tmp_path / "advert.txt"
    file.write_text(f"{head}\n\nRequirements\n- Excel\n")

    assert Posting.read(file).company == company


@pytest.mark.parametrize(
    ("above", "blocked"),
    [("Ms Jo Rowan\nBirch Retail\n12 Mill Road", []), ("Led 40 engineers", ["letter.md"])],
)
def test_an_address_may_stand_above_the_greeting_but_no_claim(seek, above, blocked):
    letter = seek.apply()["folder"] / "letter.md"
    seek.edit(letter, "Dear", f"{above}\n\nDear")

    assert seek.json("refresh", "birch", code=len(blocked))["positions"][0]["blocked"] == blocked
