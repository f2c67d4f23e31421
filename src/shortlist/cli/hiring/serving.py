"""`shortlist serve` and `shortlist demo`."""

import json
import os
from pathlib import Path
from typing import Annotated

import typer

from shortlist.cli import options

app = typer.Typer()

LOOPBACK, PORT = "127.0.0.1", 8000
Port = Annotated[
    int, typer.Option("--port", metavar="N", min=0, max=65535, help="0 takes any free port.")
]


def _address_file() -> Path:
    from shortlist.settings import Settings

    return Settings().home / "address"


def site_address() -> str:
    """What links start with: the public URL, or else where the server last listened."""
    from shortlist.settings import Settings

    served = _address_file().read_text(encoding="utf-8") if _address_file().exists() else None
    return Settings().public_origin() or served or f"http://{LOOPBACK}:{PORT}"


@app.command()
def serve(
    port: Port = PORT,
    host: Annotated[
        str, typer.Option("--host", metavar="ADDRESS", help="Where to listen.")
    ] = LOOPBACK,
    as_json: options.AsJson = False,
) -> None:
    """Run the web app and a worker."""
    from shortlist.hiring.accounts.entering import setup_link
    from shortlist.web import server

    with server.listen(host, port) as listener, server.open_services() as services:
        _address_file().parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        _address_file().write_text(server.address_of(listener), encoding="utf-8")
        with services.database.write() as db:
            secret = setup_link(db)
        url = site_address()
        link = secret and f"{url}/join/{secret}"
        said = f"Shortlist is at {url}. Ctrl-C stops it."
        said += f"\nCreate the admin with this link, which works once:\n{link}" * bool(link)
        typer.echo(json.dumps({"url": url, "setup_url": link}) if as_json else said)
        server.serve(services, listener)


@app.command()
def demo(port: Port = 0, as_json: options.AsJson = False) -> None:
    """Try the web app on example jobs and CVs, apart from your own data."""
    from shortlist.settings import Settings

    os.environ["SHORTLIST_HOME"] = str(Settings().home / "demo")
    for name in ("DATABASE", "PUBLIC", "SMTP", "IMAP"):
        os.environ[f"SHORTLIST_{name}_URL"] = ""

    from shortlist.cli.hiring.print_lists import print_applications
    from shortlist.cli.terminal import progress_bar
    from shortlist.hiring.demo import prepare_demo
    from shortlist.hiring.jobs.queries import all_jobs
    from shortlist.hiring.pipeline.queries import ranked
    from shortlist.web import server

    with server.listen(LOOPBACK, port) as listener, server.open_services() as services:
        with progress_bar("Screening the examples") as progress:
            secret = prepare_demo(services.database, services.engine, progress)
        url = server.address_of(listener)
        if as_json:
            typer.echo(json.dumps({"url": url, "sign_in_url": f"{url}/demo/{secret}"}))
        else:
            with services.database.read() as db:
                rankings = [(job, ranked(db, job)) for job in all_jobs(db) if job.state == "open"]
            for job, rows in rankings:
                print_applications(job, rows, total=len(rows))
                typer.echo()
            typer.echo(f"Sign in to the demo with this link. Ctrl-C stops it.\n{url}/demo/{secret}")
        server.serve(services, listener)
