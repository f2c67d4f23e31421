import json
from pathlib import Path

from tests.caldav_server import ics


def test_slots_are_inclusive_in_the_candidates_zone_and_never_guessed(run):
    Path("ida.ics").write_bytes(ics("DTSTART;VALUE=DATE:20370210"))
    add = "user", "add", "ida@example.com", "--role", "interviewer", "--calendar", "ida.ics"
    assert run(*add, "--timezone", "America/Los_Angeles").exit_code == 0
    asked = "slots", "Ida@example.com", "--from", "2037-02-10", "--to", "2037-02-11", "--json"

    slots = json.loads(run(*asked, "--timezone", "America/Denver", "--minutes", 30).stdout)["slots"]

    starts = sorted(slot["start"] for slot in slots)
    assert (starts[0], starts[-1]) == ("2037-02-11T10:00:00-07:00", "2037-02-11T17:30:00-07:00")
    Path("ida.ics").write_text("BEGIN:VCALENDAR")
    result = run(*asked)
    assert (result.exit_code, json.loads(result.stdout)["slots"]) == (1, [])
    assert run(*asked, "--timezone", "Mars").exit_code == run(*add[:-1], "none.ics").exit_code == 2
