import shutil
import socket
import subprocess
import time
from contextlib import suppress

import httpx2
import pytest

from tests.models.convert import model_file


@pytest.fixture(scope="session")
def llama(tmp_path_factory):
    """The URL of a real llama.cpp server. It answers to any model name."""
    program = shutil.which("llama-server")
    if not program:
        pytest.skip("llama.cpp's llama-server is not on PATH")
    command = [program, "--model", model_file(), "--ctx-size", "8192", "--parallel", "1"]
    with socket.socket() as free:
        free.bind(("127.0.0.1", 0))
        port = free.getsockname()[1]
    # The default is a thread for each of the host's cores, which crawls in a container.
    command += ["--host", "127.0.0.1", "--port", str(port), "--threads", "2", "--seed", "1"]
    log = tmp_path_factory.mktemp("llama") / "server.log"
    with log.open("w") as output, subprocess.Popen(command, stdout=output, stderr=output) as server:
        try:
            deadline = time.monotonic() + 60
            while not is_ready(port):
                assert server.poll() is None and time.monotonic() < deadline, log.read_text()
                time.sleep(0.2)
            yield f"http://127.0.0.1:{port}/v1"
        finally:
            server.kill()


def is_ready(port):
    with suppress(httpx2.TransportError):
        return httpx2.get(f"http://127.0.0.1:{port}/health", trust_env=False).is_success
    return False
