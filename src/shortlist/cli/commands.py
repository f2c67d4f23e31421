"""The commands. Each defers its imports, so that `--help` loads none of the engine."""

import json
from typing import Annotated

import typer

from shortlist.cli.options import AsJson, AsOf, CVs, NoCache, Posting, parse_day, parse_weights


def screen(
    posting: Posting,
    cvs: CVs,
    as_of: AsOf = None,
    no_cache: NoCache = False,
    as_json: AsJson = False,
    weights: Annotated[list[str] | None, typer.Option()] = None,
) -> None:
    """Rank CVs against a posting."""
    from shortlist.cli.terminal import progress_bar
    from shortlist.screening import api

    with progress_bar("Screening") as progress:
        result = api.screen(
            posting,
            *cvs,
            as_of=parse_day(as_of),
            weights=parse_weights(weights or []) or None,
            cache=not no_cache,
            progress=progress,
        )
    typer.echo(result.model_dump_json(ensure_ascii=True))
    raise typer.Exit(0 if result.candidates else 1)


def parse(cvs: CVs, as_of: AsOf = None, no_cache: NoCache = False, as_json: AsJson = False) -> None:
    """Show what is read from each CV."""
    from shortlist.screening import api

    result = api.parse(*cvs, as_of=parse_day(as_of), cache=not no_cache)
    typer.echo(result.model_dump_json(ensure_ascii=True))
    raise typer.Exit(0 if result.profiles else 1)


def rubric(posting: Posting, as_json: AsJson = False) -> None:
    """Write a posting's requirements to a file that you can edit."""
    from shortlist.postings.rubric_file import dump_rubric
    from shortlist.screening import api

    result = api.read_rubric(posting)
    typer.echo(result.model_dump_json() if as_json else dump_rubric(result))


def audit(posting: Posting, cvs: CVs, as_of: AsOf = None, as_json: AsJson = False) -> None:
    """Check on your own files that names, order and hidden text move no score."""
    from shortlist.screening import api

    result = api.audit(posting, *cvs, as_of=parse_day(as_of))
    typer.echo(result.model_dump_json(ensure_ascii=True))
    raise typer.Exit(0 if all(check.passed for check in result.checks) else 1)


def clear(as_json: AsJson = False) -> None:
    """Delete every cached CV."""
    from shortlist.screening.cache import clear_cache

    typer.echo(json.dumps({"cleared": clear_cache()}))
