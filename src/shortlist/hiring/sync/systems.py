"""The systems that there are connectors for."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from sqlalchemy.orm import Session

from shortlist.connectors.ats.ashby import Ashby
from shortlist.connectors.ats.base import Ats
from shortlist.connectors.ats.greenhouse import Greenhouse
from shortlist.connectors.ats.lever import Lever
from shortlist.connectors.errors import ServiceError
from shortlist.errors import NotFoundError
from shortlist.hiring.actors import agent
from shortlist.hiring.integrations.actions import access

SYSTEMS: dict[str, Callable[..., Ats]] = {"ashby": Ashby, "lever": Lever, "greenhouse": Greenhouse}
SYNC_AGENT = agent("sync")


def connect(db: Session, service: str, *, patient: bool = True) -> Ats:
    if service not in SYSTEMS:
        raise NotFoundError(f"There is no such system. Choose from {', '.join(SYSTEMS)}.")
    return SYSTEMS[service](access(db, service), patient=patient)


@contextmanager
def understood(ats: Ats) -> Iterator[None]:
    try:
        yield
    except (LookupError, TypeError, AttributeError) as error:
        raise ServiceError(f"{ats.service} gave a reply of an unknown shape ({error}).") from error
