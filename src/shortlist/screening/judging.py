"""Asks a language model for the verdicts that it may give, and checks each quote."""

from collections.abc import Sequence
from typing import Literal

from pydantic import BaseModel, Field

from shortlist.llm.remembering import Asker, Replies
from shortlist.matching.corrections import ModelQuote, ModelVerdict
from shortlist.matching.model import Verdict
from shortlist.matching.model_verdicts import say_in
from shortlist.postings.model import Requirement
from shortlist.screening.masked import MaskedCV, Quoted
from shortlist.screening.opinions import AT_ONCE, Id, Quote, second_opinion

Scope = Literal["unsure", "best"]  # Everyone's unsure verdicts, or all those of the best.
ENGINE_STANDS = "Where the language model gave no verdict, the engine's stands."
_TASK = """Each requirement asks for years of some kind of work. For each, list every one of the \
CV's jobs in which the candidate did that work, however briefly, and none if there is none. With \
each job, copy its one line that shows the work best, exactly. Do not count the years. Personal \
details were removed from the CV."""


class _Job(BaseModel):
    job: str = Field(max_length=10, description="The job's id.")
    quote: Quote


class _Jobs(BaseModel):
    requirement: Id
    jobs: list[_Job] = Field(max_length=40)


class RelevantJobs(BaseModel):
    requirements: list[_Jobs] = Field(max_length=AT_ONCE)


def open_to_model(
    requirements: Sequence[Requirement], verdicts: Sequence[Verdict], scope: Scope
) -> list[Requirement]:
    """The requirements on which a model's verdict is wanted, and could count."""
    return [
        requirement
        for requirement, verdict in zip(requirements, verdicts, strict=True)
        if (verdict.unsure or scope == "best") and _could_count(requirement, verdict)
    ]


def _could_count(requirement: Requirement, verdict: Verdict) -> bool:
    if any(source.kind != "cv" for source in verdict.sources):
        return False  # A reviewer or the candidate has spoken.
    if requirement.assumed and verdict.status != "not_met":
        return False
    say = say_in(requirement)
    return verdict.status == "partial" if say == "field" else say is not None


def model_verdicts(
    asker: Asker, cv: MaskedCV, requirements: Sequence[Requirement], kept: Replies
) -> list[ModelVerdict]:
    """One that fails a check is left out. The model is not told the engine's verdicts."""
    counted = [one for one in requirements if say_in(one) == "jobs"]
    others = [one for one in requirements if one not in counted]
    texts = {one.id: one.text for one in others}
    found = [
        ModelVerdict(
            requirement=texts[said.requirement],
            model=asker.model,
            status=said.status,
            reason=said.reason,
            quotes=_quotes(said),
        )
        for said in second_opinion(asker, cv, others, kept).opinions
    ]
    return found + _relevant_jobs(asker, cv, counted, kept)


def _relevant_jobs(
    asker: Asker, cv: MaskedCV, requirements: Sequence[Requirement], kept: Replies
) -> list[ModelVerdict]:
    jobs: dict[str, MaskedCV] = {}
    for line in cv.lines:
        if line.job is not None:
            jobs.setdefault(f"j{line.job + 1}", MaskedCV(lines=[], left_out=0)).lines.append(line)
    if cv.left_out or not jobs:  # A job that the model cannot see would cost its years.
        return []
    found = []
    for start in range(0, len(requirements), AT_ONCE):
        asked = {one.id: one.text for one in requirements[start : start + AT_ONCE]}
        data = {"requirements": asked, "jobs": {id: job.texts for id, job in jobs.items()}}
        for said in asker.ask("relevant jobs", _TASK, data, RelevantJobs, kept).requirements:
            quoted = [jobs[one.job].find(one.quote) for one in said.jobs if one.job in jobs]
            proven = [one for one in quoted if one]
            if said.requirement in asked and len(proven) == len(said.jobs):
                quotes = [quote for one in proven for quote in _quotes(one)]
                text = asked.pop(said.requirement)
                found.append(ModelVerdict(requirement=text, model=asker.model, quotes=quotes))
    return found


def _quotes(quoted: Quoted) -> list[ModelQuote]:
    pairs = zip(quoted.quotes, quoted.sources, strict=True)
    return [ModelQuote(text=text, start=source.start) for text, source in pairs]
