"""A licence from one US state is not a licence from another."""

import re
from dataclasses import dataclass, replace

from shortlist.matching.evidence import Evidence
from shortlist.matching.finding import Finding
from shortlist.matching.skills import Skill
from shortlist.text.words import simple_words

_STATES = """Alabama AL, Alaska AK, Arizona AZ, Arkansas AR, California CA, Colorado CO,
    Connecticut CT, Delaware DE, Florida FL, Georgia GA, Hawaii HI, Idaho ID, Illinois IL,
    Indiana IN, Iowa IA, Kansas KS, Kentucky KY, Louisiana LA, Maine ME, Maryland MD,
    Massachusetts MA, Michigan MI, Minnesota MN, Mississippi MS, Missouri MO, Montana MT,
    Nebraska NE, Nevada NV, New Hampshire NH, New Jersey NJ, New Mexico NM, New York NY,
    North Carolina NC, North Dakota ND, Ohio OH, Oklahoma OK, Oregon OR, Pennsylvania PA,
    Rhode Island RI, South Carolina SC, South Dakota SD, Tennessee TN, Texas TX, Utah UT,
    Vermont VT, West Virginia WV, Virginia VA, Washington WA, Wisconsin WI, Wyoming WY"""
_CODES = dict(state.strip().rsplit(" ", 1) for state in _STATES.split(","))
# These are credentials or words too, so they can confirm a state but never rule one out.
_AMBIGUOUS = frozenset("CT ID IN MA MD ME MS MT OR PA VA".split())
STATE = re.compile(rf"\b(?:{'|'.join(_CODES)})\b")
_ANY_STATE = re.compile(r"multi-?state|compact", re.IGNORECASE)


def states_in(text: str) -> set[str]:
    """The codes of the states that are named, in full or by their code."""
    codes = set(re.findall(r"\b[A-Z]{2}\b", text)) & set(_CODES.values()) - _AMBIGUOUS
    return codes | {_CODES[name] for name in STATE.findall(text)}


@dataclass(eq=False)
class StateLicence:
    licence: Skill
    states: set[str]

    def judge(self, evidence: Evidence) -> Finding:
        found = self.licence.judge(evidence)
        if found.status != "met":
            return found
        # Only entries for a licence: a state beside a job's title is where the job was.
        entries = (
            evidence.licence_at(mention.span) for mention in self.licence.words.proofs(evidence)
        )
        held = {e.span: evidence.text[slice(*e.span)] for e in entries if e}
        for span, text in held.items():
            if self.states & (states_in(text) | set(simple_words(text))):
                return replace(found, spans=[span])
        elsewhere = [span for span, text in held.items() if states_in(text)]
        if not elsewhere or any(map(_ANY_STATE.search, held.values())):
            return found
        return Finding("partial", "The licence shown is from another state.", elsewhere[:1], 1)
