"""Going to Google for consent, and coming back."""

import hmac

from fastapi import Response
from fastapi.responses import RedirectResponse

from shortlist.connectors.google.access import Purpose, consent_url, redeem
from shortlist.errors import UserError
from shortlist.hiring.accounts.queries import get_user
from shortlist.hiring.integrations import actions as integrations
from shortlist.hiring.scheduling import calendars
from shortlist.web.access import allow, guarded_router
from shortlist.web.visit import Now, Visit

PATH = "/settings/google"
router = guarded_router(prefix=PATH)


def _state(visit: Visit, purpose: Purpose) -> str:
    """It ties Google's answer to this session, so nobody can plant their own account."""
    return hmac.new(visit.session.encode(), f"google {purpose}".encode(), "sha256").hexdigest()


@router.get("/connect")
@allow("see")
def connect(visit: Now, purpose: Purpose = "calendar") -> Response:
    visit.me.require("administer" if purpose == "drive" else "see")
    with visit.read() as db:
        client = integrations.access(db, "google")
    back = visit.origin + PATH
    return RedirectResponse(consent_url(client["client_id"], purpose, back, _state(visit, purpose)))


@router.get("")
@allow("see")
def come_back(visit: Now, state: str = "", code: str = "") -> Response:
    purpose: Purpose = "drive" if state == _state(visit, "drive") else "calendar"
    if not (code and state == _state(visit, purpose)):
        raise UserError("Google was not connected. Start again from Settings.")
    with visit.read() as db:
        client = integrations.access(db, "google")
    access = client | {"refresh_token": redeem(client, purpose, visit.origin + PATH, code)}
    with visit.write() as db:
        if purpose == "drive":
            integrations.store(db, "google", access, by=visit.me)
            return visit.go("/settings/integrations", did="saved")
        calendar = calendars.described("google", "Google Calendar", from_page=True, **access)
        calendars.add_calendar(db, get_user(db, visit.me.user_id), calendar, by=visit.me)
    return visit.go("/settings/availability", did="saved")
