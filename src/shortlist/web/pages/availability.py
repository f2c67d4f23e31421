"""One's working hours and calendars."""

from typing import Annotated

from fastapi import Form, Response, UploadFile

from shortlist.hiring.accounts.queries import get_user
from shortlist.hiring.checking import checked
from shortlist.hiring.integrations.actions import find
from shortlist.hiring.scheduling import calendars
from shortlist.hiring.scheduling.model import Hours
from shortlist.web.access import ONE_FILE, allow, guarded_router
from shortlist.web.transfers import content_of, name_of
from shortlist.web.visit import AnId, Now, Text

PATH = "/settings/availability"
router = guarded_router(prefix=PATH)


@router.get("")
@allow("see")
def availability(visit: Now) -> Response:
    with visit.read() as db:
        user, has_google = get_user(db, visit.me.user_id), bool(find(db, "google"))
        own = calendars.calendars_of(db, user.id)
    context = {"hours": calendars.hours_of(user), "calendars": own, "has_google": has_google}
    return visit.page("settings_availability.html", **context)


@router.post("")
@allow("see")
def set_hours(visit: Now) -> Response:
    typed = {
        name: text for name, text in visit.typed().items() if name in Hours.model_fields and text
    }
    hours = checked(Hours, typed | {"days": visit.all_typed("days")})
    with visit.write() as db:
        calendars.set_hours(db, get_user(db, visit.me.user_id), hours, by=visit.me)
    return visit.go(PATH, did="saved")


@router.post("/calendars")
@allow("see", ONE_FILE)
def add_calendar(
    visit: Now, url: Text = "", user: Text = "", password: Text = "", file: UploadFile | None = None
) -> Response:
    if file and file.filename:
        calendar = calendars.described("upload", name_of(file))
        calendar.content = content_of(file)
    else:
        calendar = calendars.at_url(url, user, password, from_page=True)
    calendars.check(calendar)
    with visit.write() as db:
        calendars.add_calendar(db, get_user(db, visit.me.user_id), calendar, by=visit.me)
    return visit.go(PATH, did="saved")


@router.post("/remove")
@allow("see")
def remove_calendar(visit: Now, id: Annotated[AnId, Form()]) -> Response:
    with visit.write() as db:
        calendars.remove_calendar(db, get_user(db, visit.me.user_id), id, by=visit.me)
    return visit.go(PATH, did="saved")
