import hmac
import json
from base64 import b64encode

import pytest
from sqlalchemy import update

from shortlist.errors import UserError
from shortlist.hiring.integrations.actions import save
from shortlist.hiring.sync import webhooks
from shortlist.hiring.sync.tables import Delivery
from shortlist.store.database import now
from tests.hiring.desk import ROBIN, cv
from tests.llm.loopback import Loopback


def test_events_are_signed_retried_logged_and_kept_from_private_addresses(desk, monkeypatch):
    def deliver():
        with desk.database.write() as db:
            db.execute(update(Delivery).where(Delivery.due_at.is_not(None)).values(due_at=now(db)))
        while webhooks.deliver_next(desk.database, "desk"):
            pass
        return desk.ask(lambda db: webhooks.log(db, to=ROBIN))

    desk.job()
    with Loopback(500) as receiver:
        with desk.database.write() as db:
            save(db, "webhook", {"url": receiver.origin, "key": "whsec_c2ho"}, by=ROBIN)
        desk.add(1, cv())
        assert "private address" in deliver()[0][0].error and not receiver.received
        monkeypatch.setenv("SHORTLIST_PRIVATE_HOSTS", "127.0.0.1")
        assert "HTTP 500" in deliver()[0][0].error
        receiver.status = 204
        [(delivery, type)] = deliver()

    assert (type, delivery.attempt, delivery.error, delivery.due_at) == (
        "cv_received",
        3,
        None,
        None,
    )
    first, last = receiver.received
    signed = "{webhook-id}.{webhook-timestamp}.".format_map(last.headers).encode() + last.body
    assert (
        last.headers["webhook-signature"]
        == "v1," + b64encode(hmac.digest(b"shh", signed, "sha256")).decode()
    )
    assert first.headers["webhook-id"] == last.headers["webhook-id"]
    assert json.loads(last.body)["data"]["application"] == 1 and b"Pat" not in last.body


def test_what_is_no_url_is_refused(lite):
    with lite.database.write() as db, pytest.raises(UserError, match="must look like"):
        save(db, "webhook", {"url": "example.com", "key": "secret"}, by=ROBIN)
