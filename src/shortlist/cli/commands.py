"""The commands. Each defers its imports, so that `--help` loads none of the engine."""

import json
import shlex
from pathlib import Path
from typing import Annotated, Literal

import typer

from shortlist.cli import options
from shortlist.errors import UserError


def screen(
    posting: options.Posting,
    cvs: options.CVs,
    explain: options.Explain = False,
    top: options.Top = None,
    weights: options.Weights = None,
    as_json: options.AsJson = False,
    csv: options.CsvFile = None,
    html: options.HtmlFile = None,
    as_of: options.AsOf = None,
    no_cache: options.NoCache = False,
    model: Annotated[
        bool, typer.Option("--model", help="Add a language model's second opinion on the best.")
    ] = False,
    model_judge: Annotated[
        Literal["unsure", "best"] | None,
        typer.Option(
            "--model-judge",
            case_sensitive=False,
            help="Let a language model settle the unsure verdicts, or all those of the best.",
        ),
    ] = None,
    judge_best: Annotated[
        int | None,
        typer.Option("--judge-best", metavar="N", min=1, help="How many the best are."),
    ] = None,
) -> None:
    """Rank CVs against a posting."""
    from shortlist.cli.outputs import STANDARD_OUTPUT, check_outputs, write_output
    from shortlist.cli.terminal import notify, print_json, progress_bar
    from shortlist.screening import api

    day, shares = options.parse_day(as_of), options.parse_weights(weights or [])
    files = [file for file in (csv, html) if file]
    piped = files.count(STANDARD_OUTPUT) + as_json
    if model and STANDARD_OUTPUT in files:
        raise UserError(
            "A second opinion is printed, or given by --json. Write --csv or --html to a file."
        )
    if piped > 1:
        raise UserError("Only one of --json, --csv and --html can go to standard output.")
    if judge_best and model_judge != "best":
        raise UserError("--judge-best goes with --model-judge best. Add that, or leave it out.")
    check_outputs(files, inputs=[posting, *cvs])
    if model or model_judge:
        from shortlist.cli import models

        asker = models.chosen_asker("--model" if model else "--model-judge")

    with progress_bar("Screening") as progress:
        screening = api.screen(
            posting, *cvs, as_of=day, weights=shares or None, cache=not no_cache, progress=progress
        )
    if model_judge:
        screening = models.settled(
            asker, screening, posting, cvs, scope=model_judge, best=judge_best, cache=not no_cache
        )

    from shortlist.cli.print_ranking import print_ranking
    from shortlist.cli.ranking import Ranking
    from shortlist.cli.spreadsheet import to_csv

    # Files come first, so that a closed pipe cannot cost them.
    ranking = Ranking(screening, top)
    contents = {csv: to_csv(ranking)} if csv else {}
    if html:
        from shortlist.cli.report import to_html

        contents[html] = to_html(ranking)
    for file in sorted(contents, key=lambda file: file == STANDARD_OUTPUT):
        write_output(file, contents[file])
    opinion = None
    if model:
        opinion = models.second_opinions(asker, ranking, posting, cvs, top, not no_cache)
    if as_json:
        print_json(
            models.ListedWithOpinion(**dict(ranking.listed()), second_opinion=opinion)
            if opinion
            else ranking.listed()
        )
    elif not piped:
        print_ranking(ranking, explain=explain)
        if opinion:
            models.print_consultation(opinion, ranking)

    if csv == STANDARD_OUTPUT:  # A spreadsheet has no place for them.
        for warning in screening.warnings:
            notify(f"Warning: {warning}", style="yellow")
    if piped and ranking.not_shown:
        notify(ranking.omission())
    for file in files:
        if file != STANDARD_OUTPUT:
            notify(f"Wrote {file}")
    raise typer.Exit(0 if screening.candidates else 1)


def parse(
    cvs: options.CVs,
    as_json: options.AsJson = False,
    as_of: options.AsOf = None,
) -> None:
    """Show what is read from each CV."""
    from shortlist.cli.print_files import print_parsing
    from shortlist.cli.terminal import print_json, progress_bar
    from shortlist.screening import api

    day = options.parse_day(as_of)
    with progress_bar("Reading") as progress:
        parsing = api.parse(*cvs, as_of=day, progress=progress)
    if as_json:
        print_json(parsing)
    else:
        print_parsing(parsing)
    raise typer.Exit(0 if parsing.profiles else 1)


def rubric(
    posting: options.Posting,
    output: options.RubricFile = None,
    force: Annotated[bool, typer.Option("--force", help="Replace an existing file.")] = False,
    as_json: Annotated[
        bool, typer.Option("--json", help="Print it as JSON, and write no file without --output.")
    ] = False,
    model: Annotated[
        bool, typer.Option("--model", help="Let a language model propose the requirements.")
    ] = False,
) -> None:
    """Write a posting's requirements to a file to edit."""
    from shortlist.cli.outputs import STANDARD_OUTPUT, check_outputs, write_output
    from shortlist.cli.print_ranking import print_job
    from shortlist.cli.terminal import Page, notify, print_json
    from shortlist.postings.rubric_file import dump_rubric
    from shortlist.screening.runs import read_rubric

    if as_json and output == STANDARD_OUTPUT:
        raise UserError("Only one of --json and --output can go to standard output.")
    found = read_rubric(posting)
    if model:
        from shortlist.cli.models import chosen_asker, proposed_rubric

        found = proposed_rubric(chosen_asker(), found)
    if output is None and not as_json:
        output = Path(f"{posting.stem.removesuffix('.rubric')}.rubric.yaml")
    to_file = output not in (None, STANDARD_OUTPUT)
    if output:
        check_outputs([output], inputs=[posting])
        if to_file and output.is_file() and not force:
            raise UserError(f"{output} exists, and may hold your edits. Add --force to replace it.")
        write_output(output, dump_rubric(found).encode())

    if as_json:
        print_json(found)
    elif to_file:
        print_job(page := Page(), found)
        page.line()
    else:
        for warning in found.warnings:
            notify(f"Warning: {warning}", style="yellow")
    if to_file:
        notify(f"Wrote {output}. Edit it, then give it in place of the posting:")
        notify(f"shortlist screen {shlex.quote(str(output))} CV...")


def audit(
    posting: options.Posting,
    cvs: options.CVs,
    as_json: options.AsJson = False,
    as_of: options.AsOf = None,
) -> None:
    """Check the scoring for prejudice, and for hidden text."""
    from shortlist.cli.print_files import print_audit
    from shortlist.cli.terminal import print_json, progress_bar
    from shortlist.screening import api

    day = options.parse_day(as_of)
    with progress_bar("Auditing") as progress:
        result = api.audit(posting, *cvs, as_of=day, progress=progress)
    # An audit that compared nothing has shown nothing.
    compared = any(check.compared for check in result.checks)
    passed = compared and all(check.passed for check in result.checks)
    if as_json:
        print_json(result)
    else:
        print_audit(result, passed=passed)
    raise typer.Exit(0 if passed else 1)


def clear(as_json: options.AsJson = False) -> None:
    """Delete every cached CV."""
    from shortlist.screening.cache import clear_cache
    from shortlist.wording import count

    cleared = clear_cache()
    message = f"Removed {count(cleared, 'CV')} from the cache."
    typer.echo(json.dumps({"cleared": cleared}) if as_json else message)
