from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from shortlist.connectors.calendars.reading import busy_times
from shortlist.errors import UserError
from tests.caldav_server import ics

WEEKLY = (
    "UID:weekly DTSTART;TZID=America/New_York:20260107T110000 "
    "DTEND;TZID=America/New_York:20260107T120000 RRULE:FREQ=WEEKLY;BYDAY=WE "
    "EXDATE;TZID=America/New_York:20270303T110000"
)
HOUR = "DTSTART:20270310T090000Z DTEND:20270310T100000Z"


def busy(content, zone="America/Los_Angeles"):
    march = datetime(2027, 3, 1, tzinfo=UTC), datetime(2027, 4, 1, tzinfo=UTC)
    found = sorted(busy_times(content, ZoneInfo(zone), *march))
    return [f"{one.start:%d %H}-{one.end:%d %H}" for one in found]


def test_a_series_keeps_its_exceptions_and_follows_the_clocks():
    moved = (
        "UID:weekly RECURRENCE-ID;TZID=America/New_York:20270324T110000 "
        "DTSTART:20270325T080000Z DTEND:20270325T090000Z"
    )

    assert busy(ics(WEEKLY, moved)) == ["10 16-10 17", "17 15-17 16", "25 08-25 09", "31 15-31 16"]


@pytest.mark.parametrize(
    ("event", "expected"),
    [
        ("DTSTART;VALUE=DATE:20270310 DTEND;VALUE=DATE:20270311", ["10 08-11 08"]),
        ("DTSTART;VALUE=DATE:20270314", ["14 08-15 07"]),
        ("DTSTART:20270310T090000 DURATION:PT1H", ["10 17-10 18"]),
        ("DTSTART;TZID=W.~Europe~Standard~Time:20270329T090000 DURATION:PT1H", ["29 07-29 08"]),
        ("DTSTART:20260101T000000Z DTEND:20280101T000000Z", ["01 00-01 00"]),
        (f"{HOUR} RRULE:FREQ=WEEKLY;UNTIL=20270317", ["10 09-10 10", "17 09-17 10"]),
        (f"{HOUR} STATUS:CANCELLED", []),
        (f"{HOUR} TRANSP:TRANSPARENT", []),
        (f"{HOUR} X-MICROSOFT-CDO-BUSYSTATUS:FREE", []),
        (f"{HOUR} STATUS:TENTATIVE", ["10 09-10 10"]),
    ],
)
def test_each_kind_of_event(event, expected):
    assert busy(ics(event)) == expected


def test_a_meeting_that_was_moved_out_of_a_past_series_counts():
    past = "DTSTART:20270106T090000Z DTEND:20270106T100000Z RRULE:FREQ=DAILY;UNTIL=20270120T090000Z"
    moved = f"RECURRENCE-ID:20270113T090000Z {HOUR}"

    assert busy(ics(f"UID:a {past}", f"UID:a {moved}")) == ["10 09-10 10"]


def test_events_that_share_an_id_all_count_unless_one_is_newer():
    first, other = f"UID:a {HOUR}", f"UID:a {HOUR.replace('0310', '0311')}"

    assert busy(ics(first, other)) == ["10 09-10 10", "11 09-11 10"]
    assert busy(ics(first, f"{other} SEQUENCE:1")) == ["11 09-11 10"]


@pytest.mark.parametrize("end", [b"\r", b"\r\r\n", b"  \n"])
def test_the_ends_of_lines_do_not_matter(end):
    assert busy(end.join(ics(WEEKLY).splitlines())) == busy(ics(WEEKLY))


def test_two_files_can_mean_different_things_by_one_zone():
    for offset, expected in (("+0100", "10 08-10 09"), ("-0500", "10 14-10 15")):
        zone = (
            "BEGIN:VTIMEZONE\nTZID:Custom\nBEGIN:STANDARD\nDTSTART:16010101T000000\n"
            f"TZOFFSETFROM:{offset}\nTZOFFSETTO:{offset}\nEND:STANDARD\nEND:VTIMEZONE\n"
        )
        event = "DTSTART;TZID=Custom:20270310T090000 DURATION:PT1H"
        assert busy(ics(event, more=zone)) == [expected]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_the_encoding_does_not_matter(encoding):
    text = ics(f"{HOUR} SUMMARY:Café~with~René").decode().replace("\r", "")

    assert busy(text.encode(encoding)) == ["10 09-10 10"]


@pytest.mark.parametrize(
    "content",
    [
        b"",
        b"<html>Please sign in</html>",
        ics(HOUR)[:-20],
        ics("DTSTART;TZID=Nowhere/Land:20270310T090000 DURATION:PT1H"),
        ics("DTSTART:next~Tuesday"),
        ics("SUMMARY:When?"),
        ics(f"{HOUR} RRULE:FREQ=SECONDLY"),
        ics(f"{HOUR} RRULE:FREQ=SOMETIMES"),
        ics(f"{HOUR} RRULE:FREQ=DAILY;INTERVAL=0"),
        ics(f"{HOUR} RRULE:FREQ=DAILY;COUNT=0"),
        ics(f"{HOUR} RRULE:FREQ=HOURLY;BYSETPOS=2"),
        ics(f"{HOUR} RRULE:FREQ=DAILY;BYHOUR=1,2,3;BYMINUTE=1,2,3;BYSECOND=1,2,3"),
        ics(f"{HOUR} RRULE~FREQ=DAILY"),
        ics(WEEKLY, HOUR).replace(b"END:VEVENT", b"", 1),
    ],
    ids=range(14),
)
def test_what_cannot_be_read_is_never_free(content):
    with pytest.raises(UserError):
        busy(content)


@given(st.integers(0, 330), st.integers(0, 9), st.binary(max_size=6))
def test_damage_never_gives_a_traceback(at, cut, junk):
    content = ics(WEEKLY)
    try:
        assert isinstance(busy(content[:at] + junk + content[at + cut :]), list)
    except UserError as error:
        assert str(error)
