"""One action on ticked mails."""

from collections.abc import Mapping, Sequence
from typing import Literal

from sqlalchemy.orm import Session

from shortlist.errors import UserError
from shortlist.hiring.actors import Actor
from shortlist.hiring.mail import actions
from shortlist.hiring.mail.queries import get_mails
from shortlist.hiring.mail.tables import Mail
from shortlist.hiring.pipeline.batches import MOST

Deed = Literal["approve", "discard", "retry", "sent"]
_OTHERS = {"discard": actions.discard, "retry": actions.retry, "sent": actions.mark_sent}


def act(
    db: Session, ids: Sequence[int], deed: Deed, *, by: Actor, versions: Mapping[int, int] = {}
) -> list[Mail]:
    if not 0 < len(ids) <= MOST:
        raise UserError(f"Tick from 1 to {MOST:,} mails first. Nothing was changed.")
    mails = get_mails(db, ids, to=by)
    if deed == "approve":
        actions.approve(db, mails, by=by, versions=versions)
    else:
        _OTHERS[deed](db, mails, by=by)
    return mails
