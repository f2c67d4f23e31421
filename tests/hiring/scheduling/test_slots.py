from datetime import UTC, datetime, time, timedelta
from zoneinfo import ZoneInfo

from hypothesis import given
from hypothesis import strategies as st

from shortlist.connectors.calendars.model import Busy
from shortlist.hiring.scheduling.model import Hours
from shortlist.hiring.scheduling.slots import Diary, Wanted, find, spread

MONDAY, HOUR = datetime(2027, 3, 8, tzinfo=UTC), timedelta(hours=1)
ZONES = ["America/New_York", "Europe/London", "Asia/Kathmandu", "Australia/Lord_Howe", "UTC"]


def diary(user=1, zone="UTC", **more):
    return Diary(user, f"Person {user}", ZoneInfo(zone), **{"hours": Hours()} | more)


def search(*panel, days=5, zone="UTC", length=HOUR, **more):
    return find(
        Wanted(list(panel), MONDAY, MONDAY + timedelta(days), length, ZoneInfo(zone), **more)
    )


def at(hours, length=1):
    return Busy(MONDAY + hours * HOUR, MONDAY + (hours + length) * HOUR)


spans = st.lists(st.builds(at, st.floats(0, 240), st.floats(0.1, 9)), max_size=15)
hours = st.builds(
    Hours,
    start=st.builds(time, st.integers(0, 10), st.sampled_from([0, 20])),
    end=st.builds(time, st.integers(14, 23)),
    daily_cap=st.integers(1, 3),
)
diaries = st.builds(diary, zone=st.sampled_from(ZONES), hours=hours, busy=spans, booked=spans)


@given(st.lists(diaries, min_size=1, max_size=3), st.sampled_from(ZONES), st.integers(2, 24))
def test_no_slot_breaks_a_hard_rule(panel, zone, fives):
    length, gap = timedelta(minutes=5 * fives), HOUR / 2
    found = search(*panel, days=10, zone=zone, length=length)

    assert found.slots or found.blockers
    for slot in found.slots:
        start, end = slot.start.astimezone(UTC), slot.end.astimezone(UTC)
        assert end - start == length
        for one in panel:
            day = start.astimezone(one.zone).date()
            opens, closes = (
                datetime.combine(day, t, one.zone) for t in (one.hours.start, one.hours.end)
            )
            assert day.weekday() < 5 and opens <= start and end <= closes
            assert all(end <= busy.start or busy.end <= start for busy in one.busy)
            assert all(end + gap <= b.start or b.end + gap <= start for b in one.booked)
            same_day = [b for b in one.booked if b.start.astimezone(one.zone).date() == day]
            assert len(same_day) < one.hours.daily_cap


def test_the_day_starts_at_nine_on_both_sides_of_a_clock_change():
    slots = search(diary(zone="America/New_York"), days=8).slots

    firsts = [min(s.start for s in slots if s.start.day == day).hour for day in (12, 15)]
    assert firsts == [14, 13]


def test_the_ranking():
    liked = Hours(preferred_start=time(14))
    assert search(diary()).slots[0].start == MONDAY + 10 * HOUR
    assert search(diary()).slots[-1].why.endswith("early on Monday or late on Friday.")
    assert search(diary(hours=liked)).slots[0].start == MONDAY + 14 * HOUR
    assert search(diary(), zone="America/New_York").slots[0].start == MONDAY + 13 * HOUR
    assert search(diary(booked=[at(33)])).slots[0].start == MONDAY + 34.5 * HOUR
    assert len({slot.start.day for slot in spread(search(diary()).slots, 3)}) == 3


def test_the_least_loaded_of_a_pool_who_is_free_is_chosen():
    pool = [diary(2, booked=[at(100)]), diary(3, busy=[at(0, 24)]), diary(4, fault="Down.")]

    chosen = {s.start.day: s.people for s in search(diary(), pool=pool, from_pool=1, days=2).slots}

    assert chosen == {8: [1, 2], 9: [1, 3]}


def test_it_says_who_or_what_blocks():
    assert (
        "For Person 2, 145 of the 145" in search(diary(), diary(2, busy=[at(0, 200)])).blockers[0]
    )
    assert "in common" in search(diary(), diary(2, "Pacific/Auckland")).blockers[0]
    unknown = search(diary(fault="It is down."))
    assert (unknown.slots, unknown.unknown) == ([], True)
