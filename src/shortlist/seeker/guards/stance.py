"""How much of a thing the seeker claims: whose work it was, its outcome, and its hedges."""

import re
from collections.abc import Iterator
from itertools import takewhile

from shortlist.profiles.words import TITLES
from shortlist.seeker.guards.lexicon import BETTER, CHANGE, DOWN, LIGHT, UP, is_past, rewordings
from shortlist.seeker.guards.quantities import quantities
from shortlist.seeker.guards.support import borne_out, content
from shortlist.seeker.guards.tokens import items, keys, tokens
from shortlist.seeker.guards.violations import Fault
from shortlist.text.negation import spelt_out

_LEAD = (
    r"led|lead(?:s|ing|er)?|head(?:s|ed|ing)?|direct(?:s|ed|ing)?|chair(?:s|ed|ing)?|"
    r"overs(?:ee|ees|aw|eeing)|supervis(?:e|es|ed|ing)|spearhead\w*|own(?:s|ed)?|"
    r"command(?:ed)?|captained|pioneered|architected|orchestrated|championed|in charge"
)
_MANAGE = r"manag(?:e|es|ed|ing)|ran|runs?|running|responsible|accountable"
_OPENS = r"(?:^|[,;] |\b(?:and|I|who|has|have|also|while|as|was|am|now) )(?:\w+ly )?"
_NOT_A_VERB = r"\b(?! by\b| to\b| of \w+ing\b|-| times?\b| generation\b)"
_LEADS = re.compile(rf"{_OPENS}({_LEAD}){_NOT_A_VERB}", re.I)
_RUNS_A_UNIT = re.compile(
    rf"{_OPENS}({_MANAGE}) (?:[\w-]+ ){{0,3}}(?:team|crew|staff|department|committee)\b", re.I
)
_MANAGES = re.compile(rf"{_OPENS}(manag(?:e|es|ed|ing))((?: [\w-]+){{1,4}})", re.I)
_SUPERVISED = re.compile(r"\bunder (?:the )?(?:\w+ )?(?:supervision|guidance|direction)\b", re.I)
_LEADS_LESSON = re.compile(
    r"\ble(?:d|ads?) (?:[\w-]+ ){0,4}(?:class|lesson|session|workshop|training|course|tour)", re.I
)
_TEACHING = keys("teach taught train deliver facilitate host conduct held gave present")
_WAS_IN_CHARGE = re.compile(rf"(?<!their )(?<!my )\b(?:{_LEAD}|{_MANAGE}){_NOT_A_VERB}", re.I)
_SHARES = re.compile(
    r"""^(?:I\ )?(?:\w+ly\ )?(
      (?:help|assist|support|aid)(?:s|ed|ing)?\b(?!\ (?:\d|(?:about|over|up\ to)\ ))
      (?!\ (?:\w+\ )?\w+[^s]s\b(?!\ (?:with|in)\b))
    | contribut\w+|participat\w+|t(?:ook|akes?)\ part|(?:was\ )?(?:an?\ )?(?:member|part)\ of
    | (?:served?|sat|sits?)\ on|(?:worked|served)\ (?:as\ part|as\ a\ member|(?:in|on)\ a\ team)
    | (?:was\ )?involved|shadow\w+|observed|attended(?!\ to)|volunteered(?=\ at)|co-\w+|jointly)""",
    re.I | re.X,
)
_STILL_SHARES = re.compile(
    r"""\b(?:help|assist|support|aid(?:ed|s)?\b|contribut|participat|part\b|member|involve|shadow
    |observ|attend|volunteer|gave|input|co-|joint|join|alongside|together|collaborat|under\b
    |backed|hand\b|role\b|one\ of
    |(?:serv|sat|sit|work)\w*\ (?:on|with|in)\b|with\ (?:the|a|my)\ (?:\w+\ ){0,2}team)""",
    re.I | re.X,
)
_OWN_PART = re.compile(r"(?:\bby|,|;|\band) (\w+(?:ing|ed)\b(?! by).*)")
_REACH = re.compile(r"\b(?:across|throughout)(?: (?!(?:that|which|and|by|to|with)\b)[\w-]+){1,3}")
_OWN_CORNER = re.compile(r"\b(?:my|our|one|a single) \w+")
_WHOLE_BODY = re.compile(
    r"\bthe (?:\w+ )?(?:company|organi[sz]ation|business|firm|department|division|hospital|school|"
    r"plant|factory|site|chain|group|network|city|state)\b"
)
_OTHERS = re.compile(r"\b(other|multiple|several|both) \w+s\b")
_HEDGES = [
    re.compile(rf"\b(?:{words})\b", re.I)
    for words in (
        r"in progress|in training|expected|pursuing|studying|working towards?|enrolled|pending|"
        r"candidate(?= for|\)|,|$)|ongoing|underway|under way|incomplete|unfinished|coursework|"
        r"not (?:yet )?(?:completed|finished)|anticipated|provisional",
        r"expired|lapsed|inactive|suspended|no longer",
        r"(?<!visual )basics?(?! life)|beginner|elementary(?=\)|$)|conversational|intermediate|"
        r"working knowledge|familiar\w*|exposure to|introductory|some (?:knowledge|experience)",
        r"projected|proposed|potential|forecast to|expected|estimated",
        r"nominated|nominee|shortlisted for|finalist|runner-up",
        r"(?:did|have|has|am|was) not|never|no experience",
    )
]


def ownership_faults(text: str, fact: str) -> Iterator[Fault]:
    shared = _SHARES.match(fact)
    own_part = found[1] if (found := _OWN_PART.search(fact)) else ""
    claimed = _LEADS.search(text) or _RUNS_A_UNIT.search(text) or _manages(text, fact)
    is_copied = claimed and not shared and claimed[0].lower() in fact.lower()
    is_lesson = not shared and _LEADS_LESSON.search(text) and keys(fact) & _TEACHING
    if (
        claimed
        and not is_copied
        and not is_lesson
        and not _WAS_IN_CHARGE.search(own_part if shared else fact)
    ):
        is_kept = shared and claimed.start() and _STILL_SHARES.search(text[: claimed.start()])
        if not (is_kept and keys(claimed[1]) <= keys(fact)):
            yield Fault("G1", f"“{claimed[1]}” claims a larger part than the fact gives you.")
    elif shared and not _STILL_SHARES.search(text):
        verb = next((t.key for t in tokens(text) if not t.is_filler), "")
        if not keys(own_part) & {verb, *rewordings(verb)} and len(keys(text)) > 1:
            yield Fault("G1", f"The fact says “{shared[1]}”, but this takes the whole credit.")


def _manages(text: str, fact: str) -> re.Match[str] | None:
    """To manage a task is only to do it, unless it was under another's eye. People are more."""
    if not (found := _MANAGES.search(text)):
        return None
    objects = takewhile(lambda token: not token.is_filler, tokens(found[2]))
    is_people = any(token.plain[:-1] in TITLES for token in objects)
    return found if is_people or _SUPERVISED.search(fact) else None


def scope_faults(text: str, fact: str) -> Iterator[Fault]:
    """The employer's name bears out no reach: a ward's checklist is not the hospital's."""
    said, known, shown = tokens(text), keys(fact), borne_out(text, fact)
    reaches = list(_REACH.finditer(text))
    if (own := _OWN_CORNER.search(fact)) and own[0] not in text:
        reaches += _WHOLE_BODY.finditer(text)
        if (others := _OTHERS.search(text)) and others[1] not in fact:
            yield Fault("G1", f"“{others[0]}” claims a wider reach than the fact gives.")
    for reach in reaches:
        inside = [at for at in content(text) if reach.start() <= said[at].start < reach.end()]
        is_reworded = reach.re is _REACH and any(rewordings(said[at].key) & known for at in inside)
        if inside and not shown & set(inside) and not is_reworded:
            yield Fault("G1", f"“{reach[0]}” claims a wider reach than the fact gives.")


def outcome_faults(text: str, fact: str) -> Iterator[Fault]:
    known = keys(fact)
    has_change = known & CHANGE or any(q.role == "from" or q.unit for q in quantities(fact))
    for token in tokens(text):
        if token.key in known or token.key not in CHANGE or token.key in LIGHT:
            continue
        if not (is_past(token) or token.plain.endswith(("ing", "er")) or token.start == 0):
            continue
        own, opposite = (UP, DOWN) if token.key in UP else (DOWN, UP)
        if token.key not in BETTER and known & opposite and not known & (own | BETTER):
            yield Fault("G1", f"“{token.text}” turns the fact's outcome round.")
        elif not has_change and not known & rewordings(token.key) and "fast" not in known:
            yield Fault("G1", f"“{token.text}” claims an outcome that the fact does not give.")


def hedge_faults(text: str, fact: str, *, is_list: bool) -> Iterator[Fault]:
    """In a list, a hedge holds for its own item, or for them all if it is in the label."""
    text, fact = spelt_out(text), spelt_out(fact)
    label, parts = items(fact) if is_list else ("", re.split("[,;] ", fact))
    before = ""
    for part in parts:
        for hedge in _HEDGES:
            found = hedge.search(part) or hedge.search(label)
            if not found or hedge.search(text):
                continue
            # A hedge that stands alone, as in "MBA, expected 2027", is about what came before.
            subject = hedge.sub("", part)
            subject = subject if re.search(r"[^\W\d]{4}|[A-Z]{2}", subject) else before
            said = tokens(text)
            is_used = any(said[at].key not in LIGHT for at in borne_out(text, subject or part))
            is_aliased = borne_out(text, part) - borne_out(text, hedge.sub("", part))
            if is_used and not is_aliased:
                yield Fault("G1", f"The fact says “{found[0]}”, which this leaves out.")
        before += f" {part}"
