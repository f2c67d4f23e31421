"""Finding and ranking the times that fit. It knows no database and no network."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta, tzinfo
from functools import cached_property
from itertools import accumulate

from shortlist.connectors.calendars.model import Busy
from shortlist.hiring.scheduling.model import Hours, Search, Slot

STEP, GAP = timedelta(minutes=15), timedelta(minutes=30)
BESIDE = timedelta(minutes=60)  # Interviews as near as this are held together.
OFF_HOURS = "is outside their working hours"


class _Spans:
    def __init__(self, spans: Sequence[Busy], margin: timedelta = timedelta()) -> None:
        spans = sorted(spans)
        self._starts = [span.start - margin for span in spans]
        self._reach = list(accumulate((span.end + margin for span in spans), max))

    def overlap(self, start: datetime, end: datetime) -> bool:
        before = bisect_left(self._starts, end)
        return before > 0 and self._reach[before - 1] > start


@dataclass
class Diary:
    user: int
    name: str
    zone: tzinfo
    hours: Hours
    busy: list[Busy] = field(default_factory=list)  # From their calendars.
    booked: list[Busy] = field(default_factory=list)  # Shortlist's own interviews.
    fault: str | None = None  # Why their time is unknown.

    def obstacle(self, start: datetime, end: datetime) -> str | None:
        first, last = start.astimezone(self.zone), end.astimezone(self.zone)
        hours, is_one_day = self.hours, first.date() == last.date()
        fits = is_one_day and hours.start <= first.time() and last.time() <= hours.end
        if not (fits and first.weekday() in hours.days):
            return OFF_HOURS
        if self.fault:
            return "is unknown"
        if self._busy.overlap(start, end):
            return "is busy in their calendar"
        if self._interviews.overlap(start, end):
            return "is within 30 minutes of another interview"
        if self._by_day[first.date()] >= hours.daily_cap:
            return "is on a day when their cap is reached"
        return None

    def prefers(self, start: datetime, end: datetime) -> bool:
        first, last = self.hours.preferred_start, self.hours.preferred_end
        begins, ends = (moment.astimezone(self.zone).time() for moment in (start, end))
        return bool(first or last) and (first or begins) <= begins and ends <= (last or ends)

    def is_at_edge_of_week(self, start: datetime, end: datetime) -> bool:
        first, last = start.astimezone(self.zone), end.astimezone(self.zone)
        is_late = last.weekday() == 4 and (last.hour, last.minute) > (15, 0)
        return is_late or (first.weekday() == 0 and first.hour < 10)

    @cached_property
    def _busy(self) -> _Spans:
        return _Spans(self.busy)

    @cached_property
    def _interviews(self) -> _Spans:
        return _Spans([*self.booked, *(one for one in self.busy if one.is_interview)], GAP)

    @cached_property
    def near_interviews(self) -> _Spans:
        return _Spans(self.booked, BESIDE + STEP)

    @cached_property
    def _by_day(self) -> Counter[object]:
        return Counter(one.start.astimezone(self.zone).date() for one in self.booked)


@dataclass
class Wanted:
    panel: list[Diary]
    start: datetime
    end: datetime
    length: timedelta
    zone: tzinfo  # The candidate's.
    pool: list[Diary] = field(default_factory=list)
    from_pool: int = 0


def find(wanted: Wanted) -> Search:
    ranked = []
    pool = sorted(wanted.pool, key=lambda one: (len(one.booked), one.user))
    for start, end in _times(wanted):
        if not any(one.obstacle(start, end) for one in wanted.panel):
            chosen = [one for one in pool if not one.obstacle(start, end)][: wanted.from_pool]
            if len(chosen) == wanted.from_pool:
                ranked.append(_judged(wanted.panel + chosen, start, end, wanted.zone))
    ranked.sort(key=lambda pair: -pair[0])  # The sooner of two equals stays first.
    everyone = wanted.panel + pool
    unknown = [f"{one.name}'s time is unknown. {one.fault}" for one in everyone if one.fault]
    is_known = not any(one.fault for one in wanted.panel)
    blockers = list(_blockers(wanted)) if is_known and not ranked else []
    slots = [slot for _, slot in ranked]
    return Search(slots=slots, blockers=unknown + blockers, unknown=bool(unknown))


def spread(slots: list[Slot], number: int) -> list[Slot]:
    """The best, on different days where possible, and never overlapping."""
    chosen: list[Slot] = []
    for by_day in (True, False):
        for slot in slots:
            clashes = (
                (by_day and one.start.date() == slot.start.date())
                or (one.start < slot.end and slot.start < one.end)
                for one in chosen
            )
            if len(chosen) < number and not any(clashes):
                chosen.append(slot)
    return chosen


def _times(wanted: Wanted) -> Iterator[tuple[datetime, datetime]]:
    """They are counted in UTC, so a change of the clocks neither skips nor repeats one."""
    start = wanted.start.astimezone(UTC)
    start += (datetime.min.replace(tzinfo=UTC) - start) % STEP
    while start + wanted.length <= wanted.end:
        yield start, start + wanted.length
        start += STEP


def _judged(
    people: list[Diary], start: datetime, end: datetime, zone: tzinfo
) -> tuple[float, Slot]:
    first, last = start.astimezone(zone), end.astimezone(zone)
    outside = max(8 - first.hour, first.hour + (end - start) / timedelta(hours=1) - 18, 0)
    preferring = [one for one in people if one.prefers(start, end)]
    together = [one for one in people if one.near_interviews.overlap(start, end)]
    at_edge = any(one.is_at_edge_of_week(start, end) for one in people)
    points = 4 * len(preferring) / len(people) + 2 * len(together) / len(people)
    points -= 7 * at_edge + (8 + outside) * bool(outside) + 0.5 * bool(first.minute % 30)
    reasons = {
        "everyone is free": True,
        "it is in the interviewers' preferred hours": len(preferring) == len(people),
        "it is in an interviewer's preferred hours": 0 < len(preferring) < len(people),
        "it is beside the interviewers' other interviews": together,
        "it is in the candidate's daytime": not outside,
        "but it is early or late for the candidate": outside,
        "but it is early on Monday or late on Friday": at_edge,
    }
    why = "; ".join(reason for reason, holds in reasons.items() if holds)
    ids = [one.user for one in people]
    return points, Slot(start=first, end=last, why=f"E{why[1:]}.", people=ids)


def _blockers(wanted: Wanted) -> Iterator[str]:
    """Of the times within everyone's hours, how many each person rules out, and why."""
    shared = [
        time
        for time in _times(wanted)
        if not any(one.obstacle(*time) == OFF_HOURS for one in wanted.panel)
        and sum(one.obstacle(*time) != OFF_HOURS for one in wanted.pool) >= wanted.from_pool
    ]
    if not shared:
        minutes = wanted.length // timedelta(minutes=1)
        names = " and ".join(one.name for one in wanted.panel + wanted.pool)
        yield f"On these days, the working hours of {names} leave no {minutes} minutes in common."
    counts = Counter(
        (one.name, cause)
        for time in shared
        for one in wanted.panel + wanted.pool
        if not one.fault and (cause := one.obstacle(*time))
    )
    for (name, cause), number in counts.most_common(6):
        yield f"For {name}, {number:,} of the {len(shared):,} possible times {_plural(cause)}."


def _plural(cause: str) -> str:
    return "are" + cause.removeprefix("is")
