import signal
import socket
import time

import httpx2
import psutil
import pytest
from typer.testing import CliRunner

from shortlist.cli import app
from tests.web.server import running


def run(*arguments):
    return CliRunner().invoke(app, arguments, catch_exceptions=False)


def test_serve_has_a_worker_refuses_an_endless_upload_and_stops_cleanly():
    with running() as (said, process):
        url = httpx2.URL(said["url"])
        while httpx2.get(f"{url}/healthz").status_code != 200:
            time.sleep(0.1)
        assert url.host == "127.0.0.1"
        assert (
            f"{url}/join/" in run("user", "add", "a@example.com", "--role", "Hiring manager").output
        )
        assert "Address already in use" in run("serve", "--port", str(url.port)).output

        with socket.create_connection((url.host, url.port), timeout=30) as connection:
            connection.sendall(
                b"POST /careers/1 HTTP/1.1\r\nHost: here\r\nTransfer-Encoding: chunked\r\n"
                b"Content-Type: multipart/form-data; boundary=b\r\n\r\n"
            )
            head = b'--b\r\nContent-Disposition: form-data; name="cv"; filename="a"\r\n\r\n'
            for chunk in [head, *[b"a" * 2**20] * 31]:  # The body never ends.
                connection.sendall(b"%x\r\n%s\r\n" % (len(chunk), chunk))
            assert connection.recv(100).startswith(b"HTTP/1.1 413")

        children = psutil.Process(process.pid).children()
        process.send_signal(signal.SIGINT)
        assert process.wait(20) == 0
        assert not any(child.is_running() for child in children)


def test_the_demo_signs_in_to_screened_examples_in_a_home_of_its_own(home, monkeypatch):
    monkeypatch.setenv("SHORTLIST_DATABASE_URL", "not to be used")

    with running("demo") as (said, _), httpx2.Client(follow_redirects=True) as browser:
        assert browser.get(said["sign_in_url"]).text.count("applications to review") == 3

    assert [path.name for path in home.iterdir()] == ["demo"]


@pytest.mark.parametrize("url", ["hiring.example.com", "https://example.com/hiring", "ftp://a.b"])
def test_a_wrong_public_url_is_explained(monkeypatch, url):
    monkeypatch.setenv("SHORTLIST_PUBLIC_URL", url)

    assert "must look like https://hiring.example.com" in run("serve", "--port", "0").output


def test_users_are_invited_listed_and_reset_from_the_command_line(monkeypatch):
    monkeypatch.setenv("SHORTLIST_PUBLIC_URL", "HTTPS://Hiring.Example.com:443/")
    add = "user", "add", "A@example.com", "--role", "recruiter"

    assert '"invite_url": "https://hiring.example.com/join/' in run(*add, "--json").output
    assert "such as Europe/London" in " ".join(run(*add, "--timezone", "Mars").output.split())
    assert run("user", "list").output.split()[-2:] == ["recruiter", "invited"]
    assert "/join/" in run("user", "reset", "a@example.com").output
    assert run("user", "reset", "b@example.com").exit_code == 2
