"""`screen --model`: a second opinion on the best of a screening."""

from collections.abc import Sequence
from functools import partial

from pydantic import BaseModel, Field

from shortlist import tracing
from shortlist.documents.files import InputFile
from shortlist.errors import UnreadableError
from shortlist.llm import telemetry
from shortlist.llm.errors import ModelError
from shortlist.llm.remembering import Asker
from shortlist.postings.model import Rubric
from shortlist.screening.cache import Cache, CachedReplies
from shortlist.screening.masked import masked_cv
from shortlist.screening.model import Candidate
from shortlist.screening.opinions import Opinions, second_opinion
from shortlist.workers import Progress, Workers

TOP = 10


class Consulted(Opinions):
    file: str
    disagreements: list[str] = Field(default=[])  # The ids of those requirements.
    notice: str | None = None  # Why there is no opinion.


class Consultation(BaseModel):
    model: str
    candidates: list[Consulted]
    usage: tracing.Totals


def consult(
    asker: Asker,
    rubric: Rubric,
    best: Sequence[tuple[Candidate, InputFile]],
    cache: Cache | None,
    progress: Progress | None,
) -> Consultation:
    found = []
    with Workers(1) as workers, tracing.span("screen", "run") as root:
        for candidate, file in best:
            one = Consulted(file=candidate.file)
            try:
                with tracing.span("second opinion", rank=candidate.rank):
                    cv = workers.call(partial(masked_cv, file.read(), file.name, rubric, cache))
                    said = second_opinion(asker, cv, rubric.requirements, CachedReplies(cache))
                one.opinions, one.dropped = said.opinions, said.dropped
            except (ModelError, UnreadableError) as error:
                one.notice = str(error)
            own = {verdict.requirement: verdict.status for verdict in candidate.verdicts}
            one.disagreements = [
                other.requirement
                for other in one.opinions
                if other.status != own[other.requirement]
            ]
            found.append(one)
            if progress:
                progress(len(found), len(best))
    telemetry.export(root)
    return Consultation(model=asker.model, candidates=found, usage=root.totals)
