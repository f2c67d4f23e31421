"""What a language model adds to `screen` and `rubric`."""

from collections.abc import Sequence
from pathlib import Path

from shortlist.cli.print_ranking import COLOURS, INDENT, who
from shortlist.cli.ranking import Listed, Ranking
from shortlist.cli.terminal import Page, notify, plain, progress_bar
from shortlist.errors import UserError
from shortlist.hiring.providers.asking import chosen_client
from shortlist.llm.client import Client
from shortlist.llm.connection import Limits, from_environment
from shortlist.llm.errors import ModelError
from shortlist.llm.remembering import Asker
from shortlist.postings.model import Requirement, Rubric
from shortlist.screening.api import list_files
from shortlist.screening.cache import Cache, CachedReplies
from shortlist.screening.consulting import TOP, Consultation, consult
from shortlist.screening.judging import Scope
from shortlist.screening.model import Screening
from shortlist.screening.proposals import propose_rubric
from shortlist.screening.runs import make_judge, read_rubric
from shortlist.screening.settling import Settler
from shortlist.store.database import Database
from shortlist.store.engines import is_set_up
from shortlist.tracing import Totals
from shortlist.wording import STATUSES, count, dollars


class ListedWithOpinion(Listed):
    second_opinion: Consultation


def chosen_asker(option: str = "--model") -> Asker:
    """It makes no database for someone who only screens files."""
    if is_set_up():
        with Database.open() as database:
            client = chosen_client(database)
    else:
        client = Client(given, Limits()) if (given := from_environment()) else None
    if client is None:
        raise UserError(
            f"{option} needs a language model. Set SHORTLIST_LLM to provider:model, such as "
            "ollama:llama3.2, or choose one in the app's Settings."
        )
    client.connection.check()
    return Asker(client)


def settled(
    asker: Asker,
    screening: Screening,
    posting: Path,
    cvs: Sequence[Path],
    *,
    scope: Scope,
    best: int | None,
    cache: bool,
) -> Screening:
    judge = make_judge(posting, screening.as_of, screening.weights.model_dump())
    files = {file.name: file for file in list_files(cvs, but=posting)}
    settler = Settler(asker, judge, files, Cache.at() if cache else None, scope, best or TOP)
    with progress_bar(f"Asking {asker.model}") as progress:
        found = settler.settle(screening, progress)
    given = sum(bool(v.model) for one in found.screening.candidates for v in one.verdicts)
    asked = count(found.asked, "verdict")
    notify(f"{asker.model} settled {given:,} of {asked} put to it. {_spent(found.usage)}")
    return found.screening


def second_opinions(
    asker: Asker, ranking: Ranking, posting: Path, cvs: Sequence[Path], top: int | None, cache: bool
) -> Consultation:
    files = {file.name: file for file in list_files(cvs, but=posting)}
    best = [(one, files[one.file]) for one in ranking.shown[: top or TOP]]
    with progress_bar(f"Asking {asker.model}") as progress:
        found = consult(asker, read_rubric(posting), best, Cache.at() if cache else None, progress)
    for notice in dict.fromkeys(one.notice for one in found.candidates if one.notice):
        notify(f"Warning: {notice} The ranking stands without the model.", style="yellow")
    return found


def print_consultation(found: Consultation, ranking: Ranking) -> None:
    page = Page()
    page.heading(f"Second opinion from {found.model}. It changes no score.")
    for candidate, said in zip(ranking.shown, found.candidates, strict=False):
        page.line(who(candidate, ranking), lead=f"{candidate.rank:>4}".ljust(INDENT))
        agreed = len(said.opinions) - len(said.disagreements)
        tally = f"Agrees on {agreed} of {count(len(candidate.verdicts), 'verdict')}."
        tally += f" {count(said.dropped, 'claim')} dropped, unproven." * bool(said.dropped)
        page.line("No opinion." if said.notice else tally, lead=" " * INDENT)
        own = {verdict.requirement: verdict.status for verdict in candidate.verdicts}
        for one in said.opinions:
            if one.requirement in said.disagreements:
                asked = ranking.requirements[one.requirement].text
                text = f"{asked} (scored as {STATUSES[own[one.requirement]]}). {one.reason}"
                page.field(STATUSES[one.status], text, indent=INDENT, style=COLOURS[one.status])
                for quote in one.quotes:
                    page.field("", plain(f'"{quote}"', "cyan"), indent=INDENT)
    page.line(plain(_spent(found.usage), "dim"))


def _spent(used: Totals) -> str:
    tokens = count(used.input_tokens + used.output_tokens, "token")
    return f"{count(used.model_calls, 'call')}, {tokens}, {dollars(used.cost)}."


def proposed_rubric(asker: Asker, local: Rubric) -> Rubric:
    """The local one, with a warning, if the model gives nothing."""
    try:
        proposal = propose_rubric(asker, local, CachedReplies(Cache.at()))
        cause = "The model proposed nothing that the posting bears out."
    except ModelError as error:
        proposal, cause = None, str(error)
    if not (proposal and proposal.requirements):
        warning = f"{cause} These requirements were read without it."
        return local.model_copy(update={"warnings": [*local.warnings, warning]})
    asked = [Requirement(**one.model_dump(exclude={"quote"})) for one in proposal.requirements]
    warning = f"{proposal.model} proposed these requirements. Check them against the posting."
    warning += f" {count(proposal.dropped, 'other')} failed the checks." * bool(proposal.dropped)
    return local.model_copy(update={"requirements": asked, "warnings": [*local.warnings, warning]})
