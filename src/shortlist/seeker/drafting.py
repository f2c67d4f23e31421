"""Runs the agents, with the guards after each. Nothing here writes a file."""

from dataclasses import dataclass
from datetime import date

from shortlist.errors import UserError
from shortlist.llm.remembering import Asker
from shortlist.seeker.agents.fit import Fit
from shortlist.seeker.agents.letter import write_letter
from shortlist.seeker.agents.rewording import improve
from shortlist.seeker.agents.tailoring import Tailored, tailor
from shortlist.seeker.checking import check
from shortlist.seeker.model import Track


@dataclass(frozen=True)
class Drafts:
    tailored: Tailored
    letter: str


def draft(fit: Fit, track: Track, asker: Asker | None = None, *, dated: date) -> Drafts:
    tailored = tailor(fit, track)
    if asker:
        improve(fit, tailored, asker)
    _revert_blocked(fit, tailored)
    drafts = Drafts(tailored, write_letter(fit, tailored, dated))
    for text in (tailored.markdown, drafts.letter):
        if blocked := check(text, fit.guard, track).blocked:
            raise UserError(
                f"The guards block this line, so nothing was written: {blocked[0].text} "
                f"{blocked[0].message} Reword it in your facts."
            )
    return drafts


def _revert_blocked(fit: Fit, tailored: Tailored) -> None:
    """A line that passed beside its own fact is checked again in its place in the CV."""
    own = {fact.id: fact.text for _, fact in fit.facts.all()}
    changed = [fact for _, fact in tailored.facts.all() if fact.text != own[fact.id]]

    def blocked() -> int:
        return sum(one.blocking for one in fit.guard.check(tailored.markdown))

    left = blocked() if changed else 0
    for fact in changed:
        if not left:
            break
        wording, fact.text = fact.text, own[fact.id]
        if (now := blocked()) < left:
            tailored.notices.append(f"A rewording of {fact.id} was blocked, so your own stands.")
            left = now
        else:
            fact.text = wording
