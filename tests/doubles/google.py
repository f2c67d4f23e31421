"""OAuth, Calendar v3 and Drive v3."""

import re
import secrets
from datetime import datetime
from urllib.parse import urlencode

from tests.doubles.hosted import reply

CLIENT = {"client_id": "client", "client_secret": "shh"}
DOC = "application/vnd.google-apps.document"


def error(status, reason):
    return reply({"error": {"code": status, "errors": [{"reason": reason}]}}, status)


class Google:
    hosts = ("accounts.google.com", "oauth2.googleapis.com", "www.googleapis.com")

    def __init__(self):
        self.access = CLIENT | {"refresh_token": secrets.token_hex()}
        self.tokens, self.scope, self.revoked = set(), "", False
        self.busy, self.calendar_error = [], None
        self.events, self.invitations, self.pending_reads = {}, [], 0
        self.files = {}

    def answer(self, call):
        if call.path == "/o/oauth2/v2/auth":
            assert (call.query["access_type"], call.query["prompt"]) == ("offline", "consent")
            self.scope, back = call.query["scope"], {"code": "ok", "state": call.query["state"]}
            return reply(status=302, location=f"{call.query['redirect_uri']}?{urlencode(back)}")
        if call.path == "/token":
            return self._token(call.form)
        if call.headers.get("authorization", "").removeprefix("Bearer ") not in self.tokens:
            return error(401, "authError")
        if call.path == "/calendar/v3/freeBusy":
            assert datetime.fromisoformat(call.json["timeMin"]).tzinfo
            periods = [{"start": a.isoformat(), "end": b.isoformat()} for a, b in self.busy]
            failed = self.calendar_error and {"errors": [{"reason": self.calendar_error}]}
            found = failed or {"busy": periods}
            return reply({"calendars": {one["id"]: found for one in call.json["items"]}})
        if found := re.fullmatch(r"/calendar/v3/calendars/primary/events(?:/(\w+))?", call.path):
            return self._event(call, found[1])
        return self._drive(call)

    def _token(self, form):
        assert CLIENT.items() <= form.items()
        is_code = form["grant_type"] == "authorization_code" and form["code"] == "ok"
        if self.revoked or not (is_code or form["refresh_token"] == self.access["refresh_token"]):
            return reply({"error": "invalid_grant"}, 400)
        self.tokens.add(token := secrets.token_hex())
        refresh = {"refresh_token": self.access["refresh_token"]} if is_code else {}
        return reply({"access_token": token, "expires_in": 3599, "scope": self.scope} | refresh)

    def _event(self, call, id):
        if call.method == "POST":
            event = call.json | {"status": "confirmed"}
            id = event["id"]
            assert re.fullmatch("[a-v0-9]{5,1024}", id) and "iCalUID" not in event
            if id in self.events:
                return error(409, "duplicate")
            if call.query.get("conferenceDataVersion") != "1":
                del event["conferenceData"]
            self.events[id] = event
        elif id not in self.events:
            return error(404, "notFound")
        event = self.events[id]
        if call.method == "DELETE" and event["status"] == "cancelled":
            return error(410, "deleted")
        if call.method != "GET":
            assert call.query["sendUpdates"] == "all"
            event |= {"status": "cancelled"} if call.method == "DELETE" else call.json
            self.invitations.append((call.method, event["start"]["dateTime"]))
        self.pending_reads -= 1
        status = "pending" if self.pending_reads >= 0 else "success"
        event["conferenceData"]["createRequest"]["status"] = {"statusCode": status}
        if status == "success":
            event["hangoutLink"] = "https://meet.example.com/abc"
        return reply(status=204) if call.method == "DELETE" else reply(event)

    def _drive(self, call):
        id, _, verb = call.path.removeprefix("/drive/v3/files").strip("/").partition("/")
        if id:
            file = self.files[id]
            assert (verb == "export") == (file["mimeType"] == DOC)
            assert call.query["mimeType"] if verb else call.query["alt"] == "media"
            return reply(file["content"])
        folder = re.fullmatch(r"'([\w-]+)' in parents and trashed=false", call.query["q"])[1]
        assert "nextPageToken" in call.query["fields"]
        if folder != "folder-with-cvs":
            return error(404, "notFound")
        start, ids = int(call.query.get("pageToken", 0)), list(self.files)
        shown = [
            {"id": id, "modifiedTime": "2026-01-01T00:00:00Z"} | self.files[id] | {"content": None}
            for id in ids[start : start + 2]
        ]
        return reply(
            {"files": shown} | ({"nextPageToken": str(start + 2)} if ids[start + 2 :] else {})
        )
