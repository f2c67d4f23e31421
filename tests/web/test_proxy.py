"""The real server behind the real nginx, with TLS and deploy/nginx.conf."""

import os
import shutil
import socket
import ssl
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path

import httpx2
import pytest
from lxml import html

from tests.web.server import running

SITE = Path(__file__).parents[2] / "deploy/nginx.conf"
NGINX = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
PASSWORD = "a plainly made-up password"
MEGABYTE = 2**20

pytestmark = [
    pytest.mark.skipif(not NGINX, reason="nginx is not installed"),
    pytest.mark.skipif(not shutil.which("openssl"), reason="openssl is not installed"),
    pytest.mark.skipif(sys.platform != "linux", reason="Only Linux has many loopback addresses"),
]


def free_ports(count):
    with ExitStack() as stack:
        probes = [stack.enter_context(socket.create_server(("127.0.0.1", 0))) for _ in range(count)]
        return [probe.getsockname()[1] for probe in probes]


@contextmanager
def proxy(folder, plain, secure, app):
    """Yields a TLS context that trusts it. Only the site's addresses and paths are changed."""
    certify = "openssl req -x509 -newkey rsa:2048 -nodes -keyout privkey.pem -out fullchain.pem"
    certify += " -subj /CN=proxy -addext subjectAltName=IP:127.0.0.1"
    subprocess.run(certify.split(), cwd=folder, capture_output=True, check=True)
    site = SITE.read_text(encoding="utf-8")
    for old, new in {
        "127.0.0.1:8000": f"127.0.0.1:{app}",
        "listen 80": f"listen 127.0.0.1:{plain}",
        "listen 443": f"listen 127.0.0.1:{secure}",
        "/etc/ssl/shortlist": str(folder),
        "/var/log/nginx": str(folder),
    }.items():
        assert old in site
        site = site.replace(old, new)
    kinds = "client_body", "proxy", "fastcgi", "uwsgi", "scgi"
    paths = "".join(f"{kind}_temp_path {kind};" for kind in kinds)
    (folder / "nginx.conf").write_text(
        "daemon off; master_process off; pid nginx.pid; events {}\n"
        f"http {{ access_log access.log; {paths}\n{site} }}"
    )
    with subprocess.Popen([NGINX, "-p", folder, "-c", "nginx.conf", "-e", "stderr"]) as process:
        try:
            while not (folder / "nginx.pid").exists():  # It is written once the ports are open.
                assert process.poll() is None
                time.sleep(0.05)
            yield ssl.create_default_context(cafile=folder / "fullchain.pem")
        finally:
            process.terminate()


def test_the_app_works_behind_nginx(tmp_path, lite):
    runs = f"/jobs/{lite.job()}/runs"
    plain, secure, app = free_ports(3)
    origin = f"https://127.0.0.1:{secure}"
    with ExitStack() as stack:
        trust = stack.enter_context(proxy(tmp_path, plain, secure, app))
        env = os.environ | {"SHORTLIST_PUBLIC_URL": origin}
        said, _ = stack.enter_context(running(env=env, port=app))

        def visitor(address):
            transport = httpx2.HTTPTransport(verify=trust, local_address=address)
            options = {"base_url": origin, "headers": {"Origin": origin}, "timeout": 30}
            return stack.enter_context(httpx2.Client(transport=transport, **options))

        admin, guesser = visitor("127.0.0.2"), visitor("127.0.0.3")
        account = {"email": "robin@example.com", "password": PASSWORD}
        founder = {"name": "Robin Example", "organisation": "Example", "timezone": "UTC"}
        assert admin.post(said["setup_url"], data=account | founder).status_code == 303
        moved = admin.get(f"http://127.0.0.1:{plain}/careers").headers["location"]
        assert moved == "https://hiring.example.com/careers"

        # The throttle counts the real address, whichever one the visitor names.
        wrong = account | {"password": "wrong"}
        guesses = [
            guesser.post("/sign-in", data=wrong, headers={"X-Forwarded-For": f"127.0.1.{n}"})
            for n in range(6)
        ]
        assert [guess.status_code for guess in guesses[-2:]] == [400, 429]
        cookie = admin.post("/sign-in", data=account).headers["set-cookie"]
        assert cookie.startswith("__Host-") and "Secure" in cookie and "HttpOnly" in cookie

        # A form needs both its token and the public origin.
        page = html.fromstring(admin.get(runs).text)
        token = {"csrf": page.xpath("//input[@name='csrf']/@value")[0]}
        form, elsewhere = token | {"parts": 1}, {"Origin": "https://other.example.com"}
        assert admin.post(runs, data={"parts": 1}).status_code == 403
        assert admin.post(runs, data=form, headers=elsewhere).status_code == 403
        run = admin.post(runs, data=form).headers["location"]

        # The stream stays open until the upload comes, so a buffered event would never arrive.
        with admin.stream("GET", f"{run}/events", timeout=10) as stream:
            events = (line for line in stream.iter_lines() if line.startswith("data:"))
            assert "0 files so far" in next(events)
            files = [("files", (f"{n}.bin", bytes([n]) * 16 * MEGABYTE)) for n in range(2)]
            assert admin.post(run, data=token, files=files).status_code == 204
            assert any("2 files" in event for event in events)

        # What is too large is refused in the app's words.
        for _ in range(5):  # The refusal races with the rest of the upload.
            refusal = guesser.post("/careers/1", files={"cv": ("cv.pdf", bytes(31 * MEGABYTE))})
            assert refusal.status_code == 413 and "limit of 25 MB" in refusal.text

    assert [log.name for log in tmp_path.glob("*.log") if "/join/" in log.read_text()] == []
