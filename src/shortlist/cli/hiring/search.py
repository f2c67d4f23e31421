"""`shortlist search`."""

import typer

app = typer.Typer()
