"""What all requests share."""

from dataclasses import dataclass, field
from threading import Event

from shortlist.store.database import Database
from shortlist.web.throttle import Throttle
from shortlist.workers import Workers


@dataclass
class Services:
    database: Database
    # No file is opened in the server's own process, where a crash would stop everyone.
    engine: Workers  # Shared with the agents.
    painter: Workers  # Draws pages, so that a long OCR job does not hold them up.
    public_origin: str | None
    stopping: Event = field(default_factory=Event)
    # A stranger's guesses at one account must not soon lock its owner out.
    guesses: Throttle = field(default_factory=lambda: Throttle(5, minutes=15))
    guesses_by_client: Throttle = field(default_factory=lambda: Throttle(30, minutes=15))
    guesses_by_account: Throttle = field(default_factory=lambda: Throttle(50, minutes=60))
    recordings: Throttle = field(default_factory=lambda: Throttle(60, minutes=60))
    bookings: Throttle = field(default_factory=lambda: Throttle(120, minutes=60))
    looks: Throttle = field(default_factory=lambda: Throttle(1, minutes=10))
    # A job fair shares one address.
    applications: Throttle = field(default_factory=lambda: Throttle(60, minutes=10))
