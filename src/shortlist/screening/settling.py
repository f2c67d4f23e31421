"""`screen --model-judge`: a language model settles verdicts, and the CVs are ranked again."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial

from shortlist import tracing
from shortlist.documents.files import InputFile
from shortlist.errors import UnreadableError
from shortlist.llm import telemetry
from shortlist.llm.errors import ModelError
from shortlist.llm.remembering import Asker
from shortlist.matching.corrections import Corrections
from shortlist.matching.judge import Judge
from shortlist.screening.cache import Cache, CachedReplies
from shortlist.screening.judging import ENGINE_STANDS, Scope, model_verdicts, open_to_model
from shortlist.screening.masked import masked_cv
from shortlist.screening.model import Candidate, Screening
from shortlist.screening.runs import in_order
from shortlist.screening.tasks import screen_file
from shortlist.workers import Progress, Workers

NOT_JUDGED = "The language model could not judge this CV, so these verdicts are the engine's."


@dataclass(frozen=True)
class Settlement:
    screening: Screening
    asked: int  # How many verdicts.
    usage: tracing.Totals


@dataclass(frozen=True)
class Settler:
    asker: Asker
    judge: Judge
    files: Mapping[str, InputFile]
    cache: Cache | None
    scope: Scope
    best: int

    def settle(self, screening: Screening, progress: Progress | None) -> Settlement:
        """Whoever rises into the best is judged too, so that one judge has seen them all."""
        candidates = {one.file: one for one in screening.candidates}
        limit = self.best if self.scope == "best" else None
        seen: set[str] = set()
        causes, asked = [], 0
        with Workers(1) as workers, tracing.span("screen", "run") as root:
            while due := [c for c in in_order(candidates.values())[:limit] if c.file not in seen]:
                total = len(seen) + len(due)
                for one in due:
                    seen.add(one.file)
                    asked += len(open_to_model(screening.requirements, one.verdicts, self.scope))
                    try:
                        candidates[one.file] = self._judged(one, workers)
                    except (ModelError, UnreadableError) as error:
                        one.warnings.append(NOT_JUDGED)
                        causes.append(f"{error} {ENGINE_STANDS}")
                    if progress:
                        progress(len(seen), total)
        telemetry.export(root)
        update = {
            "candidates": in_order(candidates.values()),
            "warnings": [*screening.warnings, *dict.fromkeys(causes)],
        }
        return Settlement(screening.model_copy(update=update), asked, root.totals)

    def _judged(self, candidate: Candidate, workers: Workers) -> Candidate:
        rubric, file = self.judge.rubric, self.files[candidate.file]
        if not (wanted := open_to_model(rubric.requirements, candidate.verdicts, self.scope)):
            return candidate
        with tracing.span("judging", rank=candidate.rank):
            cv = workers.call(partial(masked_cv, file.read(), file.name, rubric, self.cache))
            said = model_verdicts(self.asker, cv, wanted, CachedReplies(self.cache))
        corrections = Corrections(model_verdicts=said)
        return workers.call(partial(screen_file, self.judge, self.cache, file, corrections))
