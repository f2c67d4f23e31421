"""One process that serves the app and runs a worker."""

import logging
import signal
import socket
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from threading import Thread
from types import FrameType

import uvicorn

from shortlist.errors import StoreError, UserError
from shortlist.hiring.pipeline import worker
from shortlist.hiring.pipeline.processes import start_processes
from shortlist.settings import Settings
from shortlist.store import vault
from shortlist.store.database import Database
from shortlist.web.app import create_app
from shortlist.web.services import Services
from shortlist.workers import Workers

log = logging.getLogger(__name__)


def listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        return socket.create_server((host, port), family=family, backlog=512)
    except OSError as error:
        cause = str(error.strerror).partition(" (")[0]
        raise UserError(
            f"Shortlist cannot listen on {host}, port {port}: {cause}. Try --port or --host."
        ) from error


def address_of(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


@contextmanager
def open_services() -> Iterator[Services]:
    origin = Settings().public_origin()
    vault.check_key()
    with (
        Database.open() as database,
        start_processes(expected=1) as engine,  # A second would add 270 MB of models.
        Workers(1) as painter,
    ):
        yield Services(database, engine, painter, origin)


def serve(services: Services, listener: socket.socket) -> None:
    """Until Ctrl-C or SIGTERM."""
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # Uvicorn raises it again at its end.
    sys.setswitchinterval(0.001)  # A page waits this long for the worker, at each of its queries.
    server = _Server(services)
    working = Thread(target=server.work, daemon=True)
    working.start()
    with suppress(KeyboardInterrupt):
        server.run(sockets=[listener])
    services.stopping.set()
    working.join(timeout=10)
    if server.worker_failed:
        raise StoreError("The server has stopped, because its worker did. The cause is above.")


class _Server(uvicorn.Server):
    def __init__(self, services: Services) -> None:
        config = uvicorn.Config(
            create_app(services),
            access_log=False,  # Private links are in the paths.
            log_config=None,
            server_header=False,
            timeout_graceful_shutdown=10,
        )
        super().__init__(config)
        self.services, self.worker_failed = services, False

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        self.services.stopping.set()  # Or it would wait for the event streams.
        super().handle_exit(sig, frame)

    def work(self) -> None:
        try:
            worker.work_on(self.services.engine, self.services.stopping)
        except Exception as error:
            log.error("%s", error, exc_info=not isinstance(error, UserError))
            self.worker_failed = self.should_exit = True
            self.services.stopping.set()
