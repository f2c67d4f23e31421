"""A real HTTP server on loopback, for the length of a `with` block."""

import threading
from contextlib import suppress
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


@dataclass
class Received:
    path: str
    headers: dict[str, str]
    body: bytes
    method: str = "POST"


class Loopback:
    """`respond` gives a status, headers and a body, or None to drop the connection."""

    def __init__(self, status=200, headers=None):
        self.status, self.headers = status, headers or {}
        self.received = []
        self.closing = threading.Event()

    def respond(self, received):
        return self.status, self.headers, b""

    def __enter__(self):
        owner = self

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                body = self.rfile.read(int(self.headers.get("content-length", 0)))
                headers = {name.lower(): value for name, value in self.headers.items()}
                owner.received.append(received := Received(self.path, headers, body, self.command))
                if response := owner.respond(received):
                    with suppress(ConnectionError):
                        self.reply(*response)

            do_GET = do_PUT = do_PATCH = do_DELETE = do_POST

            def reply(self, status, headers, body):
                self.send_response(status)
                for name, value in {**headers, "content-length": len(body)}.items():
                    self.send_header(name, str(value))
                self.end_headers()
                self.wfile.write(body)

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.port = self._server.server_port
        self.origin = f"http://127.0.0.1:{self.port}"
        threading.Thread(target=self._server.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.closing.set()
        self._server.shutdown()
        self._server.server_close()
