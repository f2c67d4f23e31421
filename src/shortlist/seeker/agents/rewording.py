"""A model's wording for the chosen facts. It never sees the name or the contact details."""

import re
from typing import Annotated

from pydantic import BaseModel, Field

from shortlist.llm.errors import ModelError
from shortlist.llm.remembering import Asker
from shortlist.screening.cache import CachedReplies
from shortlist.seeker.agents.fit import Fit
from shortlist.seeker.agents.tailoring import Tailored
from shortlist.seeker.facts import Fact, Job

AT_ONCE = 12
TRIES = 2
_TASK = """Reword each line of a CV so that it reads well to this employer. Keep its id.
Use the posting's word only where it means exactly the same. Add no skill, tool, number, scope or \
result, and keep the writer's share of the work as it is. Write plainly, with no stock phrases.
Where a line has a refused draft, the violations say what was wrong with it."""


class _Line(BaseModel):
    id: Annotated[str, Field(max_length=40)]
    text: Annotated[str, Field(max_length=600)]


class Rewording(BaseModel):
    lines: list[_Line] = Field(max_length=AT_ONCE)


def improve(fit: Fit, tailored: Tailored, asker: Asker) -> None:
    details = [text for text in (*fit.facts.name.split(), *fit.facts.contact) if len(text) > 2]
    # An English word may hold a name by chance, as "planning" holds Ann.
    personal = [re.compile(rf"(?i)(?<![a-z]){re.escape(text)}(?![a-z])") for text in details]
    prose = [
        fact
        for owner, fact in tailored.facts.all()
        if (isinstance(owner, Job) or owner.kind == "summary")
        and not any(detail.search(fact.text) for detail in personal)
    ]
    try:
        for start in range(0, len(prose), AT_ONCE):
            tailored.notices += _improve(fit, prose[start : start + AT_ONCE], asker)
    except ModelError as error:
        tailored.notices.append(f"{error} The other lines keep your own wording.")


def _improve(fit: Fit, facts: list[Fact], asker: Asker) -> list[str]:
    """A notice never quotes the refused draft, since it goes into a file."""
    waiting = {fact.id: fact for fact in facts}
    refused: dict[str, dict[str, object]] = {}
    rules: dict[str, str] = {}
    posting = [one.text for one in fit.rubric.requirements] + fit.rubric.duties
    for _ in range(TRIES):
        lines = [{"id": id, "text": one.text, **refused.get(id, {})} for id, one in waiting.items()]
        data = {"posting": posting, "lines": lines}
        refused = {}
        for line in asker.ask("reword", _TASK, data, Rewording, CachedReplies(None)).lines:
            if line.id not in waiting or not (text := " ".join(line.text.split())):
                continue
            if faults := fit.guard.check_rewording(line.id, text):
                said = [f"{fault.rule}: {fault.message}" for fault in faults]
                refused[line.id] = {"refused_draft": text, "violations": said}
                rules[line.id] = " and ".join(sorted({fault.rule for fault in faults}))
            else:
                waiting.pop(line.id).text = text
                rules.pop(line.id, None)
        if not (waiting := {id: fact for id, fact in waiting.items() if id in refused}):
            break
    return [
        f"The model's wording of {id} was blocked ({broken}), so your own stands."
        for id, broken in rules.items()
    ]
