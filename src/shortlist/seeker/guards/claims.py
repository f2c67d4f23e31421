"""One reworded claim against the facts."""

from datetime import date

from shortlist.seeker.facts import Job
from shortlist.seeker.guards.sources import Source, Verdict
from shortlist.seeker.guards.tokens import keys, tokens
from shortlist.seeker.guards.violations import Fault, quoted


def check_claim(
    text: str, sources: list[Source], *, jobs: list[Job], kind: str | None, as_of: date
) -> Verdict:
    near = sorted(sources, key=lambda source: -len(keys(source.text) & keys(text)))[:1]
    known = keys(near[0].text) if near else frozenset()
    added = [t.text for t in tokens(text) if not t.is_filler and t.key not in known]
    return Verdict(near, [Fault("G1", f"The facts do not say {quoted(added)}.")] if added else [])
