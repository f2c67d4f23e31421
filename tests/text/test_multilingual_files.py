import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from shortlist.text import multilingual_files
from shortlist.workers import Workers

LIMIT = 2  # Seconds.


@pytest.fixture
def asked(tmp_path, monkeypatch):
    """The requests to a hub that takes longer than the limit to say that it has nothing."""
    paths = []

    class Hub(BaseHTTPRequestHandler):
        def do_HEAD(self):
            paths.append(self.path)
            time.sleep(LIMIT + 1)
            self.send_error(404)

    with ThreadingHTTPServer(("127.0.0.1", 0), Hub) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setenv("HF_HUB_CACHE", str(tmp_path))
        monkeypatch.setenv("NO_PROXY", "127.0.0.1")
        for name in ("SHORTLIST_MODEL_DIR", "HF_HUB_OFFLINE"):
            monkeypatch.delenv(name, raising=False)
        yield paths
        server.shutdown()


def test_a_slow_download_outlasts_the_time_limit_and_its_failure_is_remembered(asked, capfd):
    with Workers(1) as workers:
        assert not workers.call(multilingual_files.is_present)
        workers._children[0]._seconds = LIMIT  # Only now, since a busy machine is slow to start it.

        answers = [workers.call(multilingual_files.is_available) for _ in range(2)]

    assert answers == [False, False]
    [path] = asked
    assert multilingual_files.REVISION in path
    assert "could not be downloaded" in capfd.readouterr().err
