"""Our own readers, on spoiled samples. `make fuzz` tries many more, and new ones each time."""

import io
import zipfile
from contextlib import suppress
from datetime import UTC, datetime
from importlib.resources import files

from hypothesis import example, given
from hypothesis import strategies as st

from shortlist.connectors.calendars.reading import busy_times
from shortlist.documents.read import read_document
from shortlist.errors import UserError
from shortlist.hiring.imports import reading
from shortlist.postings.load import load_rubric
from shortlist.profiles.dates import find_dates
from shortlist.profiles.parse import parse_cv
from shortlist.sheets import write_xlsx
from tests.caldav_server import ics
from tests.documents.builders import packed
from tests.documents.test_read import FORMS

EXAMPLES = files("shortlist") / "examples"
CVS = [
    (EXAMPLES / "cvs" / name).read_bytes() for name in ("dale-hawkridge.txt", "jun-marlowby.html")
]
POSTINGS = [
    (EXAMPLES / "postings" / name).read_bytes()
    for name in ("backend-engineer.md", "ward-nurse.txt")
]
RUBRIC = b"title: Clerk\nrequirements:\n  - text: Sage\n    must: true\nweights: {skills: 40}\n"
ROWS = [["Name", "Email", "Title", "Years"], ["Ada Oak", "ada@example.com", "Clerk", 3]]
IMPORTS = [
    b'Name;Email;Title;Skills\nAda Oak;ada@example.com;Clerk;"Sage, Excel"\n',
    b'{"basics": {"name": "Ada Oak"}, "work": [{"name": "Larch", "startDate": "2020-01"}]}',
    write_xlsx(ROWS),
    packed({"Profile.csv": "First Name,Last Name\nAda,Oak", "Skills.csv": "Name\nSage"}),
]
CALENDAR = ics("DTSTART;TZID=Europe/Paris:20270104T090000 DURATION:PT1H RRULE:FREQ=WEEKLY;COUNT=9")
SIGNS = "\n|\n\n|\t|\0|- |# |:|;|,|\"|'|<|>|</|{|}|[|]|(|)|\\|/|.|=|&|*|²|٣|İ|ß"
NUMBERS = "null|-1|0|00|13|31|1e999|0000|2020|9999"
WORDS = "Feb |Q5 |Summer | to | – |Present|since | years| or | not |Education\n"
pieces = st.sampled_from([*f"{SIGNS}|{NUMBERS}|{WORDS}".split("|"), "9" * 5000, "\u200b", "\u2028"])
noise = st.lists(pieces, max_size=4).map(lambda some: "".join(some).encode()) | st.binary(
    max_size=6
)


@st.composite
def spoiled(draw, samples):
    """In a ZIP, one member is spoiled, or the checksum would stop everything."""
    data = draw(st.sampled_from(samples))
    if data.startswith(b"PK"):
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            members = {name: archive.read(name) for name in archive.namelist()}
        name = draw(st.sampled_from(sorted(members)))
        return packed(members | {name: draw(spoiled([members[name]]))})
    for _ in range(draw(st.integers(1, 4))):
        start = draw(st.integers(0, len(data)))
        data = data[:start] + draw(noise) + data[start + draw(st.integers(0, 12)) :]
    return data


@given(spoiled([*FORMS.values(), *CVS]))
@example(b"<html><style>p { width: %b }</style><p>Ada Quill" % (b"9" * 5000))
def test_a_cv_is_refused_or_masked_in_place(data):
    with suppress(UserError):
        document = read_document(data)
        assert len(parse_cv(document).masked) == len(document.text)


@given(st.lists(pieces | st.integers(0, 2100).map(str), max_size=10).map("".join), st.booleans())
def test_a_date_lies_in_its_text(text, day_first):
    for dates in find_dates(text, day_first):
        assert 0 <= dates.start < dates.end <= len(text)


@given(spoiled([*POSTINGS, RUBRIC]))
def test_a_posting_is_refused_or_gives_requirements(data):
    with suppress(UserError):
        ids = [one.id for one in load_rubric(data).requirements if one.text.strip()]
        assert ids and len(set(ids)) == len(ids)


@given(spoiled(IMPORTS))
def test_an_import_is_refused_or_accounts_for_each_row_once(data):
    with suppress(UserError):
        found = reading.read(data)
        rows = [one.row for one in (*found.people, *found.refused)]
        assert len(set(rows)) == len(rows)


@given(spoiled([CALENDAR]))
def test_a_calendar_is_refused_or_gives_times_in_order(data):
    year = datetime(2027, 1, 1, tzinfo=UTC), datetime(2027, 2, 1, tzinfo=UTC)
    with suppress(UserError):
        assert all(busy.start <= busy.end for busy in busy_times(data, UTC, *year))
