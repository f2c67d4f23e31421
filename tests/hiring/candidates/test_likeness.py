import pytest
from hypothesis import given
from hypothesis import strategies as st

from shortlist.hiring.candidates.likeness import compare, fingerprints
from shortlist.hiring.candidates.names import compatible
from shortlist.screening.model import Reading

AGENCY = "cvs@agency.example.com"
STORY = " ".join(f"step{number}" for number in range(200))


def cv(name="Maria Garcia", email=None, phone=None, employers=(), text=None):
    text = text or f"{name} {email} {employers}"
    return Reading(name=name, email=email, phone=phone, employers=employers, text=text)


@pytest.mark.parametrize(
    ("one", "other", "expected"),
    [
        ("Maria Garcia", "GARCÍA, María", True),
        ("Maria Garcia", "Dr. Maria Elena Garcia-Lopez", True),
        ("M. Garcia", "Maria Garcia", True),
        ("Sean O'Neil", "Seán ONeil", True),
        ("Xiao Ming Li", "Xiaoming Li", True),
        ("王芳", "王芳", True),
        ("Daniel Garcia", "Daniela Garcia", False),
        ("Maria A. Garcia", "Maria B. Garcia", False),
        ("John A. Smith", "Anna Smith", False),
        ("John Adam Smith", "A. Smith", False),
        ("Tom Garcia Jr", "Tom Garcia", False),
        ("Garcia", "Maria Garcia", False),
        ("M. G.", "Maria Garcia", False),
        (None, None, False),
    ],
)
def test_compatible_names(one, other, expected):
    assert (compatible(one, other), compatible(other, one)) == (expected, expected)


OWN = "maria.garcia@example.com"
PAIRS = {
    "own address, new career": (
        cv(email=OWN, employers=["Larch"]),
        cv("Maria E. Garcia", OWN.upper(), employers=["Birch"]),
        "join",
    ),
    "agency, same career": (
        cv(email=AGENCY, employers=["Larch Foods Ltd"]),
        cv(email=AGENCY, employers=["Birch", "Larch Foods"]),
        "join",
    ),
    "agency, namesakes": (
        cv(email=AGENCY, employers=["Larch"]),
        cv(email=AGENCY, employers=["Birch"]),
        "namesakes",
    ),
    "family address, an initial": (
        cv("M. Garcia", "garcias@example.com", employers=["Larch"]),
        cv(email="garcias@example.com", employers=["Birch"]),
        "namesakes",
    ),
    "agency, one namesake with no job yet": (
        cv(email=AGENCY, employers=["Larch"]),
        cv(email=AGENCY),
        "namesakes",
    ),
    "agency, both self-employed": (
        cv(email=AGENCY, employers=["Self-employed", "Larch"]),
        cv(email=AGENCY, employers=["Self-employed", "Birch"]),
        "namesakes",
    ),
    "agency, no jobs, two phones": (
        cv(email=AGENCY, phone="555 0100"),
        cv(email=AGENCY, phone="555 0199"),
        "namesakes",
    ),
    "a mailbox that only starts like the name": (
        cv("Mark Jones", "marketing@example.com", employers=["Larch"]),
        cv("Mark Jones", "marketing@example.com", employers=["Birch"]),
        "namesakes",
    ),
    "any address, and nothing that differs": (cv(email=AGENCY), cv(email=AGENCY), "join"),
    "agency, two people": (
        cv(email=AGENCY, phone="555 0100", employers=["Larch"]),
        cv("Ben Okoro", AGENCY, "555 0100", ["Larch"]),
        None,
    ),
    "namesakes": (
        cv(email=OWN, phone="555 0100", employers=["Larch"]),
        cv(email="mg@example.com", phone="555 0199", employers=["Birch"]),
        None,
    ),
    "namesakes with one employer of several in common": (
        cv(employers=["Larch", "Oak"], text="Nurse"),
        cv(employers=["Larch", "Birch"], text="Welder"),
        None,
    ),
    "a slip in the name, one phone": (
        cv(phone="07700 900123"),
        cv("Maria Garcya", phone="+44 7700 900123"),
        "phone",
    ),
    "a new address, one career": (
        cv(email=OWN, employers=["Larch", "Oak"]),
        cv(email="mg@example.com", employers=["Birch", "Larch", "Oak"]),
        "employers",
    ),
    "a new surname": (
        cv(email=OWN, employers=["Larch"]),
        cv("Maria Okoro", OWN, employers=["Larch"]),
        "employers",
    ),
    "one text": (cv(text=STORY), cv(text=f"{STORY} and more"), "text"),
    "one text, no names": (cv(None, text=STORY), cv(None, text=f"{STORY} and more"), "text"),
    "one template, two names": (cv(text=STORY), cv("Ben Okoro", text=STORY), None),
    "one address, a missing name": (cv(email=OWN), cv(None, OWN), "email"),
}


@pytest.mark.parametrize(("one", "other", "expected"), PAIRS.values(), ids=PAIRS)
def test_who_is_joined_who_is_proposed_and_who_stays_apart(one, other, expected):
    found = compare(one, other)

    assert (found and ("join" if found.certain else found.grounds)) == expected
    assert not found or fingerprints(one) & fingerprints(other)


cvs = st.builds(
    cv,
    st.none() | st.text("ab .é", max_size=8),
    st.sampled_from([None, "ab@example.com", AGENCY]),
    st.sampled_from([None, "555 0100"]),
    st.lists(st.text("ab ", max_size=3), max_size=3),
    st.text(min_size=1),
)


@given(cvs, cvs)
def test_joining_needs_one_address_and_does_not_depend_on_who_came_first(one, other):
    joined = [bool(found and found.certain) for found in (compare(one, other), compare(other, one))]

    assert joined[0] == joined[1]
    assert not joined[0] or (one.email and one.email == other.email)
    assert all(-(2**63) <= hash < 2**63 for hash in fingerprints(one))
